// The exports behind editing.
#include "generate/edit/edit.h"
#include "bridge.h"
#include "pack.h"
#include "store/file/read.h"

typedef struct Request {
  const UcRecipe *recipe;
  const char *dungeon, *edits, *seed;
  size_t dungeon_size, edits_size;
} Request;

static void *edit(UcContext *context, void *arguments) {
  const Request *request = arguments;
  const UcJson *edits = uc_parse_edits(context, request->edits, request->edits_size);
  const UcJson *file =
      uc_json_parse(&context->scratch, request->dungeon, request->dungeon_size, uc_dungeon_limits("dungeon"));
  return uc_pack_dungeon(context,
                         uc_edit_in(context, request->recipe, uc_load_dungeon(context, file), edits, request->seed));
}

EMSCRIPTEN_KEEPALIVE int uc_js_edit(const UcRecipe *recipe, const char *dungeon, size_t dungeon_size, const char *edits,
                                    size_t edits_size, const char *seed, size_t seed_size) {
  (void)seed_size;
  return uc_reply_call(edit, &(Request){recipe, dungeon, edits, seed, dungeon_size, edits_size});
}
