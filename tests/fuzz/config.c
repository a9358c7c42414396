// The config reader, and generation from whatever it accepts.
#include "harness.h"

#include "undercroft/link.h"

static void share(const UcRecipe *recipe, const UcDungeon *dungeon) {
  UcError *error = NULL;
  UcBuffer *text = uc_link_make(recipe, dungeon, NULL, 0, &error);
  if (fuzz_must_succeed(text, &error)) {
    UcSharedLink *link = uc_link_read(uc_buffer_data(text), uc_buffer_size(text), &fuzz_allocator, &error);
    if (fuzz_must_succeed(link, &error)) {
      fuzz_require_same(dungeon, link->dungeon);
    }
    uc_link_destroy(link);
  }
  uc_buffer_destroy(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  UcError *error = NULL;
  UcRecipe *recipe = uc_compile((const char *)data, size, &fuzz_allocator, &error);
  if (!fuzz_succeeded(recipe, &error)) {
    return 0;
  }
  uint64_t seed = fuzz_seed(data, size);
  if (seed % 7 == 0) {
    fuzz_succeeded(uc_recipe_check(recipe, &error) ? recipe : NULL, &error);
  }
  UcOptions options = uc_default_options();
  options.hq = seed % 5 == 0;
  options.budget = 10;
  UcDungeon *dungeon = uc_generate(recipe, &options, &error);
  if (fuzz_succeeded(dungeon, &error)) {
    // Making a link checks the dungeon against every limit in its config.
    if (seed % 3 == 0) {
      share(recipe, dungeon);
    } else {
      fuzz_use_dungeon(dungeon, seed);
    }
  }
  uc_dungeon_destroy(dungeon);
  uc_recipe_destroy(recipe);
  return 0;
}
