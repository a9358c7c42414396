// A tile buffer while it is painted, and the steps that paint it.
#ifndef UC_RENDER_TILES_SHEET_H
#define UC_RENDER_TILES_SHEET_H

#include "render/tiles/tiles.h"

typedef struct UcSheet {
  UcArena *arena;
  const UcDungeon *dungeon;
  UcBox area;
  int scale;
  UcBox tiles; // the buffer, from tile 0, 0 and the area's lowest level
  uint16_t *data;
  UcBox cells; // the area with a rim of one cell, on which its outermost tiles depend
  int *owners; // of `cells`
  UC_LIST(UcTile) palette;
  UcNames descriptions; // of the palette's tiles, to find one again
} UcSheet;

/** The tile's index in the palette, to which it is added if it is new. */
uint16_t uc_sheet_tile(UcSheet *sheet, UcTile tile);
/** The tile `x`, `y` tiles from a cell's north-west corner, or NULL if that is off the sheet. */
uint16_t *uc_sheet_at(const UcSheet *sheet, UcCell cell, int x, int y);

/** Fails unless there is an empty cell for every wall, as a scale of 1 needs. */
void uc_require_wall_cells(const UcSheet *sheet);

// In this order:
/** Floors, corridors and fill, with the walls and fences between them. */
void uc_paint_ground(UcSheet *sheet);
/** Doors, gates and stairs. */
void uc_paint_passages(UcSheet *sheet);
/** Replacements, and what entities block. */
void uc_paint_decoration(UcSheet *sheet);

#endif
