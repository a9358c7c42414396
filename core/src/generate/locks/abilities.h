// Further doors for the keys that are kept, so that finding one opens places that the player has passed.
#ifndef UC_GENERATE_LOCKS_ABILITIES_H
#define UC_GENERATE_LOCKS_ABILITIES_H

#include "generate/locks/lock_job.h"

/** Meets `doorsPerKey` for the keys from `first_key` on, or fails. Past its minimum it leaves `spared` links open. */
void uc_add_ability_doors(UcLockJob *job, int first_key, int spared);

#endif
