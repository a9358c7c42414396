// Dividing a graph among the levels that `layout.levels` asks for. Each of these does nothing without that setting.
#ifndef UC_GENERATE_LEVELS_CUT_H
#define UC_GENERATE_LEVELS_CUT_H

#include "generate/levels/levels.h"
#include "generate/pins.h"

/**
 * Before placing: gives each room its `level`, and puts stairs on the links between levels. The rooms and links that
 * were there keep their numbers. False if it changed nothing, as for a graph whose nodes name levels of their own.
 */
bool uc_cut_into_levels(const UcJob *job, UcSkeleton *skeleton);
/** The z at which a cut graph's `level` is 0. */
int uc_ground_of_cut(const UcRecipe *recipe, const UcSkeleton *skeleton);
/** After placing plain blocks on one level: moves each to its own, and makes stairwells of those that lead on.
 * False if a pin or the mask forbids that. */
bool uc_lift_blocks_to_levels(const UcJob *job, UcSkeleton *skeleton, UcEndHolds holds);

#endif
