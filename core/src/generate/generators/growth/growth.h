// The growth generator: rooms sprout from the doors of the rooms before them.
#ifndef UC_GENERATE_GENERATORS_GROWTH_GROWTH_H
#define UC_GENERATE_GENERATORS_GROWTH_GROWTH_H

#include "generate/generators/growth/settings.h"
#include "generate/grow/cast.h"
#include "model/job.h"

/** The fewest rooms that a level adds to the one that it grows from, so that none is nearly empty; and what it gets
 * where ranges allow. */
enum { UC_LEAST_ON_LEVEL = 2, UC_AMPLE_ON_LEVEL = 3 };

// The parts of its descriptor.
void *uc_growth_read(UcContext *context, UcRecipe *recipe, const UcJson *settings, bool chosen);
void uc_growth_check(UcContext *context, const UcRecipe *recipe);
UcSkeleton uc_growth_build(UcJob *job);

/** Fails with UC_IMPOSSIBLE, or gives the part of the range of rooms that is not ruled out. -1 stands for no boss. */
UcRange uc_check_growth(UcJob *job, const UcCast *cast);
UcCast uc_growth_cast(UcJob *job);

#endif
