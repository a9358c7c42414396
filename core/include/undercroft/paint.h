// A dungeon in the tiles that its rooms were painted with, for a game that generates at run time.
#ifndef UNDERCROFT_PAINT_H
#define UNDERCROFT_PAINT_H

#include "undercroft.h"
#include "undercroft/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** All zeros paints the whole of the start's level. */
typedef struct UcPaintOptions {
  bool has_level;
  int level;
  UcBox area;  // these cells alone, if it has a width; its z and levels are not read
  bool player; // only what players may see
} UcPaintOptions;

typedef struct UcPaintedLayer {
  int id; // in `map_json`
  const char *name;
  const uint32_t *tiles; // Tiled's numbers with their flip bits, row by row; 0 for none
} UcPaintedLayer;

/** One level, with a tile for each cell. It borrows nothing. */
typedef struct UcPainting {
  UcBox box;                    // the cells that it covers
  int tile_width, tile_height;  // in pixels
  const UcPaintedLayer *layers; // the tile layers, lowest first
  int layer_count;
  const uint8_t *walkable; // for each cell, 1 on floor and in the doorway of any link, else 0
  const char *map_json;    // a Tiled map with its tilesets, groups and objects, and no `data` in its tile layers
} UcPainting;

/** `options` may be NULL. A dungeon that has no art fails with UC_INVALID. */
UcPainting *uc_paint(const UcDungeon *dungeon, const UcPaintOptions *options, UcError **error);
void uc_painting_destroy(UcPainting *painting);

#ifdef __cplusplus
}
#endif

#endif
