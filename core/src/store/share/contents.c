#include "store/share/contents.h"

#include "base/limits.h"
#include "config/read.h"
#include "finish/finish.h"
#include "store/file/write.h"
#include "store/share/format1/format1.h"
#include "store/share/geometry_check.h"
#include <string.h>

const char *uc_canonical_json(UcContext *context, const UcJson *json) {
  UcText text = {.arena = &context->scratch};
  uc_put_json(&text, NULL, json);
  return uc_text_string(&text);
}

const char *uc_canonical_preset(UcContext *context, const UcPresetFile *preset) {
  const char *text = preset ? uc_preset_text(context, preset) : NULL;
  return text ? uc_canonical_json(context, uc_parse_config(&context->scratch, text, strlen(text))) : "";
}

/** Fails if the coded number is not this digest. */
static void code_digest(UcCoder *coder, const char *text, const char *complaint) {
  enum { DIGEST_BITS = 24 };
  uint64_t digest = uc_mix(uc_digest_string(0, text)) & ((1U << DIGEST_BITS) - 1);
  if (uc_code_bits(coder, digest, DIGEST_BITS) != digest) {
    uc_fail(coder->context, UC_INVALID, NULL, "%s", complaint);
  }
}

int uc_code_format(UcCoder *coder) {
  // Format 1 has no such number, but what it starts with reads as a 0 or a 1.
  UcCoder before = *coder;
  int format = uc_code_int(coder, &(UcNumberModel){0}, UC_LINK_FORMAT, 0, UC_NO_MAX);
  *coder = format <= 1 ? before : *coder;
  return uc_max(format, 1);
}

bool uc_code_for_players(UcCoder *coder, int format, bool for_players) {
  // A number, so that other kinds of share link can follow.
  return format > 1 && uc_code_int(coder, &(UcNumberModel){0}, for_players, 0, 1);
}

UcSharedConfig uc_code_config(UcPacking *packing, int format, UcSharedConfig config) {
  UcCoder *coder = packing->coder;
  const char *name = uc_code_name(packing->text, config.preset ? config.preset->name : NULL);
  int version = config.preset ? config.preset->version : 1;
  version = name && format > 1 ? uc_code_int(coder, &(UcNumberModel){0}, version, 1, UC_NO_MAX) : 1;
  config.preset = name ? uc_require_preset_file(coder->context, NULL, name, version) : NULL;
  const char *base = uc_canonical_preset(coder->context, config.preset);
  if (name) {
    code_digest(coder, base, "The link was made with another text of its preset than this release has.");
  }
  // A changed config copies from its preset's text.
  bool changed = !name || uc_code_bit(coder, &(UcBitModel){0}, config.text);
  config.text = changed ? uc_code_text(packing->text, config.text, base, UC_MAX_CONFIG_BYTES) : NULL;
  return config;
}

UcOptions uc_code_options(UcPacking *packing, const UcOptions *given, const char *topology) {
  UcContext *context = packing->coder->context;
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

UcDungeon *uc_code_dungeon(UcPacking *packing, int format, const UcOptions *options) {
  UcContext *context = packing->coder->context;
  uc_check_options(context, packing->recipe, options);
  UcJob job = uc_job_start(context, packing->recipe, options);
  packing->options = &job.options;
  if (format == 1) {
    uc_read_format1(packing);
  } else {
    uc_code_graph(packing);
    uc_code_layout(packing);
  }
  packing->options = NULL;
  uc_check_geometry(packing);
  UcDungeon *dungeon =
      uc_finish_and_refurnish(&job, &packing->skeleton, packing->skeleton.edited ? uc_code_furnishings : NULL, packing);
  dungeon->memory.allocator = context->keep.allocator;
  return dungeon;
}

void uc_code_ending(UcCoder *coder, const UcDungeon *dungeon) {
  code_digest(coder, dungeon->hash, "The link is damaged: it unpacks to another dungeon than it was made from.");
  uc_coder_end(coder);
}
