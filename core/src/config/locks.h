// What the readers of `locks` and `cyclic` share.
#ifndef UC_CONFIG_LOCKS_H
#define UC_CONFIG_LOCKS_H

#include "config/read.h"
#include "model/locks.h"

/** `{ "lock": …, "key": … }`, or one name for both. */
UcLockKind uc_read_lock_kind(UcContext *context, const UcRecipe *recipe, const UcJson *value, UcLockKind fallback);

#endif
