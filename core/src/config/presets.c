#include "config/presets.h"

#include "base/text.h"

int uc_preset_count(void) {
  return uc_preset_file_count;
}

const char *uc_preset_name(int index) {
  return index >= 0 && index < uc_preset_file_count ? uc_preset_files[index].name : NULL;
}

const char *uc_preset(const char *name) {
  for (int i = 0; i < uc_preset_file_count; i++) {
    if (uc_same_string(uc_preset_files[i].name, name)) {
      return uc_preset_files[i].text;
    }
  }
  return NULL;
}
