// One room, one corridor or one level's filler, cell by cell, while passes furnish it.
//
// A cell may be blocked only if its free neighbours can still reach each other inside the lot. Cells where the lot
// meets anything else are never blocked, so whatever could be reached before still can.
#ifndef UC_FINISH_DOMAIN_LOT_H
#define UC_FINISH_DOMAIN_LOT_H

#include "model/domain_settings.h"

/** A cell's flags. */
enum {
  UC_STEP_FLAGS = 1,      // shifted by a side: one can step that way and stay in the lot
  UC_WALL_FLAGS = 1 << 4, // shifted by a side: a wall, a fence or the field's end is there
  UC_INSIDE = 1 << 8,
  UC_WAY = 1 << 9,       // never blocked: a door, a key, stairs, or where open ground goes on
  UC_RESERVED = 1 << 10, // nothing is scattered here
  UC_APPROACH = 1 << 11, // beside a marker or a container, so only a marker's entity may block it
  UC_USED = 1 << 12,
  UC_BLOCKED = 1 << 13,
};

typedef struct UcLot {
  UcGrounds grounds;
  int owner;                // of a room or a corridor
  const UcFillLayer *layer; // of filler
  UcBox box;                // with a rim of one cell
  int count;
  int steps[UC_WALL_SIDES]; // from an index to that of the next cell on each side
  uint16_t *cells;          // by uc_cell_index
  int64_t *work;            // counts the cells that are looked at
} UcLot;

/** The bounds of the lot that uc_lot_of_owner would make. */
UcBox uc_owner_lot_box(const UcDungeon *dungeon, int owner);
UcLot uc_lot_of_owner(UcArena *arena, const UcDungeon *dungeon, int owner);
UcLot uc_lot_of_filler(UcArena *arena, const UcDungeon *dungeon, const UcFillLayer *layer);

/** Takes one of the lot's cells out of it, as a wall. */
void uc_lot_wall_up(UcLot *lot, UcCell cell);
/** A cell outside the lot's box is ignored. */
void uc_lot_mark(UcLot *lot, UcCell cell, int flags);
void uc_lot_keep_approach(UcLot *lot, int cell);
bool uc_lot_has_place(const UcLot *lot, int cell, UcSpot place);
/** Blocks the cell, unless it has one of the flags `unless`, is on the way, or would cut something off. */
bool uc_lot_block(UcLot *lot, int cell, int unless);

#endif
