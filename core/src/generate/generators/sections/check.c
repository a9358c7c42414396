// Proofs that a config has no dungeon.
#include "generate/generators/sections/sections.h"

#include "base/json/fields.h"
#include "generate/grow/feasible.h"
#include "generate/locks/locks.h"

void uc_check_sections(UcJob *job, int boss_pool) {
  const UcRecipe *recipe = job->recipe;
  const UcSectionsSettings *settings = uc_sections_settings(recipe);
  UcSupply start = uc_check_supply(job, settings->start_pool, 1), boss = {0};
  UcSupply rooms = uc_supply_of(recipe, settings->pools[UC_ROOM_SECTION]);
  UcSupply connectors = uc_supply_of(recipe, settings->pools[UC_CONNECTOR_SECTION]);
  uint64_t kinds = uc_door_kinds_of_pool(recipe, settings->pools[UC_ROOM_SECTION]) |
                   uc_door_kinds_of_pool(recipe, settings->pools[UC_CONNECTOR_SECTION]);
  if (boss_pool >= 0) {
    boss = uc_check_supply(job, boss_pool, 1);
    uc_check_door_kinds(job, boss_pool, kinds | uc_door_kinds_of_pool(recipe, settings->start_pool));
  }
  int others = uc_max(0, settings->min_rooms - 1 - (boss_pool >= 0));
  if (others) uc_check_door_kinds(job, settings->start_pool, kinds);

  int64_t most = 0, layer = start.most_points;
  for (int depth = 1; depth <= settings->max_depth && most < others; depth++) {
    most += layer;
    layer *= uc_max(0, uc_max(rooms.most_points, connectors.most_points) - 1);
  }
  if (most < others || rooms.most + connectors.most < others) {
    uc_fail(job->context, UC_IMPOSSIBLE, uc_field(settings->source, "minRooms"),
            "%d rooms are more than \"maxDepth\" and the pools' doors and \"max\" counts allow.", settings->min_rooms);
  }
  int cells_each = uc_min(rooms.fewest_cells, connectors.fewest_cells);
  uc_check_volume(job, 1 + (boss_pool >= 0), others,
                  uc_rooms_in_bounds(recipe, start.fewest_cells + boss.fewest_cells, cells_each));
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
  uc_check_sections(&job, uc_boss_pool(&job));
  int rooms = most_section_rooms(&job);
  uc_check_lock_count(context, recipe, rooms, rooms - 1);
}
