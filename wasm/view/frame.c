// Frames: they come only when something changed, and paint as little as they can.
#include "view.h"

#include "host.h"
#include "render/draw/badges.h"
#include "render/draw/graph.h"
#include "render/draw/map.h"
#include <emscripten/html5.h>
#include <math.h>

// While zooming, a sheet that took more effort than this is stretched, and painted when the zoom has rested.
enum { EASY_EFFORT = 30000, ZOOM_REST_MS = 120, GLIDE_MS = 55 };

typedef struct Canvas {
  UcSurface surface;
  View *view;
  int effort;
} Canvas;

static void draw_path(UcSurface *surface, const UcPath *path) {
  Canvas *canvas = (Canvas *)surface;
  canvas->effort += path->count;
  host_draw_path(canvas->view, path);
}

static void draw_label(UcSurface *surface, const UcLabel *label) {
  host_draw_label(((Canvas *)surface)->view, label);
}

static void set_window(UcSurface *surface, int x, int y, int width, int height) {
  double left = (x - surface->shift.x) / surface->scale, top = (y - surface->shift.y) / surface->scale;
  surface->window = (UcArea){left, top, left + width / surface->scale, top + height / surface->scale};
}

static UcScene *drawable_scene(const View *view) {
  Stage *stage = shown_stage(view);
  if (!stage || (view->graph && !stage->scene.nodes)) return NULL;
  stage->scene.level = view->level;
  stage->scene.look.has_token = view->token.present && !view->graph;
  return &stage->scene;
}

static void *paint_window(UcContext *context, void *arguments) {
  Canvas *canvas = arguments;
  const UcScene *scene = drawable_scene(canvas->view);
  if (!scene) {
    uc_paint_paper(&canvas->surface, &canvas->view->theme);
  } else if (canvas->view->graph) {
    uc_paint_graph(&canvas->surface, scene);
  } else if (uc_is_only_a_graph(scene) && scene->nodes) {
    uc_paint_graph_within(&canvas->surface, scene, canvas->view->clear_area);
  } else if (host_has_art(canvas->view)) {
    uc_paint_paper(&canvas->surface, &canvas->view->theme);
    uc_flush(&canvas->surface);
    host_draw_art(canvas->view, &canvas->surface);
    uc_paint_map_marks(&context->scratch, &canvas->surface, scene);
  } else {
    uc_paint_map(&context->scratch, &canvas->surface, scene);
  }
  return canvas;
}

static void paint_part(Canvas *canvas, int x, int y, int width, int height) {
  if (!width || !height) return;
  set_window(&canvas->surface, x, y, width, height);
  host_begin_sheet(canvas->view, x, y, width, height);
  // Without the memory for a plan the part stays bare paper, and the next frame may do better.
  uc_call(NULL, NULL, paint_window, canvas);
  uc_flush(&canvas->surface);
  host_end_sheet(canvas->view);
}

static void update_sheet(Canvas *canvas) {
  View *view = canvas->view;
  Sheet *sheet = &view->sheet;
  const UcSurface *surface = &canvas->surface;
  double across = surface->shift.x - sheet->shift.x, down = surface->shift.y - sheet->shift.y;
  if (!sheet->valid || sheet->scale != surface->scale || fabs(across) >= view->width || fabs(down) >= view->height) {
    paint_part(canvas, 0, 0, view->width, view->height);
    sheet->effort = canvas->effort;
  } else if (across != 0 || down != 0) {
    int x = (int)across, y = (int)down;
    host_scroll_sheet(view, x, y);
    paint_part(canvas, x > 0 ? 0 : view->width + x, 0, uc_abs(x), view->height);
    paint_part(canvas, 0, y > 0 ? 0 : view->height + y, view->width, uc_abs(y));
  }
  *sheet = (Sheet){true, surface->scale, surface->shift, sheet->effort};
}

static void paint_highlights(Canvas *canvas) {
  const View *view = canvas->view;
  const UcScene *scene = drawable_scene(view);
  UcSurface *surface = &canvas->surface;
  if (!scene) return;
  set_window(surface, 0, 0, view->width, view->height);
  for (int strongly = 0; strongly < 2; strongly++) {
    UcTarget target = target_in_scene(shown_stage(view), strongly ? view->selected : view->hovered);
    (view->graph ? uc_highlight_on_graph : uc_highlight_on_map)(surface, scene, target, strongly);
  }
  if (view->token.present && !view->graph && view->token.cell.z == view->level) {
    uc_paint_token(surface, &view->theme, view->token.at, uc_at_least(surface, 0.95, 14));
  }
  uc_flush(surface);
}

/** Returns false if it showed a stretched sheet, which a later frame must replace. */
static bool draw(View *view, bool may_stretch) {
  if (!view->width || !view->height) return true;
  double scale = view->camera.zoom * view->ratio;
  UcPoint shift = {floor(view->width / 2.0 - view->camera.centre.x * scale + 0.5),
                   floor(view->height / 2.0 - view->camera.centre.y * scale + 0.5)};
  Canvas canvas = {{draw_path, draw_label, .scale = scale, .shift = shift, .ratio = view->ratio}, view};
  const Sheet *sheet = &view->sheet;
  double stretch = scale / sheet->scale;
  bool stretched =
      may_stretch && sheet->valid && sheet->effort > EASY_EFFORT && stretch != 1 && stretch > 0.6 && stretch < 2.5;
  if (!stretched) {
    update_sheet(&canvas);
    stretch = 1;
  }
  host_show_sheet(view, shift.x - sheet->shift.x * stretch, shift.y - sheet->shift.y * stretch, stretch,
                  view->theme.of[UC_PAPER]);
  paint_highlights(&canvas);
  return !stretched;
}

static void glide_token(View *view, double elapsed) {
  Token *token = &view->token;
  UcPoint goal = uc_cell_centre(token->cell);
  token->at = uc_between(token->at, goal, elapsed / (elapsed + GLIDE_MS));
  token->gliding = uc_distance(token->at, goal) * view->camera.zoom > 0.5 && !view->still;
  if (!token->gliding) token->at = goal;
  if (!view->graph) keep_in_sight(view, token->at, 0.33);
}

static EM_BOOL on_frame(double time, void *user) {
  View *view = user;
  if (view->token.gliding) glide_token(view, uc_greater(1, uc_lesser(time - view->last_frame_time, 34)));
  view->frame = 0;
  view->last_frame_time = time;
  bool finished = draw(view, emscripten_get_now() - view->last_zoom_time < ZOOM_REST_MS);
  if (!finished || view->token.gliding) refresh(view);
  return EM_FALSE;
}

void refresh(View *view) {
  if (!view->frame) view->frame = emscripten_request_animation_frame(on_frame, view);
}

void repaint(View *view) {
  view->sheet.valid = false;
  refresh(view);
}

EMSCRIPTEN_KEEPALIVE void uc_view_draw(View *view) {
  if (draw(view, false) && view->frame && !view->token.gliding) {
    emscripten_cancel_animation_frame(view->frame);
    view->frame = 0;
  }
}

/** Matches the canvas's pixels to the screen's. `width` and `height` serve a canvas that has no size on a page. */
EMSCRIPTEN_KEEPALIVE void uc_view_measure(View *view, int width, int height) {
  enum { LONGEST_SIDE = 8192 };
  UcPoint size = host_canvas_size(view);
  double ratio = emscripten_get_device_pixel_ratio();
  if (size.x < 1 || size.y < 1) {
    size = (UcPoint){width, height};
    ratio = 1;
  }
  if (size.x == view->size.x && size.y == view->size.y && ratio == view->ratio) return;
  if (size.x < 1 || size.y < 1) return;
  view->size = size;
  view->ratio = uc_lesser(ratio, LONGEST_SIDE / uc_greater(size.x, size.y));
  view->width = (int)(size.x * view->ratio + 0.5);
  view->height = (int)(size.y * view->ratio + 0.5);
  emscripten_set_canvas_element_size(view->target, view->width, view->height);
  if (view->camera.fitted) fit_camera(view);
  view->sheet.valid = false;
  // Sizing wiped the canvas, so waiting for a frame would flicker.
  uc_view_draw(view);
}
