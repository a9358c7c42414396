// A dungeon as a grid of tiles, in which walls, fences and doors take a tile of their own.
//
// Tile column `(x - origin[0]) * scale` lies on the west edge of cell x, and the next `scale - 1` columns are the
// cell's inside. Rows go likewise. So w by h cells make `w * scale + 1` by `h * scale + 1` tiles.
//
// At scale 1 each tile is a cell, and w by h cells make w by h tiles. Walls then stand in the empty cells around rooms
// and corridors, and doors in the ends of corridors. A dungeon that leaves no cell for a wall fails with UC_INVALID.
#ifndef UNDERCROFT_TILES_H
#define UNDERCROFT_TILES_H

#include "undercroft.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum UcTileKind {
  UC_TILE_EMPTY,
  UC_TILE_FILLER,
  UC_TILE_CORRIDOR,
  UC_TILE_FLOOR,
  UC_TILE_EDGE,
  UC_TILE_FENCE,
  UC_TILE_WALL,
  UC_TILE_DOOR,
  UC_TILE_STAIRS,
} UcTileKind;

/** The kind of link that a door or stairs belongs to. Stairs inside one room or corridor are open. */
typedef enum UcPassage {
  UC_PASSAGE_NONE,
  UC_PASSAGE_OPEN,
  UC_PASSAGE_LOCKED,
  UC_PASSAGE_ONE_WAY,
  UC_PASSAGE_HIDDEN,
  UC_PASSAGE_SHORTCUT,
} UcPassage;

typedef struct UcTile {
  const char *name;
  UcTileKind kind;
  bool walkable;      // false too under an entity that blocks, and for a door that is not open
  UcPassage door;     // a door's
  UcPassage up, down; // where stairs lead to the same tile one level higher or lower
} UcTile;

typedef struct UcTiles {
  int origin[3]; // in cells
  int scale;
  int width, height, levels;
  const uint16_t *data;  // indices into the palette, row by row, lowest level first
  const UcTile *palette; // the first is empty
  int palette_count;
} UcTiles;

/** All zeros gives the whole dungeon at its own scale. */
typedef struct UcTileOptions {
  int scale;   // tiles per cell, from 1 to 64
  int area[6]; // a box of cells: x, y, z, w, h, levels
} UcTileOptions;

/** `options` may be NULL. The tiles borrow names from the dungeon, which must outlive them. */
UcTiles *uc_tiles_create(const UcDungeon *dungeon, const UcTileOptions *options, UcError **error);
void uc_tiles_destroy(UcTiles *tiles);
const char *uc_tile_kind_name(UcTileKind kind);

#ifdef __cplusplus
}
#endif

#endif
