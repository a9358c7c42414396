// Works out the overlays: each room's figure, or the line that the main path takes across the floor.
#include "render/draw/scene.h"

#include "prove/zones.h"

typedef struct RouteTracer {
  UcArena *arena;
  UcRoute route;
  int step;
} RouteTracer;

static void pass(RouteTracer *walker, UcPoint at, int level, bool in_door) {
  UC_PUSH(walker->arena, walker->route, (UcWaypoint){at, level, walker->step, in_door});
}

static int box_at(const UcBoxes *boxes, UcPoint at, int level) {
  for (int i = 0; i < boxes->count; i++) {
    UcBox box = boxes->items[i];
    if (uc_on_level(box, level) && at.x >= box.x && at.x <= box.x + box.w && at.y >= box.y && at.y <= box.y + box.h)
      return i;
  }
  return 0;
}

/** For each box, the next on a shortest way to `goal`; -1 if there is none. */
static int *ways_to(UcArena *arena, const UcBoxes *boxes, int goal) {
  int *next = uc_new_ints(arena, boxes->count, -1), *queue = uc_new_ints(arena, boxes->count, goal);
  next[goal] = goal;
  for (int head = 0, tail = 1; head < tail; head++) {
    for (int i = 0; i < boxes->count; i++) {
      if (next[i] >= 0 || uc_box_distance(boxes->items[i], boxes->items[queue[head]]) > 1) continue;
      next[i] = queue[head];
      queue[tail++] = i;
    }
  }
  return next;
}

/** The centre of the cell nearest to `aim` among those of `box` that touch `other`. */
static UcPoint threshold(UcBox box, UcBox other, UcPoint aim) {
  int left = uc_clamp(other.x, box.x, box.x + box.w - 1),
      right = uc_clamp(other.x + other.w - 1, left, box.x + box.w - 1);
  int top = uc_clamp(other.y, box.y, box.y + box.h - 1),
      bottom = uc_clamp(other.y + other.h - 1, top, box.y + box.h - 1);
  return (UcPoint){uc_lesser(uc_greater(aim.x, left + 0.5), right + 0.5),
                   uc_lesser(uc_greater(aim.y, top + 0.5), bottom + 0.5)};
}

static bool is_in_sight(const UcBoxes *boxes, UcPoint from, UcPoint to, int level) {
  enum { SAMPLES = 24 };
  for (int i = 1; i < SAMPLES; i++) {
    UcPoint at = uc_between(from, to, (double)i / SAMPLES);
    if (!uc_boxes_contain(boxes->items, boxes->count, uc_cell_under(at, level))) return false;
  }
  return true;
}

/** Goes from the last waypoint to `to` without leaving the boxes. */
static void cross(RouteTracer *walker, const UcBoxes *boxes, UcPoint to, int to_level) {
  UcWaypoint here = walker->route.items[walker->route.count - 1];
  if (boxes->count > 1) {
    const int *next = ways_to(walker->arena, boxes, box_at(boxes, to, to_level));
    for (int at = box_at(boxes, here.at, here.level); next[at] >= 0 && next[at] != at; at = next[at]) {
      if (here.level == to_level && is_in_sight(boxes, here.at, to, to_level)) break;
      UcBox box = boxes->items[at], other = boxes->items[next[at]];
      UcPoint leaving = threshold(box, other, here.at);
      pass(walker, leaving, here.level, false);
      here.at = threshold(other, box, leaving);
      here.level = uc_clamp(here.level, other.z, other.z + other.levels - 1);
      pass(walker, here.at, here.level, false);
    }
  }
  if (here.level != to_level) pass(walker, to, here.level, false);
  pass(walker, to, to_level, false);
}

static UcPoint beside(const UcDoor *door, int steps_out) {
  return uc_area_centre(uc_box_area(uc_door_strip(door->at, door->side, door->width, steps_out, steps_out)));
}

static void take_corridor(RouteTracer *walker, const UcLink *link, const UcDoor *exit, const UcDoor *entry) {
  pass(walker, beside(exit, 1), uc_cell_step(exit->at, exit->side, 1).z, false);
  cross(walker, &link->corridor, beside(entry, 1), uc_cell_step(entry->at, entry->side, 1).z);
}

UcRoute uc_corridor_route(UcArena *arena, const UcLink *link) {
  RouteTracer walker = {arena};
  take_corridor(&walker, link, &link->doors[0], &link->doors[1]);
  return walker.route;
}

static void take_link(RouteTracer *walker, const UcScene *scene, const UcLink *link, int from, int to) {
  const UcDoor *exit = &link->doors[link->a != from], *entry = &link->doors[link->a == from];
  cross(walker, &scene->dungeon->rooms.items[from].boxes, beside(exit, 0), exit->at.z);
  if (link->corridor.count) take_corridor(walker, link, exit, entry);
  pass(walker, beside(entry, 0), entry->at.z, true);
  cross(walker, &scene->dungeon->rooms.items[to].boxes, scene->rooms[to].centre, scene->rooms[to].level);
}

static void trace_main_path(UcArena *arena, const UcScene *scene, UcLook *look) {
  const UcDungeon *dungeon = scene->dungeon;
  const UcInts *path = &dungeon->main_path;
  UcAdjacency adjacency = scene->adjacency;
  RouteTracer walker = {arena};
  look->on_route = UC_NEW(arena, bool, dungeon->links.count);
  if (path->count) pass(&walker, scene->rooms[path->items[0]].centre, scene->rooms[path->items[0]].level, false);
  for (walker.step = 1; walker.step < path->count && walker.step <= look->walked; walker.step++) {
    int from = path->items[walker.step - 1], to = path->items[walker.step];
    for (int i = adjacency.first[from]; i < adjacency.first[from + 1]; i++) {
      if (adjacency.rooms[i] != to) continue;
      look->on_route[adjacency.links[i]] = true;
      take_link(&walker, scene, &dungeon->links.items[adjacency.links[i]], from, to);
      break;
    }
  }
  look->route = walker.route;
}

static void grade_by_depth(UcArena *arena, const UcScene *scene, UcLook *look) {
  const UcDungeon *dungeon = scene->dungeon;
  enum { SHALLOW = 0xf0c040, DEEP = 0x7a2f8f };
  int count = dungeon->rooms.count, deepest = 1;
  look->figures = UC_NEW(arena, int, count);
  for (int i = 0; i < count; i++) {
    look->figures[i] = dungeon->rooms.items[i].depth;
    deepest = uc_max(deepest, look->figures[i]);
  }
  for (int i = 0; i < count; i++)
    look->washes[i] = uc_blend_colours(SHALLOW, DEEP, (int)(100.0 * look->figures[i] / deepest));
}

/** A zone takes the colour of the key or the switch that opens it. */
static void grade_by_zone(UcArena *arena, const UcScene *scene, UcLook *look) {
  const UcDungeon *dungeon = scene->dungeon;
  UcLockZones zones = uc_lock_zones(arena->context, arena, dungeon);
  look->figures = zones.of_room;
  for (int i = 0; i < dungeon->rooms.count; i++) {
    int zone = zones.of_room[i];
    look->washes[i] = look->theme.of[UC_FLOOR];
    if (zone <= 0) continue;
    int link = zones.zones.items[zone].link;
    UcLinkNeeds needs = scene->marks.needs[link];
    UcMarkNeeds keys = needs.forth.count ? needs.forth : needs.back;
    look->washes[i] = keys.count ? scene->marks.keys.items[keys.items[keys.count - 1].mark].colour
                                 : uc_link_colour(&scene->marks, link, look->washes[i]);
  }
}

void uc_add_overlay(UcArena *arena, const UcScene *scene, UcLook *look, UcOverlay overlay, int walked) {
  const UcDungeon *dungeon = scene->dungeon;
  look->overlay = overlay;
  look->walked = walked;
  look->labelled = UC_NEW(arena, UcLabelled, 1);
  if (overlay == UC_MAIN_PATH || overlay == UC_WALKTHROUGH) trace_main_path(arena, scene, look);
  if (overlay != UC_DEPTH && overlay != UC_LOCK_ZONES) return;
  look->washes = UC_NEW(arena, UcColour, dungeon->rooms.count);
  (overlay == UC_DEPTH ? grade_by_depth : grade_by_zone)(arena, scene, look);
}

int uc_earlier_flips(const UcDungeon *dungeon, int event) {
  enum { MOST_LOOKED_BACK = 64 };
  const UcWalkEvent *events = dungeon->walkthrough.items;
  const int *path = dungeon->main_path.items;
  int count = 0;
  for (int i = uc_max(0, event - MOST_LOOKED_BACK); i < event && events[event].flipped; i++)
    count += events[i].flipped && path[events[i].step] == path[events[event].step];
  return count;
}
