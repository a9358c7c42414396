// Proofs that a config has no dungeon, and the account of a search that found none.
#ifndef UC_GENERATE_GROW_FEASIBLE_H
#define UC_GENERATE_GROW_FEASIBLE_H

#include "generate/grow/site.h"

/** Whether the template may be turned this way, and then lies within the bounds. */
bool uc_turn_is_usable(const UcRecipe *recipe, const UcTemplate *room_template, int turn);
bool uc_entry_is_usable(const UcRecipe *recipe, const UcPoolEntry *entry);

/** The most that can be said of a pool's usable templates. */
typedef struct UcSupply {
  int64_t least, most; // rooms
  int fewest_cells, most_points;
} UcSupply;

UcSupply uc_supply_of(const UcRecipe *recipe, int pool_index);
/** A bit for each kind of door in the pool, which may be -1, that may be that end of a link. */
uint64_t uc_door_kinds_of_pool(const UcRecipe *recipe, int pool_index, int end);
/** How many rooms of `cells_each` the bounds hold at best, beside `taken` cells. It is negative if those do not fit. */
int uc_rooms_in_bounds(const UcRecipe *recipe, const UcCast *cast, int64_t taken, int cells_each);

// Each of these fails with UC_IMPOSSIBLE if it finds a proof.
/** For a pool that must give exactly this many rooms. */
UcSupply uc_check_supply(UcJob *job, int pool_index, int rooms);
void uc_check_door_kinds(UcJob *job, int pool_index, int end, uint64_t other_kinds);
/** The pins, the entrance, the clearance, and the templates' own `max` for a dungeon of `others` and its ends. */
void uc_check_cast(UcJob *job, const UcCast *cast, int others);
/** For two pinned ends, with at most that many links between them. */
void uc_check_goal_reach(UcJob *job, const UcCast *cast, int most_depth);
/** `ends` are the start and the boss, and `others` the rest. */
void uc_check_volume(UcJob *job, int ends, int others, int fitting_others);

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
