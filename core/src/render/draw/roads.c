// Roads, which wind along their corridors and run on through the glades.
#include "render/draw/map.h"

#include "render/draw/regions.h"

typedef UC_LIST(UcPoint) RoadBends;

/** A smooth line from the first point to the last, which the others pull on. */
static void trace_winding(UcSurface *surface, const UcPoint *points, int count) {
  UcPoint from = points[0];
  for (int i = 1; i < count - 1; i++) {
    UcPoint to = uc_between(points[i], points[i + 1], i < count - 2 ? 0.5 : 1);
    if (uc_sees_area(surface, uc_area_with(uc_area_between(from, to), points[i]),
                     surface->path.width / surface->scale)) {
      uc_move(surface, from);
      uc_curve(surface, points[i], to);
    }
    from = to;
  }
}

static UcPoint before_door(const UcDoor *door, double steps_out) {
  UcCell out = uc_side_steps[door->side];
  return uc_offset(uc_door_middle(door), out.x * steps_out, out.y * steps_out);
}

/** It swings from side to side of its corridor, and meets each door head on. Between fences it has no room to. */
static void trace_road(const UcFloorPlan *plan, const UcLink *link) {
  const double pitch = 3.2, swing = uc_is_road(plan->scene->dungeon, link) ? 1.15 : 0;
  UcRoute route = uc_corridor_route(plan->arena, link);
  RoadBends bends = {0};
  UC_PUSH(plan->arena, bends, uc_door_middle(&link->doors[0]));
  double side = uc_noise(link->doors[0].at.x, link->doors[0].at.y, 7) < 0.5 ? -swing : swing;
  for (int i = 0; i < route.count; i++) {
    UcPoint from = route.items[i].at, to = route.items[uc_min(i + 1, route.count - 1)].at, way = uc_heading(from, to);
    UC_PUSH(plan->arena, bends, from);
    int swings = (int)(uc_distance(from, to) / pitch + 0.2);
    for (int n = 0; n < swings; n++, side = -side) {
      UcPoint at = uc_between(from, to, (n + 0.5) / swings);
      double by = side * (0.5 + 0.5 * uc_noise((int)at.x, (int)at.y, 8));
      UC_PUSH(plan->arena, bends, uc_offset(at, -way.y * by, way.x * by));
    }
  }
  UC_PUSH(plan->arena, bends, uc_door_middle(&link->doors[1]));
  trace_winding(plan->surface, bends.items, bends.count);
}

/** The door of a room's road, or NULL. Road -1 is the one from outside. */
static const UcDoor *road_door(const UcScene *scene, int room, int road) {
  const UcDungeon *dungeon = scene->dungeon;
  const UcLink *link =
      road < 0 ? NULL : &dungeon->links.items[scene->adjacency.links[scene->adjacency.first[room] + road]];
  const UcDoor *door = link ? &link->doors[link->b == room] : &dungeon->entrance;
  bool shows = link ? link->kind != UC_HIDDEN : room == dungeon->start;
  return shows && door->width && door->at.z == scene->level && door->side < UC_UP ? door : NULL;
}

/** One road into a glade forks to each of the others, or ends in the middle. It is chosen by place, not by number. */
static void trace_tracks(const UcFloorPlan *plan, int room, UcColour colour, double edge) {
  const UcScene *scene = plan->scene;
  const UcDoor *trunk = NULL;
  int roads = uc_degree(&scene->adjacency, room), doors = 0;
  for (int i = -1; i < roads; i++) {
    const UcDoor *door = road_door(scene, room, i);
    doors += door != NULL;
    if (door && (!trunk || uc_compare_cells(&door->at, &trunk->at) < 0)) trunk = door;
  }
  UcPoint centre = scene->rooms[room].centre, points[5];
  UcBox bounds = scene->rooms[room].bounds;
  points[2] = doors > 1 ? uc_shaken(centre, bounds.x, bounds.y, uc_min(bounds.w, bounds.h) / 5.0) : centre;
  for (int i = -1; i < roads; i++) {
    const UcDoor *door = road_door(scene, room, i);
    if (!door || (door == trunk && doors > 1)) continue;
    for (int end = 0; end < 2; end++) {
      const UcDoor *at = end ? door : trunk;
      points[4 * end] = uc_door_middle(at);
      points[1 + 2 * end] = before_door(at, -uc_distance(uc_door_middle(at), centre) / 3);
    }
    uc_stroke(plan->surface, colour, 0.8 * door->width + edge);
    trace_winding(plan->surface, points, doors > 1 ? 5 : 3);
  }
}

static void trace_roads(const UcFloorPlan *plan, UcColour colour, double edge) {
  const UcDungeon *dungeon = plan->scene->dungeon;
  for (int n = 0; n < plan->rooms.count; n++) {
    if (dungeon->rooms.items[plan->rooms.items[n]].open) trace_tracks(plan, plan->rooms.items[n], colour, edge);
  }
  for (int n = 0; n < plan->links.count; n++) {
    const UcLink *link = &dungeon->links.items[plan->links.items[n]];
    if (!link->corridor.count || !uc_winds(plan, plan->links.items[n]) || link->doors[0].at.z != plan->box.z) continue;
    uc_stroke(plan->surface, colour, 0.8 * link->doors[0].width + edge);
    trace_road(plan, link);
  }
}

void uc_paint_roads(const UcFloorPlan *plan) {
  if (!plan->layer) return;
  UcColour road = uc_blend_colours(plan->theme->of[UC_WOOD], uc_land_colour(plan), 32);
  trace_roads(plan, uc_blend_colours(road, plan->theme->of[UC_INK], plan->theme->for_print ? 45 : 16), 0.12);
  uc_paint_region(plan, UC_IS_STEPPED_ROAD, road);
  trace_roads(plan, road, 0);
}
