#include "view.h"

#include "base/limits.h"
#include "render/draw/graph.h"
#include <emscripten/emscripten.h>

// In CSS pixels to a cell.
#define LEAST_ZOOM 0.002
enum { MOST_ZOOM = 160, MOST_FITTED_ZOOM = 36, MOST_FITTED_GRAPH_ZOOM = 24 };
// The CSS pixels that a fitted graph leaves for names.
enum { NAME_WIDTH = 40, NAME_HEIGHT = 14 };
enum { GIVING_STEPS = 4 };
// How many times larger a level must show alone to be fitted alone.
#define GAIN_FOR_OWN_FRAME 1.5

UcPoint to_world(const View *view, UcPoint on_canvas) {
  double zoom = view->camera.zoom;
  return uc_offset(view->camera.centre, (on_canvas.x - view->size.x / 2) / zoom,
                   (on_canvas.y - view->size.y / 2) / zoom);
}

UcPoint to_canvas(const View *view, UcPoint in_world) {
  const Camera *camera = &view->camera;
  return (UcPoint){(in_world.x - camera->centre.x) * camera->zoom + view->size.x / 2,
                   (in_world.y - camera->centre.y) * camera->zoom + view->size.y / 2};
}

static double clamped(double value, double least, double most) {
  return uc_lesser(uc_greater(value, least), most);
}

static UcArea layout_bounds(const UcScene *scene) {
  UcBox bounds = scene->look.fog ? (UcBox){0} : scene->bounds;
  for (int i = 0; i < scene->dungeon->rooms.count && scene->look.fog; i++) {
    if (uc_room_shows(scene, i)) bounds = uc_box_union(bounds, scene->rooms[i].bounds);
  }
  return uc_area_grown(uc_box_area(bounds), 2);
}

/** Those of the whole, even while a step shows, so that the camera holds still. */
static UcArea world_bounds(const View *view) {
  if (!view->whole) return (UcArea){-1, -1, 1, 1};
  if (!view->graph) return layout_bounds(&view->whole->scene);
  if (!view->whole->scene.nodes) return (UcArea){-1, -1, 1, 1};
  UcArea bounds = uc_graph_bounds(&view->whole->scene);
  if (view->step && view->step->scene.nodes &&
      (view->step->scene.dungeon->rooms.count || view->step->scene.dungeon->grid[0])) {
    UcArea step = uc_graph_bounds(&view->step->scene);
    bounds = uc_area_with(uc_area_with(bounds, (UcPoint){step.left, step.top}), (UcPoint){step.right, step.bottom});
  }
  return bounds;
}

static double zoom_to_fit(UcArea bounds, UcArea part) {
  return uc_lesser((part.right - part.left) / (bounds.right - bounds.left),
                   (part.bottom - part.top) / (bounds.bottom - bounds.top));
}

/** Levels share one frame, so that they line up. One that would be lost in it gets its own; else this has no width. */
static UcBox own_frame(const View *view, UcArea canvas) {
  if (!view->whole || view->graph || view->step || view->whole->scene.look.fog) return (UcBox){0};
  UcBox level = uc_level_bounds(&view->whole->scene, view->level), own = uc_box_grown(level, 2);
  double zoom = uc_lesser(zoom_to_fit(uc_box_area(own), canvas), MOST_FITTED_ZOOM);
  return level.w && zoom > GAIN_FOR_OWN_FRAME * zoom_to_fit(world_bounds(view), canvas) ? own : (UcBox){0};
}

static void fit_into(View *view, UcArea bounds, UcArea part) {
  double zoom =
      clamped(0.97 * zoom_to_fit(bounds, part), LEAST_ZOOM, view->graph ? MOST_FITTED_GRAPH_ZOOM : MOST_FITTED_ZOOM);
  UcPoint middle = uc_area_centre(part);
  UcPoint centre =
      uc_offset(uc_area_centre(bounds), (view->size.x / 2 - middle.x) / zoom, (view->size.y / 2 - middle.y) / zoom);
  view->camera = (Camera){centre, zoom, true};
}

static bool is_room_covered(const View *view, bool on_level) {
  const UcScene *scene = view->whole && !view->graph && view->avoid.x > 0 ? &view->whole->scene : NULL;
  for (int i = 0; scene && i < scene->dungeon->rooms.count; i++) {
    if (on_level && !uc_on_level(scene->rooms[i].bounds, view->level)) continue;
    UcArea area = uc_box_area(scene->rooms[i].bounds);
    UcPoint corner = to_canvas(view, (UcPoint){area.left - 1, area.bottom + 1});
    if (uc_room_shows(scene, i) && corner.x < view->avoid.x && corner.y > view->size.y - view->avoid.y) return true;
  }
  return false;
}

/** Beside the covered corner or above it, whichever is larger. */
static UcArea clear_area(const View *view) {
  UcPoint size = view->size, avoid = {uc_lesser(view->avoid.x, size.x / 2), uc_lesser(view->avoid.y, size.y / 2)};
  bool beside = avoid.x * size.y < avoid.y * size.x;
  return uc_area_between(to_world(view, (UcPoint){beside ? avoid.x : 0, 0}),
                         to_world(view, (UcPoint){size.x, beside ? size.y : size.y - avoid.y}));
}

void fit_camera(View *view) {
  view->camera.held = false;
  UcArea canvas = {0, 0, view->size.x, view->size.y};
  UcBox own = own_frame(view, canvas);
  UcArea bounds = own.w ? uc_box_area(own) : world_bounds(view);
  refresh(view);
  fit_into(view, bounds, canvas);
  if (view->graph && view->camera.zoom >= UC_ZOOM_FOR_NAMES) {
    fit_into(view, bounds, (UcArea){NAME_WIDTH, NAME_HEIGHT, canvas.right - NAME_WIDTH, canvas.bottom - NAME_HEIGHT});
  }
  // It gives way to the covered corner little by little, to the right or upward.
  for (int step = 2; step < 2 * GIVING_STEPS + 2 && is_room_covered(view, own.w); step++) {
    int taken = step / 2;
    UcArea part = canvas;
    if (step % 2) {
      part.bottom -= uc_lesser(view->avoid.y, canvas.bottom / 2) * taken / GIVING_STEPS;
    } else {
      part.left += uc_lesser(view->avoid.x, canvas.right / 2) * taken / GIVING_STEPS;
    }
    fit_into(view, bounds, part);
  }
  view->clear_area = clear_area(view);
}

EMSCRIPTEN_KEEPALIVE void uc_view_move_camera(View *view, double x, double y, double zoom) {
  UcPoint centre = {clamped(x, -UC_MAX_COORDINATE, UC_MAX_COORDINATE),
                    clamped(y, -UC_MAX_COORDINATE, UC_MAX_COORDINATE)};
  view->camera = (Camera){centre, clamped(zoom, LEAST_ZOOM, MOST_ZOOM)};
  refresh(view);
}

void pan_camera(View *view, double x, double y) {
  const Camera *camera = &view->camera;
  uc_view_move_camera(view, camera->centre.x + x / camera->zoom, camera->centre.y + y / camera->zoom, camera->zoom);
}

void zoom_camera(View *view, double factor, UcPoint on_canvas) {
  UcPoint held = to_world(view, on_canvas);
  UcArea bounds = world_bounds(view);
  // Zooming out stops once everything is a quarter of the canvas.
  double least =
      uc_lesser(view->size.x, view->size.y) / uc_greater(bounds.right - bounds.left, bounds.bottom - bounds.top) / 4;
  view->camera.zoom = clamped(view->camera.zoom * factor, uc_lesser(least, view->camera.zoom), MOST_ZOOM);
  UcPoint moved = to_canvas(view, held);
  pan_camera(view, moved.x - on_canvas.x, moved.y - on_canvas.y);
  view->last_zoom_time = emscripten_get_now();
}

void keep_in_sight(View *view, UcPoint in_world, double margin) {
  UcPoint at = to_canvas(view, in_world), size = view->size;
  double x = at.x - clamped(at.x, size.x * margin, size.x * (1 - margin));
  double y = at.y - clamped(at.y, size.y * margin, size.y * (1 - margin));
  if (x != 0 || y != 0) pan_camera(view, x, y);
}

bool find_target(const View *view, UcTarget target, UcPoint *at, int *level) {
  const Stage *stage = shown_stage(view);
  if (!stage) return false;
  const UcScene *scene = &stage->scene;
  target = target_in_scene(stage, target);
  if (!uc_target_shows(scene, target) || (view->graph && !scene->nodes)) return false;
  if (target.room >= 0) {
    const UcSceneRoom *room = &scene->rooms[target.room];
    *at = view->graph ? scene->nodes[target.room] : room->centre;
    *level = !room->bounds.w || uc_on_level(room->bounds, view->level) ? view->level : room->level;
    return view->graph || room->bounds.w;
  }
  const UcLink *link = &scene->dungeon->links.items[target.link];
  UcDoor door = uc_main_door(link, view->level);
  *at = view->graph ? uc_between(scene->nodes[link->a], scene->nodes[link->b], 0.5) : uc_door_middle(&door);
  *level = door.width ? door.at.z : view->level;
  return view->graph || door.width;
}

void show_level(View *view, int level) {
  if (level == view->level) return;
  view->level = level;
  if (view->camera.fitted && !view->camera.held) fit_camera(view);
  repaint(view);
}

void reveal_target(View *view, UcTarget target) {
  UcPoint at;
  int level;
  if (!find_target(view, target, &at, &level)) return;
  show_level(view, level);
  if (!view->camera.fitted || view->camera.held) keep_in_sight(view, at, 0.15);
}
