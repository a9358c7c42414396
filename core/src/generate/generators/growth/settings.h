// The settings of the growth generator.
#ifndef UC_GENERATE_GENERATORS_GROWTH_SETTINGS_H
#define UC_GENERATE_GENERATORS_GROWTH_SETTINGS_H

#include "model/recipe.h"

#define UC_SLOT_ANY "Room.Any"

typedef struct UcGrowthSettings {
  const UcJson *source; // may be NULL
  UcRange rooms;
  UcChance door_chance, branching, loop_chance;
  UcRange secrets;
  int start_pool, any_pool;
  int goal_pool; // for a dungeon with no boss, or -1
} UcGrowthSettings;

static inline const UcGrowthSettings *uc_growth_settings(const UcRecipe *recipe) {
  return recipe->settings;
}

#endif
