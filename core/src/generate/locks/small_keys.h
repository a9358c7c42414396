// Doors that spend interchangeable keys, which no order of opening them can waste.
#ifndef UC_GENERATE_LOCKS_SMALL_KEYS_H
#define UC_GENERATE_LOCKS_SMALL_KEYS_H

#include "generate/locks/lock_job.h"

/** Adds a door and a key of each of the `kinds`, or of as many of the first as fit. Fails if those are fewer than
 * `least`. */
void uc_add_small_keys(UcLockJob *job, UcLockKinds kinds, int least);

#endif
