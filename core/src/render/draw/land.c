// Open ground: fields, glades, roads, shores and patches.
#include "render/draw/map.h"

#include "render/draw/regions.h"
#include <math.h>

enum { CRIMSON = 0x9c3a30, PRINTED_CRIMSON = 0xb8b8b8, SUNLIGHT = 0xfdf8cf };
#define CARPET_INSET 0.5
#define CARPET_MIDDLE_INSET 0.75

static bool is_green(const UcDungeon *dungeon, const UcFillLayer *layer) {
  bool has_cliff = false;
  for (int i = 0; i < layer->palette.count; i++) {
    const UcFillTile *tile = &layer->palette.items[i];
    UcSymbol symbol = uc_symbol_of(dungeon, tile->name, UC_AS_FIELD);
    if (symbol == UC_SYMBOL_GRASS || symbol == UC_SYMBOL_TALL_GRASS || symbol == UC_SYMBOL_FLOWERS ||
        symbol == UC_SYMBOL_LEAVES)
      return true;
    has_cliff = has_cliff || (tile->kind == UC_EDGE && tile->style == UC_CLIFF);
  }
  return !has_cliff;
}

UcColour uc_land_colour(const UcFloorPlan *plan) {
  const UcTheme *theme = plan->theme;
  return is_green(plan->scene->dungeon, plan->layer) ? theme->of[UC_GRASS] : uc_shade(theme, UC_FLOOR, UC_STONE, 40);
}

void uc_paint_land(const UcFloorPlan *plan) {
  if (!plan->layer) return;
  const UcTheme *theme = plan->theme;
  UcColour land = uc_land_colour(plan), ink = theme->of[UC_INK];
  uc_paint_region(plan, UC_IS_SEA, theme->of[UC_SEA]);
  uc_paint_border(plan, UC_IS_LAND, UC_IS_SEA, uc_shade(theme, UC_SEA, UC_FLOOR, 45), 0.8);
  uc_paint_region(plan, UC_IS_WOODS, uc_blend_colours(theme->of[UC_LEAF], UC_BLACK, theme->for_print ? 0 : 35));
  uc_paint_border(plan, UC_IS_LAND, UC_IS_WOODS, uc_blend_colours(land, UC_BLACK, 15), 0.8);
  uc_paint_region(plan, UC_IS_LAND, land);
  uc_paint_border(plan, UC_IS_LAND, UC_IS_SEA, uc_shade(theme, UC_SEA, UC_INK, 70), 0.08);
  uc_paint_border(plan, UC_IS_LAND, UC_IS_CLIFF, ink, 0.17);
  uc_paint_region(plan, UC_IS_GLADE,
                  uc_blend_colours(land, SUNLIGHT,
                                   theme->for_print    ? 0
                                   : uc_is_dark(theme) ? 9
                                                       : 48));
  uc_paint_border(plan, UC_IS_GLADE, UC_IS_LAND, uc_blend_colours(land, ink, 16), 0.04);
}

static bool is_carpeted(const UcFloorPlan *plan, const UcArc *arc) {
  UcArea area = uc_area_grown(uc_arc_area(arc), -0.5);
  UcCell first = uc_cell_under((UcPoint){area.left, area.top}, 0);
  for (int y = first.y; y < area.bottom; y++) {
    for (int x = first.x; x < area.right; x++) {
      if ((uc_spot_is(plan, x, y) & (UC_IS_CURVED | UC_IS_INDOORS | UC_IS_RUG)) == (UC_IS_CURVED | UC_IS_INDOORS))
        return false;
    }
  }
  return true;
}

/** A square of carpet, unless it would reach nearer than `inset` to a round wall. */
static void lay_square(const UcFloorPlan *plan, int x, int y, UcArea square, double inset) {
  const UcArcs *arcs = uc_spot(plan, x, y).arcs;
  for (int i = 0; i < 4 && arcs; i++) {
    UcPoint corner = {i % 2 ? square.left : square.right, i / 2 ? square.top : square.bottom};
    if (uc_distance(corner, uc_within_arcs(arcs, corner, inset)) > 0.05) return;
  }
  uc_rect(plan->surface, square);
}

static void lay_round_carpets(const UcFloorPlan *plan, double inset) {
  for (int n = 0; n < plan->round_rooms.count && plan->has & UC_IS_RUG; n++) {
    UcArcs arcs = uc_room_arcs(plan->scene, plan->round_rooms.items[n], plan->box.z), laid = {0};
    for (const UcArc *arc = arcs.items; arc && arc < arcs.items + arcs.count; arc++) {
      UcPoint radii = uc_offset(arc->radii, -copysign(inset, arc->radii.x), -copysign(inset, arc->radii.y));
      if (is_carpeted(plan, arc)) laid.items[laid.count++] = (UcArc){arc->centre, radii};
    }
    uc_trace_round_floor(plan->surface, &(UcBoxes){0}, 0, &laid);
  }
}

/** A carpet stops short of the walls, so it is laid on each corner that has carpet all round. */
static void lay_carpet(const UcFloorPlan *plan, int x, int y, int is) {
  int west = uc_spot_is(plan, x - 1, y), north = uc_spot_is(plan, x, y - 1);
  bool walled = (is | west) & UC_WALL_NORTH || (is | north) & UC_WALL_WEST;
  if (!walled && west & north & uc_spot_is(plan, x - 1, y - 1) & UC_IS_RUG)
    lay_square(plan, x, y, uc_area_grown((UcArea){x, y, x, y}, 0.5), CARPET_INSET);
}

static void lay_carpet_middle(const UcFloorPlan *plan, int x, int y, int is) {
  for (int i = 0; i < 9; i++) {
    is = uc_spot_is(plan, x + i % 3 - 1, y + i / 3 - 1);
    if (!(is & UC_IS_RUG) || (i >= 3 && is & UC_WALL_NORTH) || (i % 3 && is & UC_WALL_WEST)) return;
  }
  lay_square(plan, x, y, uc_area_grown((UcArea){x, y, x + 1, y + 1}, 0.25), CARPET_MIDDLE_INSET);
}

void uc_paint_patches(const UcFloorPlan *plan) {
  const UcTheme *theme = plan->theme;
  UcColour red = theme->for_print ? PRINTED_CRIMSON : CRIMSON;
  uc_paint_region(plan, UC_IS_EARTH, uc_blend_colours(theme->of[UC_FLOOR], uc_shade(theme, UC_WOOD, UC_STONE, 45), 50));
  uc_paint_region(plan, UC_IS_MOSS, uc_shade(theme, plan->layer ? UC_GRASS : UC_FLOOR, UC_LEAF, plan->layer ? 12 : 27));
  uc_fill(plan->surface, uc_blend_colours(theme->of[UC_FLOOR], red, 48));
  uc_each_spot(plan, UC_IS_RUG, lay_carpet);
  lay_round_carpets(plan, CARPET_INSET);
  uc_fill(plan->surface, uc_blend_colours(theme->of[UC_FLOOR], red, 24));
  uc_each_spot(plan, UC_IS_RUG, lay_carpet_middle);
  lay_round_carpets(plan, CARPET_MIDDLE_INSET);
  uc_paint_region(plan, UC_IS_RED, uc_blend_colours(theme->of[UC_GOLD], red, 65));
  uc_paint_region(plan, UC_IS_POOL, theme->of[UC_SEA]);
  uc_paint_border(plan, UC_IS_POOL, UC_IS_LAND | UC_IS_INDOORS, uc_shade(theme, UC_SEA, UC_INK, 45), 0.04);
}
