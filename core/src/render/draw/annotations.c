// What is written over the layout rather than built in it: routes, names, emblems, keys and the signs on doors.
#include "render/draw/map.h"

#include "render/draw/badges.h"
#include "render/draw/link_signs.h"

/** Signs keep a readable size as the map shrinks, until they would bury it. */
static double map_sign_size(const UcSurface *surface, double cells, double pixels) {
  return uc_lesser(uc_at_least(surface, cells, pixels), 2.8 * cells);
}

static void trace_route(UcSurface *surface, const UcScene *scene) {
  const UcRoute *route = &scene->look.route;
  for (int i = 1; i < route->count; i++) {
    const UcWaypoint *from = &route->items[i - 1], *to = &route->items[i];
    if (from->level != scene->level || to->level != scene->level) continue;
    if (uc_sees_area(surface, uc_area_between(from->at, to->at), uc_at_least(surface, 1, 4)))
      uc_segment(surface, from->at, to->at);
  }
}

static void paint_route(UcSurface *surface, const UcScene *scene) {
  const UcTheme *theme = &scene->look.theme;
  const UcRoute *route = &scene->look.route;
  double width = uc_at_least(surface, 0.16, 2);
  uc_stroke(surface, theme->of[UC_FLOOR], 2 * width);
  trace_route(surface, scene);
  uc_stroke(surface, theme->of[UC_ACCENT], width);
  trace_route(surface, scene);
  for (int i = 1; i < route->count && uc_zoom(surface) >= UC_ZOOM_FOR_SYMBOLS; i++) {
    const UcWaypoint *at = &route->items[i];
    if (!at->in_door || at->level != scene->level || route->items[i - 1].level != at->level) continue;
    UcStamp stamp = {at->at, map_sign_size(surface, 0.8, 11), uc_heading(route->items[i - 1].at, at->at),
                     theme->of[UC_ACCENT]};
    uc_paint_arrow(surface, theme, stamp);
  }
}

static void paint_map_link_sign(UcSurface *surface, const UcScene *scene, int index) {
  const UcLink *link = &scene->dungeon->links.items[index];
  if (link->kind == UC_OPEN && !link->when.count) return;
  UcDoor door = uc_main_door(link, scene->level);
  if (!door.width || door.at.z != scene->level) return;
  UcCell step =
      uc_side_steps[link->has_doorway || door.at.z == link->doors[0].at.z ? door.side : uc_opposite(door.side)];
  double size = map_sign_size(surface, 1.2, 18);
  // A hidden link has no door in its corridor, so each of its ends is marked.
  if (link->kind == UC_HIDDEN) {
    const UcDoor *other = &link->doors[1];
    door = link->doors[link->doors[0].at.z != scene->level];
    if (other->at.z == scene->level && uc_distance(uc_door_middle(other), uc_door_middle(&door)) >= size)
      uc_paint_secret(surface, &scene->look.theme, uc_door_middle(other), 0.85 * size);
    if (door.at.z != scene->level) return;
  }
  // On stairs the sign stands aside, so that the steps still show.
  UcPoint at = uc_offset(uc_door_middle(&door), door.side >= UC_UP ? 0.5 + size / 3 : 0, 0);
  uc_paint_link_signs(surface, scene, index, (UcSignRow){at, {step.x, step.y - step.z}, size});
}

static void paint_room_signs(UcSurface *surface, const UcScene *scene, int index) {
  const UcSceneRoom *room = &scene->rooms[index];
  const UcLook *look = &scene->look;
  UcPoint at = room->centre;
  double size = room->level == scene->level ? uc_at_least(surface, uc_lesser(1.7, room->span * 0.8), 14) : 0;
  if (uc_zoom(surface) < UC_ZOOM_FOR_SYMBOLS) size = uc_lesser(size, uc_at_least(surface, 4, 9));
  if (size > 0 && !look->spares_ink) uc_paint_emblem(surface, scene, index, at, size);
  double mark = look->rooms[index] & ~UC_MARK_SEEN ? uc_at_least(surface, 1.1, 16) : map_sign_size(surface, 0.75, 12);
  UcPoint corner = uc_offset(at, -0.5 * uc_lesser(room->span - 1.2, 3), -0.5 * uc_lesser(room->bounds.h - 1.2, 3));
  if (uc_zoom(surface) >= UC_ZOOM_FOR_WALLS || look->rooms[index])
    uc_paint_room_marks(surface, scene, index, corner, mark);
  if (uc_zoom(surface) < UC_ZOOM_FOR_SYMBOLS) return;
  if (scene->dungeon->rooms.items[index].optional && !look->playing && room->level == scene->level)
    uc_paint_optional(surface, &look->theme, (UcPoint){2 * at.x - corner.x, corner.y}, map_sign_size(surface, 1, 15));
}

/** Where a key or a switch is drawn. In a sketch it has no cell yet. */
static UcPoint map_item_place(const UcScene *scene, int room, UcCell cell, double size) {
  UcPoint centre = scene->rooms[room].centre, at = scene->dungeon->label ? centre : uc_cell_centre(cell);
  if (uc_has_emblem(scene, room) && uc_distance(at, centre) < size) at.x += at.x < centre.x - 0.6 ? -size / 2 : size;
  return at;
}

/** Keys that would cover each other stand in rows about the first one's cell, and shrink until the room holds them. */
static UcStamp map_key_place(const UcScene *scene, int index, double size) {
  const double row_pitch = 0.68, column_pitch = 1.05; // in sizes
  const UcKey *key = &scene->dungeon->keys.items[index];
  const UcSceneRoom *room = &scene->rooms[key->room];
  if (room->key_spacing >= size || key->at.z != room->first_key.z)
    return (UcStamp){map_item_place(scene, key->room, key->at, size), size};
  int columns = 1;
  while (2 * columns * columns < room->key_count) columns++;
  int rows = (room->key_count + columns - 1) / columns;
  int column = scene->earlier_keys[index] / rows, row = scene->earlier_keys[index] % rows;
  UcPoint at = map_item_place(scene, key->room, room->first_key, size);
  double width = room->bounds.x + room->bounds.w - at.x + size / 2;
  size = uc_lesser(size, uc_lesser(uc_greater(width, 1) / (column_pitch * columns),
                                   room->bounds.h / (row_pitch * uc_max(2, 2 * rows - 2))));
  // Further rows go above, since the room's name is below.
  return (UcStamp){uc_offset(at, column_pitch * size * column, row_pitch * size * (row - rows + 1.5)), size};
}

static UcPoint map_switch_place(const UcScene *scene, int room, double size) {
  UcPoint at = map_item_place(scene, room, scene->dungeon->rooms.items[room].switch_at, size);
  UcPoint key = map_item_place(scene, room, scene->rooms[room].first_key, size);
  if (scene->rooms[room].key_count && uc_distance(at, key) < size) at.x = key.x - size;
  return at;
}

static bool is_on_shown_level(const UcScene *scene, int room, UcCell cell) {
  return scene->rooms[room].bounds.w && (scene->dungeon->label ? scene->rooms[room].level : cell.z) == scene->level;
}

static void paint_events(UcSurface *surface, const UcScene *scene, double key_size) {
  const UcDungeon *dungeon = scene->dungeon;
  double size = map_sign_size(surface, 0.85, 15);
  for (int i = 0; i < dungeon->walkthrough.count && dungeon->walkthrough.items[i].step <= scene->look.walked; i++) {
    const UcWalkEvent *event = &dungeon->walkthrough.items[i];
    int room = dungeon->main_path.items[event->step];
    UcDoor door = {event->found >= 0 ? dungeon->keys.items[event->found].at : dungeon->rooms.items[room].switch_at};
    if (event->opened >= 0) door = uc_main_door(&dungeon->links.items[event->opened], scene->level);
    UcPoint at = event->opened >= 0  ? uc_door_middle(&door)
                 : event->found >= 0 ? map_key_place(scene, event->found, key_size).at
                                     : map_switch_place(scene, room, key_size);
    at = uc_offset(at, 0.8 * size, -size * (0.8 + uc_earlier_flips(dungeon, i)));
    if (door.at.z == scene->level) uc_paint_event(surface, &scene->look.theme, i, at, size);
  }
}

static void paint_items(const UcFloorPlan *plan, double size) {
  UcSurface *surface = plan->surface;
  const UcScene *scene = plan->scene;
  const UcDungeon *dungeon = scene->dungeon;
  for (int n = 0; n < plan->rooms.count; n++) {
    int i = plan->rooms.items[n];
    const UcRoom *room = &dungeon->rooms.items[i];
    if (room->switch_name && is_on_shown_level(scene, i, room->switch_at))
      uc_paint_switch(surface, scene, room->switch_name, map_switch_place(scene, i, size), size);
    if (i == dungeon->start && scene->rooms[i].level == scene->level)
      uc_paint_held_keys(surface, scene, uc_offset(scene->rooms[i].centre, 0.4 * size, -size), 1, 0.9 * size);
  }
  for (int i = 0; i < dungeon->keys.count; i++) {
    const UcKey *key = &dungeon->keys.items[i];
    if (!uc_key_shows(scene, i) || !is_on_shown_level(scene, key->room, key->at)) continue;
    UcStamp place = map_key_place(scene, i, size);
    uc_paint_key(surface, scene, scene->marks.of_key[i], place.at, place.size);
  }
}

static double map_key_size(const UcSurface *surface) {
  return map_sign_size(surface, 1.6, 23);
}

bool uc_find_map_key(const UcSurface *surface, const UcScene *scene, int index, UcPoint *at) {
  const UcKey *key = &scene->dungeon->keys.items[index];
  if (uc_zoom(surface) < UC_ZOOM_FOR_WALLS || !uc_key_shows(scene, index)) return false;
  *at = map_key_place(scene, index, map_key_size(surface)).at;
  return is_on_shown_level(scene, key->room, key->at);
}

void uc_paint_signs(const UcFloorPlan *plan) {
  UcSurface *surface = plan->surface;
  const UcScene *scene = plan->scene;
  for (int i = 0; i < plan->rooms.count; i++) {
    int room = plan->rooms.items[i];
    if (uc_on_level(scene->rooms[room].bounds, scene->level)) paint_room_signs(surface, scene, room);
  }
  if (uc_zoom(surface) < UC_ZOOM_FOR_WALLS) return;
  for (int i = 0; i < plan->links.count; i++) paint_map_link_sign(surface, scene, plan->links.items[i]);
  double key_size = map_key_size(surface);
  paint_items(plan, key_size);
  if (scene->look.overlay == UC_WALKTHROUGH) paint_events(surface, scene, key_size);
}

void uc_paint_annotations(const UcFloorPlan *plan) {
  if (plan->scene->look.bare) return;
  paint_route(plan->surface, plan->scene);
  uc_paint_signs(plan);
  uc_paint_labels(plan);
}
