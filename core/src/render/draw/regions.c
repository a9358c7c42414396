#include "render/draw/regions.h"

static bool plan_has_wall(const UcFloorPlan *plan, int x, int y, int side) {
  return uc_spot_is(plan, x + (side == UC_EAST), y + (side == UC_SOUTH)) & UC_WALL_NORTH << side % 2;
}

static bool is_masonry(int is) {
  return (is & (UC_IS_INDOORS | UC_IS_HEWN)) == UC_IS_INDOORS;
}

/** The four cells at a corner of the grid, from the north-west clockwise, and the wall that follows each. */
typedef struct Junction {
  int x, y, is[4];
  int walls; // a bit for each
} Junction;

/** Corners count from the north-west clockwise. The cell is then number `corner ^ 2` of the junction. */
static Junction junction_at(const UcFloorPlan *plan, int x, int y, int corner) {
  Junction at = {x + (corner % 3 > 0), y + corner / 2};
  for (int i = 0; i < 4; i++) at.is[i] = uc_spot_is(plan, at.x - !(i % 3), at.y - (i < 2));
  at.walls = (at.is[1] & UC_WALL_WEST ? 1 : 0) | (at.is[2] & UC_WALL_NORTH ? 2 : 0) |
             (at.is[2] & UC_WALL_WEST ? 4 : 0) | (at.is[3] & UC_WALL_NORTH ? 8 : 0);
  return at;
}

/** A bit for the cell and for each that can be reached from it, round the corner, without passing one of `bars`. */
static int cells_joined(int cell, int bars) {
  int joined = 1 << cell;
  for (int i = cell; i < cell + 3 && !(bars >> i % 4 & 1); i++) joined |= 1 << (i + 1) % 4;
  for (int i = cell + 3; i > cell && !(bars >> i % 4 & 1); i--) joined |= 1 << i % 4;
  return joined;
}

/** The corner moves toward the joined cells by `by[their count - 1]`, and is shaken. */
static UcPoint pulled_corner(const Junction *at, int joined, const double by[4], double shake) {
  int count = 0;
  UcPoint pull = {0};
  for (int i = 0; i < 4; i++) {
    if (!(joined >> i & 1)) continue;
    count++;
    pull = uc_offset(pull, i % 3 ? 1 : -1, i < 2 ? -1 : 1);
  }
  return uc_shaken((UcPoint){at->x + pull.x * by[count - 1], at->y + pull.y * by[count - 1]}, at->x, at->y, shake);
}

/**
 * Rough walls cut across bends. Where floor lies on both sides each draws back, so that there is rock between caves
 * and no two walls meet. Where they join masonry they keep to the grid.
 */
static UcPoint wall_corner(const Junction *at, int cell) {
  static const double alone[] = {0.24, 0, -0.22, 0}, back_to_back[] = {0.24, 0.11, 0.08, 0};
  int joined = cells_joined(cell, at->walls), beyond = 0, around = 0;
  bool indoors = at->is[cell] & UC_IS_INDOORS;
  for (int i = 0; i < 4; i++) {
    around |= at->is[i];
    if (indoors && !(joined >> i & 1)) {
      beyond |= at->is[i];
    } else if (is_masonry(at->is[i])) {
      return (UcPoint){at->x, at->y};
    }
  }
  if (!(around & UC_IS_HEWN)) return (UcPoint){at->x, at->y};
  return pulled_corner(at, joined, beyond & UC_IS_INDOORS ? back_to_back : alone, 0.1);
}

/** An arc that would bulge into another room or a corridor keeps to the grid there. */
static UcPoint round_corner(const UcFloorPlan *plan, const Junction *at, UcPlanCell spot) {
  UcPoint corner = {at->x, at->y}, moved = uc_onto_arcs(spot.arcs, corner);
  UcCell under = uc_cell_under(uc_between(corner, moved, 0.5), 0);
  UcPlanCell other = uc_spot(plan, under.x, under.y);
  bool straight_in = moved.x == corner.x || moved.y == corner.y;
  return !straight_in && other.is & UC_IS_INDOORS && other.owner != spot.owner ? corner : moved;
}

static bool is_round_floor(int is) {
  return is & UC_IS_CURVED && is & UC_IS_INDOORS;
}

static UcPoint worn_corner(const UcFloorPlan *plan, int flags, int x, int y, int corner) {
  static const double worn[] = {0.26, 0, -0.26, 0};
  Junction at = junction_at(plan, x, y, corner);
  if (at.walls && is_round_floor(at.is[corner ^ 2])) return round_corner(plan, &at, uc_spot(plan, x, y));
  if (at.walls) return wall_corner(&at, corner ^ 2);
  int edges = 0;
  for (int i = 0; i < 4; i++) edges |= !(at.is[i] & flags && at.is[(i + 1) % 4] & flags) << i;
  return pulled_corner(&at, cells_joined(corner ^ 2, edges), worn, edges ? 0.14 : 0);
}

/** The control point of a wall's curve. A rough one bends the same way from both of its sides. */
static UcPoint wall_bend(const UcFloorPlan *plan, UcPoint from, UcPoint to, int x, int y, int side) {
  UcPlanCell spot = uc_spot(plan, x, y);
  if (is_round_floor(spot.is)) return uc_bend_of_arcs(spot.arcs, from, to);
  int beyond = uc_spot_is(plan, x + uc_side_steps[side].x, y + uc_side_steps[side].y);
  bool rough = (spot.is | beyond) & UC_IS_HEWN && !is_masonry(spot.is) && !is_masonry(beyond);
  double by = rough ? (uc_noise(x + (side == UC_EAST), y + (side == UC_SOUTH), 9 + side % 2) - 0.5) * 0.42 *
                          uc_distance(from, to)
                    : 0;
  return uc_offset(uc_between(from, to, 0.5), side % 2 ? by : 0, side % 2 ? 0 : by);
}

bool uc_shaped_wall(const UcFloorPlan *plan, int x, int y, int side, UcPoint curve[3]) {
  if (!(uc_spot_is(plan, x, y) & UC_IS_INDOORS) || !plan_has_wall(plan, x, y, side)) return false;
  curve[0] = worn_corner(plan, 0, x, y, side);
  curve[2] = worn_corner(plan, 0, x, y, (side + 1) % 4);
  curve[1] = wall_bend(plan, curve[0], curve[2], x, y, side);
  return true;
}

/** A door stands on the grid, so a short passage leads from it to the arc. */
static void trace_door_cheek(const UcFloorPlan *plan, int x, int y, int corner, UcPoint on_wall) {
  Junction at = junction_at(plan, x, y, corner);
  if ((at.is[2] | at.is[3]) & UC_GAP_NORTH || (at.is[1] | at.is[2]) & UC_GAP_NORTH << 1)
    uc_segment(plan->surface, (UcPoint){at.x, at.y}, on_wall);
}

void uc_trace_shaped_walls(const UcFloorPlan *plan, int x, int y, int is) {
  for (int side = 0; side < UC_WALL_SIDES; side++) {
    UcPoint curve[3];
    if (!uc_shaped_wall(plan, x, y, side, curve)) continue;
    uc_move(plan->surface, curve[0]);
    uc_curve(plan->surface, curve[1], curve[2]);
    for (int end = 0; end < 2 && is_round_floor(is); end++)
      trace_door_cheek(plan, x, y, (side + end) % 4, curve[end ? 2 : 0]);
  }
}

/** Adds a cell's shape; or, if `against` has flags, just its sides toward cells that have one. */
static void trace_worn_cell(const UcFloorPlan *plan, int flags, int against, int x, int y) {
  UcSurface *surface = plan->surface;
  UcPoint from = worn_corner(plan, flags, x, y, 0);
  if (!against) uc_move(surface, from);
  for (int side = 0; side < UC_WALL_SIDES; side++) {
    UcCell out = uc_side_steps[side];
    UcPoint to = worn_corner(plan, flags, x, y, (side + 1) % 4);
    int beyond = uc_spot_is(plan, x + out.x, y + out.y);
    bool walled = plan_has_wall(plan, x, y, side);
    // Inner sides bulge a little too, so that neighbours overlap and no seam shows between them.
    double bulge = beyond & flags ? uc_lesser(0.4, 4 / surface->scale) : 0.3 * uc_noise(x, y, side) - 0.04;
    UcPoint bend = walled ? wall_bend(plan, from, to, x, y, side)
                          : uc_offset(uc_between(from, to, 0.5), out.x * bulge, out.y * bulge);
    bool traced = !against || (beyond & against && !(beyond & flags) && !walled);
    if (traced && against) uc_move(surface, from);
    if (traced) uc_curve(surface, bend, to);
    from = to;
  }
}

static bool is_surrounded(const UcFloorPlan *plan, int flags, int x, int y) {
  for (int i = 0; i < 9; i++) {
    int is = uc_spot_is(plan, x + i % 3 - 1, y + i / 3 - 1);
    if (!(is & flags) || (i >= 3 && is & UC_WALL_NORTH) || (i % 3 && is & UC_WALL_WEST)) return false;
  }
  return true;
}

static void trace_region(const UcFloorPlan *plan, int flags, int against) {
  UcBox box = plan->box;
  if (!(plan->has & flags) || (against && !(plan->has & against))) return;
  for (int y = box.y; y < box.y + box.h; y++) {
    for (int from = box.x, x = box.x; x < box.x + box.w; x++) {
      bool within = plan->spots[(y - box.y) * box.w + x - box.x].is & flags;
      if (within && is_surrounded(plan, flags, x, y)) continue;
      if (x > from && !against) uc_bar(plan->surface, (UcArea){from, y, x, y + 1}, 2 / plan->surface->scale);
      if (within && uc_sees(plan->surface, (UcPoint){x, y}, 2)) trace_worn_cell(plan, flags, against, x, y);
      from = x + 1;
    }
  }
}

void uc_paint_region(const UcFloorPlan *plan, int flags, UcColour colour) {
  uc_fill(plan->surface, colour);
  trace_region(plan, flags, 0);
}

void uc_paint_border(const UcFloorPlan *plan, int flags, int against, UcColour colour, double width) {
  uc_stroke(plan->surface, colour, uc_at_least(plan->surface, width, 0.7));
  trace_region(plan, flags, against);
}
