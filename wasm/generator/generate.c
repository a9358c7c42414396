// The exports behind presets, compile and generate.
#include "base/json/parse.h"
#include "base/json/write.h"
#include "base/limits.h"
#include "bridge.h"
#include "config/presets.h"
#include "config/read.h"
#include "generate/pipeline.h"
#include "pack.h"

// clang-format off
EM_JS(void, tell_progress, (int done, int total), { Module['onProgress'](done, total); })
// clang-format on

static void report_progress(void *user, int done, int total) {
  (void)user;
  tell_progress(done, total);
}

static void *list_presets(UcContext *context, void *arguments) {
  (void)arguments;
  UcText out = {.arena = &context->keep};
  uc_put_open(&out, NULL, '[');
  for (int i = 0; i < uc_preset_count(); i++) {
    uc_put_string(&out, NULL, uc_preset_name(i));
  }
  uc_put_close(&out, ']');
  return uc_text_to_buffer(&out);
}

EMSCRIPTEN_KEEPALIVE int uc_js_presets(void) {
  return uc_reply_call(list_presets, NULL);
}

static void *copy_preset(UcContext *context, void *name) {
  UcText out = {.arena = &context->keep};
  uc_text_add(&out, uc_require_preset_file(context, NULL, name, 0)->text);
  return uc_text_to_buffer(&out);
}

EMSCRIPTEN_KEEPALIVE int uc_js_preset(char *name, size_t size) {
  (void)size;
  return uc_reply_call(copy_preset, name);
}

EMSCRIPTEN_KEEPALIVE UcRecipe *uc_js_compile(const char *text, size_t size) {
  UcError *error = NULL;
  UcRecipe *recipe = uc_compile(text, size, NULL, &error);
  return uc_reply_object(recipe, error);
}

EMSCRIPTEN_KEEPALIVE int uc_js_check(UcRecipe *recipe) {
  UcError *error = NULL;
  return uc_recipe_check(recipe, &error) || uc_reply_buffer(NULL, error);
}

EMSCRIPTEN_KEEPALIVE int uc_js_destroy_recipe(UcRecipe *recipe) {
  uc_recipe_destroy(recipe);
  return 1;
}

typedef struct Request {
  const UcRecipe *recipe;
  const char *options;
  size_t size;
  bool wants_progress;
} Request;

static UcOptions parse_options(UcContext *context, const Request *request) {
  UcJsonLimits limits = {"options object", UC_MAX_CONFIG_BYTES, UC_MAX_CONFIG_VALUES, 0};
  const UcJson *json = uc_json_parse(&context->keep, request->options, request->size, limits);
  UcOptions options = uc_read_options(context, json);
  uc_fail_on_faults(context, UC_INVALID);
  options.progress = request->wants_progress ? report_progress : NULL;
  return options;
}

static void *generate(UcContext *context, void *arguments) {
  const Request *request = arguments;
  UcOptions options = parse_options(context, request);
  return uc_pack_dungeon(context, uc_generate_in(context, request->recipe, &options));
}

EMSCRIPTEN_KEEPALIVE int uc_js_generate(const UcRecipe *recipe, const char *options, size_t size, bool wants_progress) {
  return uc_reply_call(generate, &(Request){recipe, options, size, wants_progress});
}
