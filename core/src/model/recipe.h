// A config as checked, immutable structs. `source` fields only serve to point faults at the text.
#ifndef UC_MODEL_RECIPE_H
#define UC_MODEL_RECIPE_H

#include "base/names.h"
#include "base/random.h"
#include "model/authored.h"
#include "model/generator.h"
#include "model/style.h"
#include "model/template.h"
#include "model/words.h"

#define UC_SLOT_START "Room.Start"
#define UC_SLOT_COMBAT "Room.Combat"
#define UC_SLOT_JUNCTION "Room.Junction"
#define UC_SLOT_BOSS "Room.Boss"
#define UC_SLOT_LANDMARK "Room.Landmark"
#define UC_SLOT_CONNECTOR "Room.Connector"
#define UC_SLOT_STAIRS "Room.Stairs"
#define UC_SLOT_PORTAL "Room.RemnantRealm"

enum { UC_NO_MAX = 1 << 30 };

/** A weight of 0 in the config is read as a `max` equal to `min`, so `weight` is never 0. */
typedef struct UcPoolEntry {
  int template_index;
  UcWeight weight;
  int min, max;
} UcPoolEntry;

typedef struct UcPool {
  const char *slot;
  const UcJson *source;
  UC_LIST(UcPoolEntry) entries; // may be empty; no template is in it twice
  int first_entry;              // numbers the entries of all pools in one sequence, for counting uses
} UcPool;

typedef struct UcLevelRules {
  const UcJson *source;
  UcRange count;  // 0 if the config leaves the levels open
  UcInts shares;  // weights, from the first level to the last; may be empty
  int way;        // from one level to the next: 1 up, -1 down
  UcChance stack; // the part of an upper room that has floor beneath it, at least
} UcLevelRules;

enum { UC_MAIN_WAY, UC_SIDE_WAY };

typedef struct UcLayoutRules {
  const UcJson *source; // may be NULL
  UcRange corridor;     // as generators lay them
  int edits_corridor;   // the longest that the config allows, if only to edits
  int bends;
  bool doorways; // a straight corridor has one door, in its middle
  UcCell bounds; // UC_NO_MAX on an axis with no bound; never more than the frame's size
  int spacing;   // least empty cells between rooms on one level that are not linked
  bool distinct_neighbours;
  UcBox frame;        // that holds all rooms and corridors; of width 0 if there is none
  UcBoxes masked;     // the cells of the frame that stay empty, in the world; no two overlap
  int64_t open_cells; // the frame's other cells
  int clearance;      // least empty cells around rooms and corridors, but for what they are joined to
  uint8_t entrance;   // a bit for each side that the start's door to the outside may face; 0 for no such door
  UcChance symmetry;  // that two like branches mirror each other
  bool centred_doors; // also wherever there is symmetry
  int door_widths[2]; // wished for on the main way and on side ways; 0 for any
  int budget;         // thousands of search steps; 0 for the default
  UcLevelRules levels;
} UcLayoutRules;

typedef enum UcLockDifficulty {
  UC_LOCKS_NONE,
  UC_LOCKS_EASY,
  UC_LOCKS_MEDIUM,
  UC_LOCKS_HARD,
  UC_LOCKS_AS_WRITTEN,
} UcLockDifficulty;

typedef struct UcGateSettings UcGateSettings;
typedef struct UcJoinRules UcJoinRules;
typedef struct UcLockSettings UcLockSettings;
typedef struct UcDomainSettings UcDomainSettings;

struct UcRecipe {
  UcArena memory; // held by the outermost recipe
  const UcJson *source;
  const char *name, *data;       // or NULL
  const UcStyle *style;          // or NULL
  const UcWords *words;          // or NULL
  int format;                    // of the config
  UcNames template_names, slots; // numbered as `templates` and `pools` are
  UcNames door_types;
  bool directed_doors; // some door is only for going in or out
  UcTemplate *templates;
  UcPool *pools;
  int entry_count;
  UcLayoutRules layout;
  int size; // in thousandths; the generator's settings have it applied
  UcLockDifficulty lock_difficulty;
  UcNames key_kinds; // the keys that are declared
  bool *spent_kinds; // numbered as those are
  UcStrings holding; // the keys in hand at the start
  const UcGenerator *generator;
  void *settings; // the generator's own
  // What a generator's reader may add for the later stages:
  UcAuthoredGraphs graphs;       // the standard ones, then the HQ ones
  UcStrings own_slots, own_tags; // those that it gives to rooms, which passes and encounters may name
  const UcJoinRules *joins;      // by template, which may be linked; or NULL
  const UcGateSettings *gates;   // or NULL
  const UcLockSettings *locks;   // or NULL
  const UcDomainSettings *domain;
  UcNames config_names;
  UcRecipe *configs;
  const UcRecipe *parent; // the config in whose `configs` this one is
};

/** The field that sets `bounds`, for messages. */
static inline const char *uc_bounds_field(const UcLayoutRules *layout) {
  return layout->frame.w && uc_cell_equal(layout->bounds, uc_box_size(layout->frame)) ? "frame" : "bounds";
}

/** The index of the slot's pool, or -1 if there is none or it is empty. */
int uc_find_pool(const UcRecipe *recipe, const char *slot);
/** The index of a template among a pool's entries, or -1. */
int uc_pool_entry_of(const UcPool *pool, int template_index);
/** Whether opening a door uses up a key of this name, which may be NULL. */
bool uc_is_spent_key(const UcRecipe *recipe, const char *name);
/** The authored graphs for a standard or for an HQ dungeon. */
UcAuthoredGraphs uc_graphs_for(const UcRecipe *recipe, bool hq);

#endif
