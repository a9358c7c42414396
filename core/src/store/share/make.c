// Making a share link.
#include "undercroft/link.h"

#include "base/limits.h"
#include "finish/recover.h"
#include "store/file/write.h"
#include "store/share/contents.h"
#include "store/share/fragment.h"
#include <string.h>

typedef struct MakeRequest {
  const UcRecipe *recipe;
  const UcDungeon *dungeon;
  const UcLinkParam *params;
  int param_count;
} MakeRequest;

static size_t packed_size(UcContext *context, const char *config, const char *base) {
  UcArenaMark mark = uc_arena_mark(&context->scratch);
  UcCoder coder = uc_coder_for_writing(context);
  uc_code_text(uc_text_model(&coder), config, base, UC_MAX_CONFIG_BYTES);
  uc_arena_rewind(&context->scratch, mark);
  return coder.digits.size;
}

/** The preset that the config is, or else the one that saves most of it, if that is over half. */
static UcSharedConfig shared_config(UcContext *context, const UcRecipe *recipe) {
  enum { MOST_COMPARED_BYTES = 1 << 17 };
  UcSharedConfig config = {.text = uc_canonical_json(context, recipe->source)};
  UcStrings bases = {0};
  for (int i = 0; i < uc_preset_file_count; i++) {
    UC_PUSH(&context->scratch, bases, uc_canonical_preset(context, &uc_preset_files[i]));
    if (strcmp(bases.items[i], config.text) == 0) {
      return (UcSharedConfig){&uc_preset_files[i]};
    }
  }
  size_t least = strlen(config.text) <= MOST_COMPARED_BYTES ? packed_size(context, config.text, "") / 2 : 0;
  for (int i = 0; least && i < bases.count; i++) {
    size_t size = packed_size(context, config.text, bases.items[i]);
    if (size < least) {
      least = size;
      config.preset = &uc_preset_files[i];
    }
  }
  return config;
}

/** A dungeon names its graph whether or not that was asked for. It is an option where the seed would pick another. */
static const char *topology_option(const UcRecipe *recipe, const UcAuthoredGraph *graph, const UcOptions *options) {
  uint64_t seed = uc_digest_string(0, options->seed);
  return graph && graph != uc_graph_of_seed(uc_graphs_for(recipe, options->hq), seed) ? graph->name : NULL;
}

static const char *json_without_steps(UcContext *context, UcDungeon dungeon) {
  UcText json = {.arena = &context->scratch};
  dungeon.steps.count = 0;
  uc_put_dungeon(&json, NULL, &dungeon);
  return uc_text_string(&json);
}

static const char *pack(UcContext *context, const MakeRequest *request, UcSharedConfig config) {
  const UcDungeon *dungeon = request->dungeon;
  UcSkeleton skeleton = uc_recover_skeleton(context, request->recipe, dungeon);
  UcCoder coder = uc_coder_for_writing(context);
  UcPacking packing = uc_packing(&coder, request->recipe, &skeleton);
  int format = uc_code_format(&coder);
  uc_code_config(&packing, format, config);
  const char *topology = topology_option(request->recipe, skeleton.graph, &dungeon->options);
  UcOptions options = uc_code_options(&packing, &dungeon->options, topology);
  const UcDungeon *rebuilt = uc_code_dungeon(&packing, format, &options);
  uc_code_ending(&coder, rebuilt);
  const char *wanted = json_without_steps(context, *dungeon);
  uc_coder_require(&coder, strcmp(wanted, json_without_steps(context, *rebuilt)) == 0,
                   "one of the two has been changed since");
  return uc_seal_digits(&context->scratch, coder.digits);
}

static void *make_link(UcContext *context, void *arguments) {
  const MakeRequest *request = arguments;
  UcSharedConfig config = shared_config(context, request->recipe);
  const char *data = pack(context, request, config);
  UcText out = {.arena = &context->keep};
  uc_fragment_put(&out, UC_FIELD_VERSION, uc_format(&context->scratch, "%d", UC_LINK_FORMAT));
  if (config.preset) {
    uc_fragment_put(&out, UC_FIELD_PRESET, config.preset->name);
  }
  uc_fragment_put(&out, UC_FIELD_SEED, request->dungeon->options.seed);
  for (int i = 0; i < request->param_count; i++) {
    uc_fragment_put_param(&out, request->params[i]);
  }
  uc_fragment_put(&out, UC_FIELD_DATA, data);
  uc_fragment_parse(context, uc_text_string(&out), out.size); // fails if it is past a limit
  return uc_text_to_buffer(&out);
}

UcBuffer *uc_link_make(const UcRecipe *recipe, const UcDungeon *dungeon, const UcLinkParam *params, int param_count,
                       UcError **error) {
  return uc_call(&recipe->memory.allocator, error, make_link, &(MakeRequest){recipe, dungeon, params, param_count});
}
