// Locks whose keys are kept. Each shuts off a zone, and has a key of its own.
#ifndef UC_GENERATE_LOCKS_KEPT_LOCKS_H
#define UC_GENERATE_LOCKS_KEPT_LOCKS_H

#include "generate/locks/lock_job.h"

/** Adds a lock of each of the `kinds`, or of as many of the first as fit. Fails if those are fewer than `least`. */
void uc_add_kept_locks(UcLockJob *job, UcLockKinds kinds, int least);

#endif
