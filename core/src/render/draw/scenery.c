// What stands on the ground: grass, waves, trees, markers and entities.
#include "render/draw/map.h"

#include "render/draw/glyphs.h"

enum { NEEDLES = 0x1f4a45, SUNLIT_LEAVES = 0xf4f0b0 };

static const UcGlyph tuft = "~tM-3 3-5-2M0 3 0-4M3 3 5-1";
static const UcGlyph tall_tuft = "~tM-4 5Q-4 0-8-3M-1 5Q-1-2-3-7M2 5Q2-2 4-6M5 5Q5 1 8-1";
static const UcGlyph wave = "~tM-8 0Q-4-4 0 0Q4 4 8 0";
static const UcGlyph grit = "*tO-4 2 1O3-3 1O4 4 1";
static const UcGlyph unknown_thing = "#sM0-5 5 0 0 5-5 0Z";

static void trace_crown(UcSurface *surface, UcPoint at, double radius, UcPoint turn, bool spiky) {
  enum { LOBES = 9 };
  const UcPoint half_lobe = {0.93969, 0.34202};
  uc_move(surface, uc_offset(at, turn.x * radius * 0.85, turn.y * radius * 0.85));
  UcPoint tip = at;
  for (int i = 1; i <= 2 * LOBES; i++) {
    turn = (UcPoint){turn.x * half_lobe.x - turn.y * half_lobe.y, turn.x * half_lobe.y + turn.y * half_lobe.x};
    double reach = radius * (i % 2 == 0 ? 0.85 : spiky ? 0.45 : 1.1 + 0.07 * (i * i % 5));
    UcPoint point = uc_offset(at, turn.x * reach, turn.y * reach);
    if (i % 2 == 0) uc_curve(surface, tip, point);
    tip = point;
  }
}

static void paint_tree(const UcFloorPlan *plan, int x, int y, double radius, UcSymbol symbol) {
  UcSurface *surface = plan->surface;
  UcPoint at = uc_shaken((UcPoint){x + 0.5, y + 0.5}, x, y, 0.22),
          turn = uc_heading((UcPoint){0}, uc_shaken((UcPoint){0}, y, x, 1));
  if (!uc_sees(surface, at, 2)) return;
  const UcTheme *theme = plan->theme;
  bool pine = symbol == UC_SYMBOL_PINE;
  UcColour leaf = uc_blend_colours(theme->of[UC_LEAF], pine ? NEEDLES : theme->of[UC_GOLD],
                                   (int)(22 * uc_noise(x, y, 5)) + 20 * pine);
  if (theme->for_print) leaf = theme->of[pine ? UC_LEAF : UC_FLOOR];
  radius *= (pine ? 1.15 : 0.9) + 0.3 * uc_noise(x, y, 6);
  if (uc_zoom(surface) < UC_ZOOM_FOR_SYMBOLS) {
    uc_fill(surface, leaf);
    uc_circle(surface, at, radius * 0.85);
    return;
  }
  uc_fill(surface, uc_faded(UC_BLACK, 17));
  if (!theme->for_print) uc_circle(surface, uc_offset(at, 0.2 * radius, 0.26 * radius), radius * (pine ? 0.8 : 0.97));
  uc_fill(surface, leaf);
  trace_crown(surface, at, radius, turn, pine);
  uc_stroke(surface, uc_blend_colours(leaf, UC_BLACK, 62), uc_at_least(surface, 0.05, 0.75));
  trace_crown(surface, at, radius, turn, pine);
  if (theme->for_print) return;
  uc_fill(surface, uc_blend_colours(leaf, SUNLIT_LEAVES, 18));
  trace_crown(surface, uc_offset(at, -0.13 * radius, -0.15 * radius), radius * 0.55, turn, pine);
}

static void stamp_loosely(const UcFloorPlan *plan, UcGlyph glyph, int x, int y, double size, UcColour tint) {
  UcPoint at = uc_shaken(uc_standing_place(plan, (UcCell){x, y}), x, y, (1 - size) / 2);
  uc_stamp(plan->surface, plan->theme, glyph, (UcStamp){at, size, .tint = tint});
}

static const char *tile_name(const UcFloorPlan *plan, int x, int y) {
  const UcFillTile *tile = uc_fill_at(plan->scene->dungeon, (UcCell){x, y, plan->box.z});
  return tile ? tile->name : NULL;
}

/** The small marks by which a kind of ground is known. Few cells get one, so that props stand out. */
static void mark_ground(const UcFloorPlan *plan, int x, int y, const char *name) {
  double roll = uc_noise(x, y, 4);
  UcColour green = uc_shade(plan->theme, UC_LEAF, UC_INK, 18), grey = uc_shade(plan->theme, UC_STONE, UC_INK, 35);
  if (roll > 0.45 || !uc_sees(plan->surface, (UcPoint){x + 0.5, y + 0.5}, 1) || uc_spot_is(plan, x, y) & UC_IS_POOL)
    return;
  UcSymbol symbol = uc_symbol_of(plan->scene->dungeon, name, UC_AS_GROUND);
  if (symbol == UC_SYMBOL_NONE || uc_ground_flag(symbol)) return;
  UcGlyph glyph = uc_glyph_of(symbol);
  if (symbol == UC_SYMBOL_GRAVEL) {
    stamp_loosely(plan, grit, x, y, 0.9, grey);
  } else if (symbol == UC_SYMBOL_TALL_GRASS) {
    stamp_loosely(plan, tall_tuft, x, y, 0.65, green);
  } else if (glyph) {
    if (roll < 0.3) stamp_loosely(plan, glyph, x, y, 0.6, green);
  } else if (roll < 0.16) {
    bool grassy = symbol == UC_SYMBOL_GRASS;
    stamp_loosely(plan, grassy ? tuft : grit, x, y, 0.55, grassy ? green : grey);
  }
}

static void texture_cell(const UcFloorPlan *plan, int x, int y, int is) {
  if (!uc_sees(plan->surface, (UcPoint){x, y}, 2)) return;
  if (is & (UC_IS_SEA | UC_IS_POOL)) {
    if (uc_noise(x, y, 4) < 0.25) stamp_loosely(plan, wave, x, y, 0.6, uc_shade(plan->theme, UC_SEA, UC_INK, 35));
  } else if (!(is & UC_IS_INDOORS)) {
    mark_ground(plan, x, y, is & (UC_IS_EARTH | UC_IS_ROAD) ? NULL : tile_name(plan, x, y));
  }
}

static void grow_woods(const UcFloorPlan *plan, int x, int y, int is) {
  (void)is;
  // Crowns are wider than a cell, so where woods are deep every other cell is enough.
  bool alone = !(uc_spot_is(plan, x - 1, y) & uc_spot_is(plan, x + 1, y) & UC_IS_WOODS) &&
               !(uc_spot_is(plan, x, y - 1) & uc_spot_is(plan, x, y + 1) & UC_IS_WOODS);
  if ((x + y) & 1 || alone)
    paint_tree(plan, x, y, 0.98, uc_symbol_of(plan->scene->dungeon, tile_name(plan, x, y), UC_AS_WOODS));
}

void uc_paint_growth(const UcFloorPlan *plan) {
  if (uc_zoom(plan->surface) >= UC_ZOOM_FOR_TEXTURE) {
    uc_each_spot(plan, UC_IS_LAND | UC_IS_SEA | UC_IS_POOL, texture_cell);
  }
}

void uc_paint_woods(const UcFloorPlan *plan) {
  uc_each_spot(plan, UC_IS_WOODS, grow_woods);
}

static bool is_on_shown_ground(const UcFloorPlan *plan, UcCell at) {
  return at.z == plan->box.z && uc_spot_is(plan, at.x, at.y) & (UC_IS_INDOORS | UC_IS_LAND);
}

static void paint_thing(const UcFloorPlan *plan, UcCell at, UcSymbol symbol) {
  if (symbol == UC_SYMBOL_NONE || !is_on_shown_ground(plan, at) || !uc_sees(plan->surface, uc_cell_centre(at), 1.5))
    return;
  if (!plan->layer && uc_zoom(plan->surface) < UC_ZOOM_FOR_SYMBOLS) return;
  if (symbol == UC_SYMBOL_TREE || symbol == UC_SYMBOL_PINE) {
    paint_tree(plan, at.x, at.y, 0.72, symbol);
  } else if (uc_zoom(plan->surface) >= UC_ZOOM_FOR_SYMBOLS) {
    UcGlyph glyph = uc_glyph_of(symbol);
    uc_stamp(plan->surface, plan->theme, glyph ? glyph : unknown_thing, (UcStamp){uc_standing_place(plan, at), 0.92});
  }
}

void uc_paint_furnishings(const UcFloorPlan *plan) {
  const UcScene *scene = plan->scene;
  const UcDomain *domain = uc_domain(scene->dungeon);
  for (int i = 0; i < scene->patches.count; i++) {
    const UcPatch *patch = &scene->patches.items[i];
    if (!UC_IS_OVER(plan->box, patch->at) || !is_on_shown_ground(plan, patch->at)) continue;
    if (patch->blocks && !uc_ground_flag(uc_symbol_of(scene->dungeon, patch->name, UC_AS_GROUND))) {
      UcSymbol symbol = uc_symbol_of(scene->dungeon, patch->name, UC_AS_THING);
      paint_thing(plan, patch->at, symbol == UC_SYMBOL_UNKNOWN ? UC_SYMBOL_ROCK : symbol);
    } else if (uc_zoom(plan->surface) >= UC_ZOOM_FOR_TEXTURE) {
      mark_ground(plan, patch->at.x, patch->at.y, patch->name);
    }
  }
  for (int i = 0; i < domain->entities.count; i++) {
    const UcEntity *entity = &domain->entities.items[i];
    // In play the foes are the game's to draw, since they move and die.
    if (UC_IS_OVER(plan->box, entity->at) && (entity->kind != UC_SPAWNER || !scene->look.playing)) {
      paint_thing(plan, entity->at, uc_entity_style(scene->dungeon, entity).symbol);
    }
  }
  for (int i = 0; i < scene->markers.count; i++) {
    const UcMarker *marker = &scene->markers.items[i];
    if (UC_IS_OVER(plan->box, marker->at))
      paint_thing(plan, marker->at, uc_symbol_of(scene->dungeon, marker->name, UC_AS_THING));
  }
}
