// The order in which rooms are placed: a block of loops is finished before anything that hangs from it.
#ifndef UC_GENERATE_PLACE_SCHEDULE_H
#define UC_GENERATE_PLACE_SCHEDULE_H

#include "generate/place/plan.h"

int uc_best_root(UcArena *scratch, const UcPlan *plan);
/** `randomness` is 0 for the plan most likely to work, and higher to vary it. Pinned rooms, if any, are the root. */
UcSchedule uc_schedule(UcArena *arena, const UcPlan *plan, int root, UcRandom *random, int randomness);
/** A copy whose blocks can be planned anew. */
UcSchedule uc_schedule_copy(UcArena *arena, const UcPlan *plan);
/** Orders one block's rooms as ears, and gives them a flat drawing to follow. */
void uc_plan_block(UcArena *scratch, const UcPlan *plan, UcSchedule *schedule, int block, UcRandom *random,
                   int randomness);

static inline int uc_block_size(const UcSchedule *schedule, int block) {
  return schedule->blocks.first[block + 1] - schedule->blocks.first[block];
}

#endif
