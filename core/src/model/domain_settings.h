// The config's `tag`, `fill`, `encounters`, `tiles` and `passes`, and its templates' `landmark` and `gated`.
#ifndef UC_MODEL_DOMAIN_SETTINGS_H
#define UC_MODEL_DOMAIN_SETTINGS_H

#include "model/domain.h"

/** A weighted list. Each choice is an entity without a place; plainer lists use only its name and data. */
typedef struct UcTable {
  int count; // 0 if the config gives none
  UcWeight *weights;
  UcEntity *choices; // a NULL name is the choice of nothing
} UcTable;

/** Tables by slot or by marker. */
typedef struct UcNamedTables {
  UcNames names;
  UcTable *tables;
} UcNamedTables;

typedef struct UcFillSettings {
  const UcJson *source;
  UcFillPolicy policy;
  UcInts levels; // ascending
  bool has_levels;
  UcFillTile *palette; // the filler, then the edge tiles that suit the style
  UcWeight *weights;
  bool *spawns;
  UcStrings names; // of all tiles in the pools, those of other styles included
  int count;
} UcFillSettings;

typedef struct UcEncounterSettings {
  UcTable usual, boss;
  UcNamedTables by_slot;
  UcStrings gated_slots;
  const char *loot;
  UcTable modifiers;
  UcRange modifier_count;
  UcChance spawner_chance;
  int most_spawners;
  UcTable spawned;
} UcEncounterSettings;

typedef enum UcPassType { UC_MARKERS_PASS, UC_SCATTER_PASS, UC_REPLACE_PASS } UcPassType;
typedef enum UcGrounds { UC_IN_ROOMS, UC_IN_CORRIDORS, UC_IN_FIELD } UcGrounds;
typedef enum UcSpot { UC_ANYWHERE, UC_BY_WALL, UC_IN_CORNER, UC_IN_THE_OPEN } UcSpot;

typedef struct UcPass {
  const UcJson *source;
  UcPassType type;
  uint64_t identity; // names its stream, and stays the same when other passes come and go
  UcChance chance;
  // Which rooms; an empty list allows all.
  bool filtered;
  UcStrings slots, tags;
  UcRange depth;
  // markers
  UcNamedTables by_marker;
  // scatter
  UcTable table;
  bool counted;
  UcRange count;
  UcGrounds in;
  UcSpot place;
  // scatter's `on`, or replace's `from`
  UcStrings on;
  // replace
  const char *to;
  int noise;
  bool blocks;
} UcPass;

/** A config that landmarks lead to. */
typedef struct UcDestination {
  const UcJson *source;
  const UcRecipe *scope; // the recipe that has it among its `configs`, or NULL for a preset
  int index;
} UcDestination;

typedef struct UcLandmarkSettings {
  UcLandmark *by_template; // `config` is NULL where there is none, and `seed` everywhere
  UcNames names;
  UC_LIST(UcDestination) destinations; // numbered as `names` are
  int nesting;                         // how many dungeons deep they lead; 0 until that is checked
} UcLandmarkSettings;

struct UcDomainSettings {
  const char *tag;
  const UcFillSettings *fill; // or NULL
  UcEncounterSettings encounters;
  bool *gated;                   // by template, or NULL if none is
  UcLandmarkSettings *landmarks; // or NULL
  int tile_scale;
  UC_LIST(UcPass) passes;
};

/** NULL for a preset. */
static inline const UcRecipe *uc_destination_recipe(const UcDestination *destination) {
  return destination->scope ? &destination->scope->configs[destination->index] : NULL;
}

/** A choice by weight. An absent table gives the choice of nothing. */
static inline UcEntity uc_roll_table(const UcTable *table, UcRandom *random) {
  return table->count ? table->choices[uc_random_weighted(random, table->weights, table->count)] : (UcEntity){0};
}

/** NULL if there is no table of that name. */
static inline const UcTable *uc_find_table(const UcNamedTables *tables, const char *name) {
  int index = name && tables->tables ? uc_names_find(&tables->names, name) : -1;
  return index < 0 ? NULL : &tables->tables[index];
}

#endif
