// Alone in its file, so that a module which fetches presets as it needs them can put its own in its place.
#include "config/presets.h"

const char *uc_preset_text(UcContext *context, const UcPresetFile *preset) {
  (void)context;
  return preset->text;
}
