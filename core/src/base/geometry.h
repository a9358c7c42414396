// The integer grid: x east, y south, z up.
#ifndef UC_BASE_GEOMETRY_H
#define UC_BASE_GEOMETRY_H

#include "base/arena.h"
#include "undercroft/types.h"

enum { UC_WALL_SIDES = 4, UC_SIDES = 6, UC_ALL_WALLS = (1 << UC_WALL_SIDES) - 1 };

typedef UC_LIST(UcBox) UcBoxes;
typedef UC_LIST(UcCell) UcCells;

/** Ends in NULL, as every table of names does. */
extern const char *const uc_side_names[];
extern const UcCell uc_side_steps[UC_SIDES];

static inline int uc_min(int a, int b) {
  return a < b ? a : b;
}
static inline int uc_max(int a, int b) {
  return a > b ? a : b;
}
static inline int uc_abs(int a) {
  return a < 0 ? -a : a;
}
static inline int uc_clamp(int value, int least, int most) {
  return uc_min(uc_max(value, least), most);
}

static inline UcSide uc_opposite(UcSide side) {
  return (UcSide)(side < UC_UP ? side ^ 2 : side ^ 1);
}

static inline UcCell uc_cell_add(UcCell a, UcCell b) {
  return (UcCell){a.x + b.x, a.y + b.y, a.z + b.z};
}
static inline UcCell uc_cell_sub(UcCell a, UcCell b) {
  return (UcCell){a.x - b.x, a.y - b.y, a.z - b.z};
}
static inline bool uc_cell_equal(UcCell a, UcCell b) {
  return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline UcCell uc_cell_step(UcCell cell, UcSide side, int count) {
  UcCell step = uc_side_steps[side];
  return (UcCell){cell.x + step.x * count, cell.y + step.y * count, cell.z + step.z * count};
}

/** Moves along a wall that faces `side`, the way that a wide door runs. */
static inline UcCell uc_cell_along(UcCell cell, UcSide side, int count) {
  return uc_cell_step(cell, side == UC_EAST || side == UC_WEST ? UC_SOUTH : UC_EAST, count);
}

static inline UcCell uc_box_origin(UcBox box) {
  return (UcCell){box.x, box.y, box.z};
}
static inline UcCell uc_box_size(UcBox box) {
  return (UcCell){box.w, box.h, box.levels};
}
static inline int64_t uc_box_volume(UcBox box) {
  return (int64_t)box.w * box.h * box.levels;
}

static inline UcBox uc_box_at(UcCell origin, UcCell size) {
  return (UcBox){origin.x, origin.y, origin.z, size.x, size.y, size.z};
}

static inline UcBox uc_box_moved(UcBox box, UcCell by) {
  return (UcBox){box.x + by.x, box.y + by.y, box.z + by.z, box.w, box.h, box.levels};
}

/** Wider on all four sides, on the same levels. */
static inline UcBox uc_box_grown(UcBox box, int by) {
  return (UcBox){box.x - by, box.y - by, box.z, box.w + 2 * by, box.h + 2 * by, box.levels};
}

static inline bool uc_boxes_overlap(UcBox a, UcBox b) {
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h && a.z < b.z + b.levels &&
         b.z < a.z + a.levels;
}

/** The same without branches, for a loop in which the answer is yes about as often as no. */
static inline bool uc_boxes_overlap_unpredictably(UcBox a, UcBox b) {
  return ((a.x - b.x - b.w) & (b.x - a.x - a.w) & (a.y - b.y - b.h) & (b.y - a.y - a.h) & (a.z - b.z - b.levels) &
          (b.z - a.z - a.levels)) < 0;
}

static inline bool uc_box_contains(UcBox box, UcCell cell) {
  return uc_boxes_overlap(box, (UcBox){cell.x, cell.y, cell.z, 1, 1, 1});
}

/** The least box around both. A box of width 0 is nothing. */
static inline UcBox uc_box_union(UcBox a, UcBox b) {
  if (!a.w || !b.w) {
    return a.w ? a : b;
  }
  UcCell low = {uc_min(a.x, b.x), uc_min(a.y, b.y), uc_min(a.z, b.z)};
  UcCell high = {uc_max(a.x + a.w, b.x + b.w), uc_max(a.y + a.h, b.y + b.h), uc_max(a.z + a.levels, b.z + b.levels)};
  return uc_box_at(low, uc_cell_sub(high, low));
}

/** The cells that both have. They must overlap. */
static inline UcBox uc_box_common(UcBox a, UcBox b) {
  UcCell low = {uc_max(a.x, b.x), uc_max(a.y, b.y), uc_max(a.z, b.z)};
  UcCell high = {uc_min(a.x + a.w, b.x + b.w), uc_min(a.y + a.h, b.y + b.h), uc_min(a.z + a.levels, b.z + b.levels)};
  return uc_box_at(low, uc_cell_sub(high, low));
}

static inline bool uc_box_holds(UcBox outer, UcBox inner) {
  return inner.x >= outer.x && inner.y >= outer.y && inner.z >= outer.z && inner.x + inner.w <= outer.x + outer.w &&
         inner.y + inner.h <= outer.y + outer.h && inner.z + inner.levels <= outer.z + outer.levels;
}

/** The least Manhattan distance from a cell of one to a cell of the other. */
static inline int uc_box_distance(UcBox a, UcBox b) {
  return uc_max(0, uc_max(a.x - b.x - b.w, b.x - a.x - a.w) + 1) +
         uc_max(0, uc_max(a.y - b.y - b.h, b.y - a.y - a.h) + 1) +
         uc_max(0, uc_max(a.z - b.z - b.levels, b.z - a.z - a.levels) + 1);
}

/** Reading order, by level, row and column, for `qsort` and `bsearch`. */
int uc_compare_cells(const void *first, const void *second);
/** Indices in rising order, for `qsort`. */
int uc_compare_ints(const void *first, const void *second);
UcBox uc_boxes_bounds(const UcBox *boxes, int count);
/** How many cells two shapes have in common. */
int64_t uc_shared_cells(UcBoxes a, UcBoxes b);
bool uc_boxes_contain(const UcBox *boxes, int count, UcCell cell);
/** The cells from `from` to `to` steps outside a door: 1 to 3 is a straight corridor of three, 0 to 0 the door's own.
 */
UcBox uc_door_strip(UcCell at, UcSide side, int width, int from, int to);

#endif
