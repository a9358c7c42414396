// What a config says about added locks.
#ifndef UC_MODEL_LOCKS_H
#define UC_MODEL_LOCKS_H

#include "model/recipe.h"

enum { UC_MAX_ADDED_LOCKS = 1000 };

/** The user's names for a lock and for the key that opens it. Each may be NULL. */
typedef struct UcLockKind {
  const char *lock, *key;
} UcLockKind;

struct UcLockSettings {
  const UcJson *source;
  UcRange count;
  UC_LIST(UcLockKind) kinds; // taken in turn; never empty
};

#endif
