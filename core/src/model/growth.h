// The settings of the growth generator.
#ifndef UC_MODEL_GROWTH_H
#define UC_MODEL_GROWTH_H

#include "model/recipe.h"

#define UC_SLOT_ANY "Room.Any"

enum { UC_MAX_JOIN_RULES = 256, UC_JOIN_WORDS = UC_MAX_JOIN_RULES / 64 };

/** One template's part in the rules on which rooms may join: a bit for each rule. */
typedef struct UcJoinRules {
  uint64_t bound_by[UC_JOIN_WORDS];   // the rules that say what it may join
  uint64_t refused_by[UC_JOIN_WORDS]; // the rules that keep it from their rooms
} UcJoinRules;

struct UcGrowthSettings {
  const UcJson *source; // may be NULL
  int rooms;
  UcChance door_chance, branching, loop_chance;
  const UcJoinRules *joins; // by template; NULL if there are no rules
  int start_pool, any_pool;
};

#endif
