// The tile buffer, for code that is inside a call already.
#ifndef UC_RENDER_TILES_TILES_H
#define UC_RENDER_TILES_TILES_H

#include "model/domain.h"
#include "undercroft/tiles.h"

/** The columns or rows of tiles over so many cells. Where walls lie between cells, the last has one too. */
static inline int64_t uc_tiles_across(int cells, int scale) {
  return (int64_t)cells * scale + (scale > 1);
}

/**
 * The tiles of the cells in `area`, whose width is 0 for the whole dungeon; `scale` is 0 for the dungeon's own.
 * Rooms without boxes and links without doors are left out, so a sketch will do. Fails with UC_LIMIT past UC_MAX_TILES.
 */
UcTiles uc_build_tiles(UcArena *arena, const UcDungeon *dungeon, UcBox area, int scale);
/** A caller's six numbers as a box. Fails with UC_INVALID if it is empty or out of range. */
UcBox uc_checked_area(UcContext *context, const int values[6]);

#endif
