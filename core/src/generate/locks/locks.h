// Adds locks and their keys to any generator's dungeon.
#ifndef UC_GENERATE_LOCKS_LOCKS_H
#define UC_GENERATE_LOCKS_LOCKS_H

#include "model/job.h"

/** Meets the recipe's `locks.count` by locking open links and appending keys, or fails. It moves no room. */
void uc_add_locks(UcJob *job, UcSkeleton *skeleton);

#endif
