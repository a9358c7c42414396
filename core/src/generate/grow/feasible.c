#include "generate/grow/feasible.h"

#include "base/json/fields.h"
#include "base/limits.h"
#include "base/text.h"
#include "generate/demands.h"
#include "generate/siting/space.h"

bool uc_turn_is_usable(const UcRecipe *recipe, const UcTemplate *room_template, int turn) {
  return (room_template->making ? turn < room_template->variant_count : uc_turn_allowed(room_template, turn)) &&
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
  const char *field = uc_bounds_field(&job->recipe->layout);
  UcSupply supply = uc_supply_of(job->recipe, pool_index);
  for (int i = 0; i < pool->entries.count; i++) {
    const UcPoolEntry *entry = &pool->entries.items[i];
    if (entry->min && !uc_entry_is_usable(job->recipe, entry)) {
      uc_fail(job->context, UC_IMPOSSIBLE, pool->source, "\"%s\" has a \"min\", but is larger than the %s.",
              job->recipe->templates[entry->template_index].name, field);
    }
  }
  if (supply.least > rooms) {
    uc_fail(job->context, UC_IMPOSSIBLE, pool->source, "\"%s\" gives %d room%s, but its \"min\" counts add up to more.",
            pool->slot, rooms, uc_plural(rooms));
  }
  if (supply.most < rooms) {
    uc_fail(job->context, UC_IMPOSSIBLE, pool->source,
            "\"%s\" must give %d room%s, but its \"max\" counts and the %s allow %d.", pool->slot, rooms,
            uc_plural(rooms), field, (int)supply.most);
  }
  return supply;
}

/**
 * A bit for each kind of door, modulo 64. Kinds that share a bit can make a check miss a fault, but never invent one.
 */
static uint64_t kinds_of_template(const UcTemplate *room_template, int end) {
  uint64_t kinds = 0;
  const UcDoorRuns *runs = &room_template->variants[0].runs;
  for (int i = 0; i < runs->count; i++)
    kinds |= (uint64_t)uc_run_may_be_end(&runs->items[i], end) << runs->items[i].kind % 64;
  return kinds;
}

uint64_t uc_door_kinds_of_pool(const UcRecipe *recipe, int pool_index, int end) {
  uint64_t kinds = 0;
  for (int i = 0; pool_index >= 0 && i < recipe->pools[pool_index].entries.count; i++) {
    kinds |= kinds_of_template(&recipe->templates[recipe->pools[pool_index].entries.items[i].template_index], end);
  }
  return kinds;
}

void uc_check_door_kinds(UcJob *job, int pool_index, int end, uint64_t other_kinds) {
  const UcPool *pool = &job->recipe->pools[pool_index];
  if (!(uc_door_kinds_of_pool(job->recipe, pool_index, end) & other_kinds)) {
    uc_fail(job->context, UC_IMPOSSIBLE, pool->source,
            "No door in \"%s\" has the width%s of a door that it could join.", pool->slot,
            job->recipe->directed_doors ? ", type and \"use\"" : " and type");
  }
}

/** What holds for all templates that a cast may use. */
typedef struct CastShapes {
  bool walls_only, flat;
  int square; // the side of one that each holds
} CastShapes;

static CastShapes shapes_of_cast(const UcRecipe *recipe, const UcCast *cast) {
  CastShapes shapes = {true, true, UC_MAX_TEMPLATE_SIDE};
  for (int part = 0; part < UC_PARTS; part++) {
    for (int i = 0; cast->pools[part] >= 0 && i < recipe->pools[cast->pools[part]].entries.count; i++) {
      const UcPoolEntry *entry = &recipe->pools[cast->pools[part]].entries.items[i];
      const UcTemplate *source = &recipe->templates[entry->template_index];
      if (!uc_entry_is_usable(recipe, entry)) continue;
      shapes.walls_only &= source->variants[0].first_run[UC_UP] == source->variants[0].runs.count;
      shapes.flat &= shapes.walls_only && source->size.z == 1;
      shapes.square = uc_min(shapes.square, uc_inner_square(source));
    }
  }
  return shapes;
}

int uc_rooms_in_bounds(const UcRecipe *recipe, const UcCast *cast, int64_t taken, int cells_each) {
  enum { WIDEST_CHECKED = 1 << 20 };
  const UcLayoutRules *layout = &recipe->layout;
  if (uc_max(layout->bounds.x, layout->bounds.y) > WIDEST_CHECKED) return UC_MAX_ROOMS;
  CastShapes shapes = shapes_of_cast(recipe, cast);
  UcCell bounds = {layout->bounds.x, layout->bounds.y,
                   shapes.flat ? 1 : uc_min(layout->bounds.z, 2 * UC_MAX_LEVEL + 1)};
  int64_t cells = uc_box_volume(uc_box_at((UcCell){0}, bounds));
  if (layout->masked.count && layout->open_cells < cells) cells = layout->open_cells;
  if (cells < taken) return -1;
  // Each room but the start comes with a corridor.
  int64_t by_area = (cells - taken) / (cells_each + (shapes.walls_only ? layout->corridor.min : 0));
  int64_t by_squares = uc_squares_in_bounds(bounds, shapes.square, uc_least_gap(layout, shapes.walls_only)) - 1 -
                       (cast->pools[UC_BOSS_PART] >= 0);
  int64_t fitting = by_area < by_squares ? by_area : by_squares;
  return fitting < UC_MAX_ROOMS ? (int)fitting : UC_MAX_ROOMS;
}

void uc_check_volume(UcJob *job, int ends, int others, int fitting_others) {
  if (fitting_others >= others) return;
  const UcLayoutRules *layout = &job->recipe->layout;
  const char *field = layout->masked.count ? "mask" : uc_bounds_field(layout);
  uc_fail(job->context, UC_IMPOSSIBLE, uc_field(layout->source, field),
          "%d rooms need more cells than the %s hold%s. At most %d fit.", ends + others, field,
          uc_same_string(field, "bounds") ? "" : "s", ends + fitting_others);
}

/** Fails if the templates' own `max` leave the pools of some `parts`, a bit for each, too few rooms between them. */
static void check_shared_supply(UcJob *job, const UcCast *cast, unsigned parts, int rooms) {
  const UcRecipe *recipe = job->recipe;
  int *most = UC_NEW(&job->context->scratch, int, 2 * recipe->template_names.list.count),
      *least = most + recipe->template_names.list.count;
  const UcTemplate *limited = NULL;
  int64_t supply = 0;
  for (int part = 0; part < UC_PARTS; part++) {
    for (int i = 0; parts >> part & 1 && cast->pools[part] >= 0 && i < recipe->pools[cast->pools[part]].entries.count;
         i++) {
      const UcPoolEntry *entry = &recipe->pools[cast->pools[part]].entries.items[i];
      const UcTemplate *source = &recipe->templates[entry->template_index];
      int more = uc_min(entry->max, source->max - most[entry->template_index]);
      most[entry->template_index] += more;
      supply += more;
      limited = more < entry->max ? source : limited;
      // A dungeon may have no connectors, and then owes their pool nothing.
      least[entry->template_index] +=
          part == UC_CONNECTOR_PART || (part == UC_ROOM_PART && rooms <= 2) ? 0 : entry->min;
      if (least[entry->template_index] > source->max) {
        uc_fail(job->context, UC_IMPOSSIBLE, uc_field(source->source, "max"),
                "The template \"%s\" has a \"max\" of %d over all slots, but its \"min\" counts add up to more.",
                source->name, source->max);
      }
    }
  }
  if (limited && supply < rooms) {
    uc_fail(job->context, UC_IMPOSSIBLE, uc_field(limited->source, "max"),
            "The template \"%s\" has a \"max\" of %d over all slots, so the pools that share it can give only %d of "
            "their %d "
            "rooms. Raise that \"max\", or add a template.",
            limited->name, limited->max, (int)supply, rooms);
  }
}

void uc_check_cast(UcJob *job, const UcCast *cast, int others) {
  enum { START = 1 << UC_START_PART, BOSS = 1 << UC_BOSS_PART, REST = 1 << UC_ROOM_PART | 1 << UC_CONNECTOR_PART };
  int bosses = cast->pools[UC_BOSS_PART] >= 0;
  uc_require_ends(job, cast->holds, cast->pools[UC_START_PART], uc_goal_pool(cast));
  uc_require_pins_apart(job, cast->holds);
  if (others + bosses && shapes_of_cast(job->recipe, cast).walls_only) uc_require_corridors_for_clearance(job);
  check_shared_supply(job, cast, START | BOSS, 1 + bosses);
  check_shared_supply(job, cast, START | BOSS | REST, 1 + bosses + others);
}

void uc_check_goal_reach(UcJob *job, const UcCast *cast, int most_depth) {
  if (!uc_is_anchored(cast->holds.start) || !uc_is_anchored(cast->holds.goal)) return;
  const UcRecipe *recipe = job->recipe;
  int span = 0;
  for (int i = 0; i < recipe->template_names.list.count; i++) {
    span = uc_max(span, recipe->templates[i].size.x + recipe->templates[i].size.y + recipe->templates[i].size.z);
  }
  UcCell apart = uc_cell_sub(uc_anchor_of(cast->holds.goal), uc_anchor_of(cast->holds.start));
  if ((apart.z && shapes_of_cast(recipe, cast).flat) ||
      uc_abs(apart.x) + uc_abs(apart.y) + uc_abs(apart.z) >
          (int64_t)(most_depth + 1) * (span + recipe->layout.corridor.max)) {
    uc_fail(job->context, UC_IMPOSSIBLE, NULL,
            "The pins on \"start\" and \"terminal\" are too far apart for the rooms and corridors between them. Move "
            "or remove one.");
  }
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
  if (miss->reason && site->room_count <= miss->rooms + (miss->rooms > SMALL ? miss->rooms / 2 : 0)) return;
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
          site->most_rooms != 1 ? miss->reason : lonely, miss->rooms, uc_plural(miss->rooms));
}
