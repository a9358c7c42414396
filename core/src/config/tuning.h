// `size` and `lockDifficulty`: two dials that adjust a config's other settings while those are read.
#ifndef UC_CONFIG_TUNING_H
#define UC_CONFIG_TUNING_H

#include "config/read.h"

/** Reads both, and widens the recipe's bounds. It runs after the layout is read, and before the generators. */
void uc_read_tuning(UcContext *context, UcRecipe *recipe);

/** A number of rooms or the like at the recipe's size, though never below `least` unless it was. */
int uc_sized_count(const UcRecipe *recipe, int count, int least);
/** The same for all the rooms of a dungeon, which stay enough for its levels and within a limit. */
UcRange uc_sized_rooms(const UcRecipe *recipe, UcRange rooms, int limit);
/** The same for a length, which goes with the root of the size. */
int uc_sized_length(const UcRecipe *recipe, int length, int least);
/** A count of locks, secrets or the like: a smaller dungeon needs fewer. */
UcRange uc_sized_demand(const UcRecipe *recipe, UcRange count);

static inline bool uc_opens_own_locks(const UcRecipe *recipe) {
  return recipe->lock_difficulty == UC_LOCKS_NONE || recipe->lock_difficulty == UC_LOCKS_EASY;
}

/** Applies both to authored graphs and to what is injected into them. */
void uc_tune_graphs(UcContext *context, const UcRecipe *recipe, UcAuthoredGraphs graphs, UcInjections injections);

#endif
