// The data of a link, in order: the preset, the config, the options, the skeleton and a digest of the result.
#include "undercroft/link.h"

#include "base/allowance.h"
#include "base/limits.h"
#include "config/read.h"
#include "generate/generators/topology/topology.h"
#include "generate/pipeline.h"
#include "store/file/file_size.h"
#include "store/file/write.h"
#include "store/share/fragment.h"
#include "store/share/packing.h"
#include <string.h>

static const char version[] = "1";

typedef struct OpenLink {
  UcSharedLink shared;
  UcArena memory;
} OpenLink;

/** Compact, with sorted keys: the same for every way to write one config. */
static const char *canonical(UcContext *context, const UcJson *json) {
  UcText text = {.arena = &context->scratch};
  uc_put_json(&text, NULL, json);
  return uc_text_string(&text);
}

static const char *preset_text(UcContext *context, const char *name) {
  const char *text = uc_preset(name);
  if (!text) {
    UcNames names = {.arena = &context->scratch};
    for (int i = 0; i < uc_preset_count(); i++) {
      uc_names_add(&names, uc_preset_name(i));
    }
    uc_find_reference(context, NULL, name, &names, "preset");
    uc_fail_on_faults(context, UC_INVALID);
  }
  return text;
}

static const char *canonical_preset(UcContext *context, const char *name) {
  const char *text = name ? preset_text(context, name) : NULL;
  return text ? canonical(context, uc_parse_config(&context->scratch, text, strlen(text))) : "";
}

/** Fails if the coded number is not this digest. */
static void code_digest(UcCoder *coder, const char *text, const char *complaint) {
  enum { DIGEST_BITS = 24 };
  uint64_t digest = uc_mix(uc_digest_string(0, text));
  for (int i = 0; i < DIGEST_BITS; i++) {
    bool bit = digest >> i & 1;
    if (uc_code_bit(coder, &(UcBitModel){0}, bit) != bit) {
      uc_fail(coder->context, UC_INVALID, NULL, "%s", complaint);
    }
  }
}

/** A changed config is text that copies from its preset's. */
static void code_config(UcPacking *packing, UcSharedLink *link) {
  UcCoder *coder = packing->coder;
  link->preset = uc_code_name(packing->text, link->preset);
  const char *base = canonical_preset(coder->context, link->preset);
  if (link->preset) {
    code_digest(coder, base, "The link was made with another version of its preset than this release has.");
    link->changed = uc_code_bit(coder, &(UcBitModel){0}, !uc_same_string(link->config, base));
  } else {
    link->changed = true;
  }
  link->config = link->changed ? uc_code_text(packing->text, link->config, base, UC_MAX_CONFIG_BYTES) : NULL;
}

/** A dungeon names its graph whether or not that was asked for. It is an option where the seed would pick another. */
static const char *topology_option(UcContext *context, const UcRecipe *recipe, const UcDungeon *dungeon) {
  if (recipe->generator != UC_TOPOLOGY) {
    return NULL;
  }
  UcJob job = uc_job_start(context, recipe, &dungeon->options);
  job.options.topology = NULL;
  return uc_same_string(uc_topology_pick(&job)->name, dungeon->topology) ? NULL : dungeon->topology;
}

static UcOptions code_options(UcPacking *packing, const char *topology) {
  UcContext *context = packing->coder->context;
  const UcOptions *given = &packing->given->options;
  UcText json = {.arena = &context->scratch};
  uc_put_open(&json, NULL, '{');
  uc_put_raw(&json, "hq", given->hq ? "true" : NULL);
  uc_put_given_options(&json, given);
  uc_put_optional(&json, "topology", topology);
  uc_put_string(&json, "seed", given->seed);
  uc_put_close(&json, '}');
  const char *text = uc_code_text(packing->text, uc_text_string(&json), "", UC_MAX_CONFIG_BYTES);
  UcOptions options = uc_read_options(context, uc_parse_config(&context->keep, text, strlen(text)));
  uc_fail_on_faults(context, UC_INVALID);
  options.steps = false;
  options.allowance = 0;
  return options;
}

static UcDungeon *code_dungeon(UcPacking *packing, const UcRecipe *recipe, const UcOptions *options) {
  UcDungeon *dungeon = uc_code_skeleton(packing, recipe, options);
  code_digest(packing->coder, dungeon->hash,
              "The link is damaged: it unpacks to another dungeon than it was made from.");
  uc_coder_end(packing->coder);
  return dungeon;
}

// ---- Making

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
static const char *nearest_preset(UcContext *context, const char *config) {
  enum { MOST_COMPARED_BYTES = 1 << 17 };
  UcStrings bases = {0};
  for (int i = 0; i < uc_preset_count(); i++) {
    UC_PUSH(&context->scratch, bases, canonical_preset(context, uc_preset_name(i)));
    if (strcmp(bases.items[i], config) == 0) {
      return uc_preset_name(i);
    }
  }
  const char *nearest = NULL;
  size_t least = strlen(config) <= MOST_COMPARED_BYTES ? packed_size(context, config, "") / 2 : 0;
  for (int i = 0; least && i < bases.count; i++) {
    size_t size = packed_size(context, config, bases.items[i]);
    if (size < least) {
      least = size;
      nearest = uc_preset_name(i);
    }
  }
  return nearest;
}

static const char *json_without_steps(UcContext *context, UcDungeon dungeon) {
  UcText json = {.arena = &context->scratch};
  dungeon.steps.count = 0;
  uc_put_dungeon(&json, NULL, &dungeon);
  return uc_text_string(&json);
}

static const char *pack(UcContext *context, const MakeRequest *request, UcSharedLink *link) {
  UcCoder coder = uc_coder_for_writing(context);
  UcPacking packing = uc_packing(&coder, request->dungeon);
  uc_coder_require(&coder, request->dungeon->generator == request->recipe->generator, "it is from another generator");
  code_config(&packing, link);
  UcOptions options = code_options(&packing, topology_option(context, request->recipe, request->dungeon));
  const UcDungeon *rebuilt = code_dungeon(&packing, request->recipe, &options);
  const char *wanted = json_without_steps(context, *request->dungeon);
  uc_coder_require(&coder, strcmp(wanted, json_without_steps(context, *rebuilt)) == 0,
                   "one of the two has been changed since");
  return uc_seal_digits(&context->scratch, coder.digits);
}

static void *make_link(UcContext *context, void *arguments) {
  const MakeRequest *request = arguments;
  UcSharedLink link = {.config = canonical(context, request->recipe->source)};
  link.preset = nearest_preset(context, link.config);
  const char *data = pack(context, request, &link);
  UcText out = {.arena = &context->keep};
  uc_fragment_put(&out, UC_FIELD_VERSION, version);
  if (link.preset) {
    uc_fragment_put(&out, UC_FIELD_PRESET, link.preset);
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

// ---- Reading

static UcText intact_digits(UcContext *context, const UcFragment *fragment) {
  const char *given = fragment->fields[UC_FIELD_VERSION], *data = fragment->fields[UC_FIELD_DATA];
  if (given && *given && strcmp(given, version) != 0) {
    uc_fail(context, UC_INVALID, NULL,
            "This release opens links with v=%s. This one is newer, or its \"v\" is damaged.", version);
  }
  UcText digits = uc_unseal_digits(&context->scratch, data);
  if ((given || data) && !digits.size) {
    uc_fail(context, UC_INVALID, NULL,
            "The link is cut short or damaged: its data (\"d=\") is missing or fails its checksum. Ask for the whole "
            "link.");
  }
  return digits;
}

static void compile_config(UcContext *context, UcSharedLink *link) {
  const char *text = link->changed ? link->config : preset_text(context, link->preset);
  link->recipe = uc_compile_in(context, uc_parse_config(&context->keep, text, strlen(text)));
  link->config = link->changed ? uc_arena_string(&context->keep, canonical(context, link->recipe->source)) : text;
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

static void unpack(UcContext *context, const UcFragment *fragment, UcText digits, UcSharedLink *link) {
  UcCoder coder = uc_coder_for_reading(context, digits);
  UcPacking packing = uc_packing(&coder, NULL);
  code_config(&packing, link);
  const char *shown = fragment->fields[UC_FIELD_PRESET];
  if (shown && !uc_same_string(shown, link->preset)) {
    uc_fail(
        context, UC_INVALID, NULL,
        "The link's data is not for the preset that it names. To generate from that preset, remove \"v\" and \"d\".");
  }
  compile_config(context, link);
  link->options = code_options(&packing, NULL);
  if (!apply_edits(context, fragment, &link->options) && fragment->fields[UC_FIELD_VERSION]) {
    link->dungeon = code_dungeon(&packing, link->recipe, &link->options);
    uc_check_file_size(context, link->dungeon);
  }
}

typedef struct ReadRequest {
  const char *text;
  size_t size;
  UcLinkOptions options;
} ReadRequest;

static const UcDungeon *search(UcContext *context, UcSharedLink *link, const char *spare_seed) {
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
  UcText digits = intact_digits(context, &fragment);
  OpenLink *result = UC_NEW(&context->keep, OpenLink, 1);
  UcSharedLink *link = &result->shared;
  if (digits.size) {
    unpack(context, &fragment, digits, link);
  } else {
    link->preset = fragment.fields[UC_FIELD_PRESET];
    compile_config(context, link);
    link->options = uc_default_options();
    link->options.seed = NULL;
    apply_edits(context, &fragment, &link->options);
  }
  uc_charge_for_result(context, uc_json_size(link->config));
  link->fresh = !link->dungeon;
  if (link->fresh && request->options.search) link->dungeon = search(context, link, request->options.seed);
  // A link with no data can only name a preset, whose search needs no bound.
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
