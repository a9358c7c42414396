// Which preset a dungeon is from: one with which it could be shared, since that derives it anew and compares.
#include "undercroft/design.h"

#include "base/error.h"
#include "base/json/fields.h"
#include "config/read.h"
#include "generate/pipeline.h"
#include "store/share/contents.h"
#include <string.h>

typedef struct Suspect {
  const UcJson *config;
  const UcDungeon *dungeon;
} Suspect;

static void *derive_from_preset(UcContext *context, void *arguments) {
  const Suspect *suspect = arguments;
  uc_pack_link(context, uc_compile_in(context, suspect->config), suspect->dungeon, (UcSharedConfig){.text = "{}"});
  return arguments;
}

static void *find_preset_of(UcContext *context, void *arguments) {
  const UcDungeon *dungeon = arguments;
  UcText label = {.arena = &context->keep};
  for (int i = 0; !label.size && !dungeon->for_players && i < uc_preset_file_count; i++) {
    const char *text = uc_preset_text(context, &uc_preset_files[i]);
    Suspect suspect = {uc_parse_config(&context->scratch, text, strlen(text)), dungeon};
    if (!uc_same_string(uc_read_string(context, uc_field(suspect.config, "name"), NULL), dungeon->name)) continue;
    UcError *error = NULL;
    if (uc_try(context, &error, derive_from_preset, &suspect)) {
      uc_text_add(&label, uc_preset_label(&context->scratch, &uc_preset_files[i]));
    }
    if (error == uc_out_of_memory_error()) uc_fail_out_of_memory(context);
    uc_error_destroy(error);
  }
  return uc_text_to_buffer(&label);
}

UcBuffer *uc_dungeon_preset(const UcDungeon *dungeon, UcError **error) {
  return uc_call(&dungeon->memory.allocator, error, find_preset_of, (void *)dungeon);
}
