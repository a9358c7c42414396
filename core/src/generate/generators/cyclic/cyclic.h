// The cyclic generator: loops on a grid, with locks, one-way doors and shortcuts.
#ifndef UC_GENERATE_GENERATORS_CYCLIC_CYCLIC_H
#define UC_GENERATE_GENERATORS_CYCLIC_CYCLIC_H

#include "generate/generators/cyclic/settings.h"
#include "generate/pins.h"
#include "model/job.h"

// The parts of its descriptor.
void *uc_cyclic_read(UcContext *context, UcRecipe *recipe, const UcJson *settings, bool chosen);
const char *uc_cyclic_lacks(const UcRecipe *recipe, bool hq);
void uc_cyclic_check(UcContext *context, const UcRecipe *recipe);
UcSkeleton uc_cyclic_build(UcJob *job);

/** As uc_cyclic_check, with the options and pins of one dungeon. */
void uc_check_cyclic_job(UcJob *job, UcEndHolds holds);

#endif
