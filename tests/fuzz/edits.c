// The reader of edits, and every use of the dungeons that they give.
#include "harness.h"
#include "undercroft/edit.h"
#include "undercroft/link.h"
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  uint64_t seed = fuzz_seed(data, size);
  const char *config = uc_preset(uc_preset_name((int)(seed % (uint64_t)uc_preset_count())));
  UcError *error = NULL;
  UcRecipe *recipe = uc_compile(config, strlen(config), &fuzz_allocator, NULL);
  UcDungeon *dungeon = recipe ? uc_generate(recipe, NULL, NULL) : NULL;
  UcDungeon *edited = dungeon ? uc_edit(recipe, dungeon, (const char *)data, size, NULL, &error) : NULL;
  if (dungeon && fuzz_succeeded(edited, &error)) {
    UcBuffer *link = uc_link_make(recipe, edited, NULL, 0, &error);
    fuzz_must_succeed(link, &error);
    uc_buffer_destroy(link);
    fuzz_use_dungeon(edited, seed);
  }
  uc_dungeon_destroy(edited);
  uc_dungeon_destroy(dungeon);
  uc_recipe_destroy(recipe);
  return 0;
}
