// The settings of the growth generator.
#ifndef UC_MODEL_GROWTH_H
#define UC_MODEL_GROWTH_H

#include "model/joins.h"
#include "model/recipe.h"

#define UC_SLOT_ANY "Room.Any"

struct UcGrowthSettings {
  const UcJson *source; // may be NULL
  UcRange rooms;
  UcChance door_chance, branching, loop_chance;
  const UcJoinRules *joins; // by template; NULL if there are no rules
  int start_pool, any_pool;
};

#endif
