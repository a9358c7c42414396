// Proofs that a config has no dungeon.
#include "generate/generators/growth/growth.h"

#include "base/json/fields.h"
#include "generate/grow/feasible.h"
#include "generate/locks/locks.h"

UcRange uc_check_growth(UcJob *job, int boss_pool) {
  const UcRecipe *recipe = job->recipe;
  const UcGrowthSettings *settings = uc_growth_settings(recipe);
  const UcJson *at = uc_field(settings->source, "rooms");
  int ends = 1 + (boss_pool >= 0), most = settings->rooms.max - ends;
  if (most < 0) uc_fail(job->context, UC_IMPOSSIBLE, at, "A start and a boss need 2 rooms, but \"rooms\" is 1.");
  UcSupply start = uc_check_supply(job, settings->start_pool, 1), any = uc_supply_of(recipe, settings->any_pool),
           boss = {0};
  // The fewest rooms from the pool that its `min` counts and the range allow.
  int others = uc_max(settings->rooms.min - ends, any.least < most ? (int)any.least : most);
  if (others) uc_check_supply(job, settings->any_pool, others);
  uint64_t kinds = most ? uc_door_kinds_of_pool(recipe, settings->any_pool) : 0;
  if (boss_pool >= 0) {
    boss = uc_check_supply(job, boss_pool, 1);
    uc_check_door_kinds(job, boss_pool, kinds | uc_door_kinds_of_pool(recipe, settings->start_pool));
  }
  if (others) uc_check_door_kinds(job, settings->start_pool, kinds);
  if ((!others || any.most_points < 2) && ends + others - 1 > start.most_points) {
    uc_fail(job->context, UC_IMPOSSIBLE, at,
            "No template in \"" UC_SLOT_ANY "\" has a second door, so growth ends at %d rooms, not %d.",
            start.most_points + 1, ends + others);
  }
  int fitting = uc_rooms_in_bounds(recipe, start.fewest_cells + boss.fewest_cells, any.fewest_cells);
  uc_check_volume(job, ends, others, fitting);
  return (UcRange){ends + others, ends + uc_min(fitting, any.most < most ? (int)any.most : most)};
}

void uc_growth_check(UcContext *context, const UcRecipe *recipe) {
  // An HQ dungeon's boss may be one room more than the pools otherwise give.
  const UcGrowthSettings *settings = uc_growth_settings(recipe);
  int rooms = uc_min(uc_check_growth(&(UcJob){.context = context, .recipe = recipe}, -1).max + 1, settings->rooms.max);
  uc_check_lock_count(context, recipe, rooms, settings->loop_chance ? UC_NO_MAX : rooms - 1);
}
