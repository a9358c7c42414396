// The tileset of a Tiled map: plain placeholder art, one tile for each entry of the tile buffer's palette but the
// first.
#include <string.h>

#include "render/export/formats.h"

enum { COLUMNS = 8, STEPS = 8 }; // A tile's pattern has STEPS by STEPS parts.
enum { MOST_ROOM_CELLS = 1 << 28 };

/** Outlining a room visits its whole bounding box, and in a file those may all overlap. */
static void check_room_area(const UcExport *job) {
  int64_t cells = 0;
  for (int i = 0; i < job->dungeon->rooms.count; i++) {
    const UcBoxes *boxes = &job->dungeon->rooms.items[i].boxes;
    cells += uc_box_volume(uc_boxes_bounds(boxes->items, boxes->count));
    for (int box = 0; box < boxes->count; box++) cells += uc_box_volume(boxes->items[box]);
    if (cells > MOST_ROOM_CELLS) uc_fail(job->context, UC_LIMIT, NULL, "The rooms are too large for a Tiled map.");
  }
}

UcTileset uc_tileset(const UcExport *job, const char *image_name) {
  if (job->cell_size % job->tile_scale) {
    uc_fail(job->context, UC_INVALID, NULL, "A cell is %d tiles wide, so its size must be a multiple of %d, not %d.",
            job->tile_scale, job->tile_scale, job->cell_size);
  }
  check_room_area(job);
  UcTileset tileset = {
      .tiles = uc_build_tiles(&job->context->scratch, job->dungeon, job->frame, job->tile_scale),
      .image_name = image_name,
      .tile_size = job->cell_size / job->tile_scale,
      .columns = COLUMNS,
  };
  tileset.count = tileset.tiles.palette_count - 1;
  tileset.rows = uc_max((tileset.count + COLUMNS - 1) / COLUMNS, 1);
  if ((int64_t)COLUMNS * tileset.rows * tileset.tile_size * tileset.tile_size > UC_MAX_PICTURE_PIXELS) {
    uc_fail(job->context, UC_LIMIT, NULL, "The tileset would have more than %d pixels. Use a smaller cell size.",
            UC_MAX_PICTURE_PIXELS);
  }
  return tileset;
}

static uint32_t base_colour(const UcTile *tile) {
  static const uint32_t by_kind[] = {
      [UC_TILE_FILLER] = 0x80a860, [UC_TILE_CORRIDOR] = 0xb8a888, [UC_TILE_FLOOR] = 0xe0d4b8,
      [UC_TILE_EDGE] = 0x305838,   [UC_TILE_FENCE] = 0x785030,    [UC_TILE_WALL] = 0x383440,
      [UC_TILE_STAIRS] = 0xc0c0c8,
  };
  static const uint32_t by_door[] = {
      [UC_PASSAGE_OPEN] = 0xb07838,   [UC_PASSAGE_LOCKED] = 0xc03828,   [UC_PASSAGE_ONE_WAY] = 0x2868b8,
      [UC_PASSAGE_HIDDEN] = 0x8848b0, [UC_PASSAGE_SHORTCUT] = 0x489048,
  };
  enum { SWITCH_DOOR = 0x0b8a99 };
  if (tile->door == UC_PASSAGE_OPEN && uc_same_string(tile->name, "switchDoor")) return SWITCH_DOOR;
  if (tile->kind == UC_TILE_DOOR) return by_door[tile->door];
  // Tiles of one kind differ a little, by their names.
  uint32_t tint = 0;
  for (const char *at = tile->name; *at; at++) tint = (tint + (uint8_t)*at) * 2654435761U;
  return by_kind[tile->kind] + (tint >> 8 & 0x1f1f1f) - 0x101010;
}

/** Whether one part of a tile's pattern is darker than the rest. */
static bool is_shaded(const UcTile *tile, int x, int y) {
  bool rim = x == 0 || y == 0 || x == STEPS - 1 || y == STEPS - 1;
  switch (tile->kind) {
  case UC_TILE_WALL: return y % 4 == 3 || x == (y < 4 ? 1 : 5);
  case UC_TILE_FENCE: return x % 4 == 1 || y % 4 == 1;
  case UC_TILE_DOOR: return rim;
  case UC_TILE_STAIRS: return (tile->up && y % 2 == 1) || (tile->down && x % 2 == 1);
  case UC_TILE_EDGE: return (x + 2 * y) % 5 == 0;
  default: return !tile->walkable && !rim;
  }
}

static void paint_tile(const UcTile *tile, int size, uint8_t *corner, size_t stride) {
  uint32_t base = base_colour(tile);
  uint32_t shade = base - (base >> 2 & 0x3f3f3f);
  for (int y = 0; y < size; y++) {
    for (int x = 0; x < size; x++) {
      uint32_t colour = is_shaded(tile, x * STEPS / size, y * STEPS / size) ? shade : base;
      uint8_t rgba[] = {(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour, UINT8_MAX};
      memcpy(corner + y * stride + x * sizeof rgba, rgba, sizeof rgba);
    }
  }
}

UcPixels uc_paint_tileset(const UcExport *job, const UcTileset *tileset) {
  int size = tileset->tile_size;
  UcPixels pixels = {.width = tileset->columns * size, .height = tileset->rows * size};
  size_t stride = (size_t)pixels.width * 4;
  pixels.rgba = UC_NEW(&job->context->scratch, uint8_t, stride * pixels.height);
  for (int i = 0; i < tileset->count; i++) {
    uint8_t *corner = pixels.rgba + i / COLUMNS * size * stride + i % COLUMNS * size * 4;
    paint_tile(&tileset->tiles.palette[i + 1], size, corner, stride);
  }
  return pixels;
}
