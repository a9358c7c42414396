#include "render/export/walls.h"

#include "render/export/frame.h"

// At this scale, a tile with one odd and one even coordinate is the edge between two cells.
enum { WALL_TILES_PER_CELL = 2 };
enum { WALLS = (1 << UC_WALL_SIDES) - 1, IS_END = 1 << UC_WALL_SIDES };

/** For each corner of cells, a bit for each side to which an untraced wall runs, and whether a polyline ends there. */
typedef struct Corners {
  UcBox box;
  uint8_t *bits;
} Corners;

static uint8_t *bits_at(const Corners *corners, UcCell at) {
  return &corners->bits[uc_cell_index(corners->box, at)];
}

/** Adds a wall that isn't there, or takes away one that is. */
static void toggle_wall(const Corners *corners, UcCell from, UcSide way) {
  *bits_at(corners, from) ^= 1 << way;
  *bits_at(corners, uc_cell_step(from, way, 1)) ^= 1 << uc_opposite(way);
}

static bool is_outside(const UcTile *tile) {
  return tile->kind == UC_TILE_EMPTY || tile->kind == UC_TILE_EDGE;
}

/** `way` is east or south. */
static bool tiles_have_wall(const UcTiles *tiles, UcCell from, UcSide way) {
  UcCell step = uc_side_steps[way];
  int x = from.x * WALL_TILES_PER_CELL + step.x, y = from.y * WALL_TILES_PER_CELL + step.y, level = tiles->origin[2];
  UcTileKind kind = uc_tile_at(tiles, x, y, level)->kind;
  if (kind == UC_TILE_DOOR) return false;
  return kind == UC_TILE_WALL || kind == UC_TILE_FENCE ||
         is_outside(uc_tile_at(tiles, x - step.y, y - step.x, level)) !=
             is_outside(uc_tile_at(tiles, x + step.y, y + step.x, level));
}

/** Follows walls, straight on wherever it can, until none is left to follow. */
static UcCells trace_wall(UcArena *arena, const Corners *corners, UcCell at) {
  UcCells points = {0};
  *bits_at(corners, at) |= IS_END;
  for (UcSide way = UC_NORTH; *bits_at(corners, at) & WALLS; at = uc_cell_step(at, way, 1)) {
    int bits = *bits_at(corners, at);
    if (!points.count || !(bits >> way & 1)) UC_PUSH(arena, points, at);
    while (!(bits >> way & 1)) way = (UcSide)((way + 1) % UC_WALL_SIDES);
    toggle_wall(corners, at, way);
  }
  *bits_at(corners, at) |= IS_END;
  UC_PUSH(arena, points, at);
  return points;
}

static bool has_odd_walls(int bits) {
  return (bits ^ bits >> 1 ^ bits >> 2 ^ bits >> 3) & 1;
}

UcPolylines uc_wall_lines(UcArena *arena, const UcDungeon *dungeon, UcBox frame, UcWallFilter *leaves_out,
                          const void *user) {
  UcTiles tiles = uc_build_tiles(arena, dungeon, frame, WALL_TILES_PER_CELL);
  Corners corners = {.box = {0, 0, 0, frame.w + 1, frame.h + 1, 1}};
  int count = corners.box.w * corners.box.h;
  corners.bits = UC_NEW(arena, uint8_t, count);
  for (UcCell at = {1, 1, 0}; at.y < frame.h; at.y++) {
    for (at.x = 1; at.x < frame.w; at.x++) {
      for (UcSide way = UC_EAST; way <= UC_SOUTH; way++) {
        if (tiles_have_wall(&tiles, at, way) && !leaves_out(user, uc_cell_add(uc_box_origin(frame), at), way))
          toggle_wall(&corners, at, way);
      }
    }
  }
  // A line must end wherever an odd number of walls meet. Those leave only rings, which start where nothing ends if
  // they can.
  enum { OPEN_LINES, RINGS, LAST_RINGS };
  UcPolylines lines = {0};
  for (int pass = OPEN_LINES; pass <= LAST_RINGS; pass++) {
    for (int i = 0; i < count; i++) {
      int bits = corners.bits[i];
      if (!(bits & WALLS) || (pass == OPEN_LINES && !has_odd_walls(bits)) || (pass == RINGS && bits & IS_END)) continue;
      UcCells line = trace_wall(arena, &corners, uc_index_cell(corners.box, i));
      UC_PUSH(arena, lines, line);
    }
  }
  return lines;
}
