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

/** The first road into a glade forks to each of the others, or ends in the middle. */
static void trace_tracks(const UcFloorPlan *plan, int room, UcColour colour, double edge) {
  const UcScene *scene = plan->scene;
  UcPoint centre = scene->rooms[room].centre, points[5];
  UcBox bounds = scene->rooms[room].bounds;
  int doors = 0;
  points[2] = uc_shaken(centre, bounds.x, bounds.y, uc_min(bounds.w, bounds.h) / 5.0);
  for (int i = scene->adjacency.first[room] - (room == scene->dungeon->start); i < scene->adjacency.first[room + 1];
       i++) {
    // The start's first road is the one from outside.
    const UcLink *link =
        i < scene->adjacency.first[room] ? NULL : &scene->dungeon->links.items[scene->adjacency.links[i]];
    const UcDoor *door = link ? &link->doors[link->b == room] : &scene->dungeon->entrance;
    if (!door->width || door->at.z != scene->level || door->side >= UC_UP || (link && link->kind == UC_HIDDEN))
      continue;
    points[doors ? 4 : 0] = uc_door_middle(door);
    points[doors ? 3 : 1] = before_door(door, -uc_distance(uc_door_middle(door), centre) / 3);
    uc_stroke(plan->surface, colour, 0.8 * door->width + edge);
    if (doors++) trace_winding(plan->surface, points, 5);
  }
  points[2] = centre;
  if (doors == 1) trace_winding(plan->surface, points, 3);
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
