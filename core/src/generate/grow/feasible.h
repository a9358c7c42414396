// Proofs that a config has no dungeon, and the account of a search that found none.
#ifndef UC_GENERATE_GROW_FEASIBLE_H
#define UC_GENERATE_GROW_FEASIBLE_H

#include "generate/grow/site.h"

/** Whether the template may be turned this way, and then lies within the bounds. */
bool uc_turn_is_usable(const UcRecipe *recipe, const UcTemplate *room_template, int turn);
bool uc_entry_is_usable(const UcRecipe *recipe, const UcPoolEntry *entry);

// Each fails with UC_IMPOSSIBLE if it finds a proof. `boss_pool` is -1 for a dungeon with no boss.
/** Gives the part of the range of rooms that is not ruled out. */
UcRange uc_check_growth(UcJob *job, int boss_pool);
void uc_check_sections(UcJob *job, int boss_pool);

/** The boss pool, or -1. Fails if `hq` asks for one that the config lacks. */
int uc_boss_pool(UcJob *job);

/** The nearest miss so far. */
typedef struct UcMiss {
  int rooms;
  UcSkeleton skeleton; // empty if it is too large to be of use as a partial layout
  const char *reason;
} UcMiss;

/** Keeps the site as the nearest miss if it has more rooms than the one before. */
void uc_note_miss(UcSite *site, UcMiss *miss, const char *reason);
/** Names a template that is short of its `min`, or gives NULL. An `optional` pool with no rooms is short of nothing. */
const char *uc_unmet_minimum(const UcSite *site, int pool, bool optional);
_Noreturn void uc_fail_with_miss(UcSite *site, const UcMiss *miss, const UcJson *at);

#endif
