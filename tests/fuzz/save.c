// The reader of saves, and play from whatever it accepts.
#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  UcError *error = NULL;
  UcGame *game = uc_game_restore((const char *)data, size, &fuzz_allocator, &error);
  if (fuzz_succeeded(game, &error)) {
    fuzz_play(game, fuzz_seed(data, size));
  }
  uc_game_destroy(game);
  return 0;
}
