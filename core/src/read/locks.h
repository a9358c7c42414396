// What the readers of `locks` and `cyclic` share.
#ifndef UC_READ_LOCKS_H
#define UC_READ_LOCKS_H

#include "model/locks.h"
#include "read/read.h"

/** `{ "lock": …, "key": … }`, or one name for both. */
UcLockKind uc_read_lock_kind(UcContext *context, const UcJson *value, UcLockKind fallback);

#endif
