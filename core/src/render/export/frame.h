// What all formats of one export share: the dungeon to show, the frame and the scale.
#ifndef UC_RENDER_EXPORT_FRAME_H
#define UC_RENDER_EXPORT_FRAME_H

#include "render/draw/picture.h"
#include "render/tiles/tiles.h"
#include "undercroft/export.h"

enum { UC_MAX_CELL_SIZE = 1024, UC_FRAME_MARGIN = 2 };

typedef struct UcExport {
  UcContext *context;
  const UcExportOptions *options;
  const UcDungeon *dungeon; // the step and the version that were asked for
  UcBox frame;              // the cells that are covered, on the levels that are exported
  int cell_size;
  int tile_scale;
} UcExport;

/** Fails on an option that doesn't fit the dungeon. */
UcExport uc_begin_export(UcContext *context, const UcDungeon *dungeon, const UcExportOptions *options);
/** One level of the frame. */
UcBox uc_export_level(const UcExport *job, int level);
/** How to draw one level of the layout. */
UcPicture uc_export_picture(const UcExport *job, int level);
/** With the numbers, title and legend that the options ask for. */
UcPicture uc_export_labelled_picture(const UcExport *job, int level);
/** Appends the pixels as a PNG file, made by the caller's encoder. */
void uc_add_png(const UcExport *job, UcPixels pixels, UcText *out);

/** Where a link's doors stand: none while it isn't placed, else one, or one at each end. Returns how many. */
int uc_link_door_places(const UcLink *link, UcDoor doors[2]);

/** The tiles that one of those doors takes at scale 1: the end of the corridor, or its middle. An entrance has no link.
 */
static inline UcBox uc_door_cells(const UcLink *link, UcDoor door) {
  int out = !link || !link->has_doorway || !uc_cell_equal(door.at, link->doorway);
  return uc_door_strip(door.at, door.side, door.width, out, out);
}

/** Whether the link's corridor is one cell long, so that at scale 1 its two doors are one. */
static inline bool uc_doors_share_cells(const UcLink *link) {
  const UcDoor *doors = link->doors;
  return doors[0].side < UC_UP && doors[1].side == uc_opposite(doors[0].side) &&
         uc_cell_equal(uc_cell_step(doors[0].at, doors[0].side, 2), doors[1].at);
}

/** A column and a row of a tile buffer. */
typedef struct UcTilePlace {
  int x, y;
} UcTilePlace;

/** The tile on a cell's north-west corner. */
static inline UcTilePlace uc_corner_tile(const UcTiles *tiles, UcCell cell) {
  return (UcTilePlace){(cell.x - tiles->origin[0]) * tiles->scale, (cell.y - tiles->origin[1]) * tiles->scale};
}

static inline int uc_tile_index_at(const UcTiles *tiles, int x, int y, int level) {
  return tiles->data[((level - tiles->origin[2]) * tiles->height + y) * tiles->width + x];
}

static inline const UcTile *uc_tile_at(const UcTiles *tiles, int x, int y, int level) {
  return &tiles->palette[uc_tile_index_at(tiles, x, y, level)];
}

#endif
