// The exports behind wasm/js/grower.js.
#include "base/json/write.h"
#include "bridge.h"
#include "pack.h"
#include "undercroft/edit.h"
#include <stdlib.h>

/** It has a recipe of its own, since JavaScript may evict the one that it came from. */
typedef struct Handle {
  UcRecipe *recipe;
  UcGrower *grower;
  const UcWing *wing;
} Handle;

EMSCRIPTEN_KEEPALIVE void uc_js_grower_destroy(Handle *handle) {
  uc_grower_destroy(handle->grower);
  uc_recipe_destroy(handle->recipe);
  free(handle);
}

EMSCRIPTEN_KEEPALIVE Handle *uc_js_grower_create(const char *config, size_t config_size, const char *text, size_t size,
                                                 const char *seed, size_t seed_size) {
  (void)seed_size;
  UcError *error = NULL;
  Handle *handle = calloc(1, sizeof *handle);
  if (!handle) return uc_reply_object(NULL, NULL);
  handle->recipe = uc_compile(config, config_size, NULL, &error);
  UcDungeon *dungeon = handle->recipe ? uc_dungeon_from_json(text, size, NULL, &error) : NULL;
  handle->grower = dungeon ? uc_grower_create(handle->recipe, dungeon, seed, &error) : NULL;
  uc_dungeon_destroy(dungeon);
  if (handle->grower) return handle;
  uc_js_grower_destroy(handle);
  return uc_reply_object(NULL, error);
}

static void put_open_doors(UcText *out, const char *key, const UcOpenDoors *doors) {
  uc_put_open(out, key, '[');
  for (int i = 0; i < doors->count; i++) {
    uc_put_open(out, NULL, '{');
    uc_put_int(out, "from", doors->items[i].room);
    uc_put_cell(out, "at", doors->items[i].at);
    uc_put_string(out, "side", uc_side_names[doors->items[i].side]);
    uc_put_close(out, '}');
  }
  uc_put_close(out, ']');
}

static void *describe_doors(UcContext *context, void *doors) {
  UcText out = {.arena = &context->keep};
  put_open_doors(&out, NULL, doors);
  return uc_text_to_buffer(&out);
}

EMSCRIPTEN_KEEPALIVE int uc_js_grower_open_doors(Handle *handle, int room) {
  UcError *error = NULL;
  const UcOpenDoors *doors = uc_grower_open_doors(handle->grower, room, &error);
  return doors ? uc_reply_call(describe_doors, (void *)doors) : uc_reply_buffer(NULL, error);
}

static void put_cells(UcText *out, const char *key, UcCellSpan cells) {
  uc_put_open(out, key, '[');
  for (int i = 0; i < cells.count; i++) uc_put_cell(out, NULL, cells.items[i]);
  uc_put_close(out, ']');
}

static void *describe_wing(UcContext *context, void *arguments) {
  const UcWing *wing = arguments;
  UcText out = {.arena = &context->keep};
  uc_put_open(&out, NULL, '{');
  uc_put_int(&out, "firstRoom", wing->first_room);
  uc_put_int(&out, "firstLink", wing->first_link);
  put_open_doors(&out, "doors", &wing->doors);
  put_cells(&out, "cleared", wing->cleared);
  put_cells(&out, "unblocked", wing->unblocked);
  uc_put_close(&out, '}');
  return uc_text_to_buffer(&out);
}

EMSCRIPTEN_KEEPALIVE int uc_js_grower_grow(Handle *handle, const char *wing, size_t size) {
  UcError *error = NULL;
  handle->wing = uc_grower_grow(handle->grower, wing, size, &error);
  return handle->wing ? uc_reply_call(describe_wing, (void *)handle->wing) : uc_reply_buffer(NULL, error);
}

static void *pack(UcContext *context, void *dungeon) {
  return uc_pack_dungeon(context, dungeon);
}

EMSCRIPTEN_KEEPALIVE int uc_js_grower_last_wing(Handle *handle) {
  return uc_reply_call(pack, (void *)handle->wing->part);
}

EMSCRIPTEN_KEEPALIVE int uc_js_grower_dungeon(Handle *handle) {
  UcError *error = NULL;
  UcDungeon *dungeon = uc_grower_dungeon(handle->grower, &error);
  int result = dungeon ? uc_reply_call(pack, dungeon) : uc_reply_buffer(NULL, error);
  uc_dungeon_destroy(dungeon);
  return result;
}
