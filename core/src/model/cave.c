// A lumpy oval, with a winding way from its heart to each cell that it needs, worn smooth.
#include "model/cave.h"

#include "base/allowance.h"

enum { CAVE_ROCK, CAVE_HOLLOW, CAVE_DUG, CAVE_REACHED }; // what is dug is never filled in again
enum { CAVE_ONE = 256, CAVE_LUMPS = 330, CAVE_THRESHOLD = 70, CAVE_SMOOTHINGS = 2, CAVE_CELL_WORK = 150 };

/** It has a rim of rock, so that every cell has eight neighbours. */
typedef struct CaveGrid {
  UcCell size;
  int stride;
  uint8_t *cells;
} CaveGrid;

static CaveGrid new_cave_grid(UcArena *arena, UcCell size) {
  uc_charge(arena->context, CAVE_CELL_WORK * (int64_t)size.x * size.y);
  return (CaveGrid){size, size.x + 2, UC_NEW(arena, uint8_t, (size.x + 2) * (size.y + 2))};
}

static uint8_t *cave_at(const CaveGrid *grid, int x, int y) {
  return &grid->cells[(y + 1) * grid->stride + x + 1];
}

/** Noise at the corners of a lattice, blended between them, lifts and lowers an oval dome. */
static void hollow_oval(UcArena *arena, const CaveGrid *grid, UcRandom *random) {
  int w = grid->size.x, h = grid->size.y, pitch = uc_clamp(uc_min(w, h) / 4, 3, 9), columns = w / pitch + 3;
  int count = columns * (h / pitch + 3), *noise = UC_NEW_RAW(arena, int, count);
  for (int i = 0; i < count; i++) noise[i] = uc_random_below(random, 2 * CAVE_LUMPS) - CAVE_LUMPS;
  int shift_x = uc_random_below(random, pitch), shift_y = uc_random_below(random, pitch);
  for (int y = 0; y < h; y++) {
    for (int x = 0; x < w; x++) {
      const int *corner = &noise[(y + shift_y) / pitch * columns + (x + shift_x) / pitch];
      int east = (x + shift_x) % pitch, south = (y + shift_y) % pitch;
      int lump = ((corner[0] * (pitch - east) + corner[1] * east) * (pitch - south) +
                  (corner[columns] * (pitch - east) + corner[columns + 1] * east) * south) /
                 (pitch * pitch);
      int across = (2 * x + 1 - w) * CAVE_ONE / w, down = (2 * y + 1 - h) * CAVE_ONE / h;
      int dome = 2 * (CAVE_ONE - (across * across + down * down) / CAVE_ONE);
      *cave_at(grid, x, y) = uc_min(dome, CAVE_ONE) + lump > CAVE_THRESHOLD;
    }
  }
}

/** Digs a cell, and hollows those around it that are not on the box's sides. */
static void dig_cave_cell(const CaveGrid *grid, int x, int y) {
  for (int row = uc_max(y - 1, 1); row <= uc_min(y + 1, grid->size.y - 2); row++) {
    for (int column = uc_max(x - 1, 1); column <= uc_min(x + 1, grid->size.x - 2); column++) {
      if (!*cave_at(grid, column, row)) *cave_at(grid, column, row) = CAVE_HOLLOW;
    }
  }
  *cave_at(grid, x, y) = CAVE_DUG;
}

/** The way leaves the box's side at once, so that it does not run along it. */
static void dig_to_heart(const CaveGrid *grid, int x, int y, UcRandom *random) {
  int w = grid->size.x, h = grid->size.y;
  for (;;) {
    dig_cave_cell(grid, x, y);
    int east = w / 2 - x, south = h / 2 - y;
    if (!east && !south) return;
    bool sideways = uc_random_below(random, uc_abs(east) + uc_abs(south)) < uc_abs(east);
    if (south && (!y || y == h - 1)) sideways = false;
    if (east && (!x || x == w - 1)) sideways = true;
    x += sideways ? uc_clamp(east, -1, 1) : 0;
    y += sideways ? 0 : uc_clamp(south, -1, 1);
  }
}

static void dig_needed(const CaveGrid *grid, UcBox box, UcRandom *random) {
  int left = uc_max(box.x, 0), right = uc_min(box.x + box.w, grid->size.x);
  int top = uc_max(box.y, 0), bottom = uc_min(box.y + box.h, grid->size.y);
  if (left >= right || top >= bottom) return;
  for (int y = top; y < bottom; y++) {
    for (int x = left; x < right; x++) dig_cave_cell(grid, x, y);
  }
  dig_to_heart(grid, (left + right) / 2, (top + bottom) / 2, random);
}

/** Where nothing is dug on a side, the hollow that comes nearest to it is. */
static void dig_to_side(const CaveGrid *grid, UcSide side, UcRandom *random) {
  UcCell size = grid->size, corner = {side == UC_EAST ? size.x - 1 : 0, side == UC_SOUTH ? size.y - 1 : 0, 0};
  int length = side % 2 ? size.y : size.x, depth = side % 2 ? size.x : size.y, best = length / 2, least = INT32_MAX;
  for (int i = 0; i < length; i++) {
    UcCell cell = uc_cell_along(corner, side, i);
    if (*cave_at(grid, cell.x, cell.y) == CAVE_DUG) return;
    int rock = 0;
    for (; rock < depth && !*cave_at(grid, cell.x, cell.y); rock++) cell = uc_cell_step(cell, side, -1);
    int cost = rock * length + uc_random_below(random, length);
    if (i && i < length - 1 && cost < least) {
      least = cost;
      best = i;
    }
  }
  int first = best - (length > 4 && best > 1);
  dig_needed(grid, uc_door_strip(uc_cell_along(corner, side, first), side, 1 + (length > 4), 0, 0), random);
}

/** Each cell becomes what most of the nine around it are. */
static void smooth_cave(UcArena *arena, const CaveGrid *grid) {
  const uint8_t *before = UC_COPY(arena, grid->cells, grid->stride * (grid->size.y + 2));
  for (int y = 0; y < grid->size.y; y++) {
    for (int x = 0; x < grid->size.x; x++) {
      int hollows = 0;
      for (int i = 0; i < 9; i++) hollows += before[(y + i / 3) * grid->stride + x + i % 3] != CAVE_ROCK;
      if (*cave_at(grid, x, y) != CAVE_DUG) *cave_at(grid, x, y) = hollows >= 5;
    }
  }
}

/** Marks what hangs together with a cell, and counts it. */
static int flood_cave(UcArena *arena, const CaveGrid *grid, int x, int y) {
  int *queue = UC_NEW_RAW(arena, int, grid->size.x * grid->size.y), count = 0;
  int steps[] = {1, -1, grid->stride, -grid->stride};
  queue[count++] = (int)(cave_at(grid, x, y) - grid->cells);
  grid->cells[queue[0]] = CAVE_REACHED;
  for (int i = 0; i < 4 * count; i++) {
    int next = queue[i / 4] + steps[i % 4];
    if (grid->cells[next] == CAVE_ROCK || grid->cells[next] == CAVE_REACHED) continue;
    grid->cells[next] = CAVE_REACHED;
    queue[count++] = next;
  }
  return count;
}

/** Takes a row of cells away, if all are left to take. */
static bool take_cave_row(const CaveGrid *grid, int x, int y, int count) {
  uint8_t *row = cave_at(grid, x, y);
  for (int i = 0; i < count; i++) {
    if (row[i] != CAVE_REACHED) return false;
  }
  for (int i = 0; i < count; i++) row[i] = CAVE_ROCK;
  return true;
}

/** The first box spreads from the heart, so that keys and labels, which go to the widest, lie in the open. */
static UcBox take_heart(const CaveGrid *grid) {
  UcBox box = {grid->size.x / 2, grid->size.y / 2, 0, 1, 1, grid->size.z};
  for (int side = 0, stuck = 0; stuck < UC_WALL_SIDES; side = (side + 1) % UC_WALL_SIDES) {
    UcBox wider = uc_box_union(box, uc_box_moved(box, uc_side_steps[side]));
    int x = side == UC_EAST ? box.x + box.w : wider.x, y = side == UC_SOUTH ? box.y + box.h : wider.y;
    bool clear = true;
    for (int i = 0; i < (side % 2 ? box.h : box.w); i++) {
      clear &= *cave_at(grid, x + (side % 2 ? 0 : i), y + (side % 2 ? i : 0)) == CAVE_REACHED;
    }
    box = clear ? wider : box;
    stuck = clear ? 0 : stuck + 1;
  }
  for (int y = box.y; y < box.y + box.h; y++) take_cave_row(grid, box.x, y, box.w);
  return box;
}

static UcBoxes cut_cave(UcArena *arena, const CaveGrid *grid) {
  UcBoxes boxes = {0};
  UC_PUSH(arena, boxes, take_heart(grid));
  for (int y = 0; y < grid->size.y; y++) {
    for (int x = 0; x < grid->size.x; x++) {
      UcBox box = {x, y, 0, 0, 1, grid->size.z};
      while (take_cave_row(grid, x + box.w, y, 1)) box.w++;
      while (box.w && take_cave_row(grid, x, y + box.h, box.w)) box.h++;
      if (box.w) UC_PUSH(arena, boxes, box);
    }
  }
  return boxes;
}

UcBoxes uc_grow_cave(UcArena *arena, UcCell size, UcBoxes needed, UcRandom *random) {
  CaveGrid grid = new_cave_grid(arena, size);
  uc_charge(arena->context, CAVE_CELL_WORK * (int64_t)needed.count * (size.x + size.y));
  hollow_oval(arena, &grid, random);
  for (int i = 0; i < needed.count; i++) dig_needed(&grid, needed.items[i], random);
  for (UcSide side = UC_NORTH; side < UC_UP; side++) dig_to_side(&grid, side, random);
  for (int i = 0; i < CAVE_SMOOTHINGS; i++) smooth_cave(arena, &grid);
  flood_cave(arena, &grid, size.x / 2, size.y / 2);
  return cut_cave(arena, &grid);
}

bool uc_could_be_cave(UcArena *scratch, UcBoxes boxes, UcCell size) {
  CaveGrid grid = new_cave_grid(scratch, size);
  int count = 0;
  for (int i = 0; i < boxes.count; i++) {
    UcBox box = boxes.items[i];
    if (box.levels != size.z) return false;
    for (int at = 0; at < box.w * box.h; at++, count++) {
      uint8_t *cell = cave_at(&grid, box.x + at % box.w, box.y + at / box.w);
      if (*cell) return false;
      *cell = CAVE_HOLLOW;
    }
  }
  return flood_cave(scratch, &grid, boxes.items[0].x, boxes.items[0].y) == count;
}
