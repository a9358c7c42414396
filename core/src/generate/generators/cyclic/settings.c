#include "generate/generators/cyclic/cyclic.h"

#include "base/limits.h"
#include "config/locks.h"
#include "config/tuning.h"

const char *const uc_cycle_names[] = {"simple", "lockAndKey", "twoKeys", "oneWayReturn", NULL};
const char *const uc_place_names[] = {"start", "goal", "keyRoom", "deadEnd", "lockedArea", "cycle", "branch", NULL};

enum {
  DEFAULT_CYCLIC_ROOMS = 20,
  MOST_ROOMS = UC_MAX_GRID_SIDE * UC_MAX_GRID_SIDE,
  MOST_BLOCK_SIDE = 64,
  MOST_MINOR_LENGTH = 16,
  MOST_CYCLIC_ATTEMPTS = 1000,
};

/** Whichever of the grid and the target is left out follows from the other, so that a third of the grid stays empty. */
static void read_size(UcContext *context, const UcJson *settings, UcCyclicSettings *cyclic) {
  const UcJson *grid = uc_field(settings, "grid");
  int sides[2] = {2, 2};
  for (int i = 0; uc_is(grid, UC_JSON_ARRAY) && i < grid->count; i++) {
    const UcJson *side = &grid->items[i];
    if (uc_is(side, UC_JSON_NUMBER) && side->number > UC_MAX_GRID_SIDE)
      uc_read_size(context, side, 2, UC_MAX_GRID_SIDE, 2);
  }
  bool has_grid = uc_read_ints(context, grid, 2, 2, 2, UC_MAX_GRID_SIDE, sides);
  int usual = has_grid ? uc_max(sides[0] * sides[1] * 2 / 3, UC_SMALLEST_CYCLE) : DEFAULT_CYCLIC_ROOMS;
  const UcJson *target = uc_field(settings, "targetRooms");
  cyclic->states_rooms = target != NULL;
  cyclic->target_rooms = uc_read_range(context, target, UC_SMALLEST_CYCLE, MOST_ROOMS, (UcRange){usual, usual});
  while (!has_grid && sides[0] < UC_MAX_GRID_SIDE && sides[0] * sides[0] * 2 / 3 < cyclic->target_rooms.max) {
    sides[1] = ++sides[0];
  }
  cyclic->width = sides[0];
  cyclic->height = sides[1];
  cyclic->min_goal_distance = uc_read_int(context, uc_field(settings, "minGoalDistance"), 2,
                                          grid && !has_grid ? 2 * UC_MAX_GRID_SIDE : sides[0] + sides[1] - 2, 0);
}

static void read_blocks(UcContext *context, const UcRecipe *recipe, const UcJson *blocks, UcCyclicSettings *cyclic) {
  uc_read_object(context, blocks, "roomSize corridorLength corridorWidth");
  const UcJson *width = uc_field(blocks, "corridorWidth");
  cyclic->room_size = uc_read_range(context, uc_field(blocks, "roomSize"), 1, MOST_BLOCK_SIDE, (UcRange){3, 7});
  cyclic->corridor_length = uc_read_size(context, uc_field(blocks, "corridorLength"), 1, MOST_BLOCK_SIDE, 2);
  cyclic->corridor_length = uc_max(cyclic->corridor_length, uc_max(recipe->layout.spacing, recipe->layout.clearance));
  cyclic->corridor_width = uc_read_int(context, width, 1, MOST_BLOCK_SIDE, 1);
  if (cyclic->corridor_width > cyclic->room_size.min) {
    uc_fault(context, width, "Corridors %d wide do not fit rooms as small as %d. Raise \"roomSize\".",
             cyclic->corridor_width, cyclic->room_size.min);
  }
  int least = uc_least_block_room(cyclic, &recipe->layout);
  if (!uc_field(blocks, "roomSize")) cyclic->room_size.max = uc_clamp(least, cyclic->room_size.max, MOST_BLOCK_SIDE);
  cyclic->room_size.min = uc_clamp(least, cyclic->room_size.min, cyclic->room_size.max);
}

/** Gives up the grid's spare nodes first, then the largest room sizes, and only then rooms. */
static void fit_blocks(const UcLayoutRules *layout, UcCyclicSettings *cyclic) {
  // Unless the config gives a grid, it spans the frame, so that a pin or a mask may be anywhere in that.
  bool spans_frame = layout->frame.w && !uc_field(cyclic->source, "grid");
  int width = cyclic->uncut[0] = spans_frame ? UC_MAX_GRID_SIDE : cyclic->width;
  int height = cyclic->uncut[1] = spans_frame ? UC_MAX_GRID_SIDE : cyclic->height;
  for (;; cyclic->room_size.max--) {
    uc_cut_grid(cyclic, layout->bounds);
    bool enough = uc_min(cyclic->width, cyclic->height) >= 2 &&
                  cyclic->width * cyclic->height >= uc_min(cyclic->target_rooms.max, width * height) &&
                  cyclic->width + cyclic->height - 2 >= cyclic->min_goal_distance;
    if (enough || cyclic->room_size.max == cyclic->room_size.min) return;
  }
}

static void read_cycle_weights(UcContext *context, const UcJson *weights, UcCyclicSettings *cyclic) {
  static const int usual[UC_CYCLE_TYPES] = {1, 3, 2, 2};
  int faults = uc_fault_count(context);
  bool given = uc_read_object(context, weights, "simple lockAndKey twoKeys oneWayReturn"), any = false;
  for (int type = 0; type < UC_CYCLE_TYPES; type++) {
    UcWeight fallback = given ? 0 : usual[type] * UC_UNIT_WEIGHT;
    cyclic->cycle_weights[type] = uc_read_weight(context, uc_field(weights, uc_cycle_names[type]), fallback);
    any |= cyclic->cycle_weights[type] > 0;
  }
  if (!any && faults == uc_fault_count(context)) {
    uc_fault(context, weights, "At least one cycle type needs a weight above 0.");
  }
}

static void read_minor_cycles(UcContext *context, const UcJson *minor, UcCyclicSettings *cyclic) {
  uc_read_object(context, minor, "count length lockChance oneWayChance");
  cyclic->states_minor_count = uc_field(minor, "count") != NULL;
  cyclic->minor_count = uc_read_range(context, uc_field(minor, "count"), 0, MOST_ROOMS, (UcRange){0, 0});
  cyclic->minor_length = uc_read_range(context, uc_field(minor, "length"), 1, MOST_MINOR_LENGTH, (UcRange){1, 3});
  cyclic->minor_lock_chance = uc_read_chance(context, uc_field(minor, "lockChance"), UC_CERTAIN / 3);
  cyclic->minor_one_way_chance = uc_read_chance(context, uc_field(minor, "oneWayChance"), 0);
}

/** The grid stays about as full, and an aligned one keeps a middle column if it had one. */
static void resize_cyclic(const UcRecipe *recipe, UcCyclicSettings *cyclic) {
  enum { NARROWEST = 3, ROOMS_PER_STEP = 4 };
  UcRange rooms = uc_sized_rooms(recipe, cyclic->target_rooms, MOST_ROOMS);
  int nodes = uc_max(cyclic->width * cyclic->height * rooms.max / cyclic->target_rooms.max, NARROWEST * NARROWEST);
  int width = uc_sized_length(recipe, cyclic->width, NARROWEST);
  width += cyclic->aligned && (width - cyclic->width) % 2 ? (width > cyclic->width ? 1 : -1) : 0;
  cyclic->width = uc_clamp(width, 2, UC_MAX_GRID_SIDE);
  cyclic->height = uc_clamp((nodes + (cyclic->aligned ? cyclic->width / 2 : cyclic->width - 1)) / cyclic->width, 2,
                            UC_MAX_GRID_SIDE);
  nodes = cyclic->width * cyclic->height;
  rooms = cyclic->target_rooms = (UcRange){uc_min(rooms.min, nodes - nodes / 8), uc_min(rooms.max, nodes)};
  int distance = uc_sized_length(recipe, cyclic->min_goal_distance, 2);
  cyclic->min_goal_distance =
      uc_min(distance, uc_clamp(rooms.min / ROOMS_PER_STEP, 2, cyclic->width + cyclic->height - 2));
  // More loops are only wished for, as each makes placement harder.
  UcRange *loops = &cyclic->minor_count;
  loops->max = uc_sized_count(recipe, loops->max, 1);
  loops->min = uc_min(loops->min, loops->min * recipe->size / UC_UNIT_WEIGHT / 2);
}

static void open_cycles(UcCyclicSettings *cyclic) {
  cyclic->cycle_weights[UC_CYCLE_SIMPLE] = UC_UNIT_WEIGHT;
  cyclic->cycle_weights[UC_CYCLE_LOCK_AND_KEY] = cyclic->cycle_weights[UC_CYCLE_TWO_KEYS] = 0;
  cyclic->minor_lock_chance = 0;
}

static int most_doors(const UcRecipe *recipe, int pool) {
  if (pool < 0) return UC_WALL_SIDES;
  int most = 0;
  for (int i = 0; i < recipe->pools[pool].entries.count; i++) {
    const UcTemplate *room = &recipe->templates[recipe->pools[pool].entries.items[i].template_index];
    most = uc_max(most, room->fixed_doors ? room->doors.count : UC_WALL_SIDES);
  }
  return most;
}

static void read_slots(UcContext *context, const UcRecipe *recipe, const UcJson *slots, bool chosen,
                       UcCyclicSettings *cyclic) {
  static const char *const usual[UC_PLACES] = {UC_SLOT_START, "Room.Exit",    "Room.Key",    "Room.Treasure",
                                               "Room.Vault",  UC_SLOT_COMBAT, UC_SLOT_COMBAT};
  uc_read_object(context, slots, "start goal keyRoom deadEnd lockedArea cycle branch");
  bool needs_pools = cyclic->templates && chosen;
  // The slot of the cycle comes first, as it stands in for any usual slot that has no pool.
  for (int i = 0; i < UC_PLACES; i++) {
    int place = (UC_PLACE_CYCLE + i) % UC_PLACES;
    const UcJson *given = uc_field(slots, uc_place_names[place]);
    const char *slot = cyclic->slots[place] = uc_read_name(context, given, usual[place]);
    int pool = needs_pools ? uc_find_pool(recipe, slot) : -1;
    if (needs_pools && pool < 0 && (given || place == UC_PLACE_CYCLE)) {
      uc_require_pool(context, recipe, given ? given : cyclic->source, slot, "the cyclic generator");
    } else if (needs_pools && pool < 0) {
      pool = cyclic->pools[UC_PLACE_CYCLE];
      cyclic->slots[place] = cyclic->slots[UC_PLACE_CYCLE];
    }
    cyclic->pools[place] = pool;
    cyclic->most_links[place] = most_doors(recipe, pool);
  }
  cyclic->most_boss_links = most_doors(recipe, needs_pools ? uc_find_pool(recipe, UC_SLOT_BOSS) : -1);
}

void *uc_cyclic_read(UcContext *context, UcRecipe *recipe, const UcJson *settings, bool chosen) {
  static const char *const room_kinds[] = {"blocks", "templates", NULL};
  UcCyclicSettings *cyclic = UC_NEW(&context->keep, UcCyclicSettings, 1);
  cyclic->source = settings ? settings : recipe->source;
  uc_read_object(context, settings,
                 "grid targetRooms rooms minGoalDistance cycles minorCycles hiddenShortcutChance kinds blocks slots "
                 "secrets maxAttempts align");
  cyclic->templates = uc_read_choice(context, uc_field(settings, "rooms"), room_kinds, 0);
  cyclic->aligned = uc_read_bool(context, uc_field(settings, "align"), false) && cyclic->templates;
  read_size(context, settings, cyclic);
  read_minor_cycles(context, uc_field(settings, "minorCycles"), cyclic);
  if (recipe->size != UC_UNIT_WEIGHT) resize_cyclic(recipe, cyclic);
  read_blocks(context, recipe, uc_field(settings, "blocks"), cyclic);
  if (!cyclic->templates) fit_blocks(&recipe->layout, cyclic);
  read_cycle_weights(context, uc_field(settings, "cycles"), cyclic);
  if (uc_opens_own_locks(recipe)) open_cycles(cyclic);
  cyclic->shortcut_chance = uc_read_chance(context, uc_field(settings, "hiddenShortcutChance"), UC_CERTAIN / 2);
  cyclic->secrets = uc_read_range(context, uc_field(settings, "secrets"), 0, MOST_ROOMS, (UcRange){0, 0});
  cyclic->secrets = uc_sized_demand(recipe, cyclic->secrets);
  const UcJson *kinds = uc_field(settings, "kinds");
  uc_read_object(context, kinds, "major minor");
  cyclic->major_kind =
      uc_read_lock_kind(context, recipe, uc_field(kinds, "major"), (UcLockKind){"great door", "great key"});
  cyclic->minor_kind =
      uc_read_lock_kind(context, recipe, uc_field(kinds, "minor"), (UcLockKind){"small door", "small key"});
  cyclic->max_attempts = uc_read_size(context, uc_field(settings, "maxAttempts"), 1, MOST_CYCLIC_ATTEMPTS, 32);
  read_slots(context, recipe, uc_field(settings, "slots"), chosen, cyclic);
  for (int place = 0; place < UC_PLACES; place++) {
    UC_PUSH(&context->keep, recipe->own_slots, cyclic->slots[place]);
    UC_PUSH(&context->keep, recipe->own_tags, uc_place_names[place]);
  }
  return cyclic;
}

const char *uc_cyclic_lacks(const UcRecipe *recipe, bool hq) {
  bool has_boss = !uc_cyclic_settings(recipe)->templates || uc_find_pool(recipe, UC_SLOT_BOSS) >= 0;
  return !hq || has_boss ? NULL : UC_SLOT_BOSS " pool";
}
