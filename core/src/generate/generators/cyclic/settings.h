// What a config says about the cyclic generator.
#ifndef UC_GENERATE_GENERATORS_CYCLIC_SETTINGS_H
#define UC_GENERATE_GENERATORS_CYCLIC_SETTINGS_H

#include "base/limits.h"
#include "model/locks.h"

enum { UC_SMALLEST_CYCLE = 4 };

typedef enum UcCycleType {
  UC_CYCLE_SIMPLE,
  UC_CYCLE_LOCK_AND_KEY,
  UC_CYCLE_TWO_KEYS,
  UC_CYCLE_ONE_WAY_RETURN,
  UC_CYCLE_TYPES,
} UcCycleType;

/** Where a room lies in the graph. The first that applies is the room's one tag. */
typedef enum UcPlace {
  UC_PLACE_START,
  UC_PLACE_GOAL,
  UC_PLACE_KEY_ROOM,
  UC_PLACE_DEAD_END,
  UC_PLACE_LOCKED_AREA,
  UC_PLACE_CYCLE,
  UC_PLACE_BRANCH, // on the way to a dead end
  UC_PLACES,
} UcPlace;

extern const char *const uc_cycle_names[];
extern const char *const uc_place_names[];

typedef struct UcCyclicSettings {
  const UcJson *source; // the config itself, if it has no `cyclic`
  int width, height;    // of the grid, cut down to fit the layout's bounds
  int uncut[2];         // its width and height before that
  bool cut_by_bounds;
  UcRange target_rooms;
  bool states_rooms, states_minor_count; // a stated count must be met, while a default gives way
  int min_goal_distance;                 // or 0 for the default
  UcWeight cycle_weights[UC_CYCLE_TYPES];
  UcRange minor_count, minor_length, secrets;
  UcChance minor_lock_chance, minor_one_way_chance, shortcut_chance;
  UcLockKind major_kind, minor_kind;
  int max_attempts;
  const char *slots[UC_PLACES];
  bool templates;            // rooms come from pools; else they are blocks
  bool aligned;              // those stand in rows and columns
  int pools[UC_PLACES];      // -1 for blocks
  int most_links[UC_PLACES]; // that a room there has doors for
  int most_boss_links;       // the same for the goal of an HQ dungeon
  UcRange room_size;         // the largest is the side of a block
  int corridor_length, corridor_width;
} UcCyclicSettings;

static inline const UcCyclicSettings *uc_cyclic_settings(const UcRecipe *recipe) {
  return recipe->settings;
}

/** Cuts the grid down to the blocks that the bounds hold. */
static inline void uc_cut_grid(UcCyclicSettings *cyclic, UcCell bounds) {
  int gap = cyclic->corridor_length;
  cyclic->width = uc_min(cyclic->uncut[0], (bounds.x + gap) / (cyclic->room_size.max + gap));
  cyclic->height = uc_min(cyclic->uncut[1], (bounds.y + gap) / (cyclic->room_size.max + gap));
  cyclic->cut_by_bounds = cyclic->width < cyclic->uncut[0] || cyclic->height < cyclic->uncut[1];
}

/** The least side of a room whose corridors, where two leave it around a corner, keep the clearance. */
static inline int uc_least_block_room(const UcCyclicSettings *cyclic, const UcLayoutRules *layout) {
  return cyclic->corridor_width + 2 * layout->clearance;
}

#endif
