#include "render/draw/plan.h"

#include "base/context.h"
#include "model/mouths.h"

enum { PLAN_MARGIN = 4, SIGHT = 4, SIGN_PIXELS = 48 };

/** The window's cells that lie within `margin` of the dungeon, and as many around them. */
static UcBox window_box(const UcSurface *surface, const UcScene *scene, int margin) {
  UcArea window = surface->window, bounds = uc_box_area(scene->bounds);
  double left = uc_greater(window.left, bounds.left), right = uc_lesser(window.right, bounds.right);
  double top = uc_greater(window.top, bounds.top), bottom = uc_lesser(window.bottom, bounds.bottom);
  if (left > right + margin || top > bottom + margin) return (UcBox){0};
  UcCell low = uc_cell_under((UcPoint){left, top}, scene->level), high = uc_cell_under((UcPoint){right, bottom}, 0);
  return uc_box_grown((UcBox){low.x, low.y, low.z, high.x - low.x + 1, high.y - low.y + 1, 1}, margin);
}

/** The cells over or under both boxes, on one level. */
static UcBox shared_part(UcBox a, UcBox b, int level) {
  int x = uc_max(a.x, b.x), y = uc_max(a.y, b.y);
  return (UcBox){x, y, level, uc_max(0, uc_min(a.x + a.w, b.x + b.w) - x), uc_max(0, uc_min(a.y + a.h, b.y + b.h) - y),
                 1};
}

static int64_t cells_within(const UcBoxes *boxes, UcBox window) {
  int64_t cells = 0;
  for (int i = 0; i < boxes->count; i++) {
    if (uc_boxes_overlap(boxes->items[i], window)) cells += uc_box_volume(shared_part(boxes->items[i], window, 0));
  }
  return cells;
}

/** A forged file can pile rooms on each other, and painting each in turn would take hours. */
static void refuse_piles(UcContext *context, const UcFloorPlan *plan, UcBox window) {
  const UcDungeon *dungeon = plan->scene->dungeon;
  int64_t cells = 0;
  for (int i = 0; i < plan->rooms.count; i++)
    cells += cells_within(&dungeon->rooms.items[plan->rooms.items[i]].boxes, window);
  for (int i = 0; i < plan->links.count; i++)
    cells += cells_within(&dungeon->links.items[plan->links.items[i]].corridor, window);
  if (cells > 2 * uc_box_volume(window))
    uc_fail(context, UC_INVALID, NULL, "The dungeon's rooms or corridors overlap.");
}

/** A tool that draws its own walls over a bare picture needs them on the grid. */
static bool is_hewn(const UcScene *scene, int room) {
  return !scene->look.bare && (scene->is_cavern || scene->dungeon->rooms.items[room].cave);
}

static int indoors(bool hewn) {
  return UC_IS_INDOORS | (hewn ? UC_IS_HEWN : UC_IS_PAVED);
}

UcFloorPlan uc_plan(UcArena *arena, UcSurface *surface, const UcScene *scene) {
  const UcDungeon *dungeon = scene->dungeon;
  UcFloorPlan plan = {arena, surface, scene, &scene->look.theme, uc_fill_layer(dungeon, scene->level)};
  plan.box = window_box(surface, scene, PLAN_MARGIN);
  plan.near = window_box(surface, scene, (int)uc_at_least(surface, PLAN_MARGIN + SIGHT, SIGN_PIXELS));
  UcBox reach = plan.near;
  reach.z--;
  reach.levels++;
  for (int i = 0; i < dungeon->rooms.count; i++) {
    if (uc_boxes_overlap(scene->rooms[i].bounds, reach) && uc_room_shows(scene, i)) UC_PUSH(arena, plan.rooms, i);
  }
  for (int i = 0; i < dungeon->links.count; i++) {
    if (uc_boxes_overlap(scene->link_bounds[i], reach) && uc_link_shows(scene, i)) UC_PUSH(arena, plan.links, i);
  }
  refuse_piles(arena->context, &plan, reach);
  return plan;
}

static UcPlanCell *spot_at(const UcFloorPlan *plan, int x, int y) {
  unsigned column = (unsigned)(x - plan->box.x), row = (unsigned)(y - plan->box.y), width = (unsigned)plan->box.w;
  return column < width && row < (unsigned)plan->box.h ? &plan->spots[row * width + column] : NULL;
}

int uc_spot_is(const UcFloorPlan *plan, int x, int y) {
  const UcPlanCell *spot = spot_at(plan, x, y);
  return spot ? spot->is : 0;
}

UcPlanCell uc_spot(const UcFloorPlan *plan, int x, int y) {
  const UcPlanCell *spot = spot_at(plan, x, y);
  return spot ? *spot : (UcPlanCell){0};
}

UcPoint uc_standing_place(const UcFloorPlan *plan, UcCell cell) {
  UcPlanCell spot = uc_spot(plan, cell.x, cell.y);
  return spot.owner && spot.arcs ? uc_within_arcs(spot.arcs, uc_cell_centre(cell), 0.56) : uc_cell_centre(cell);
}

UcArcs uc_room_arcs(const UcScene *scene, int room, int level) {
  const UcRoom *shown = &scene->dungeon->rooms.items[room];
  bool is_built = !scene->is_cavern && !shown->cave && !(shown->open && uc_fill_layer(scene->dungeon, level));
  return is_built ? uc_find_arcs(&shown->boxes, level) : (UcArcs){0};
}

static bool is_outdoors(const UcFloorPlan *plan, const UcLink *link) {
  const UcRoom *rooms = plan->scene->dungeon->rooms.items;
  return plan->layer && (rooms[link->a].open || rooms[link->b].open);
}

bool uc_winds(const UcFloorPlan *plan, int link) {
  enum { MOST_TURNS = 64 };
  const UcLink *road = &plan->scene->dungeon->links.items[link];
  return is_outdoors(plan, road) && plan->scene->link_bounds[link].levels == 1 && road->corridor.count < MOST_TURNS;
}

void uc_each_spot(const UcFloorPlan *plan, int flags, UcSpotPainter *paint) {
  const UcPlanCell *spot = plan->spots;
  if (!(plan->has & flags)) return;
  for (int y = plan->box.y; y < plan->box.y + plan->box.h; y++) {
    for (int x = plan->box.x; x < plan->box.x + plan->box.w; x++, spot++) {
      if (spot->is & flags) paint(plan, x, y, spot->is);
    }
  }
}

static void mark_box(const UcFloorPlan *plan, UcBox box, int owner, int is) {
  if (!uc_on_level(box, plan->box.z)) return;
  box = shared_part(box, plan->box, 0);
  for (int y = box.y; y < box.y + box.h; y++) {
    for (int x = box.x; x < box.x + box.w; x++) {
      UcPlanCell *spot = spot_at(plan, x, y);
      spot->is |= is;
      if (owner) spot->owner = owner;
    }
  }
}

static void light_around(const UcFloorPlan *plan, UcBox box) {
  if (!plan->scene->look.fog || !plan->layer) return;
  // Three overlapping boxes give one with rounded corners.
  for (int i = 0; i < 3; i++) {
    int wider = SIGHT - i, taller = SIGHT - 2 + i;
    mark_box(plan, (UcBox){box.x - wider, box.y - taller, box.z, box.w + 2 * wider, box.h + 2 * taller, box.levels}, 0,
             UC_IS_LIT);
  }
}

static void mark_boxes(const UcFloorPlan *plan, const UcBoxes *boxes, int owner, int is) {
  for (int i = 0; i < boxes->count; i++) {
    mark_box(plan, boxes->items[i], owner, is | (plan->layer ? UC_IS_LAND : 0));
    light_around(plan, boxes->items[i]);
  }
}

static void mark_well(const UcFloorPlan *plan, const UcBoxes *boxes) {
  int level = plan->box.z;
  UcBox storey = {0};
  for (int i = 0; i < boxes->count; i++) {
    if (uc_on_level(boxes->items[i], level)) storey = uc_box_union(storey, boxes->items[i]);
  }
  for (int i = 0; i < boxes->count && storey.w; i++) {
    if (uc_on_level(boxes->items[i], level - 1))
      mark_box(plan, shared_part(boxes->items[i], storey, level), 0, UC_IS_WELL);
  }
}

static void mark_rooms(const UcFloorPlan *plan) {
  const UcScene *scene = plan->scene;
  for (int n = 0; n < plan->rooms.count; n++) {
    int i = plan->rooms.items[n];
    const UcRoom *room = &scene->dungeon->rooms.items[i];

    int is = room->open && plan->layer ? UC_IS_GLADE : indoors(is_hewn(scene, i));
    if (scene->rooms[i].bounds.levels > 1) mark_well(plan, &room->boxes);
    mark_boxes(plan, &room->boxes, 1 + i, is | (scene->rooms[i].bounds.z < scene->level ? UC_IS_UPPER : 0));
  }
}

static void open_wall(const UcFloorPlan *plan, const UcDoor *door) {
  if (!door->width || door->side >= UC_UP) return;
  int beyond = door->side == UC_EAST || door->side == UC_SOUTH;
  mark_box(plan, uc_door_strip(door->at, door->side, door->width, beyond, beyond), 0, UC_GAP_NORTH << door->side % 2);
}

static void mark_links(const UcFloorPlan *plan) {
  const UcScene *scene = plan->scene;
  const UcDungeon *dungeon = scene->dungeon;
  for (int n = 0; n < plan->links.count; n++) {
    int i = plan->links.items[n];
    const UcLink *link = &dungeon->links.items[i];
    int is = !is_outdoors(plan, link)    ? indoors(is_hewn(scene, link->a) && is_hewn(scene, link->b))
             : uc_is_road(dungeon, link) ? UC_IS_ROAD
                                         : UC_IS_ROAD | UC_IS_LANE;
    if (is & UC_IS_ROAD && !uc_winds(plan, i)) is |= UC_IS_STEPPED_ROAD;
    mark_boxes(plan, &link->corridor, 1 + dungeon->rooms.count + i, is);
    if (link->kind == UC_HIDDEN && !scene->look.playing) continue;
    for (int end = 0; end < 2; end++) {
      UcDoor opening = uc_link_opening(dungeon, link, end);
      open_wall(plan, &opening);
    }
  }
}

static void mark_entrance(const UcFloorPlan *plan) {
  const UcDoor *door = &plan->scene->dungeon->entrance;
  if (!door->width || !uc_room_shows(plan->scene, plan->scene->dungeon->start)) return;
  open_wall(plan, door);
  // The way in widens through whatever rock is drawn around the rooms.
  for (int out = 1; out <= (plan->layer ? 12 : 3) && door->side < UC_UP; out++) {
    int flare = uc_min(out / 2, 2);
    mark_box(plan,
             uc_door_strip(uc_cell_along(door->at, door->side, -flare), door->side, door->width + 2 * flare, out, out),
             0, UC_IS_APPROACH);
  }
}

static void mark_arcs(UcFloorPlan *plan, int room) {
  UcArcs found = uc_room_arcs(plan->scene, room, plan->box.z);
  if (!found.count) return;
  UC_PUSH(plan->arena, plan->round_rooms, room);
  const UcArcs *arcs = UC_COPY(plan->arena, &found, 1);
  for (const UcArc *arc = arcs->items; arc && arc < arcs->items + arcs->count; arc++) {
    UcArea area = uc_arc_area(arc);
    UcCell first = uc_cell_under((UcPoint){area.left, area.top}, 0);
    for (int y = first.y; y < area.bottom; y++) {
      for (int x = first.x; x < area.right; x++) {
        UcPlanCell *spot = spot_at(plan, x, y);
        if (!spot || (spot->owner ? spot->owner != 1 + room : !uc_is_beyond_arc(arc, (UcPoint){x + 0.5, y + 0.5})))
          continue;
        spot->is = (spot->is & ~UC_IS_PAVED) | UC_IS_CURVED;
        spot->arcs = arcs;
      }
    }
  }
}

int uc_ground_flag(UcSymbol symbol) {
  switch (symbol) {
  case UC_SYMBOL_WATER: return UC_IS_POOL;
  case UC_SYMBOL_EARTH: return UC_IS_EARTH;
  case UC_SYMBOL_CARPET: return UC_IS_RUG;
  case UC_SYMBOL_LAVA: return UC_IS_RED;
  case UC_SYMBOL_MOSS: return UC_IS_MOSS;
  default: return 0;
  }
}

static int flag_of_tile(const UcFloorPlan *plan, const char *name) {
  return uc_ground_flag(uc_symbol_of(plan->scene->dungeon, name, UC_AS_GROUND));
}

static void mark_fill(const UcFloorPlan *plan) {
  const UcFillLayer *layer = plan->layer;
  int flags[UC_MAX_FILL_TILES + 1] = {0};
  for (int i = 0; i < layer->palette.count && i < UC_MAX_FILL_TILES; i++) {
    const UcFillTile *tile = &layer->palette.items[i];
    flags[i + 1] = tile->kind == UC_EDGE ? UC_IS_WOODS << tile->style : UC_IS_LAND | flag_of_tile(plan, tile->name);
  }
  for (int i = 0; i < plan->box.w * plan->box.h; i++) {
    UcCell cell = uc_index_cell(plan->box, i);
    if (!uc_box_contains(layer->box, cell) || (plan->scene->look.fog && !(plan->spots[i].is & UC_IS_LIT))) continue;
    plan->spots[i].is |= flags[layer->cells[uc_cell_index(layer->box, cell)]];
  }
}

static void mark_patches(const UcFloorPlan *plan) {
  const UcPatches *patches = &plan->scene->patches;
  const char *name = NULL;
  for (int i = 0, flag = 0; i < patches->count; i++) {
    const UcPatch *patch = &patches->items[i];
    if (!UC_IS_OVER(plan->box, patch->at) || patch->at.z != plan->box.z) continue;
    if (patch->name != name) flag = flag_of_tile(plan, name = patch->name);
    UcPlanCell *spot = spot_at(plan, patch->at.x, patch->at.y);
    if (spot->is & (UC_IS_INDOORS | UC_IS_LAND)) spot->is |= flag;
  }
}

static void find_pillar(const UcFloorPlan *plan, UcPlanCell *spot) {
  UcPlanCell room = spot[-1];
  if (spot->owner || spot->is & UC_IS_WELL || (room.is & (UC_IS_INDOORS | UC_IS_HEWN)) != UC_IS_INDOORS) return;
  for (int i = 0; i < 9; i++) {
    if (i != 4 && spot[(i / 3 - 1) * plan->box.w + i % 3 - 1].owner != room.owner) return;
  }
  *spot = (UcPlanCell){room.owner, (room.is & UC_IS_LAND) | indoors(false) | UC_IS_PILLAR};
}

static void raise_wall(const UcFloorPlan *plan, UcPlanCell *spot, const UcPlanCell *other, UcCell cell, UcSide side) {
  int west = side == UC_WEST, either = spot->is | other->is;
  if (spot->is & UC_GAP_NORTH << west) return;
  if (either & UC_IS_INDOORS) {
    if (spot->owner != other->owner) spot->is |= (UC_WALL_NORTH | (either & UC_IS_PAVED ? UC_BUILT_NORTH : 0)) << west;
  } else if (either & UC_IS_LANE) {
    if (spot->owner != other->owner) spot->is |= UC_FENCE_NORTH << west;
  } else if (spot->is & other->is & UC_IS_LAND) {
    UcCrossing crossing = uc_crossing(plan->scene->dungeon, cell, side);
    if (crossing == UC_FENCED) spot->is |= UC_FENCE_NORTH << west;
  }
}

void uc_survey_cells(UcArena *arena, UcFloorPlan *plan) {
  UcBox box = plan->box;
  plan->spots = UC_NEW(arena, UcPlanCell, box.w * box.h);
  mark_rooms(plan);
  mark_links(plan);
  mark_entrance(plan);
  for (int i = 0; i < plan->rooms.count; i++) mark_arcs(plan, plan->rooms.items[i]);
  const UcCells *trail = &plan->scene->look.trail;
  for (int i = 0; i < trail->count; i++) light_around(plan, uc_box_at(trail->items[i], (UcCell){1, 1, 1}));
  if (plan->layer) mark_fill(plan);
  mark_patches(plan);
  for (int y = box.y + 1; y < box.y + box.h - 1; y++) {
    for (int x = box.x + 1; x < box.x + box.w - 1; x++) {
      UcPlanCell *spot = &plan->spots[(y - box.y) * box.w + x - box.x];
      find_pillar(plan, spot);
      raise_wall(plan, spot, spot - box.w, (UcCell){x, y, box.z}, UC_NORTH);
      raise_wall(plan, spot, spot - 1, (UcCell){x, y, box.z}, UC_WEST);
      plan->has |= spot->is;
    }
  }
}
