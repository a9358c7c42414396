// The JSON files that the build embeds, sorted by name.
#ifndef UC_CONFIG_PRESETS_H
#define UC_CONFIG_PRESETS_H

typedef struct {
  const char *name;
  const char *text;
} UcPresetFile;

extern const UcPresetFile uc_preset_files[];
extern const int uc_preset_file_count;
extern const UcPresetFile uc_campaign_files[];
extern const int uc_campaign_file_count;

#endif
