// The two generators that need no graph: they plan and place together, one room at a time.
#ifndef UC_GENERATE_GROW_GROWN_H
#define UC_GENERATE_GROW_GROWN_H

#include "model/dungeon.h"
#include "model/job.h"

UcSkeleton uc_sections_build(UcJob *job);
UcSkeleton uc_growth_build(UcJob *job);

/** Fails with UC_IMPOSSIBLE if a sections or growth recipe provably has no dungeon without `hq`. Runs no search. */
void uc_grown_check(UcContext *context, const UcRecipe *recipe);

/** Puts a gate in every doorway, once `sealed` is listed. Shared links depend on it, so it is frozen for each format.
 */
void uc_sections_finish(UcJob *job, const UcSkeleton *skeleton, UcDungeon *dungeon);

#endif
