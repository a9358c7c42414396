// Doors that open from the far side, and shorten the way back to the start.
#ifndef UC_GENERATE_LOCKS_SHORTCUTS_H
#define UC_GENERATE_LOCKS_SHORTCUTS_H

#include "generate/joiner.h"
#include "generate/locks/lock_job.h"

/** Meets `shortcuts`, or fails. Without a `joiner` it only uses links that are there. */
void uc_add_shortcuts(UcLockJob *job, UcJoiner *joiner);

#endif
