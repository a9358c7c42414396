#include "model/locks.h"
#include "read/read.h"

const UcLockSettings *uc_read_locks(UcContext *context, const UcRecipe *recipe, const UcJson *settings) {
  (void)recipe;
  UcLockSettings *locks = UC_NEW(&context->keep, UcLockSettings, 1);
  locks->source = settings;
  return locks;
}
