// What `layout.levels` means for one seed, in every generator. Levels are counted from 0, the start's.
#ifndef UC_GENERATE_LEVELS_LEVELS_H
#define UC_GENERATE_LEVELS_LEVELS_H

#include "model/job.h"

static inline bool uc_has_levels(const UcRecipe *recipe) {
  return recipe->layout.levels.count.max > 0;
}

/** Draws a number of levels, of which the dungeon can fill no more than `most`. `why` tells what limits them. */
int uc_draw_level_count(const UcJob *job, int most, const char *why);
/** The pool of stairs. Fails unless it has a template that can join two levels. */
int uc_stairs_pool(const UcJob *job);
/** How much of `total` goes to the levels up to this one, if those before it got `before` and each needs `least`. */
int uc_share_through(const UcRecipe *recipe, int count, int level, int total, int before, int least);
/** The start's z, where no pin says otherwise: as near to 0 as the frame allows. */
int uc_first_level(const UcRecipe *recipe, int count);

#endif
