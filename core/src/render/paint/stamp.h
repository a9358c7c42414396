// One level of a dungeon, stamped with its art. It works in the `scratch` arena.
#ifndef UC_RENDER_PAINT_STAMP_H
#define UC_RENDER_PAINT_STAMP_H

#include "finish/player.h"
#include "model/art.h"
#include "model/domain.h"

/** A dungeon and its art, which all its levels share. */
typedef struct UcPainter {
  UcContext *context;
  const UcKit *kit;
  const UcDungeon *whole, *shown; // these differ in the player's version
  bool player;
  const UcRoomArt **art;  // for each room that is shown; NULL for a bare one, which is painted as a corridor is
  int *rooms, *links;     // for each that is shown, its index in the whole
  bool clips;             // objects outside the box are left out, as it is one chunk of the level
  const char *image_base; // put before the kit's paths
} UcPainter;

/** A path is a corridor or a bare room, and its ring is the empty cells around it. */
typedef enum UcGroundPlan { UC_PLAN_EMPTY, UC_PLAN_WALL, UC_PLAN_RING, UC_PLAN_FLOOR, UC_PLAN_PATH } UcGroundPlan;

typedef struct UcStampedLevel {
  const UcPainter *painter;
  UcBox box, known;  // what is painted, and that with the margin that its corridors' walls depend on
  const int *owners; // over `known`
  uint8_t *plan;     // a UcGroundPlan for each cell of `known`
  uint32_t **tiles;  // over `box`, for each of the kit's layers; NULL for one that isn't a tile layer or isn't shown
} UcStampedLevel;

/** `art` is the dungeon's, if the caller has it parsed already, or else NULL. */
UcPainter uc_open_painter(UcContext *context, const UcDungeon *dungeon, const UcJson *art, bool player);
/** Whether the layer and its groups are in the version that is painted. */
bool uc_shows_layer(const UcPainter *painter, int layer);
/** The value of one of the Tiled properties of a layer, a tile or an object, or NULL. */
const UcJson *uc_tiled_property(const UcJson *owner, const char *name);
double uc_number_field(const UcJson *object, const char *key, double fallback);
const char *uc_text_field(const UcJson *object, const char *key, const char *fallback);
bool uc_flag_field(const UcJson *object, const char *key, bool fallback);

/** The turn of a room that is shown. */
int uc_painted_turn(const UcPainter *painter, int room);
/** Where a cell of a painted room's art lies in the world. */
UcCell uc_painted_cell(const UcPainter *painter, int room, UcCell cell);
/** The tile with the flips that show it turned. */
uint32_t uc_turn_tile(uint32_t tile, int turn);

/** `box` is on one level. The tiles go in `arena`. */
UcStampedLevel uc_stamp_level(const UcPainter *painter, UcBox box, UcArena *arena);

static inline UcGroundPlan uc_plan_at(const UcStampedLevel *stamp, UcCell cell) {
  return uc_box_contains(stamp->known, cell) ? stamp->plan[uc_cell_index(stamp->known, cell)] : UC_PLAN_EMPTY;
}

static inline bool uc_stamp_owns(const UcStampedLevel *stamp, int owner, UcCell cell) {
  return uc_box_contains(stamp->known, cell) && stamp->owners[uc_cell_index(stamp->known, cell)] == owner;
}

/** A cell outside the box, or a layer that isn't shown, is passed over. */
static inline void uc_stamp_tile(UcStampedLevel *stamp, int layer, UcCell cell, uint32_t tile) {
  if (stamp->tiles[layer] && uc_box_contains(stamp->box, cell)) {
    stamp->tiles[layer][uc_cell_index(stamp->box, cell)] = tile;
  }
}

/** Whether one of the stamp's tile layers has no tile. */
bool uc_layer_is_bare(const UcStampedLevel *stamp, int layer);
/** Gives `cell` the tiles of the cell of a piece at `index`, in all the piece's layers. */
void uc_stamp_stack(UcStampedLevel *stamp, UcCell cell, const UcArtPiece *piece, int index, int turn);

// The steps of uc_stamp_level after the rooms, in order.
/** Cuts the doors that links use, and walls up the gaps that none does. */
void uc_cut_doors(UcStampedLevel *stamp);
void uc_stamp_corridors(UcStampedLevel *stamp);
void uc_stamp_door_art(UcStampedLevel *stamp);

#endif
