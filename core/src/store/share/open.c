// Opening a share link.
#include "undercroft/link.h"

#include "base/allowance.h"
#include "config/read.h"
#include "generate/pipeline.h"
#include "store/file/file_size.h"
#include "store/share/contents.h"
#include "store/share/fragment.h"
#include "store/share/player/map_codec.h"
#include <string.h>

typedef struct OpenLink {
  UcSharedLink shared;
  UcArena memory;
} OpenLink;

static _Noreturn void fail_on_format(UcContext *context) {
  uc_fail(context, UC_INVALID, NULL, "This release opens links up to v=%d. This one is newer, or its \"v\" is damaged.",
          UC_LINK_FORMAT);
}

/** The format that the share link's `v` names, or 0 if it has none. */
static int stated_format(UcContext *context, const UcFragment *fragment) {
  const char *given = fragment->fields[UC_FIELD_VERSION];
  if (given && *given && (given[0] < '1' || given[0] > '0' + UC_LINK_FORMAT || given[1])) {
    fail_on_format(context);
  }
  return given && *given ? *given - '0' : 0;
}

static UcText intact_digits(UcContext *context, const UcFragment *fragment) {
  const char *given = fragment->fields[UC_FIELD_VERSION], *data = fragment->fields[UC_FIELD_DATA];
  UcText digits = uc_unseal_digits(&context->scratch, data);
  if ((given || data) && !digits.size) {
    uc_fail(context, UC_INVALID, NULL,
            "The link is cut short or damaged: its data (\"d=\") is missing or fails its checksum. Ask for the whole "
            "link.");
  }
  return digits;
}

static void compile_config(UcContext *context, UcSharedConfig config, UcSharedLink *link) {
  const char *text = config.text ? config.text : uc_preset_text(context, config.preset);
  link->recipe = uc_compile_in(context, uc_parse_config(&context->keep, text, strlen(text)));
  link->preset = config.preset ? uc_preset_label(&context->keep, config.preset) : NULL;
  link->changed = config.text;
  link->config =
      link->changed ? uc_arena_string(&context->keep, uc_canonical_json(context, link->recipe->source)) : text;
}

static bool read_hq(UcContext *context, const char *hq) {
  bool on = !*hq || uc_same_string(hq, "1") || uc_same_string(hq, "true");
  if (!on && !uc_same_string(hq, "0") && !uc_same_string(hq, "false")) {
    uc_fail(context, UC_INVALID, NULL, "The link's \"hq\" must be 1 or 0.");
  }
  return on;
}

/** Lets the readable fields override the options. Says whether that changed them. */
static bool apply_edits(UcContext *context, const UcFragment *fragment, UcOptions *options) {
  const char *hq = fragment->fields[UC_FIELD_HQ];
  bool was_hq = options->hq, edited = !options->seed || !uc_fragment_has_seed(context, fragment, options->seed);
  options->seed = edited ? fragment->fields[UC_FIELD_SEED] : options->seed;
  options->hq = hq ? read_hq(context, hq) : was_hq;
  return edited || options->hq != was_hq;
}

static void unpack_players_map(UcCoder *coder, const UcFragment *fragment, UcSharedLink *link) {
  if (fragment->fields[UC_FIELD_SEED] || fragment->fields[UC_FIELD_PRESET] || fragment->fields[UC_FIELD_HQ]) {
    uc_fail(coder->context, UC_INVALID, NULL,
            "A player's link holds one map and no config, so it takes no \"seed\", \"preset\" or \"hq\".");
  }
  link->player = true;
  link->dungeon = uc_code_player_map(coder, NULL);
  link->options = link->dungeon->options;
  uc_code_ending(coder, link->dungeon);
  uc_check_file_size(coder->context, link->dungeon);
}

static void unpack(UcContext *context, const UcFragment *fragment, UcText digits, int stated, UcSharedLink *link) {
  UcCoder coder = uc_coder_for_reading(context, digits);
  int format = uc_code_format(&coder);
  if (format > UC_LINK_FORMAT || (stated && stated != format)) {
    fail_on_format(context);
  }
  if (uc_code_for_players(&coder, format, false)) {
    unpack_players_map(&coder, fragment, link);
    return;
  }
  UcPacking packing = uc_packing(&coder, NULL, NULL);
  UcSharedConfig config = uc_code_config(&packing, format, (UcSharedConfig){0});
  const char *shown = fragment->fields[UC_FIELD_PRESET];
  if (shown && !(config.preset && uc_find_preset(shown, config.preset->version) == config.preset)) {
    uc_fail(
        context, UC_INVALID, NULL,
        "The link's data is not for the preset that it names. To generate from that preset, remove \"v\" and \"d\".");
  }
  compile_config(context, config, link);
  packing.recipe = link->recipe;
  link->options = uc_code_options(&packing, &(UcOptions){0}, NULL);
  if (!apply_edits(context, fragment, &link->options) && fragment->fields[UC_FIELD_VERSION]) {
    link->dungeon = uc_code_dungeon(&packing, format, &link->options);
    uc_code_ending(&coder, link->dungeon);
    uc_check_file_size(context, link->dungeon);
  }
}

typedef struct ReadRequest {
  const char *text;
  size_t size;
  UcLinkOptions options;
} ReadRequest;

static const UcDungeon *generate_from_link(UcContext *context, UcSharedLink *link, const char *spare_seed) {
  if (!link->options.seed) link->options.seed = uc_arena_string(&context->keep, spare_seed ? spare_seed : "0");
  UcDungeon *dungeon = uc_generate_in(context, link->recipe, &link->options);
  dungeon->memory.allocator = context->keep.allocator;
  return dungeon;
}

static void *read_link(UcContext *context, void *arguments) {
  const ReadRequest *request = arguments;
  int allowance = request->options.allowance ? request->options.allowance : 1;
  uc_set_allowance(context, allowance);
  UcFragment fragment = uc_fragment_parse(context, request->text, request->size);
  int format = stated_format(context, &fragment);
  UcText digits = intact_digits(context, &fragment);
  OpenLink *result = UC_NEW(&context->keep, OpenLink, 1);
  UcSharedLink *link = &result->shared;
  if (digits.size) {
    unpack(context, &fragment, digits, format, link);
  } else {
    const UcPresetFile *preset = uc_require_preset_file(context, NULL, fragment.fields[UC_FIELD_PRESET], 0);
    compile_config(context, (UcSharedConfig){preset}, link);
    link->options = uc_default_options();
    link->options.seed = NULL;
    apply_edits(context, &fragment, &link->options);
  }
  if (link->config) uc_charge_for_result(context, uc_json_size(link->config));
  link->fresh = !link->dungeon;
  if (link->fresh && request->options.search) link->dungeon = generate_from_link(context, link, request->options.seed);
  // A share link with no data can only name a preset, whose search needs no bound.
  link->options.allowance = !link->dungeon && digits.size ? allowance : 0;
  link->params = fragment.params.items;
  link->param_count = fragment.params.count;
  result->memory = uc_arena_detach(&context->keep);
  return link;
}

UcSharedLink *uc_link_read(const char *text, size_t size, const UcAllocator *allocator, UcError **error) {
  return uc_link_open(text, size, NULL, allocator, error);
}

UcSharedLink *uc_link_open(const char *text, size_t size, const UcLinkOptions *options, const UcAllocator *allocator,
                           UcError **error) {
  return uc_call(allocator, error, read_link, &(ReadRequest){text, size, options ? *options : (UcLinkOptions){0}});
}

void uc_link_destroy(UcSharedLink *link) {
  if (link) {
    uc_arena_free(((OpenLink *)link)->memory);
  }
}
