// The cyclic generator: loops on a grid, with locks, one-way doors and shortcuts.
#ifndef UC_GENERATE_GENERATORS_CYCLIC_CYCLIC_H
#define UC_GENERATE_GENERATORS_CYCLIC_CYCLIC_H

#include "model/job.h"

/** Plans a graph and lays it out, as blocks or from templates. */
UcSkeleton uc_cyclic_build(UcJob *job);

/** Fails with UC_IMPOSSIBLE if the counts that a cyclic recipe states cannot all be met. Runs no search. */
void uc_cyclic_check(UcContext *context, const UcRecipe *recipe);

#endif
