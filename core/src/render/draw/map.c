#include "render/draw/map.h"

#include "render/draw/badges.h"

enum { MOST_PLAN_CELLS = 1 << 23 };

/** Adds those of the boxes that show as figures, grown by half of `thickness`. */
static void trace_boxes(UcSurface *surface, const UcBoxes *boxes, int level, double thickness) {
  for (int i = 0; i < boxes->count; i++) {
    UcArea area = uc_box_area(boxes->items[i]);
    if (!uc_on_level(boxes->items[i], level) || !uc_sees_area(surface, area, thickness + 1)) continue;
    if (thickness > 0) {
      uc_bar(surface, area, thickness);
    } else {
      uc_rect(surface, area);
    }
  }
}

/** From afar an arc can't be told from its cells, and there are too many rooms to look for one. */
static UcArcs arcs_in_sight(const UcSurface *surface, const UcScene *scene, int room, int level) {
  bool shows = room >= 0 && uc_zoom(surface) >= UC_ZOOM_FOR_WALLS &&
               uc_sees_area(surface, uc_box_area(scene->rooms[room].bounds), 1);
  return shows ? uc_room_arcs(scene, room, level) : (UcArcs){0};
}

void uc_trace_room(UcSurface *surface, const UcScene *scene, int room, int level) {
  const UcBoxes *boxes = &scene->dungeon->rooms.items[room].boxes;
  UcArcs arcs = arcs_in_sight(surface, scene, room, level);
  if (arcs.count) {
    uc_trace_round_floor(surface, boxes, level, &arcs);
  } else {
    trace_boxes(surface, boxes, level, 0);
  }
}

/** The parts of one side of a box that no other box continues. */
static void trace_side(UcSurface *surface, const UcBoxes *boxes, const UcArcs *arcs, UcBox box, UcSide side) {
  UcCell first = {box.x + (side == UC_EAST ? box.w : 0), box.y + (side == UC_SOUTH ? box.h : 0), box.z};
  UcCell outside = uc_cell_step(first, side, side == UC_NORTH || side == UC_WEST);
  int length = side % 2 ? box.h : box.w;
  for (int from = 0, to = 1; to <= length; to++) {
    bool is_wall = !uc_boxes_contain(boxes->items, boxes->count, uc_cell_along(outside, side, to - 1));
    if (is_wall && to < length && !arcs->count) continue;
    UcCell a = uc_cell_along(first, side, from), b = uc_cell_along(first, side, to - !is_wall);
    if (to - !is_wall > from) {
      UcPoint start = uc_onto_arcs(arcs, (UcPoint){a.x, a.y}), end = uc_onto_arcs(arcs, (UcPoint){b.x, b.y});
      uc_move(surface, start);
      uc_curve(surface, uc_bend_of_arcs(arcs, start, end), end);
    }
    from = to;
  }
}

static void trace_room_outline(UcSurface *surface, const UcBoxes *boxes, const UcArcs *arcs, int level) {
  for (int i = 0; i < boxes->count; i++) {
    UcBox box = boxes->items[i];
    if (!uc_on_level(box, level) || !uc_sees_area(surface, uc_box_area(box), uc_at_least(surface, 1, 3))) continue;
    box.z = level;
    for (int side = 0; side < UC_WALL_SIDES; side++) trace_side(surface, boxes, arcs, box, (UcSide)side);
  }
}

static bool is_glade(const UcFloorPlan *plan, int room) {
  return plan->layer && plan->scene->dungeon->rooms.items[room].open;
}

typedef enum Parts { BUILDINGS = 1, GLADES_AND_ROADS = 2, ALL_PARTS = 3 } Parts;

static void trace_level(const UcFloorPlan *plan, Parts parts, int level, double thickness) {
  const UcDungeon *dungeon = plan->scene->dungeon;
  for (int i = 0; i < plan->rooms.count; i++) {
    if (!(parts & (is_glade(plan, plan->rooms.items[i]) ? GLADES_AND_ROADS : BUILDINGS))) continue;
    if (thickness > 0) {
      trace_boxes(plan->surface, &dungeon->rooms.items[plan->rooms.items[i]].boxes, level, thickness);
    } else {
      uc_trace_room(plan->surface, plan->scene, plan->rooms.items[i], level);
    }
  }
  for (int i = 0; i < plan->links.count; i++) {
    const UcLink *link = &dungeon->links.items[plan->links.items[i]];
    if (!(parts & (is_glade(plan, link->a) || is_glade(plan, link->b) ? GLADES_AND_ROADS : BUILDINGS))) continue;
    trace_boxes(plan->surface, &link->corridor, level, thickness);
  }
}

static void paint_fill_from_afar(const UcFloorPlan *plan) {
  UcSurface *surface = plan->surface;
  const UcTheme *theme = plan->theme;
  const UcFillLayer *layer = plan->layer;
  static const UcPigment edges[] = {UC_LEAF, UC_STONE, UC_SEA};
  UcColour colours[UC_MAX_FILL_TILES + 1], land = uc_land_colour(plan);
  for (int i = 0; i < layer->palette.count && i < UC_MAX_FILL_TILES; i++) {
    const UcFillTile *tile = &layer->palette.items[i];
    colours[i + 1] = tile->kind == UC_EDGE ? theme->of[edges[tile->style]] : land;
  }
  UcBox box = layer->box;
  for (int y = 0; y < box.h; y++) {
    if (!uc_sees_area(surface, (UcArea){box.x, box.y + y, box.x + box.w, box.y + y + 1}, 1)) continue;
    const uint8_t *row = &layer->cells[y * box.w];
    for (int from = 0, to = 1; to <= box.w; to++) {
      if (to < box.w && (row[to] && row[from] ? colours[row[to]] == colours[row[from]] : row[to] == row[from]))
        continue;
      if (row[from]) {
        uc_fill(surface, colours[row[from]]);
        uc_rect(surface, (UcArea){box.x + from, box.y + y, box.x + to, box.y + y + 1});
      }
      from = to;
    }
  }
}

static void paint_from_afar(const UcFloorPlan *plan) {
  UcSurface *surface = plan->surface;
  const UcScene *scene = plan->scene;
  const UcTheme *theme = plan->theme;
  if (plan->layer && !scene->look.fog) paint_fill_from_afar(plan);
  if (plan->layer) {
    uc_fill(surface, uc_blend_colours(theme->of[UC_WOOD], uc_land_colour(plan), 32));
    trace_level(plan, GLADES_AND_ROADS, scene->level, 0);
  }
  // Ink first, then floors a little smaller, which leaves a wall around each box.
  double wall = uc_greater(0.16, 1 / surface->scale);
  uc_fill(surface, uc_shade(theme, UC_INK, UC_PAPER, surface->scale < 1.5 ? 35 : 10));
  trace_level(plan, BUILDINGS, scene->level, wall);
  uc_fill(surface, theme->of[UC_FLOOR]);
  for (int n = 0; n < plan->rooms.count; n++) {
    int i = plan->rooms.items[n];
    const UcBoxes *boxes = &scene->dungeon->rooms.items[i].boxes;
    if (is_glade(plan, i) || !uc_sees_area(surface, uc_box_area(scene->rooms[i].bounds), 1)) continue;
    for (int j = 0; j < boxes->count; j++) {
      UcBox box = boxes->items[j];
      UcArea area = uc_box_area(box);
      // A side where the room goes on keeps no wall.
      if (!uc_boxes_contain(boxes->items, boxes->count, (UcCell){box.x - 1, box.y + box.h / 2, box.z}))
        area.left += wall;
      if (!uc_boxes_contain(boxes->items, boxes->count, (UcCell){box.x + box.w / 2, box.y - 1, box.z}))
        area.top += wall;
      if (uc_on_level(box, scene->level) && area.left < area.right && area.top < area.bottom) uc_rect(surface, area);
    }
  }
}

static void paint_washes(const UcFloorPlan *plan) {
  for (int i = 0; i < plan->rooms.count; i++) {
    UcWash wash = uc_room_wash(plan->scene, plan->rooms.items[i]);
    if (!wash.percent) continue;
    uc_fill(plan->surface, uc_faded(wash.colour, wash.percent));
    uc_trace_room(plan->surface, plan->scene, plan->rooms.items[i], plan->scene->level);
  }
}

void uc_paint_map(UcArena *scratch, UcSurface *surface, const UcScene *scene) {
  uc_paint_paper(surface, &scene->look.theme);
  UcFloorPlan plan = uc_plan(scratch, surface, scene);
  // The level below shows faintly, so that one can tell how the two lie.
  uc_fill(surface, uc_shade(plan.theme, UC_PAPER, UC_INK, 6));
  if (!scene->look.bare && !plan.theme->for_print) trace_level(&plan, ALL_PARTS, scene->level - 1, 0);
  if (uc_zoom(surface) < UC_ZOOM_FOR_WALLS || uc_box_volume(plan.box) > MOST_PLAN_CELLS) {
    paint_from_afar(&plan);
    paint_washes(&plan);
  } else {
    uc_survey_cells(scratch, &plan);
    if (!scene->look.spares_ink) uc_paint_rock(&plan);
    uc_paint_land(&plan);
    uc_paint_roads(&plan);
    uc_paint_floors(&plan);
    uc_paint_patches(&plan);
    paint_washes(&plan);
    uc_paint_flagstones(&plan);
    uc_paint_growth(&plan);
    uc_paint_woods(&plan);
    uc_paint_furnishings(&plan);
    uc_paint_walls(&plan);
    uc_paint_doors(&plan);
  }
  uc_paint_annotations(&plan);
  uc_flush(surface);
}

void uc_paint_map_marks(UcArena *scratch, UcSurface *surface, const UcScene *scene) {
  UcFloorPlan plan = uc_plan(scratch, surface, scene);
  paint_washes(&plan);
  uc_paint_annotations(&plan);
  uc_flush(surface);
}

void uc_highlight_on_map(UcSurface *surface, const UcScene *scene, UcTarget target, bool strongly) {
  if (!uc_target_shows(scene, target)) return;
  UcColour accent = scene->look.theme.of[UC_ACCENT];
  const UcBoxes *boxes = uc_target_boxes(scene, target);
  double weight = strongly ? uc_at_least(surface, 0.2, 3) : uc_at_least(surface, 0.08, 1.5);
  uc_fill(surface, uc_faded(accent, strongly ? 16 : 9));
  UcArcs arcs = arcs_in_sight(surface, scene, target.room, scene->level);
  if (target.room >= 0) {
    uc_trace_room(surface, scene, target.room, scene->level);
  } else {
    trace_boxes(surface, boxes, scene->level, 0);
  }
  uc_stroke(surface, accent, weight);
  trace_room_outline(surface, boxes, &arcs, scene->level);
  if (target.link < 0 || boxes->count) return;
  UcDoor door = uc_main_door(&scene->dungeon->links.items[target.link], scene->level);
  if (door.width && door.at.z == scene->level) {
    uc_circle(surface, uc_door_middle(&door), uc_at_least(surface, door.width / 2.0 + 0.35, 12));
  }
}
