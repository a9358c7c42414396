// Proofs that a config has no dungeon.
#include "generate/generators/growth/growth.h"

#include "base/json/fields.h"
#include "generate/grow/feasible.h"
#include "generate/grow/storey.h"
#include "generate/locks/locks.h"

UcCast uc_growth_cast(UcJob *job) {
  const UcGrowthSettings *settings = uc_growth_settings(job->recipe);
  UcCast cast = {
      {settings->start_pool, job->options.hq ? uc_boss_pool(job) : settings->goal_pool, settings->any_pool, -1},
      uc_end_holds(job)};
  int others = settings->rooms.max - 1;
  int most = uc_clamp(job->recipe->layout.levels.count.min, others / UC_AMPLE_ON_LEVEL, others / UC_LEAST_ON_LEVEL);
  uc_cast_levels(job, &cast, most, "there are \"rooms\"");
  return cast;
}

UcRange uc_check_growth(UcJob *job, const UcCast *cast) {
  const UcRecipe *recipe = job->recipe;
  const UcGrowthSettings *settings = uc_growth_settings(recipe);
  const UcJson *at = uc_field(settings->source, "rooms");
  int boss_pool = cast->pools[UC_BOSS_PART], pinned_goals = boss_pool < 0 && cast->holds.goal;
  int ends = cast->levels + (boss_pool >= 0), most = settings->rooms.max - ends;
  if (most < 0) uc_fail(job->context, UC_IMPOSSIBLE, at, "A start and a boss need 2 rooms, but \"rooms\" is 1.");
  if (most < pinned_goals)
    uc_fail(job->context, UC_IMPOSSIBLE, at, "A start and a pinned goal need 2 rooms, but \"rooms\" is 1.");
  UcSupply start = uc_check_supply(job, settings->start_pool, 1), any = uc_supply_of(recipe, settings->any_pool),
           boss = {0};
  // The fewest rooms from the pool that its `min` counts and the range allow.
  int least = uc_max(settings->rooms.min,
                     cast->levels > 1 ? uc_min(UC_AMPLE_ON_LEVEL * cast->levels + 1, settings->rooms.max) : 0);
  int others = uc_max(uc_max(least - ends, pinned_goals), any.least < most ? (int)any.least : most);
  if (others) uc_check_supply(job, settings->any_pool, others);
  uint64_t kinds = most ? uc_door_kinds_of_pool(recipe, settings->any_pool, 0) : 0;
  if (boss_pool >= 0) {
    boss = uc_check_supply(job, boss_pool, 1);
    uc_check_door_kinds(job, boss_pool, 1, kinds | uc_door_kinds_of_pool(recipe, settings->start_pool, 0));
  }
  if (others) uc_check_door_kinds(job, settings->start_pool, 0, uc_door_kinds_of_pool(recipe, settings->any_pool, 1));
  if (cast->levels == 1 && (!others || any.most_points < 2) && ends + others - 1 > start.most_points) {
    uc_fail(job->context, UC_IMPOSSIBLE, at,
            "No template in \"" UC_SLOT_ANY "\" has a second door, so growth ends at %d rooms, not %d.",
            start.most_points + 1, ends + others);
  }
  uc_check_cast(job, cast, others);
  uc_check_goal_reach(job, cast, settings->rooms.max - 1);
  int fitting = uc_rooms_in_bounds(recipe, cast, start.fewest_cells + boss.fewest_cells, any.fewest_cells);
  uc_check_volume(job, ends, others, fitting);
  return (UcRange){ends + others, ends + uc_min(fitting, any.most < most ? (int)any.most : most)};
}

void uc_growth_check(UcContext *context, const UcRecipe *recipe) {
  UcJob job = {.context = context, .recipe = recipe};
  UcCast cast = uc_growth_cast(&job);
  // An HQ dungeon's boss may be one room more than the pools otherwise give.
  const UcGrowthSettings *settings = uc_growth_settings(recipe);
  int rooms = uc_min(uc_check_growth(&job, &cast).max + 1, settings->rooms.max);
  uc_check_lock_count(context, recipe, rooms, settings->loop_chance ? UC_NO_MAX : rooms - 1);
}
