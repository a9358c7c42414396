// Making a share link.
#include "undercroft/link.h"

#include "base/limits.h"
#include "finish/player.h"
#include "finish/recover.h"
#include "store/file/write.h"
#include "store/share/contents.h"
#include "store/share/fragment.h"
#include "store/share/player/map_codec.h"
#include <string.h>

typedef struct MakeRequest {
  const UcRecipe *recipe;
  const UcDungeon *dungeon;
  const UcLinkParam *params;
  int param_count;
  bool for_players;
} MakeRequest;

static const UcLinkParam players_view = {"view", "player"};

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

const char *uc_pack_link(UcContext *context, const UcRecipe *recipe, const UcDungeon *dungeon, UcSharedConfig config) {
  UcSkeleton skeleton = uc_recover_skeleton(context, recipe, dungeon);
  UcCoder coder = uc_coder_for_writing(context);
  UcPacking packing = uc_packing(&coder, recipe, &skeleton);
  packing.given_dungeon = dungeon;
  int format = uc_code_format(&coder);
  uc_code_for_players(&coder, format, false);
  uc_code_config(&packing, format, config);
  const char *topology = topology_option(recipe, skeleton.graph, &dungeon->options);
  UcOptions options = uc_code_options(&packing, &dungeon->options, topology);
  const UcDungeon *rebuilt = uc_code_dungeon(&packing, format, &options);
  uc_code_ending(&coder, rebuilt);
  const char *wanted = json_without_steps(context, *dungeon);
  uc_coder_require(&coder, strcmp(wanted, json_without_steps(context, *rebuilt)) == 0,
                   "one of the two has been changed since");
  return uc_seal_digits(&context->scratch, coder.digits);
}

/** Ends a fragment that has its own readable fields. */
static UcBuffer *end_link(UcContext *context, const MakeRequest *request, UcText *out, const char *data) {
  for (int i = 0; i < request->param_count; i++) {
    if (!request->for_players || strcmp(request->params[i].name, players_view.name) != 0) {
      uc_fragment_put_param(out, request->params[i]);
    }
  }
  uc_fragment_put(out, UC_FIELD_DATA, data);
  uc_fragment_parse(context, uc_text_string(out), out->size); // fails if it is past a limit
  return uc_text_to_buffer(out);
}

static UcText begin_link(UcContext *context) {
  UcText out = {.arena = &context->keep};
  uc_fragment_put(&out, UC_FIELD_VERSION, uc_format(&context->scratch, "%d", UC_LINK_FORMAT));
  return out;
}

static void *make_players_link(UcContext *context, const MakeRequest *request) {
  UcCoder coder = uc_coder_for_writing(context);
  uc_code_for_players(&coder, uc_code_format(&coder), true);
  uc_code_ending(&coder, uc_code_player_map(&coder, uc_player_version(&context->scratch, request->dungeon).dungeon));
  UcText out = begin_link(context);
  uc_fragment_put_param(&out, players_view);
  return end_link(context, request, &out, uc_seal_digits(&context->scratch, coder.digits));
}

static void *make_link(UcContext *context, void *arguments) {
  const MakeRequest *request = arguments;
  if (request->dungeon->for_players && (request->recipe || !request->for_players)) {
    uc_fail(context, UC_INVALID, NULL,
            "This is a player's map, which has no config. It can only be shared as a player's link, without one.");
  }
  if (request->for_players) return make_players_link(context, request);
  if (!request->recipe) uc_fail(context, UC_INVALID, NULL, "Only a player's link can be made without a config.");
  UcSharedConfig config = shared_config(context, request->recipe);
  const char *data = uc_pack_link(context, request->recipe, request->dungeon, config);
  UcText out = begin_link(context);
  if (config.preset) {
    uc_fragment_put(&out, UC_FIELD_PRESET, config.preset->name);
  }
  uc_fragment_put(&out, UC_FIELD_SEED, request->dungeon->options.seed);
  return end_link(context, request, &out, data);
}

UcBuffer *uc_link_make(const UcRecipe *recipe, const UcDungeon *dungeon, const UcLinkParam *params, int param_count,
                       UcError **error) {
  MakeRequest request = {recipe, dungeon, params, param_count};
  for (int i = 0; i < param_count; i++) {
    request.for_players |=
        uc_same_string(params[i].name, players_view.name) && uc_same_string(params[i].value, players_view.value);
  }
  return uc_call(recipe ? &recipe->memory.allocator : &dungeon->memory.allocator, error, make_link, &request);
}

UcBuffer *uc_link_make_for_players(const UcDungeon *dungeon, const UcLinkParam *params, int param_count,
                                   UcError **error) {
  return uc_call(&dungeon->memory.allocator, error, make_link,
                 &(MakeRequest){NULL, dungeon, params, param_count, true});
}
