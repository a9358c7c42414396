// Proofs that a config has no dungeon.
#include "generate/generators/sections/sections.h"

#include "base/json/fields.h"
#include "generate/grow/feasible.h"
#include "generate/grow/storey.h"
#include "generate/locks/locks.h"

UcCast uc_sections_cast(UcJob *job) {
  const UcSectionsSettings *settings = uc_sections_settings(job->recipe);
  UcCast cast = {{settings->start_pool, uc_boss_pool(job), settings->pools[UC_ROOM_SECTION],
                  settings->pools[UC_CONNECTOR_SECTION]},
                 uc_end_holds(job)};
  uc_cast_levels(job, &cast, (settings->max_depth + 1) / UC_LEAST_LEVEL_DEPTH, "\"maxDepth\" is enough");
  return cast;
}

void uc_check_sections(UcJob *job, const UcCast *cast) {
  const UcRecipe *recipe = job->recipe;
  const UcSectionsSettings *settings = uc_sections_settings(recipe);
  UcSupply start = uc_check_supply(job, settings->start_pool, 1), boss = {0};
  UcSupply rooms = uc_supply_of(recipe, settings->pools[UC_ROOM_SECTION]);
  UcSupply connectors = uc_supply_of(recipe, settings->pools[UC_CONNECTOR_SECTION]);
  int boss_pool = cast->pools[UC_BOSS_PART];
  uint64_t kinds[2];
  for (int end = 0; end < 2; end++) {
    kinds[end] = uc_door_kinds_of_pool(recipe, settings->pools[UC_ROOM_SECTION], end) |
                 uc_door_kinds_of_pool(recipe, settings->pools[UC_CONNECTOR_SECTION], end);
  }
  if (boss_pool >= 0) {
    boss = uc_check_supply(job, boss_pool, 1);
    uc_check_door_kinds(job, boss_pool, 1, kinds[0] | uc_door_kinds_of_pool(recipe, settings->start_pool, 0));
  }
  if (cast->holds.goal && boss_pool < 0 && (!settings->max_depth || cast->pools[UC_ROOM_PART] < 0)) {
    uc_fail(job->context, UC_IMPOSSIBLE, settings->source,
            "A pinned goal needs a room besides the start, and this config makes none.");
  }
  int others = uc_max(0, settings->min_rooms - 1 - (boss_pool >= 0));
  if (others) uc_check_door_kinds(job, settings->start_pool, 0, kinds[1]);

  int64_t most = 0, layer = start.most_points;
  for (int depth = 1; depth <= settings->max_depth && most < others; depth++) {
    most += layer;
    layer *= uc_max(0, uc_max(rooms.most_points, connectors.most_points) - 1);
  }
  if (most < others || rooms.most + connectors.most < others) {
    uc_fail(job->context, UC_IMPOSSIBLE, uc_field(settings->source, "minRooms"),
            "%d rooms are more than \"maxDepth\" and the pools' doors and \"max\" counts allow.", settings->min_rooms);
  }
  uc_check_cast(job, cast, others);
  uc_check_goal_reach(job, cast, settings->max_depth + 1);
  int cells_each = uc_min(rooms.fewest_cells, connectors.fewest_cells);
  uc_check_volume(job, 1 + (boss_pool >= 0), others,
                  uc_rooms_in_bounds(recipe, cast, start.fewest_cells + boss.fewest_cells, cells_each));
}

/** With the start and a boss, and no more than UC_NO_MAX. */
static int most_section_rooms(UcJob *job) {
  const UcSectionsSettings *settings = uc_sections_settings(job->recipe);
  UcSupply rooms = uc_supply_of(job->recipe, settings->pools[UC_ROOM_SECTION]);
  UcSupply connectors = uc_supply_of(job->recipe, settings->pools[UC_CONNECTOR_SECTION]);
  int64_t most = 0, layer = uc_supply_of(job->recipe, settings->start_pool).most_points;
  for (int depth = 1; depth <= settings->max_depth && most < UC_NO_MAX; depth++) {
    most += layer;
    layer *= uc_max(0, uc_max(rooms.most_points, connectors.most_points) - 1);
  }
  most = 2 + (most < rooms.most + connectors.most ? most : rooms.most + connectors.most);
  return most < UC_NO_MAX ? (int)most : UC_NO_MAX;
}

void uc_sections_check(UcContext *context, const UcRecipe *recipe) {
  UcJob job = {.context = context, .recipe = recipe};
  UcCast cast = uc_sections_cast(&job);
  uc_check_sections(&job, &cast);
  int rooms = most_section_rooms(&job);
  uc_check_lock_count(context, recipe, rooms, rooms - 1);
}
