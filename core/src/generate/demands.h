// Proofs that the templates can't meet the layout's demands, whichever graph is drawn. Each fails with UC_IMPOSSIBLE.
#ifndef UC_GENERATE_DEMANDS_H
#define UC_GENERATE_DEMANDS_H

#include "generate/pins.h"

/** Each room of a graph has a template that fits somewhere in the mask. */
void uc_require_places(UcJob *job, const UcSkeleton *skeleton);
/** For the start and the goal: their pins, their places, and the entrance. `goal_pool` may be -1. */
void uc_require_ends(UcJob *job, UcEndHolds holds, int start_pool, int goal_pool);
/** For a dungeon with a link through a wall. */
void uc_require_corridors_for_clearance(UcJob *job);

#endif
