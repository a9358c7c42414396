// The presets, in all their versions. "crypt" names the newest, and "crypt@1" the first for ever.
#ifndef UC_CONFIG_PRESETS_H
#define UC_CONFIG_PRESETS_H

#include "base/context.h"

typedef struct UcPresetFile {
  const char *name; // with no version
  int version;      // from 1
  bool newest;
  const char *text;
} UcPresetFile;

// The JSON files that the build embeds: the newest of each name in the order of names, and then the earlier versions.
extern const UcPresetFile uc_preset_files[];
extern const int uc_preset_file_count;
extern const UcPresetFile uc_campaign_files[];
extern const int uc_campaign_file_count;

/** NULL if there is none. `version` is for a name that has none of its own, and 0 means the newest. */
const UcPresetFile *uc_find_preset(const char *name, int version);
/** As uc_find_preset, but it fails with UC_INVALID and a suggestion. */
const UcPresetFile *uc_require_preset_file(UcContext *context, const UcJson *at, const char *name, int version);
/** It lives at least as long as the `keep` arena. */
const char *uc_preset_text(UcContext *context, const UcPresetFile *preset);
/** The shortest name that finds it: with a version only if it is not the newest. */
const char *uc_preset_label(UcArena *arena, const UcPresetFile *preset);

#endif
