// All that follows from config, seed and skeleton. Share links depend on it, so it is frozen for each format.
#ifndef UC_FINISH_FINISH_H
#define UC_FINISH_FINISH_H

#include "model/dungeon.h"
#include "model/job.h"

/** Proves the skeleton playable and derives the dungeon, in the `keep` arena. Its geometry is taken on trust. */
UcDungeon *uc_finish(UcJob *job, const UcSkeleton *skeleton);
/** Changes the gates, entities and ground that were just derived, since an edited dungeon has those of its past. */
typedef void UcRefurnish(UcJob *job, const void *source, UcDungeon *dungeon, UcDomain *domain);
/** As uc_finish. `refurnish` may be NULL. */
UcDungeon *uc_finish_and_refurnish(UcJob *job, const UcSkeleton *skeleton, UcRefurnish *refurnish, const void *source);
/** A drawable picture of an unfinished skeleton. */
UcDungeon uc_sketch(UcJob *job, const UcSkeleton *skeleton, const char *label);

#endif
