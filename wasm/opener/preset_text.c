// The opener embeds no preset: each release adds versions, and a share link needs one at most. js/open.js supplies it.
#include "base/text.h"
#include "bridge.h"
#include "config/presets.h"
#include <string.h>

// clang-format off
EM_JS(size_t, copy_preset_from_js, (const char *name, size_t name_size, char *text), {
  const bytes = Module['presetBytes'](HEAPU8.subarray(name, name + name_size));
  if (text) HEAPU8.set(bytes, text);
  return bytes.length;
})
// clang-format on

const char *uc_preset_text(UcContext *context, const UcPresetFile *preset) {
  const char *name = uc_format(&context->scratch, "%s@%d", preset->name, preset->version);
  size_t size = copy_preset_from_js(name, strlen(name), NULL);
  if (!size) uc_fail(context, UC_INVALID, NULL, "The preset \"%s\" has not been loaded.", name);
  char *text = UC_NEW(&context->keep, char, size + 1);
  copy_preset_from_js(name, strlen(name), text);
  return text;
}
