// The exports behind toLink and readLink.
#include "undercroft/link.h"
#include "base/json/fields.h"
#include "bridge.h"
#include "generate/pipeline.h"
#include "store/file/read.h"
#include "store/file/write.h"

#ifndef UC_WITHOUT_SEARCH
typedef struct Request {
  const UcRecipe *recipe;
  const char *dungeon, *params;
  size_t dungeon_size, params_size;
} Request;

static void *make_link(UcContext *context, void *arguments) {
  const Request *request = arguments;
  const UcJson *fields = uc_parse_config(&context->scratch, request->params, request->params_size);
  int count = uc_read_object(context, fields, NULL) ? fields->count : 0;
  UcLinkParam *params = UC_NEW(&context->scratch, UcLinkParam, count);
  for (int i = 0; i < count; i++) {
    params[i] = (UcLinkParam){fields->items[i].key, uc_read_string(context, &fields->items[i], "")};
  }
  uc_fail_on_faults(context, UC_INVALID);
  UcJsonLimits limits = uc_dungeon_limits("dungeon");
  const UcJson *dungeon = uc_json_parse(&context->scratch, request->dungeon, request->dungeon_size, limits);
  UcError *error = NULL;
  UcBuffer *link = uc_link_make(request->recipe, uc_load_dungeon(context, dungeon), params, count, &error);
  if (!link) {
    uc_fail_with(context, error);
  }
  return link;
}

EMSCRIPTEN_KEEPALIVE int uc_js_make_link(const UcRecipe *recipe, const char *dungeon, size_t dungeon_size,
                                         const char *params, size_t params_size) {
  return uc_reply_call(make_link, &(Request){recipe, dungeon, params, dungeon_size, params_size});
}
#endif

static void *describe_link(UcContext *context, void *arguments) {
  const UcSharedLink *link = arguments;
  UcText out = {.arena = &context->keep};
  uc_put_open(&out, NULL, '{');
  if (link->dungeon) {
    uc_put_dungeon(&out, "dungeon", link->dungeon);
  } else {
    uc_put_raw(&out, "dungeon", "null");
  }
  uc_put_raw(&out, "config", link->config ? link->config : "null");
  uc_put_bool(&out, "player", link->player);
  uc_put_string(&out, "preset", link->preset);
  uc_put_bool(&out, "changed", link->changed);
  uc_put_bool(&out, "fresh", link->fresh);
  uc_put_open(&out, "options", '{');
  uc_put_optional(&out, "seed", link->options.seed);
  uc_put_bool(&out, "hq", link->options.hq);
  uc_put_optional(&out, "topology", link->options.topology);
  uc_put_given_options(&out, &link->options);
  if (link->options.allowance) uc_put_int(&out, "allowance", link->options.allowance);
  uc_put_close(&out, '}');
  uc_put_open(&out, "params", '{');
  for (int i = 0; i < link->param_count; i++) {
    uc_put_name(&out, link->params[i].name);
    uc_put_string(&out, NULL, link->params[i].value);
  }
  uc_put_close(&out, '}');
  uc_put_close(&out, '}');
  return uc_text_to_buffer(&out);
}

EMSCRIPTEN_KEEPALIVE int uc_js_read_link(const char *text, size_t size, int allowance, bool search, const char *seed,
                                         size_t seed_size) {
  (void)seed_size;
  UcError *error = NULL;
  UcSharedLink *link = uc_link_open(text, size, &(UcLinkOptions){allowance, search, seed}, NULL, &error);
  int result = link ? uc_reply_call(describe_link, link) : uc_reply_buffer(NULL, error);
  uc_link_destroy(link);
  return result;
}
