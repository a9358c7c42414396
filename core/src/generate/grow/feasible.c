#include "generate/grow/feasible.h"

#include "base/json/fields.h"
#include "base/limits.h"
#include "base/text.h"

bool uc_turn_is_usable(const UcRecipe *recipe, const UcTemplate *room_template, int turn) {
  return uc_turn_allowed(room_template, turn) &&
         uc_within_bounds(uc_box_at((UcCell){0}, room_template->variants[turn].size), recipe->layout.bounds);
}

bool uc_entry_is_usable(const UcRecipe *recipe, const UcPoolEntry *entry) {
  const UcTemplate *room_template = &recipe->templates[entry->template_index];
  return entry->max && (uc_turn_is_usable(recipe, room_template, 0) || uc_turn_is_usable(recipe, room_template, 1));
}

UcSupply uc_supply_of(const UcRecipe *recipe, int pool_index) {
  const UcPool *pool = &recipe->pools[pool_index];
  UcSupply supply = {.fewest_cells = UC_NO_MAX};
  for (int i = 0; i < pool->entries.count; i++) {
    const UcPoolEntry *entry = &pool->entries.items[i];
    const UcTemplate *room_template = &recipe->templates[entry->template_index];
    supply.least += entry->min;
    if (!uc_entry_is_usable(recipe, entry)) continue;
    supply.most += entry->max;
    supply.fewest_cells = uc_min(supply.fewest_cells, room_template->cell_count);
    supply.most_points = uc_max(supply.most_points, room_template->variants[0].runs.count);
  }
  return supply;
}

UcSupply uc_check_supply(UcJob *job, int pool_index, int rooms) {
  const UcPool *pool = &job->recipe->pools[pool_index];
  UcSupply supply = uc_supply_of(job->recipe, pool_index);
  for (int i = 0; i < pool->entries.count; i++) {
    const UcPoolEntry *entry = &pool->entries.items[i];
    if (entry->min && !uc_entry_is_usable(job->recipe, entry)) {
      uc_fail(job->context, UC_IMPOSSIBLE, pool->source, "\"%s\" has a \"min\", but is larger than the bounds.",
              job->recipe->templates[entry->template_index].name);
    }
  }
  if (supply.least > rooms) {
    uc_fail(job->context, UC_IMPOSSIBLE, pool->source, "\"%s\" gives %d room%s, but its \"min\" counts add up to more.",
            pool->slot, rooms, uc_plural(rooms));
  }
  if (supply.most < rooms) {
    uc_fail(job->context, UC_IMPOSSIBLE, pool->source,
            "\"%s\" must give %d room%s, but its \"max\" counts and the bounds allow %d.", pool->slot, rooms,
            uc_plural(rooms), (int)supply.most);
  }
  return supply;
}

/**
 * A bit for each kind of door, modulo 64. Kinds that share a bit can make a check miss a fault, but never invent one.
 */
static uint64_t kinds_of_template(const UcTemplate *room_template) {
  uint64_t kinds = 0;
  const UcDoorRuns *runs = &room_template->variants[0].runs;
  for (int i = 0; i < runs->count; i++) kinds |= (uint64_t)1 << runs->items[i].kind % 64;
  return kinds;
}

uint64_t uc_door_kinds_of_pool(const UcRecipe *recipe, int pool_index) {
  uint64_t kinds = 0;
  for (int i = 0; pool_index >= 0 && i < recipe->pools[pool_index].entries.count; i++) {
    kinds |= kinds_of_template(&recipe->templates[recipe->pools[pool_index].entries.items[i].template_index]);
  }
  return kinds;
}

void uc_check_door_kinds(UcJob *job, int pool_index, uint64_t other_kinds) {
  const UcPool *pool = &job->recipe->pools[pool_index];
  if (!(uc_door_kinds_of_pool(job->recipe, pool_index) & other_kinds)) {
    uc_fail(job->context, UC_IMPOSSIBLE, pool->source,
            "No door in \"%s\" has the width and type of a door that it could join.", pool->slot);
  }
}

int uc_rooms_in_bounds(const UcRecipe *recipe, int64_t taken, int cells_each) {
  UcCell bounds = recipe->layout.bounds;
  int64_t area = (int64_t)bounds.x * bounds.y, plenty = INT64_MAX / 2;
  int64_t left = (area < plenty / bounds.z ? area * bounds.z : plenty) - taken;
  return left < 0 ? -1 : left / cells_each < UC_MAX_ROOMS ? (int)(left / cells_each) : UC_MAX_ROOMS;
}

void uc_check_volume(UcJob *job, int ends, int others, int fitting_others) {
  if (fitting_others >= others) return;
  uc_fail(job->context, UC_IMPOSSIBLE, uc_field(job->recipe->layout.source, "bounds"),
          "%d rooms need more cells than the bounds hold. At most %d fit.", ends + others, ends + fitting_others);
}

int uc_boss_pool(UcJob *job) {
  int pool = uc_find_pool(job->recipe, UC_SLOT_BOSS);
  if (job->options.hq && pool < 0) {
    uc_fail(job->context, UC_INVALID, uc_field(job->recipe->source, "pools"),
            "The option \"hq\" needs the pool \"" UC_SLOT_BOSS "\".");
  }
  return pool;
}

void uc_note_miss(UcSite *site, UcMiss *miss, const char *reason) {
  if (!site->first_pass_steps) site->first_pass_steps = site->steps;
  // An attempt that the budget cut short says less about the config than one that ran its course.
  if (miss->reason && !uc_site_has_budget(site)) return;
  // Each copy stays in memory, so a large one is made only for a clear gain, and a huge one not at all.
  enum { SMALL = 256, MOST_PARTIAL_ROOMS = 20000 };
  if (site->room_count <= miss->rooms + (miss->rooms > SMALL ? miss->rooms / 2 : 0)) return;
  *miss = (UcMiss){.rooms = site->room_count, .reason = reason};
  if (miss->rooms <= MOST_PARTIAL_ROOMS) miss->skeleton = uc_site_skeleton(site, site->arena, -1);
}

const char *uc_unmet_minimum(const UcSite *site, int pool_index, bool optional) {
  const UcPool *pool = &site->recipe->pools[pool_index];
  const UcPoolEntry *unmet = NULL;
  bool used = false;
  for (int i = 0; i < pool->entries.count; i++) {
    int uses = site->uses[pool->first_entry + i];
    used |= uses > 0;
    if (uses < pool->entries.items[i].min) unmet = &pool->entries.items[i];
  }
  if (!unmet || (optional && !used)) return NULL;
  return uc_format(site->arena,
                   "\"%s\" did not fit often enough for its \"min\" in \"%s\", for lack of space or of doors with "
                   "its width and type",
                   site->recipe->templates[unmet->template_index].name, pool->slot);
}

void uc_fail_with_miss(UcSite *site, const UcMiss *miss, const UcJson *at) {
  UcJob *job = site->job;
  if (job->attach_partial && miss->skeleton.rooms.count) job->attach_partial(job, &miss->skeleton);

  const char *lonely = "no room can join the start, given its doors, the bounds and the rules on neighbours";
  uc_fail(job->context, UC_EXHAUSTED, at, "No dungeon was found within the budget: %s. It got to %d room%s.",
          site->most_rooms > 1 ? miss->reason : lonely, miss->rooms, uc_plural(miss->rooms));
}
