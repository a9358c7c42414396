#include "config/presets.h"

#include "base/names.h"
#include "base/text.h"
#include <string.h>

/** The number after a name's "@"; -1 if that is no version. */
static int version_in(const char *digits) {
  enum { MOST_DIGITS = 6 };
  int version = 0, count = 0;
  for (; count < MOST_DIGITS && digits[count] >= '0' && digits[count] <= '9'; count++) {
    version = 10 * version + digits[count] - '0';
  }
  return version && !digits[count] ? version : -1;
}

const UcPresetFile *uc_find_preset(const char *name, int version) {
  size_t size = name ? strcspn(name, "@") : 0;
  version = size && name[size] ? version_in(name + size + 1) : version;
  for (int i = 0; size && i < uc_preset_file_count; i++) {
    const UcPresetFile *file = &uc_preset_files[i];
    bool named = strncmp(file->name, name, size) == 0 && !file->name[size];
    if (named && (version ? file->version == version : file->newest)) return file;
  }
  return NULL;
}

const UcPresetFile *uc_require_preset_file(UcContext *context, const UcJson *at, const char *name, int version) {
  const UcPresetFile *file = uc_find_preset(name, version);
  if (file) return file;
  char *bare = uc_arena_string(&context->scratch, name);
  bare[strcspn(bare, "@")] = 0;
  const UcPresetFile *newest = uc_find_preset(bare, 0);
  if (newest) {
    uc_fail(context, UC_INVALID, at, "This release has no such version of the preset \"%s\". Its newest is \"%s@%d\".",
            bare, bare, newest->version);
  }
  UcStrings names = {0};
  for (int i = 0; i < uc_preset_count(); i++) UC_PUSH(&context->scratch, names, uc_preset_name(i));
  uc_fail(context, UC_INVALID, at, "Unknown preset \"%s\".%s", name,
          uc_suggestion(&context->scratch, name, names.items, names.count));
}

const char *uc_preset_label(UcArena *arena, const UcPresetFile *preset) {
  return preset->newest ? preset->name : uc_format(arena, "%s@%d", preset->name, preset->version);
}

int uc_preset_count(void) {
  int count = 0;
  while (count < uc_preset_file_count && uc_preset_files[count].newest) count++;
  return count;
}

const char *uc_preset_name(int index) {
  return index >= 0 && index < uc_preset_count() ? uc_preset_files[index].name : NULL;
}

const char *uc_preset(const char *name) {
  const UcPresetFile *file = uc_find_preset(name, 0);
  return file ? file->text : NULL;
}
