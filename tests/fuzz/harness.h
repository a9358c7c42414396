// What the fuzz targets share. Beyond what the sanitizers find, each aborts where a promise of the library is broken.
#ifndef UC_FUZZ_HARNESS_H
#define UC_FUZZ_HARNESS_H

#include "undercroft/play.h"

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
// NOLINTEND(readability-identifier-naming)

/** It refuses to hold more than a few megabytes, which keeps huge but legal requests from taking all the time. */
extern const UcAllocator fuzz_allocator;

void fuzz_require(bool holds, const char *promise);
/** Checks that there is either a result or a well-formed error, destroys the error, and says which. */
bool fuzz_succeeded(const void *result, UcError **error);
/** As fuzz_succeeded, for a call that may fail only at a limit. */
bool fuzz_must_succeed(const void *result, UcError **error);
void fuzz_require_same(const UcDungeon *a, const UcDungeon *b);
/** Does all that can be done with a dungeon: writes it and reads it back, tiles it, exports it and plays it. */
void fuzz_use_dungeon(const UcDungeon *dungeon, uint64_t seed);
/** Makes random moves in a game, then saves and restores it. */
void fuzz_play(UcGame *game, uint64_t seed);
uint64_t fuzz_seed(const uint8_t *data, size_t size);

#endif
