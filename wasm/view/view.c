// A view's life, and the small calls that JavaScript makes on it.
#include "view.h"

#include "host.h"
#include "render/draw/badges.h"
#include "render/draw/map.h"
#include <emscripten/emscripten.h>
#include <emscripten/html5.h>
#include <stdlib.h>
#include <string.h>

// Read by JavaScript straight after the call that returns it.
static double answer[3];

static const double *answer_with(double a, double b, double c) {
  return memcpy(answer, (double[]){a, b, c}, sizeof answer);
}

EMSCRIPTEN_KEEPALIVE View *uc_view_create(void) {
  View *view = malloc(sizeof *view);
  if (!view) return NULL;
  *view = (View){"!", .selected = UC_NO_TARGET, .hovered = UC_NO_TARGET, .camera = {.zoom = 1, .fitted = true}};
  char digits[UC_NUMBER_SIZE];
  const char *address = uc_number_text((int)(intptr_t)view, digits);
  memcpy(view->target + 1, address, strlen(address) + 1);
  return view;
}

EMSCRIPTEN_KEEPALIVE void uc_view_attach(View *view) {
  host_name_canvas(view, true);
}

/** It must no longer be listening. */
EMSCRIPTEN_KEEPALIVE void uc_view_destroy(View *view) {
  if (view->frame) emscripten_cancel_animation_frame(view->frame);
  host_name_canvas(view, false);
  destroy_stage(view->step);
  destroy_stage(view->whole);
  free(view);
}

EMSCRIPTEN_KEEPALIVE void uc_view_set_target(View *view, bool selected, int room, int link) {
  UcTarget *target = selected ? &view->selected : &view->hovered;
  if (target->room != room || target->link != link) refresh(view);
  *target = (UcTarget){room, link};
}

EMSCRIPTEN_KEEPALIVE const double *uc_view_selected(const View *view) {
  return answer_with(view->selected.room, view->selected.link, 0);
}

EMSCRIPTEN_KEEPALIVE void uc_view_set_token(View *view, bool present, int x, int y, int z) {
  enum { LONGEST_GLIDE = 12 };
  Token *token = &view->token;
  UcCell cell = {x, y, z};
  if (present == token->present && uc_cell_equal(cell, token->cell)) return;
  bool jumps = !token->present || z != token->cell.z || uc_distance(token->at, uc_cell_centre(cell)) > LONGEST_GLIDE;
  if (present != token->present) repaint(view);
  *token = (Token){present, present, cell, jumps ? uc_cell_centre(cell) : token->at};
  if (present) show_level(view, z);
  refresh(view);
}

EMSCRIPTEN_KEEPALIVE int uc_view_level(const View *view) {
  return view->level;
}
EMSCRIPTEN_KEEPALIVE void uc_view_set_level(View *view, int level) {
  show_level(view, level);
}
EMSCRIPTEN_KEEPALIVE int uc_view_level_above(const View *view, int level) {
  return next_level(view, level, 1);
}

/** The start's level; in a sketch without one, the lowest. */
EMSCRIPTEN_KEEPALIVE int uc_view_home_level(const View *view) {
  if (!view->whole) return 0;
  const UcScene *scene = &view->whole->scene;
  int start = scene->dungeon->start;
  return start >= 0 && scene->rooms[start].bounds.w ? scene->rooms[start].level : scene->bounds.z;
}

EMSCRIPTEN_KEEPALIVE void uc_view_fit(View *view) {
  fit_camera(view);
}

EMSCRIPTEN_KEEPALIVE void uc_view_hold_camera(View *view) {
  view->camera.held = true;
}

EMSCRIPTEN_KEEPALIVE void uc_view_zoom(View *view, double factor) {
  zoom_camera(view, factor, (UcPoint){view->size.x / 2, view->size.y / 2});
}

EMSCRIPTEN_KEEPALIVE void uc_view_reveal(View *view, int room, int link) {
  reveal_target(view, (UcTarget){room, link});
}

EMSCRIPTEN_KEEPALIVE const double *uc_view_camera(const View *view) {
  return answer_with(view->camera.centre.x, view->camera.centre.y, view->camera.zoom);
}

EMSCRIPTEN_KEEPALIVE const double *uc_view_locate_point(const View *view, double x, double y) {
  UcPoint at = to_canvas(view, (UcPoint){x, y});
  return answer_with(at.x, at.y, 0);
}

/** NULL if the target doesn't show. */
EMSCRIPTEN_KEEPALIVE const double *uc_view_locate(const View *view, int room, int link) {
  UcPoint at;
  int level;
  return find_target(view, (UcTarget){room, link}, &at, &level) ? uc_view_locate_point(view, at.x, at.y) : NULL;
}

/** NULL if the key doesn't show on the layout. A player's version has none. */
EMSCRIPTEN_KEEPALIVE const double *uc_view_locate_key(View *view, int key) {
  Stage *stage = shown_stage(view);
  if (!stage || view->graph || key < 0 || key >= stage->scene.dungeon->keys.count) return NULL;
  stage->scene.level = view->level;
  UcSurface surface = {.scale = view->camera.zoom, .ratio = 1};
  UcPoint at;
  return uc_find_map_key(&surface, &stage->scene, key, &at) ? uc_view_locate_point(view, at.x, at.y) : NULL;
}

EMSCRIPTEN_KEEPALIVE const double *uc_view_target_at(View *view, double x, double y, double reach) {
  UcTarget target = target_at(view, (UcPoint){x, y}, reach);
  return answer_with(target.room, target.link, 0);
}
