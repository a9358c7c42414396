// The exports behind wasm/js/edit.js.
#include "generate/edit/edit.h"
#include "bridge.h"
#include "pack.h"
#include "records.h"
#include "store/file/read.h"

typedef struct Records {
  UcSlice outline, integers;
} Records;

static void *load_records(UcContext *context, void *arguments) {
  const Records *given = arguments;
  const UcJson *json =
      uc_json_parse(&context->scratch, given->outline.data, given->outline.size, uc_dungeon_limits("dungeon"));
  UcDungeon *dungeon =
      uc_load_records(context, json, (const int *)given->integers.data, (int)(given->integers.size / sizeof(int)));
  dungeon->memory = uc_arena_detach(&context->keep);
  return dungeon;
}

EMSCRIPTEN_KEEPALIVE UcDungeon *uc_js_load_records(const char *outline, size_t size, const char *integers,
                                                   size_t integers_size) {
  UcError *error = NULL;
  UcDungeon *dungeon = uc_call(NULL, &error, load_records, &(Records){{outline, size}, {integers, integers_size}});
  return uc_reply_object(dungeon, error);
}

EMSCRIPTEN_KEEPALIVE UcDungeon *uc_js_load_dungeon(const char *text, size_t size) {
  UcError *error = NULL;
  UcDungeon *dungeon = uc_dungeon_from_json(text, size, NULL, &error);
  return uc_reply_object(dungeon, error);
}

EMSCRIPTEN_KEEPALIVE void uc_js_destroy_dungeon(UcDungeon *dungeon) {
  uc_dungeon_destroy(dungeon);
}

typedef struct Request {
  const UcRecipe *recipe;
  const UcDungeon *dungeon;
  UcSlice edits;
  const char *seed;
} Request;

static void *edit(UcContext *context, void *arguments) {
  const Request *request = arguments;
  const UcJson *edits = uc_parse_edits(context, request->edits.data, request->edits.size);
  return uc_pack_dungeon(context, uc_edit_in(context, request->recipe, request->dungeon, edits, request->seed));
}

EMSCRIPTEN_KEEPALIVE int uc_js_edit(const UcRecipe *recipe, const UcDungeon *dungeon, const char *edits, size_t size,
                                    const char *seed, size_t seed_size) {
  (void)seed_size;
  return uc_reply_call(edit, &(Request){recipe, dungeon, {edits, size}, seed});
}
