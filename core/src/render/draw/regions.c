#include "render/draw/regions.h"

static bool plan_has_wall(const UcFloorPlan *plan, int x, int y, int side) {
  return uc_spot_is(plan, x + (side == UC_EAST), y + (side == UC_SOUTH)) & UC_WALL_NORTH << side % 2;
}

/** Whether the walls at a cell's north-west corner are rough. Where masonry meets rock, they keep to the grid. */
static bool is_rough_at(const UcFloorPlan *plan, int x, int y) {
  if (!plan->rough) return false;
  int around = 0;
  for (int i = 0; i < 4; i++) around |= uc_spot_is(plan, x - i % 2, y - i / 2);
  return !(around & UC_IS_PAVED);
}

/** A corner on a wall stays on the grid, unless the walls are rough: then it cuts across a bend. */
static bool wall_corner(const UcFloorPlan *plan, int x, int y, UcPoint *corner) {
  int walls = 0;
  UcPoint pull = {0};
  for (int arm = 0; arm < UC_WALL_SIDES; arm++) {
    int is = uc_spot_is(plan, x - (arm == UC_WEST), y - (arm == UC_NORTH)), upright = arm % 2 == 0;
    if (!(is & UC_WALL_NORTH << upright)) continue;
    walls++;
    pull = uc_offset(pull, uc_side_steps[arm].x, uc_side_steps[arm].y);
  }
  double by = walls == 2 ? 0.22 : 0;
  *corner =
      is_rough_at(plan, x, y) ? uc_shaken((UcPoint){x + pull.x * by, y + pull.y * by}, x, y, 0.11) : (UcPoint){x, y};
  return walls;
}

static UcPoint worn_corner(const UcFloorPlan *plan, int flags, int x, int y) {
  int count = 0;
  UcPoint pull = {0}, corner;
  if (wall_corner(plan, x, y, &corner)) return corner;
  for (int i = 0; i < 4; i++) {
    if (!(uc_spot_is(plan, x - i % 2, y - i / 2) & flags)) continue;
    count++;
    pull = uc_offset(pull, i % 2 ? -1 : 1, i / 2 ? -1 : 1);
  }
  double by = count == 1 ? 0.26 : count == 3 ? -0.26 : 0;
  return uc_shaken((UcPoint){x + pull.x * by, y + pull.y * by}, x, y, count == 4 ? 0 : 0.14);
}

/** The control point of a wall's curve, which is the same from both of its sides. */
static UcPoint wall_bend(const UcFloorPlan *plan, UcPoint from, UcPoint to, int x, int y, int side) {
  UcCell out = uc_side_steps[side];
  bool rough = plan->rough && !((uc_spot_is(plan, x, y) | uc_spot_is(plan, x + out.x, y + out.y)) & UC_IS_PAVED);
  return uc_shaken(uc_between(from, to, 0.5), 2 * y + (side == UC_SOUTH) * 2 + side % 2, x + (side == UC_EAST),
                   rough ? 0.2 : 0);
}

void uc_trace_rough_walls(const UcFloorPlan *plan, int x, int y, int is) {
  for (int west = 0; west < 2; west++) {
    if (!(is & UC_WALL_NORTH << west)) continue;
    UcPoint from = worn_corner(plan, 0, x, y), to = worn_corner(plan, 0, x + !west, y + west);
    uc_move(plan->surface, from);
    uc_curve(plan->surface, wall_bend(plan, from, to, x, y, west ? UC_WEST : UC_NORTH), to);
  }
}

/** Adds a cell's shape; or, if `against` has flags, just its sides toward cells that have one. */
static void trace_worn_cell(const UcFloorPlan *plan, int flags, int against, int x, int y) {
  UcSurface *surface = plan->surface;
  UcPoint from = worn_corner(plan, flags, x, y);
  if (!against) uc_move(surface, from);
  for (int side = 0; side < UC_WALL_SIDES; side++) {
    UcCell out = uc_side_steps[side];
    UcPoint to = worn_corner(plan, flags, x + (side < 2), y + (side == 1 || side == 2));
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
    if (!(uc_spot_is(plan, x + i % 3 - 1, y + i / 3 - 1) & flags)) return false;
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
