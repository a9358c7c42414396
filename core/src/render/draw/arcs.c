#include "render/draw/arcs.h"

#include <math.h>

enum { LONGEST_ROUND_SIDE = 256, MOST_ROUND_BOXES = 256 };
// How far on the wrong side of an arc a cell's middle may lie. Any more, and a small diamond would pass for a circle.
#define LOOSE_FIT 0.25
#define CLOSE_FIT 0.1
// So deep the floor is unbroken. Further in there may be pillars and wells.
#define SOLID_RIM 1.5

UcArea uc_arc_area(const UcArc *arc) {
  return uc_area_between(arc->centre, uc_offset(arc->centre, arc->radii.x, arc->radii.y));
}

/** From the centre, in radii. */
static UcPoint in_radii(const UcArc *arc, UcPoint at) {
  return (UcPoint){(at.x - arc->centre.x) / arc->radii.x, (at.y - arc->centre.y) / arc->radii.y};
}

/** The point of the ellipse that lies the same way from the centre. */
static UcPoint along_radius(const UcArc *arc, UcPoint at) {
  UcPoint way = uc_heading((UcPoint){0}, in_radii(arc, at));
  return uc_offset(arc->centre, way.x * arc->radii.x, way.y * arc->radii.y);
}

double uc_arc_depth(const UcArc *arc, UcPoint at) {
  return uc_distance(arc->centre, along_radius(arc, at)) - uc_distance(arc->centre, at);
}

bool uc_is_beyond_arc(const UcArc *arc, UcPoint middle) {
  return uc_arc_depth(arc, middle) < LOOSE_FIT + CLOSE_FIT;
}

static const UcArc *arc_over(const UcArcs *arcs, UcPoint at) {
  for (const UcArc *arc = arcs->items; arc && arc < arcs->items + arcs->count; arc++) {
    UcPoint part = in_radii(arc, at);
    if (part.x >= 0 && part.x <= 1 && part.y >= 0 && part.y <= 1) return arc;
  }
  return NULL;
}

UcPoint uc_cut_by_arcs(const UcArcs *arcs, UcPoint at, bool along_column) {
  const UcArc *arc = arc_over(arcs, at);
  if (!arc || uc_arc_depth(arc, at) >= 0) return at;
  UcPoint part = in_radii(arc, at);
  if (along_column) return (UcPoint){at.x, arc->centre.y + arc->radii.y * sqrt(1 - part.x * part.x)};
  return (UcPoint){arc->centre.x + arc->radii.x * sqrt(1 - part.y * part.y), at.y};
}

UcPoint uc_onto_arcs(const UcArcs *arcs, UcPoint corner) {
  const UcArc *arc = arc_over(arcs, corner);
  if (!arc || !uc_is_beyond_arc(arc, uc_offset(corner, copysign(0.5, arc->radii.x), copysign(0.5, arc->radii.y))))
    return corner;
  // The outermost walls hold the doors, whose passages should run straight on to the arc.
  UcPoint part = in_radii(arc, corner);
  return part.x == 1 || part.y == 1 ? uc_cut_by_arcs(arcs, corner, part.y == 1) : along_radius(arc, corner);
}

UcPoint uc_bend_of_arcs(const UcArcs *arcs, UcPoint from, UcPoint to) {
  UcPoint middle = uc_between(from, to, 0.5);
  const UcArc *arc = arc_over(arcs, middle);
  bool follows = arc && fabs(uc_arc_depth(arc, from)) + fabs(uc_arc_depth(arc, to)) < CLOSE_FIT;
  return follows ? uc_between(middle, along_radius(arc, middle), 2) : middle;
}

UcPoint uc_within_arcs(const UcArcs *arcs, UcPoint at, double margin) {
  const UcArc *arc = arc_over(arcs, at);
  if (!arc) return at;
  double lack = margin - uc_arc_depth(arc, at);
  return lack > 0 ? uc_between(at, arc->centre, lack / uc_distance(at, arc->centre)) : at;
}

void uc_trace_round_floor(UcSurface *surface, const UcBoxes *boxes, int level, const UcArcs *arcs) {
  enum { PIECES = 6 };
  // The pieces overlap, so a wash is even only if they come in one path.
  uc_flush(surface);
  for (const UcArc *arc = arcs->items; arc && arc < arcs->items + arcs->count; arc++) {
    UcPoint radii = arc->radii, lap = {-copysign(0.4, radii.x), -copysign(0.4, radii.y)};
    UcPoint ends[] = {uc_offset(arc->centre, radii.x, 0), uc_offset(arc->centre, 0, radii.y)};
    int first = radii.x * radii.y < 0; // clockwise
    UcPoint from = ends[first], hub = uc_offset(arc->centre, lap.x, lap.y);
    uc_move(surface, hub);
    uc_line(surface, first ? (UcPoint){hub.x, from.y} : (UcPoint){from.x, hub.y});
    uc_line(surface, from);
    for (int i = 1; i <= PIECES; i++) {
      UcPoint to = along_radius(arc, uc_between(ends[first], ends[!first], (double)i / PIECES));
      uc_curve(surface, uc_bend_of_arcs(arcs, from, to), to);
      from = to;
    }
    uc_line(surface, first ? (UcPoint){from.x, hub.y} : (UcPoint){hub.x, from.y});
  }
  // The rest goes by half rows, since a centre may lie in the middle of a cell.
  for (const UcBox *box = boxes->items; box && box < boxes->items + boxes->count; box++) {
    for (int half = 0; half < 2 * box->h && level >= box->z && level < box->z + box->levels; half++) {
      UcArea row = {box->x, box->y + half / 2.0, box->x + box->w, box->y + (half + 1) / 2.0};
      for (const UcArc *arc = arcs->items; arc && arc < arcs->items + arcs->count; arc++) {
        if (!uc_areas_overlap(uc_arc_area(arc), row)) continue;
        *(arc->radii.x < 0 ? &row.left : &row.right) = arc->centre.x;
      }
      if (row.left < row.right) uc_rect(surface, row);
    }
  }
}

// ---- Finding them

typedef struct ArcFinder {
  const UcBoxes *boxes;
  int level;
  UcArcs arcs;
} ArcFinder;

/** The middle of a cell, counted from the corner that an arc cuts off. */
static UcPoint from_cut_corner(const UcArc *arc, int column, int row) {
  return uc_offset(arc->centre, arc->radii.x - copysign(column + 0.5, arc->radii.x),
                   arc->radii.y - copysign(row + 0.5, arc->radii.y));
}

static bool has_floor(const ArcFinder *finder, const UcArc *arc, int column, int row) {
  UcCell cell = uc_cell_under(from_cut_corner(arc, column, row), finder->level);
  return uc_boxes_contain(finder->boxes->items, finder->boxes->count, cell);
}

/** How many cells are missing from the corner along its row and its column. */
static UcCell cut_of(const ArcFinder *finder, const UcArc *arc) {
  UcCell cut = {0};
  while (cut.x < fabs(arc->radii.x) && !has_floor(finder, arc, cut.x, 0)) cut.x++;
  while (cut.y < fabs(arc->radii.y) && !has_floor(finder, arc, 0, cut.y)) cut.y++;
  return cut;
}

/** A square notch is more often meant as one, so it must fit exactly, and counts only where `takes_notch`. */
static bool arc_fits(const ArcFinder *finder, const UcArc *arc, double slack, bool takes_notch) {
  for (int i = 0; i < finder->arcs.count; i++) {
    if (uc_areas_overlap(uc_arc_area(arc), uc_arc_area(&finder->arcs.items[i]))) return false;
  }
  UcCell cut = cut_of(finder, arc);
  bool is_notch = !has_floor(finder, arc, cut.x - 1, cut.y - 1);
  if (!cut.x || (is_notch && !takes_notch)) return false;
  for (int row = 0; row + 0.5 <= fabs(arc->radii.y); row++) {
    for (int column = 0; column + 0.5 <= fabs(arc->radii.x); column++) {
      double depth = uc_arc_depth(arc, from_cut_corner(arc, column, row));
      if (depth > SOLID_RIM) break;
      if (fabs(depth) > (is_notch ? 0 : slack) && has_floor(finder, arc, column, row) != (depth > 0)) return false;
    }
  }
  return true;
}

/** Takes all of the quarters in `wanted`, a bit for each from the north-west clockwise, or none. */
static void try_ellipse(ArcFinder *finder, UcArc ellipse, int wanted, double slack, bool takes_notch) {
  int before = finder->arcs.count;
  for (int quarter = 0; quarter < 4; quarter++) {
    UcArc arc = {ellipse.centre,
                 {quarter % 3 ? ellipse.radii.x : -ellipse.radii.x, quarter / 2 ? ellipse.radii.y : -ellipse.radii.y}};
    if (!(wanted >> quarter & 1)) continue;
    if (!arc_fits(finder, &arc, slack, takes_notch)) {
      finder->arcs.count = before;
      return;
    }
    finder->arcs.items[finder->arcs.count++] = arc;
  }
}

static UcBox floor_within(const ArcFinder *finder, UcBox window) {
  UcBox bounds = {0};
  for (const UcBox *box = finder->boxes->items; box && box < finder->boxes->items + finder->boxes->count; box++) {
    if (uc_boxes_overlap(*box, window)) bounds = uc_box_union(bounds, uc_box_common(*box, window));
  }
  return bounds;
}

/** A half circle or a flatter curve across the outermost rows of a side, which may be narrower than the room. */
static void try_round_end(ArcFinder *finder, UcBox bounds, UcSide side) {
  bool upright = side % 2;
  int width = upright ? bounds.h : bounds.w, before = finder->arcs.count;
  UcCell out = uc_side_steps[side];
  for (int rows = uc_min((width + 1) / 2, upright ? bounds.w : bounds.h); rows > 1; rows--) {
    UcBox end =
        floor_within(finder, uc_box_moved(bounds, (UcCell){out.x * (bounds.w - rows), out.y * (bounds.h - rows)}));
    double across = (upright ? end.h : end.w) / 2.0, deep = uc_lesser(rows, across), back = rows / 2.0 - deep;
    if (deep < 2 || deep < 0.6 * across || rows > across + 0.5) continue;
    // A wall that narrows again at once is a row of niches.
    int inward = side == UC_NORTH || side == UC_WEST ? rows : 1;
    UcBox next = floor_within(finder, uc_door_strip(uc_box_origin(end), side, (int)(2 * across), -inward, -inward));
    if (next.w && (upright ? next.h : next.w) < 2 * across) continue;
    UcArc ellipse = {uc_offset(uc_area_centre(uc_box_area(end)), out.x * back, out.y * back),
                     {upright ? deep : across, upright ? across : deep}};
    try_ellipse(finder, ellipse, 0x33 << side >> 4, 2 * across < width ? CLOSE_FIT : LOOSE_FIT, across < 3);
    if (finder->arcs.count > before) return;
  }
}

/** A quarter circle of radius r leaves out about r - √r cells of its outermost row. */
static double radius_for_cut(int cut, double most) {
  return uc_lesser(floor(cut + sqrt(cut) + 1), most);
}

UcArcs uc_find_arcs(const UcBoxes *boxes, int level) {
  ArcFinder finder = {boxes, level};
  if (boxes->count < 2 || boxes->count > MOST_ROUND_BOXES) return finder.arcs;
  UcBox bounds = uc_boxes_bounds(boxes->items, boxes->count);
  bounds.z = level;
  bounds.levels = 1;
  bounds = floor_within(&finder, bounds);
  if (uc_min(bounds.w, bounds.h) < 3 || uc_max(bounds.w, bounds.h) > LONGEST_ROUND_SIDE) return finder.arcs;
  UcArc whole = {uc_area_centre(uc_box_area(bounds)), {bounds.w / 2.0, bounds.h / 2.0}};
  try_ellipse(&finder, whole, 0xf, LOOSE_FIT, true);
  if (finder.arcs.count) return finder.arcs;
  for (int side = 0; side < UC_WALL_SIDES; side++) try_round_end(&finder, bounds, (UcSide)side);
  for (int quarter = 0; quarter < 4; quarter++) {
    UcPoint way = {quarter % 3 ? 1 : -1, quarter / 2 ? 1 : -1};
    UcCell cut = cut_of(&finder, &(UcArc){whole.centre, {way.x * whole.radii.x, way.y * whole.radii.y}});
    UcPoint radii = {radius_for_cut(cut.x, whole.radii.x), radius_for_cut(cut.y, whole.radii.y)};
    UcPoint centre = uc_offset(whole.centre, way.x * (whole.radii.x - radii.x), way.y * (whole.radii.y - radii.y));
    try_ellipse(&finder, (UcArc){centre, radii}, 1 << quarter, LOOSE_FIT, false);
  }
  return finder.arcs;
}
