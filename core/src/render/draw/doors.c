// Doors, gates and stairs.
#include "render/draw/map.h"

#include "base/limits.h"
#include "model/mouths.h"
#include "render/draw/badges.h"
#include "render/draw/link_signs.h"

static const UcGlyph stairs_up = "#fR-9-9 18 18~iM-9 6 9 6M-9 3 9 3*aM0-8 7 0-7 0Z";
static const UcGlyph stairs_down = "#sR-9-9 18 18~iM-9-6 9-6M-9-3 9-3*iM0 8-7 0 7 0Z";

/** A door's own axes: `along` its wall, and `out` of its room. */
typedef struct DoorGap {
  UcPoint middle, along, out;
  double half; // of its width
} DoorGap;

static DoorGap opening_of(const UcDoor *door) {
  UcCell out = uc_side_steps[door->side];
  return (DoorGap){uc_door_middle(door), {out.x == 0, out.x != 0}, {out.x, out.y}, door->width / 2.0};
}

static UcPoint point_in(const DoorGap *opening, double along, double out) {
  return uc_offset(opening->middle, opening->along.x * along + opening->out.x * out,
                   opening->along.y * along + opening->out.y * out);
}

static UcArea span_of(const DoorGap *opening, double from, double to, double depth) {
  return uc_area_between(point_in(opening, from, -depth), point_in(opening, to, depth));
}

static bool door_shows(const UcSurface *surface, const UcScene *scene, const UcDoor *door) {
  return door->width && door->at.z == scene->level && uc_sees(surface, uc_door_middle(door), door->width + 2);
}

static void paint_jambs(UcSurface *surface, const UcTheme *theme, const DoorGap *opening) {
  uc_fill(surface, theme->of[UC_INK]);
  uc_bar(surface, span_of(opening, -opening->half, 0.06 - opening->half, 0.06), 0.18);
  uc_bar(surface, span_of(opening, opening->half - 0.06, opening->half, 0.06), 0.18);
}

static void paint_leaf(UcSurface *surface, const UcTheme *theme, const DoorGap *opening, UcColour colour) {
  UcArea leaf = span_of(opening, 0.17 - opening->half, opening->half - 0.17, 0.13);
  double line = uc_greater(0.055, 1 / surface->scale);
  uc_fill(surface, theme->of[UC_INK]);
  uc_bar(surface, leaf, 2 * line);
  uc_fill(surface, colour);
  uc_rect(surface, leaf);
  uc_fill(surface, theme->of[UC_INK]);
  if (opening->half >= 1) uc_bar(surface, span_of(opening, 0, 0, 0.13), line);
}

/** A portcullis: its bars seen from above, or only their sockets if it is raised. */
static void paint_bars(UcSurface *surface, UcColour colour, const DoorGap *opening, double out, double radius) {
  int count = (int)(6 * opening->half);
  uc_fill(surface, colour);
  for (int i = 0; i < count; i++) {
    uc_circle(surface, point_in(opening, (opening->half - 0.1) * ((2.0 * i + 1) / count - 1), out), radius);
  }
}

static void paint_frames(UcSurface *surface, const UcScene *scene, const UcLink *link) {
  for (int end = 0; end < 2; end++) {
    const UcDoor *door = &link->doors[end];
    if (!door_shows(surface, scene, door) || !uc_room_shows(scene, end ? link->b : link->a)) continue;
    DoorGap opening = opening_of(door);
    if (door->side < UC_UP && !uc_is_bare_opening(scene, door) && !uc_joins_caves(scene->dungeon, link) &&
        !link->has_doorway && link->kind != UC_HIDDEN) {
      paint_jambs(surface, &scene->look.theme, &opening);
    }
  }
}

static void paint_door(UcSurface *surface, const UcScene *scene, int index) {
  const UcLink *link = &scene->dungeon->links.items[index];
  const UcTheme *theme = &scene->look.theme;
  UcDoor door = uc_main_door(link, scene->level);
  if (!door_shows(surface, scene, &door) || door.side >= UC_UP || link->kind == UC_HIDDEN) return;
  bool always_open = link->kind == UC_OPEN && !link->when.count;
  if (always_open && (uc_is_bare_opening(scene, &door) || uc_joins_caves(scene->dungeon, link))) return;
  DoorGap opening = opening_of(&door);
  paint_jambs(surface, theme, &opening);
  if (always_open && link->gate) {
    paint_bars(surface, uc_shade(theme, UC_FLOOR, UC_INK, 50), &opening, 0, 0.06);
  } else if (uc_has_leaf(scene, link, &door)) {
    paint_leaf(surface, theme, &opening, uc_shut_colour(scene, index, uc_shade(theme, UC_WOOD, UC_FLOOR, 25)));
  }
}

static void paint_sealed(const UcFloorPlan *plan, const UcSealedDoors *list) {
  UcSurface *surface = plan->surface;
  const UcScene *scene = plan->scene;
  UcBox near = uc_box_grown(plan->near, UC_MAX_DOOR_WIDTH);
  const UcTheme *theme = &scene->look.theme;
  for (int i = 0; i < list->count; i++) {
    const UcSealed *sealed = &list->items[i];
    if (!UC_IS_OVER(near, sealed->door.at)) continue;
    if (!door_shows(surface, scene, &sealed->door) || sealed->door.side >= UC_UP || !uc_room_shows(scene, sealed->room))
      continue;
    DoorGap opening = opening_of(&sealed->door);
    const UcArcs *arcs = uc_spot(plan, sealed->door.at.x, sealed->door.at.y).arcs;
    if (arcs) opening.middle = uc_cut_by_arcs(arcs, opening.middle, opening.out.x == 0);
    if (uc_crossing(scene->dungeon, sealed->door.at, sealed->door.side) != UC_NOT_OUTDOORS) continue;
    if (sealed->closed_by != UC_WALL) {
      paint_jambs(surface, theme, &opening);
      paint_bars(surface, theme->of[UC_INK], &opening, -0.24, 0.11);
      if (sealed->closed_by == UC_DECORATED_GATE) paint_bars(surface, theme->of[UC_GOLD], &opening, -0.24, 0.07);
    } else if (!scene->look.playing && !scene->look.bare && !scene->is_cavern) {
      // A bricked-up doorway. Players don't get it, or a hidden door would stand out by lacking one.
      uc_fill(surface, uc_shade(theme, UC_STONE, UC_INK, 25));
      uc_bar(surface, span_of(&opening, 0.2 - opening.half, opening.half - 0.2, 0), 0.06);
    }
  }
}

/** An open doorway, with steps that narrow toward it from outside, and an arrow that points in. */
static void paint_entrance(const UcFloorPlan *plan) {
  enum { STEPS = 3 };
  UcSurface *surface = plan->surface;
  const UcScene *scene = plan->scene;
  const UcDoor *door = &scene->dungeon->entrance;
  if (!door_shows(surface, scene, door) || !uc_room_shows(scene, scene->dungeon->start)) return;
  DoorGap opening = opening_of(door);
  bool is_built = !uc_is_bare_opening(scene, door) && !scene->dungeon->rooms.items[scene->dungeon->start].cave;
  for (int step = STEPS; step > 0 && is_built; step--) {
    double half = opening.half - 0.15 + 0.15 * step;
    UcArea tread = uc_area_between(point_in(&opening, -half, 0.26 * (step - 1)), point_in(&opening, half, 0.26 * step));
    uc_fill(surface, plan->theme->of[UC_INK]);
    uc_bar(surface, tread, uc_lesser(uc_at_least(surface, 0.11, 1.8), 0.2));
    uc_fill(surface, plan->theme->of[UC_FLOOR]);
    uc_rect(surface, tread);
  }
  if (is_built) paint_jambs(surface, plan->theme, &opening);
  if (scene->look.bare || scene->look.spares_ink) return;
  // It ends within a picture's margin, and stays on the steps if something else is built before them.
  double size = uc_lesser(uc_at_least(surface, is_built ? 1 : 1.5, 15), 1.8);
  UcCell beyond = uc_cell_step(door->at, door->side, 2);
  UcPoint at = point_in(&opening, 0, uc_spot_is(plan, beyond.x, beyond.y) & UC_IS_INDOORS ? 0.4 : 1.8 - 0.5 * size);
  uc_paint_way_in(surface, plan->theme, (UcStamp){at, size, {-opening.out.x, -opening.out.y}});
}

static void paint_stairs(UcSurface *surface, const UcScene *scene) {
  for (int i = 0; i < scene->stairs.count; i++) {
    const UcStairs *stairs = &scene->stairs.items[i];
    if (stairs->at.z != scene->level || !uc_stairs_show(scene, stairs)) continue;
    if (scene->look.bare && stairs->to_room >= 0 && scene->dungeon->links.items[stairs->in.link].kind == UC_HIDDEN)
      continue;
    uc_stamp(surface, &scene->look.theme, stairs->way > 0 ? stairs_up : stairs_down,
             (UcStamp){uc_cell_centre(stairs->at), uc_at_least(surface, 1.05, 11)});
  }
}

void uc_paint_doors(const UcFloorPlan *plan) {
  const UcScene *scene = plan->scene;
  paint_stairs(plan->surface, scene);
  paint_entrance(plan);
  if (uc_zoom(plan->surface) < UC_ZOOM_FOR_SYMBOLS) return;
  paint_sealed(plan, &scene->dungeon->sealed);
  paint_sealed(plan, &scene->dungeon->closed_exits);
  for (int i = 0; i < plan->links.count; i++) {
    const UcLink *link = &scene->dungeon->links.items[plan->links.items[i]];
    if (scene->look.bare && link->kind == UC_HIDDEN) continue;
    paint_frames(plan->surface, scene, link);
    if (!scene->look.bare) paint_door(plan->surface, scene, plan->links.items[i]);
  }
}
