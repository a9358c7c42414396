// Adds locks, their keys and shortcuts to any generator's dungeon.
#ifndef UC_GENERATE_LOCKS_LOCKS_H
#define UC_GENERATE_LOCKS_LOCKS_H

#include "model/job.h"

/** Meets the recipe's `locks` by changing open links and appending keys and links, or fails. It moves no room. */
void uc_add_locks(UcJob *job, UcSkeleton *skeleton);
/** Notes a fault if no dungeon of at most so many rooms and open links can meet the recipe's `locks`, if it has any. */
void uc_check_lock_count(UcContext *context, const UcRecipe *recipe, int rooms, int open_links);
/** As that, for a sound graph whose keys have been handed out. If it is small, every arrangement is tried. */
void uc_check_graph_locks(UcContext *context, const UcRecipe *recipe, const UcSkeleton *graph);

#endif
