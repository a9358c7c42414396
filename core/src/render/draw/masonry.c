// Floors and walls.
#include "render/draw/map.h"

#include "render/draw/glyphs.h"
#include "render/draw/regions.h"

#define GRID_LINE 0.03
#define SHADOW_DEPTH 0.3

/** Adds each run of cells that have the flag, along rows or down columns: as an area, or as its north or west side. */
static void trace_runs(const UcFloorPlan *plan, int flag, bool down, double thickness,
                       void (*trace)(UcSurface *, UcArea, double)) {
  UcBox box = plan->box;
  if (!(plan->has & flag)) return;
  int lines = down ? box.w : box.h, length = down ? box.h : box.w;
  for (int line = 0; line < lines; line++) {
    for (int from = 0, to = 0; to <= length; to++) {
      if (to < length && plan->spots[down ? to * box.w + line : line * box.w + to].is & flag) continue;
      UcArea side = down ? (UcArea){box.x + line, box.y + from, box.x + line, box.y + to}
                         : (UcArea){box.x + from, box.y + line, box.x + to, box.y + line};
      if (to > from) trace(plan->surface, side, thickness);
      from = to + 1;
    }
  }
}

static void trace_below(UcSurface *surface, UcArea side, double depth) {
  side.bottom += depth;
  uc_rect(surface, side);
}

static void trace_sides(const UcFloorPlan *plan, int north, int west, double thickness) {
  trace_runs(plan, north, false, thickness, uc_bar);
  trace_runs(plan, west, true, thickness, uc_bar);
}

static void rule_upper_storey(const UcFloorPlan *plan, int x, int y, int is) {
  (void)is;
  UcPoint from = {x, y + 1}, to = {x + 1, y};
  const UcArcs *arcs = uc_spot(plan, x, y).arcs;
  uc_segment(plan->surface, arcs ? uc_within_arcs(arcs, from, 0) : from, arcs ? uc_within_arcs(arcs, to, 0) : to);
}

static void rule_curved_cell(const UcFloorPlan *plan, int x, int y, int is) {
  const UcArcs *arcs = uc_spot(plan, x, y).arcs;
  for (int west = 0; west < 2; west++) {
    UcPoint from = uc_cut_by_arcs(arcs, (UcPoint){x, y}, west),
            to = uc_cut_by_arcs(arcs, (UcPoint){x + !west, y + west}, west);
    if (uc_distance(from, to) > 0 && !(is & UC_GAP_NORTH << west))
      uc_bar(plan->surface, uc_area_between(from, to), GRID_LINE);
  }
}

static void wear_flagstone(const UcFloorPlan *plan, int x, int y, int is) {
  (void)is;
  double roll = uc_noise(x, y, 2);
  UcPoint at = uc_shaken((UcPoint){x + 0.5, y + 0.5}, x, y, 0.28);
  if (roll < 0.016) {
    uc_segment(plan->surface, (UcPoint){x, at.y}, at);
    uc_line(plan->surface, uc_shaken(at, y, x, 0.2));
    uc_line(plan->surface, (UcPoint){x + uc_noise(x, y, 3), y + (roll < 0.008)});
  } else if (roll < 0.12) {
    uc_circle(plan->surface, at, 0.02);
    uc_circle(plan->surface, uc_shaken(at, y, x, 0.18), 0.012);
  }
}

/** The passage from a door to its room's arc. */
static void pave_doorway(const UcFloorPlan *plan, int x, int y, int is) {
  for (int side = 0; side < UC_WALL_SIDES && is & UC_IS_INDOORS; side++) {
    UcPoint edge = {x + (side == UC_EAST), y + (side == UC_SOUTH)};
    if (!(uc_spot_is(plan, (int)edge.x, (int)edge.y) & UC_GAP_NORTH << side % 2)) continue;
    UcPoint other = uc_offset(edge, side % 2 == 0, side % 2);
    const UcArcs *arcs = uc_spot(plan, x, y).arcs;
    uc_rect(plan->surface, uc_area_with(uc_area_with(uc_area_between(edge, other), uc_onto_arcs(arcs, edge)),
                                        uc_onto_arcs(arcs, other)));
  }
}

void uc_paint_floors(const UcFloorPlan *plan) {
  uc_fill(plan->surface, uc_blend_colours(plan->theme->of[UC_FLOOR], UC_BLACK, plan->theme->for_print ? 12 : 30));
  trace_runs(plan, UC_IS_WELL, false, 1, trace_below);
  uc_fill(plan->surface, plan->theme->of[UC_FLOOR]);
  if (plan->has & UC_IS_HEWN) uc_paint_region(plan, UC_IS_INDOORS, plan->theme->of[UC_FLOOR]);
  trace_runs(plan, UC_IS_PAVED, false, 1, trace_below);
  for (int i = 0; i < plan->round_rooms.count; i++)
    uc_trace_room(plan->surface, plan->scene, plan->round_rooms.items[i], plan->box.z);
  uc_each_spot(plan, UC_IS_CURVED, pave_doorway);
}

static void cast_shadow(const UcFloorPlan *plan, int x, int y, int is) {
  const double depth = SHADOW_DEPTH;
  if (!(is & (UC_IS_PAVED | UC_IS_LAND)) || is & (UC_IS_HEWN | UC_IS_CURVED)) return;
  bool north = is & UC_BUILT_NORTH;
  if (north) uc_rect(plan->surface, (UcArea){x, y, x + 1, y + depth});
  if (is & UC_BUILT_WEST) {
    uc_rect(plan->surface, (UcArea){x, y + (north ? depth : 0), x + depth, y + 1});
  } else if (!north && (uc_spot_is(plan, x - 1, y) & UC_BUILT_NORTH || uc_spot_is(plan, x, y - 1) & UC_BUILT_WEST)) {
    uc_rect(plan->surface, (UcArea){x, y, x + depth, y + depth});
  }
}

static void cast_shaped_shadow(const UcFloorPlan *plan, int x, int y, int is) {
  const double depth = 0.8 * SHADOW_DEPTH;
  (void)is;
  for (int side = 0; side < UC_WALL_SIDES; side++) {
    UcPoint wall[3];
    // Clockwise, a wall that the light falls over runs north or east.
    if (!uc_shaped_wall(plan, x, y, side, wall) || wall[2].x - wall[0].x <= wall[2].y - wall[0].y) continue;
    uc_move(plan->surface, wall[0]);
    uc_curve(plan->surface, wall[1], wall[2]);
    uc_line(plan->surface, uc_offset(wall[2], depth, depth));
    uc_curve(plan->surface, uc_offset(wall[1], depth, depth), uc_offset(wall[0], depth, depth));
  }
}

/** A second, unsteady line along each wall makes its weight swell and thin. */
static void ink_wall(const UcFloorPlan *plan, int x, int y, int is) {
  const double shake = 0.035;
  UcPoint corner = uc_shaken((UcPoint){x, y}, x, y, shake);
  if (is & UC_BUILT_NORTH) uc_segment(plan->surface, corner, uc_shaken((UcPoint){x + 1, y}, x + 1, y, shake));
  if (is & UC_BUILT_WEST) uc_segment(plan->surface, corner, uc_shaken((UcPoint){x, y + 1}, x, y + 1, shake));
}

static void plant_posts(const UcFloorPlan *plan, int x, int y, int is) {
  for (int west = 0; west < 2; west++) {
    for (int i = 0; i < 2 && is & UC_FENCE_NORTH << west; i++) {
      uc_circle(plan->surface, (UcPoint){x + (west ? 0 : i), y + (west ? i : 0)},
                uc_at_least(plan->surface, 0.15, 1.7));
    }
  }
}

static void raise_pillar(const UcFloorPlan *plan, int x, int y, int is) {
  (void)is;
  UcGlyph pillar = uc_zoom(plan->surface) < UC_ZOOM_FOR_FINE_WORK ? "*iO0 0 9" : "#sR-9-9 18 18*iO0 0 7";
  uc_stamp(plan->surface, plan->theme, pillar, (UcStamp){{x + 0.5, y + 0.5}, 1});
}

/** A cavern's floor has no flagstones, so its grid is only a cross at each corner. */
static void mark_corner(const UcFloorPlan *plan, int x, int y, int is) {
  int around = is & uc_spot_is(plan, x - 1, y) & uc_spot_is(plan, x, y - 1) & uc_spot_is(plan, x - 1, y - 1);
  if (!(around & UC_IS_INDOORS)) return;
  uc_bar(plan->surface, (UcArea){x - 0.1, y, x + 0.1, y}, 0.03);
  uc_bar(plan->surface, (UcArea){x, y - 0.1, x, y + 0.1}, 0.03);
}

/** On paper every floor has whole squares, to count and to stand figures on. */
static void rule_rough_cell(const UcFloorPlan *plan, int x, int y, int is) {
  for (int west = 0; west < 2 && !(is & (UC_IS_PAVED | UC_IS_CURVED)); west++) {
    if (!(is & UC_WALL_NORTH << west) && uc_spot_is(plan, x - west, y - !west) & (UC_IS_INDOORS | UC_IS_LAND))
      uc_bar(plan->surface, (UcArea){x, y, x + !west, y + west}, GRID_LINE);
  }
}

void uc_paint_flagstones(const UcFloorPlan *plan) {
  UcSurface *surface = plan->surface;
  const UcTheme *theme = plan->theme;
  if (uc_zoom(surface) < UC_ZOOM_FOR_TEXTURE) return;
  UcColour ink = theme->of[UC_INK];
  uc_stroke(surface, uc_faded(ink, 16), uc_at_least(surface, 0.03, 0.7));
  uc_each_spot(plan, UC_IS_UPPER, rule_upper_storey);
  uc_fill(surface, theme->for_print ? uc_shade(theme, UC_FLOOR, UC_INK, 28) : uc_faded(ink, 13));
  trace_sides(plan, UC_IS_PAVED, UC_IS_PAVED, GRID_LINE);
  uc_each_spot(plan, UC_IS_CURVED, rule_curved_cell);
  if (theme->for_print) {
    uc_each_spot(plan, UC_IS_HEWN | UC_IS_LAND, rule_rough_cell);
    return;
  }
  uc_each_spot(plan, UC_IS_HEWN, mark_corner);
  uc_stroke(surface, uc_faded(ink, 30), 0.03);
  if (uc_zoom(surface) >= UC_ZOOM_FOR_FINE_WORK) uc_each_spot(plan, UC_IS_PAVED, wear_flagstone);
  uc_fill(surface, uc_faded(UC_BLACK, uc_is_dark(theme) ? 28 : 9));
  uc_each_spot(plan, UC_IS_PAVED | UC_IS_LAND, cast_shadow);
  uc_each_spot(plan, UC_IS_HEWN | UC_IS_CURVED, cast_shaped_shadow);
}

void uc_paint_walls(const UcFloorPlan *plan) {
  UcSurface *surface = plan->surface;
  UcColour ink = plan->theme->of[UC_INK];
  double zoom = uc_zoom(surface), weight = plan->scene->look.spares_ink   ? 0.1
                                           : zoom < UC_ZOOM_FOR_FINE_WORK ? 0.23
                                                                          : 0.18;

  uc_fill(surface, uc_shade(plan->theme, UC_WOOD, UC_INK, 70));
  trace_sides(plan, UC_FENCE_NORTH, UC_FENCE_NORTH << 1, 0.09);
  if (zoom >= UC_ZOOM_FOR_SYMBOLS) uc_each_spot(plan, UC_FENCE_NORTH | UC_FENCE_NORTH << 1, plant_posts);
  uc_each_spot(plan, UC_IS_PILLAR, raise_pillar);
  uc_fill(surface, ink);
  trace_sides(plan, UC_BUILT_NORTH, UC_BUILT_WEST, weight);
  uc_stroke(surface, ink, weight);
  if (zoom >= UC_ZOOM_FOR_FINE_WORK) uc_each_spot(plan, UC_BUILT_NORTH | UC_BUILT_WEST, ink_wall);
  uc_each_spot(plan, UC_IS_HEWN, uc_trace_shaped_walls);
  uc_stroke(surface, ink, zoom < UC_ZOOM_FOR_FINE_WORK ? weight : weight + 0.03);
  uc_each_spot(plan, UC_IS_CURVED, uc_trace_shaped_walls);
}
