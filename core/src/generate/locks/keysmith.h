// Makes the keys of generated locks.
#ifndef UC_GENERATE_LOCKS_KEYSMITH_H
#define UC_GENERATE_LOCKS_KEYSMITH_H

#include "base/context.h"
#include "model/locks.h"
#include "model/skeleton.h"

/** Names each key that has no name after its kind: "iron key", "iron key 2", or "key 1" for no kind. */
void uc_name_keys(UcContext *context, UcSkeleton *skeleton);
/** Appends a key, and returns its index. A spent one is named as all of its kind are; any other has no name yet. */
int uc_add_key(UcContext *context, UcSkeleton *skeleton, UcLockKind kind, int room);
/** Makes the link need the key, besides any that it needs already. */
void uc_lock_link(UcContext *context, UcLink *link, UcLockKind kind, int key);

#endif
