// The reader of dungeon files, and every use of what it accepts.
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  UcError *error = NULL;
  UcDungeon *dungeon = uc_dungeon_from_json((const char *)data, size, &fuzz_allocator, &error);
  if (fuzz_succeeded(dungeon, &error)) {
    fuzz_use_dungeon(dungeon, fuzz_seed(data, size));
  }
  uc_dungeon_destroy(dungeon);
  return 0;
}
