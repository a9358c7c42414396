// Open ground: fields, glades, roads, shores and patches.
#include "render/draw/map.h"

#include "render/draw/regions.h"

enum { CRIMSON = 0x9c3a30, SUNLIGHT = 0xfdf8cf };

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

/** Roads run on into the middle of a glade, where they meet. */
static void paint_tracks(const UcFloorPlan *plan, UcColour colour) {
  const UcScene *scene = plan->scene;
  for (int n = 0; n < plan->rooms.count; n++) {
    int room = plan->rooms.items[n];
    if (!scene->dungeon->rooms.items[room].open) continue;
    for (int i = scene->adjacency.first[room]; i < scene->adjacency.first[room + 1]; i++) {
      const UcLink *link = &scene->dungeon->links.items[scene->adjacency.links[i]];
      const UcDoor *door = &link->doors[link->b == room];
      if (door->at.z != scene->level || door->side >= UC_UP || link->kind == UC_HIDDEN) continue;
      UcPoint mouth = uc_door_middle(door), centre = scene->rooms[room].centre;
      UcCell out = uc_side_steps[door->side];
      double reach = uc_distance(mouth, centre) / 2;
      if (!uc_sees(plan->surface, centre, 2 * reach + door->width)) continue;
      uc_stroke(plan->surface, colour, 0.9 * door->width);
      uc_segment(plan->surface, link->corridor.count ? uc_offset(mouth, out.x / 2.0, out.y / 2.0) : mouth, mouth);
      uc_curve(plan->surface, uc_shaken(uc_offset(mouth, -out.x * reach, -out.y * reach), door->at.x, door->at.y, 0.5),
               centre);
    }
  }
}

void uc_paint_land(const UcFloorPlan *plan) {
  if (!plan->layer) return;
  const UcTheme *theme = plan->theme;
  UcColour land = uc_land_colour(plan), ink = theme->of[UC_INK];
  uc_paint_region(plan, UC_IS_SEA, theme->of[UC_SEA]);
  uc_paint_border(plan, UC_IS_LAND, UC_IS_SEA, uc_shade(theme, UC_SEA, UC_FLOOR, 45), 0.8);
  uc_paint_region(plan, UC_IS_WOODS, uc_blend_colours(theme->of[UC_LEAF], UC_BLACK, 35));
  uc_paint_border(plan, UC_IS_LAND, UC_IS_WOODS, uc_blend_colours(land, UC_BLACK, 15), 0.8);
  uc_paint_region(plan, UC_IS_LAND, land);
  uc_paint_border(plan, UC_IS_LAND, UC_IS_SEA, uc_shade(theme, UC_SEA, UC_INK, 70), 0.08);
  uc_paint_border(plan, UC_IS_LAND, UC_IS_CLIFF, ink, 0.17);
  uc_paint_region(plan, UC_IS_GLADE, uc_blend_colours(land, SUNLIGHT, uc_is_dark(theme) ? 9 : 48));
  uc_paint_border(plan, UC_IS_GLADE, UC_IS_LAND, uc_blend_colours(land, ink, 16), 0.04);
  UcColour road = uc_blend_colours(theme->of[UC_WOOD], land, 32);
  uc_paint_region(plan, UC_IS_ROAD, road);
  paint_tracks(plan, road);
}

/** A carpet stops short of the walls, so it is laid on each corner that has carpet all round. */
static void lay_carpet(const UcFloorPlan *plan, int x, int y, int is) {
  int west = uc_spot_is(plan, x - 1, y), north = uc_spot_is(plan, x, y - 1);
  bool walled = (is | west) & UC_WALL_NORTH || (is | north) & UC_WALL_WEST;
  if (!walled && west & north & uc_spot_is(plan, x - 1, y - 1) & UC_IS_RUG) {
    uc_rect(plan->surface, uc_area_grown((UcArea){x, y, x, y}, 0.5));
  }
}

static void lay_carpet_middle(const UcFloorPlan *plan, int x, int y, int is) {
  for (int i = 0; i < 9; i++) {
    is = uc_spot_is(plan, x + i % 3 - 1, y + i / 3 - 1);
    if (!(is & UC_IS_RUG) || (i >= 3 && is & UC_WALL_NORTH) || (i % 3 && is & UC_WALL_WEST)) return;
  }
  uc_rect(plan->surface, uc_area_grown((UcArea){x, y, x + 1, y + 1}, 0.25));
}

void uc_paint_patches(const UcFloorPlan *plan) {

  const UcTheme *theme = plan->theme;
  uc_paint_region(plan, UC_IS_EARTH, uc_blend_colours(theme->of[UC_FLOOR], uc_shade(theme, UC_WOOD, UC_STONE, 45), 50));
  uc_paint_region(plan, UC_IS_MOSS, uc_shade(theme, plan->layer ? UC_GRASS : UC_FLOOR, UC_LEAF, plan->layer ? 12 : 27));
  uc_fill(plan->surface, uc_blend_colours(theme->of[UC_FLOOR], CRIMSON, 48));
  uc_each_spot(plan, UC_IS_RUG, lay_carpet);
  uc_fill(plan->surface, uc_blend_colours(theme->of[UC_FLOOR], CRIMSON, 24));
  uc_each_spot(plan, UC_IS_RUG, lay_carpet_middle);
  uc_paint_region(plan, UC_IS_RED, uc_blend_colours(theme->of[UC_GOLD], CRIMSON, 65));
  uc_paint_region(plan, UC_IS_POOL, theme->of[UC_SEA]);
  uc_paint_border(plan, UC_IS_POOL, UC_IS_LAND | UC_IS_INDOORS, uc_shade(theme, UC_SEA, UC_INK, 45), 0.04);
}
