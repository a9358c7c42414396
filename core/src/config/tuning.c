#include "config/tuning.h"

static int sized_by(int count, int thousandths, int least) {
  int64_t product = ((int64_t)count * thousandths + UC_UNIT_WEIGHT / 2) / UC_UNIT_WEIGHT;
  return uc_max(uc_min(count, least), product < UC_NO_MAX ? (int)product : UC_NO_MAX);
}

int uc_sized_count(const UcRecipe *recipe, int count, int least) {
  return sized_by(count, recipe->size, least);
}

UcRange uc_sized_rooms(const UcRecipe *recipe, UcRange rooms, int limit) {
  enum { FEWEST_ROOMS = 8, FEWEST_ON_LEVEL = 3 };
  int least = uc_max(FEWEST_ROOMS, FEWEST_ON_LEVEL * recipe->layout.levels.count.min + 1);
  return (UcRange){uc_min(uc_sized_count(recipe, rooms.min, least), limit),
                   uc_min(uc_sized_count(recipe, rooms.max, least), limit)};
}

UcRange uc_sized_demand(const UcRecipe *recipe, UcRange count) {
  count.min = (int)((int64_t)count.min * uc_min(recipe->size, UC_UNIT_WEIGHT) / UC_UNIT_WEIGHT);
  return count;
}

int uc_sized_length(const UcRecipe *recipe, int length, int least) {
  int root = UC_UNIT_WEIGHT;
  for (int i = 0; i < 5; i++) root = (root + recipe->size * UC_UNIT_WEIGHT / root) / 2;
  return sized_by(length, root, least);
}

void uc_read_tuning(UcContext *context, UcRecipe *recipe) {
  static const char *const difficulties[] = {"none", "easy", "medium", "hard", NULL};
  const UcJson *size = uc_field(recipe->source, "size");
  recipe->lock_difficulty = (UcLockDifficulty)uc_read_choice(context, uc_field(recipe->source, "lockDifficulty"),
                                                             difficulties, UC_LOCKS_AS_WRITTEN);
  bool valid = uc_is(size, UC_JSON_NUMBER) && size->number >= 0.25 && size->number <= 10;
  if (size && !valid) uc_fault(context, size, "\"size\" multiplies the rooms, and is a number from 0.25 to 10.");
  recipe->size = uc_read_weight(context, valid ? size : NULL, UC_UNIT_WEIGHT);
  UcLayoutRules *layout = &recipe->layout;
  if (layout->frame.w) return;
  layout->bounds.x = uc_sized_length(recipe, layout->bounds.x, UC_NO_MAX);
  layout->bounds.y = uc_sized_length(recipe, layout->bounds.y, UC_NO_MAX);
}
