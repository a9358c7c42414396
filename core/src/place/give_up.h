// The error for a search that ran out of budget.
#ifndef UC_PLACE_GIVE_UP_H
#define UC_PLACE_GIVE_UP_H

#include "place/place.h"

/** Fails with UC_EXHAUSTED, naming the rooms in trouble. The pipeline attaches the skeleton as the partial layout. */
_Noreturn void uc_give_up(UcJob *job, const UcSkeleton *skeleton, const UcPlacement *placement);

#endif
