// What a config says about added locks.
#ifndef UC_MODEL_LOCKS_H
#define UC_MODEL_LOCKS_H

#include "model/recipe.h"

enum { UC_MAX_ADDED_LOCKS = 1000, UC_MAX_DOORS_PER_KEY = 64, UC_MAX_ADDED_SHORTCUTS = 1000 };

/** The user's names for a lock and for the key that opens it. Each may be NULL. */
typedef struct UcLockKind {
  const char *lock, *key;
  bool spent; // the config declares that key so
} UcLockKind;

typedef UC_LIST(UcLockKind) UcLockKinds;

struct UcLockSettings {
  const UcJson *source;
  UcRange count;
  UcLockKinds kinds;     // taken in turn; never empty
  UcRange doors_per_key; // for keys that are kept; zeros if it is left to the search
  UcRange shortcuts;
};

#endif
