// Open ground: fields, glades, roads, shores and patches, with the grid's corners worn off.
#include "draw/map.h"

#include "draw/glyphs.h"

/** A corner of the grid, moved so that the edge of the cells with the flags looks grown rather than built. */
static UcPoint worn_corner(const UcPlan *plan, int flags, int x, int y) {
  int count = 0;
  UcPoint pull = {0};
  for (int i = 0; i < 4; i++) {
    if (!(uc_spot_is(plan, x - i % 2, y - i / 2) & flags)) continue;
    count++;
    pull = uc_offset(pull, i % 2 ? -1 : 1, i / 2 ? -1 : 1);
  }
  if (count == 4 || uc_spot_is(plan, x, y) & (UC_WALL_NORTH | UC_WALL_WEST)) return (UcPoint){x, y};
  double by = count == 1 ? 0.26 : count == 3 ? -0.26 : 0;
  return uc_shaken((UcPoint){x + pull.x * by, y + pull.y * by}, x, y, 0.14);
}

/** Adds a cell's shape; or, if `against` has flags, just its sides toward cells that have one. */
static void trace_worn_cell(const UcPlan *plan, int flags, int against, int x, int y) {
  UcSurface *surface = plan->surface;
  UcPoint from = worn_corner(plan, flags, x, y);
  if (!against) uc_move(surface, from);
  for (int side = 0; side < UC_WALL_SIDES; side++) {
    UcCell out = uc_side_steps[side];
    UcPoint to = worn_corner(plan, flags, x + (side < 2), y + (side == 1 || side == 2));
    int beyond = uc_spot_is(plan, x + out.x, y + out.y);
    // Inner sides bulge a little too, so that neighbours overlap and no seam shows between them.
    double bulge = beyond & flags ? uc_lesser(0.4, 4 / surface->scale) : 0.3 * uc_noise(x, y, side) - 0.04;
    bool traced = !against || (beyond & against && !(beyond & flags));
    if (traced && against) uc_move(surface, from);
    if (traced) uc_curve(surface, uc_offset(uc_between(from, to, 0.5), out.x * bulge, out.y * bulge), to);
    from = to;
  }
}

static bool is_surrounded(const UcPlan *plan, int flags, int x, int y) {
  for (int i = 0; i < 9; i++) {
    if (!(uc_spot_is(plan, x + i % 3 - 1, y + i / 3 - 1) & flags)) return false;
  }
  return true;
}

static void trace_region(const UcPlan *plan, int flags, int against) {
  UcBox box = plan->box;
  for (int y = box.y; y < box.y + box.h; y++) {
    for (int from = box.x, x = box.x; x < box.x + box.w; x++) {
      bool within = uc_spot_is(plan, x, y) & flags;
      if (within && is_surrounded(plan, flags, x, y)) continue;
      if (x > from && !against) uc_bar(plan->surface, (UcArea){from, y, x, y + 1}, 2 / plan->surface->scale);
      if (within && uc_sees(plan->surface, (UcPoint){x, y}, 2)) trace_worn_cell(plan, flags, against, x, y);
      from = x + 1;
    }
  }
}

static void paint_region(const UcPlan *plan, int flags, UcColour colour) {
  uc_fill(plan->surface, colour);
  trace_region(plan, flags, 0);
}

static void paint_border(const UcPlan *plan, int flags, int against, UcColour colour, double width) {
  uc_stroke(plan->surface, colour, uc_at_least(plan->surface, width, 0.7));
  trace_region(plan, flags, against);
}

static bool is_green(const UcFillLayer *layer) {
  bool has_cliff = false;
  for (int i = 0; i < layer->palette.count; i++) {
    const UcFillTile *tile = &layer->palette.items[i];
    if (uc_name_suggests(tile->name, "grass meadow lea flower")) return true;
    has_cliff = has_cliff || (tile->kind == UC_EDGE && tile->style == UC_CLIFF);
  }
  return !has_cliff;
}

UcColour uc_land_colour(const UcTheme *theme, const UcFillLayer *layer) {
  return is_green(layer) ? theme->of[UC_GRASS] : uc_shade(theme, UC_FLOOR, UC_STONE, 40);
}

void uc_paint_land(const UcPlan *plan) {
  if (!plan->layer) return;
  const UcTheme *theme = plan->theme;
  UcColour land = uc_land_colour(theme, plan->layer), ink = theme->of[UC_INK];
  paint_region(plan, UC_IS_SEA, theme->of[UC_SEA]);
  paint_border(plan, UC_IS_LAND, UC_IS_SEA, uc_shade(theme, UC_SEA, UC_FLOOR, 45), 0.8);
  paint_region(plan, UC_IS_WOODS, uc_blend(theme->of[UC_LEAF], UC_BLACK, 35));
  paint_border(plan, UC_IS_LAND, UC_IS_WOODS, uc_blend(land, UC_BLACK, 15), 0.8);
  paint_region(plan, UC_IS_LAND, land);
  paint_border(plan, UC_IS_LAND, UC_IS_SEA, uc_shade(theme, UC_SEA, UC_INK, 70), 0.08);
  paint_border(plan, UC_IS_LAND, UC_IS_CLIFF, ink, 0.17);
  paint_region(plan, UC_IS_GLADE, uc_blend(land, theme->of[UC_FLOOR], is_green(plan->layer) ? 50 : 100));
  paint_border(plan, UC_IS_GLADE | UC_IS_EARTH, UC_IS_LAND, uc_blend(land, ink, 25), 0.04);
}

void uc_paint_patches(const UcPlan *plan) {
  if (!plan->layer && !plan->scene->patches.count) return;
  const UcTheme *theme = plan->theme;
  paint_region(plan, UC_IS_EARTH, uc_shade(theme, UC_FLOOR, UC_WOOD, 50));
  paint_region(plan, UC_IS_MOSS, uc_shade(theme, UC_GRASS, UC_LEAF, plan->layer ? 25 : 0));
  paint_region(plan, UC_IS_RED, uc_shade(theme, UC_FLOOR, UC_ACCENT, 35));
  paint_region(plan, UC_IS_POOL, theme->of[UC_SEA]);
  paint_border(plan, UC_IS_POOL, UC_IS_LAND | UC_IS_INDOORS, uc_shade(theme, UC_SEA, UC_INK, 45), 0.04);
}
