// What surrounds and furnishes a dungeon's rooms: fill, fences, modifiers, entities and replaced tiles.
#ifndef UC_MODEL_DOMAIN_H
#define UC_MODEL_DOMAIN_H

#include "base/context.h"
#include "model/dungeon.h"

enum {
  UC_MAX_FILL_RADIUS = 1024,   // and border
  UC_MAX_FILL_CELLS = 1 << 23, // in the rectangles of all filled levels
  UC_MAX_FILL_TILES = 255,     // in the filler and edge pools together
  UC_MAX_TABLE_ENTRIES = 255,
  UC_MAX_PASSES = 64,
  UC_MAX_ENTITIES = 1 << 20,
  UC_MAX_DECORATED_CELLS = 1 << 27, // cells times the passes that visit them
  UC_MAX_NOISE_SIZE = 1024,
  UC_MAX_LANDMARK_NESTING = 4,
  UC_MAX_TALL_CELLS = 1 << 28, // in the bounds of rooms and corridors of several boxes and levels
  UC_MAX_TILES = 1 << 26,
  UC_MAX_REPLACED_TILES = 1 << 28, // tiles times replacements
  UC_MIN_TILE_SCALE = 1,
  UC_DEFAULT_TILE_SCALE = 3,
  UC_MAX_TILE_SCALE = 64,
};

// ---- Fill

extern const char *const uc_fill_kind_names[];
extern const char *const uc_edge_style_names[];

typedef struct UcFillTile {
  const char *name;
  UcFillKind kind;
  UcEdgeStyle style;            // an edge's
  const char *edge_keys, *data; // JSON, or NULL
} UcFillTile;

/** What lies between two cells. Filler, open rooms and roads on a filled level are outdoors. */
typedef enum UcCrossing {
  UC_NOT_OUTDOORS, // a wall, a door, the inside of a room, or the field's end
  UC_CROSSABLE,
  UC_FENCED,
} UcCrossing;

/** It runs as a door does: along one side of `width` cells. */
typedef struct UcFence {
  UcCell at;
  UcSide side; // east or south
  int width;
} UcFence;

typedef struct UcFillPolicy {
  int radius, border;
  bool enclosed_gaps;
} UcFillPolicy;

typedef struct UcFillLayer {
  UcFillPolicy policy;
  UcBox box; // one level
  UC_LIST(UcFillTile) palette;
  uint8_t *cells;     // row by row: 0 for none, else 1 + an index into the palette
  uint8_t *crossings; // for each cell, the UcCrossing to its east plus four times the one to its south
  UC_LIST(UcFence) fences;
} UcFillLayer;

// ---- Decoration

extern const char *const uc_entity_kind_names[];

typedef struct UcEntity {
  const char *name;
  UcEntityKind kind;
  UcCell at;
  int room; // or -1, in a corridor or on filler
  bool blocks;
  const char *marker, *loot, *encounter, *data; // each may be NULL
} UcEntity;

/** A `replace` pass. The rule is kept rather than its result, which would be as large as the tile buffer. */
typedef struct UcReplacement {
  UcStrings from;
  const char *to;
  UcChance chance;
  int noise; // the size of a patch in cells; 0 rolls each tile alone
  uint32_t seed;
  bool filtered; // it applies only in `rooms`, which ascend
  UcInts rooms;
  bool blocks; // it applies only to `cells`, which can't be walked on
  UcCells cells;
  bool is_listed; // in a player's map: it applies to `picked`, in reading order, and rolls nothing
  UcCells picked;
} UcReplacement;

typedef struct UcNamedJson {
  const char *name;
  const char *json; // may be NULL
} UcNamedJson;
typedef UC_LIST(UcNamedJson) UcNamedJsons;

struct UcDomain {
  const char *tag, *encounter, *loot; // the area's; each may be NULL
  UcNamedJsons modifiers;             // with their `data`
  UcNamedJsons configs;               // those behind landmarks, each complete in itself; presets are left out
  UC_LIST(UcFillLayer) fill;          // by rising level
  UC_LIST(UcInts) fields;             // each is two or more rooms, ascending, with a walk outdoors between any two
  UC_LIST(UcEntity) entities;
  UC_LIST(UcReplacement) replacements;
  int tile_scale; // 0 if the config gives none
};

/** The dungeon's domain, or an empty one for a sketch. All functions below accept a sketch. */
const UcDomain *uc_domain(const UcDungeon *dungeon);
/** NULL if the level is not filled. */
const UcFillLayer *uc_fill_layer(const UcDungeon *dungeon, int level);
/** NULL on a room, a corridor or nothing. */
const UcFillTile *uc_fill_at(const UcDungeon *dungeon, UcCell cell);
/** A cell's entry in a layer's `crossings`; 0 outside it, or if `layer` is NULL. */
int uc_crossings_at(const UcFillLayer *layer, int x, int y);
/** What lies on one side of a cell. Draw a room's or a corridor's wall only where this is UC_NOT_OUTDOORS. */
UcCrossing uc_crossing(const UcDungeon *dungeon, UcCell cell, UcSide side);
/** Whether a link's corridor lies outdoors wherever its level is filled: an open link to an open room. */
bool uc_is_road(const UcDungeon *dungeon, const UcLink *link);
/** The least box around rooms, corridors and fill. */
UcBox uc_domain_bounds(const UcDungeon *dungeon);
/** The config behind a landmark as JSON text, which lives as long as the dungeon; NULL if it leads to a preset. */
const char *uc_landmark_config(const UcDungeon *dungeon, const UcLandmark *landmark);
/** The markers of a kind that no pass turns into entities. */
UcMarkers uc_bare_markers(UcArena *arena, const UcDungeon *dungeon);
/** By place in reading order and then by name, for `qsort`. */
int uc_compare_entities(const void *first, const void *second);
/** NULL is among none. */
bool uc_is_among(const UcStrings *names, const char *name);
/** What uc_is_among costs at most, for uc_charge. */
int64_t uc_search_work(const UcStrings *names, const char *name);
/** Fails with UC_LIMIT if a dungeon that has `count` entities may have no more. */
void uc_check_entity_count(UcContext *context, int count, const UcJson *at);

/** A cell's place in an array that covers `box` row by row, lowest level first. */
static inline int uc_cell_index(UcBox box, UcCell cell) {
  return ((cell.z - box.z) * box.h + cell.y - box.y) * box.w + cell.x - box.x;
}

/** Moves on to the cell with the next index, without dividing. */
static inline void uc_next_cell(const UcBox *box, UcCell *cell) {
  if (++cell->x < box->x + box->w) return;
  cell->x = box->x;
  if (++cell->y < box->y + box->h) return;
  cell->y = box->y;
  cell->z++;
}

static inline UcCell uc_index_cell(UcBox box, int index) {
  int row = index / box.w;
  return (UcCell){box.x + index % box.w, box.y + row % box.h, box.z + row / box.h};
}

#endif
