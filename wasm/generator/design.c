// The exports behind toConfig and presetOf.
#include "undercroft/design.h"
#include "bridge.h"

EMSCRIPTEN_KEEPALIVE int uc_js_to_config(const UcRecipe *recipe, const char *text, size_t size) {
  UcError *error = NULL;
  UcDungeon *dungeon = uc_dungeon_from_json(text, size, NULL, &error);
  UcBuffer *config = dungeon ? uc_dungeon_to_config(dungeon, recipe, &error) : NULL;
  uc_dungeon_destroy(dungeon);
  return uc_reply_buffer(config, error);
}

EMSCRIPTEN_KEEPALIVE int uc_js_preset_of(const char *text, size_t size) {
  UcError *error = NULL;
  UcDungeon *dungeon = uc_dungeon_from_json(text, size, NULL, &error);
  UcBuffer *name = dungeon ? uc_dungeon_preset(dungeon, &error) : NULL;
  uc_dungeon_destroy(dungeon);
  return uc_reply_buffer(name, error);
}
