#include "config/locks.h"

#include "config/tuning.h"

UcLockKind uc_read_lock_kind(UcContext *context, const UcRecipe *recipe, const UcJson *value, UcLockKind fallback) {
  if (uc_is(value, UC_JSON_STRING)) {
    const char *name = uc_read_name(context, value, NULL);
    return (UcLockKind){name, name, uc_is_spent_key(recipe, name)};
  }
  uc_read_object(context, value, "lock key");
  fallback.lock = uc_read_name(context, uc_field(value, "lock"), fallback.lock);
  fallback.key = uc_read_name(context, uc_field(value, "key"), fallback.key);
  fallback.spent = uc_is_spent_key(recipe, fallback.key);
  return fallback;
}

const UcLockSettings *uc_read_locks(UcContext *context, const UcRecipe *recipe, const UcJson *settings) {
  UcLockSettings *locks = UC_NEW(&context->keep, UcLockSettings, 1);
  locks->source = settings ? settings : uc_field(recipe->source, "lockDifficulty");
  uc_read_object(context, settings, "count kinds doorsPerKey shortcuts");
  locks->count = uc_read_range(context, uc_field(settings, "count"), 0, UC_MAX_ADDED_LOCKS, (UcRange){1, 1});
  locks->count = settings && !uc_opens_own_locks(recipe) ? uc_sized_demand(recipe, locks->count) : (UcRange){0, 0};
  locks->doors_per_key =
      uc_read_range(context, uc_field(settings, "doorsPerKey"), 1, UC_MAX_DOORS_PER_KEY, (UcRange){0, 0});
  locks->shortcuts =
      uc_read_range(context, uc_field(settings, "shortcuts"), 0, UC_MAX_ADDED_SHORTCUTS, (UcRange){0, 0});
  const UcJson *kinds = uc_field(settings, "kinds");
  int count = uc_read_array(context, kinds);
  for (int i = 0; i < uc_max(count, 1); i++) {
    UcLockKind kind = uc_read_lock_kind(context, recipe, count ? &kinds->items[i] : NULL, (UcLockKind){0});
    UC_PUSH(&context->keep, locks->kinds, kind);
  }
  return locks;
}
