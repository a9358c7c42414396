// The one judge of whether a graph can be played, for every generator.
#ifndef UC_PROVE_PROVE_H
#define UC_PROVE_PROVE_H

#include "base/context.h"
#include "model/dungeon.h"

/**
 * Proves that every room that is not optional can be entered, that no order of play loses and that each lock matters
 * that is marked so, or fails with UC_IMPOSSIBLE or UC_LIMIT. It reads no geometry, and indices must be in range. The
 * walk from start to goal goes in the `keep` arena, unless its two lists are NULL; stored dungeons depend on it.
 */
void uc_prove(UcContext *context, const UcSkeleton *skeleton, UcInts *main_path, UcWalkthrough *walkthrough);
/** As uc_prove, for trying a change: it counts down `steps_left`, and fails only if memory runs out. */
bool uc_is_provable(UcContext *context, const UcSkeleton *skeleton, int64_t *steps_left);

#endif
