// The keys that the player holds at the start.
#ifndef UC_GENERATE_HOLDING_H
#define UC_GENERATE_HOLDING_H

#include "model/job.h"

/** Adds those of the options, or else of the config, unless the skeleton has them already. `options` may be NULL. */
void uc_hand_out_keys(UcContext *context, const UcRecipe *recipe, const UcOptions *options, UcSkeleton *skeleton);

#endif
