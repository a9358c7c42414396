// Mouse, wheel, touch and keyboard.
#include "view.h"

#include "host.h"
#include "render/draw/graph.h"
#include <emscripten/html5.h>
#include <math.h>
#include <string.h>

// In CSS pixels.
enum { MOUSE_SLOP = 4, FINGER_SLOP = 10, MOUSE_REACH = 6, FINGER_REACH = 12, KEY_PAN = 64 };

UcTarget target_at(View *view, UcPoint on_canvas, double reach) {
  Stage *stage = shown_stage(view);
  if (!stage || (view->graph && !stage->scene.nodes)) return UC_NO_TARGET;
  stage->scene.level = view->level;
  UcPoint at = to_world(view, on_canvas);
  reach /= view->camera.zoom;
  return target_in_original(stage, view->graph ? uc_graph_target(&stage->scene, at, reach)
                                               : uc_map_target(&stage->scene, at, uc_lesser(reach, 0.9)));
}

static void change_target(View *view, ViewEvent event, UcTarget target) {
  UcTarget *current = event == VIEW_HOVER ? &view->hovered : &view->selected;
  if (current->room == target.room && current->link == target.link) return;
  *current = target;
  refresh(view);
  host_emit(view, event, target, NULL);
}

static void tap(View *view, UcPoint on_canvas, double reach) {
  UcTarget target = target_at(view, on_canvas, reach);
  UcCell cell = uc_cell_under(to_world(view, on_canvas), view->level);
  if (view->selects) change_target(view, VIEW_SELECT, target);
  host_emit(view, VIEW_TAP, target, view->graph ? NULL : &cell);
}

static void drag(View *view, UcPoint to, double slop) {
  Gesture *gesture = &view->gesture;
  gesture->moved = gesture->moved || uc_distance(to, gesture->began) > slop;
  if (!gesture->moved) return;
  pan_camera(view, gesture->last.x - to.x, gesture->last.y - to.y);
  gesture->last = to;
}

static EM_BOOL on_mouse(int type, const EmscriptenMouseEvent *event, void *user) {
  enum { LEFT = 0, RIGHT = 2 };
  View *view = user;
  Gesture *gesture = &view->gesture;
  UcPoint at = host_point_on_canvas(view, event->clientX, event->clientY);
  if (type == EMSCRIPTEN_EVENT_MOUSEDOWN) {
    if (event->button != RIGHT) *gesture = (Gesture){1, event->button != LEFT, at, at};
  } else if (type == EMSCRIPTEN_EVENT_MOUSEUP) {
    if (gesture->fingers && !gesture->moved) tap(view, at, MOUSE_REACH);
    gesture->fingers = 0;
  } else if (type == EMSCRIPTEN_EVENT_MOUSELEAVE) {
    change_target(view, VIEW_HOVER, UC_NO_TARGET);
  } else if (gesture->fingers && event->buttons) {
    drag(view, at, MOUSE_SLOP);
  } else {
    gesture->fingers = 0;
    change_target(view, VIEW_HOVER, target_at(view, at, MOUSE_REACH));
  }
  return EM_FALSE;
}

static EM_BOOL on_wheel(int type, const EmscriptenWheelEvent *event, void *user) {
  (void)type;
  View *view = user;
  // A pinch on a touchpad arrives as small turns of the wheel with Control held.
  bool pinch = event->mouse.ctrlKey;
  if (!view->wheel && !pinch && !view->focused) return EM_FALSE;
  double pixels = event->deltaY * (event->deltaMode == DOM_DELTA_PIXEL ? 1 : 32);
  double factor = 1 + uc_lesser(fabs(pixels) * (pinch ? 0.01 : 0.002), 0.3);
  UcPoint at = host_point_on_canvas(view, event->mouse.clientX, event->mouse.clientY);
  zoom_camera(view, pixels < 0 ? factor : 1 / factor, at);
  return EM_TRUE;
}

static EM_BOOL on_touch(int type, const EmscriptenTouchEvent *event, void *user) {
  View *view = user;
  Gesture *gesture = &view->gesture;
  UcPoint points[2] = {0};
  int fingers = 0;
  for (int i = 0; i < event->numTouches && fingers < 2; i++) {
    const EmscriptenTouchPoint *touch = &event->touches[i];
    if (touch->onTarget) points[fingers++] = host_point_on_canvas(view, touch->clientX, touch->clientY);
  }
  UcPoint middle = uc_between(points[0], points[1], fingers == 2 ? 0.5 : 0);
  double spread = fingers == 2 ? uc_distance(points[0], points[1]) : 0;
  bool tapped = type == EMSCRIPTEN_EVENT_TOUCHEND && gesture->fingers && !gesture->moved;
  if (type == EMSCRIPTEN_EVENT_TOUCHMOVE && fingers == gesture->fingers) {
    drag(view, middle, FINGER_SLOP);
    if (spread > 0 && gesture->spread > 0) zoom_camera(view, spread / gesture->spread, middle);
    gesture->spread = spread;
  } else {
    if (tapped) tap(view, gesture->began, FINGER_REACH);
    *gesture = (Gesture){fingers, gesture->fingers || fingers > 1, middle, middle, spread};
  }
  // Else the browser would repeat a tap as a click.
  return tapped;
}

static void select_next_room(View *view, int direction) {
  int count = shown_stage(view) ? shown_stage(view)->original->rooms.count : 0, level;
  UcTarget target = {view->selected.room >= 0 && view->selected.room < count ? view->selected.room
                     : direction > 0                                         ? -1
                                                                             : 0,
                     -1};
  UcPoint at;
  for (int i = 0; i < count && view->selects; i++) {
    target.room = (target.room + direction + count) % count;
    if (!find_target(view, target, &at, &level)) continue;
    change_target(view, VIEW_SELECT, target);
    reveal_target(view, target);
    return;
  }
}

static bool navigate(View *view, const char *key) {
  static const char *const arrows[] = {"ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"};
  for (int side = 0; side < UC_WALL_SIDES; side++) {
    if (strcmp(key, arrows[side]) != 0) continue;
    pan_camera(view, uc_side_steps[side].x * KEY_PAN, uc_side_steps[side].y * KEY_PAN);
    return true;
  }
  int direction = !strcmp(key, "PageUp") - !strcmp(key, "PageDown");
  if (direction) show_level(view, next_level(view, view->level, direction));
  return direction;
}

static bool obey_key(View *view, const char *key) {
  UcPoint middle = {view->size.x / 2, view->size.y / 2};
  if (view->selects && !strcmp(key, "Escape") && (view->selected.room >= 0 || view->selected.link >= 0)) {
    change_target(view, VIEW_SELECT, UC_NO_TARGET);
    return true;
  }
  switch (key[0] && !key[1] ? key[0] : 0) {
  case '+':
  case '=': zoom_camera(view, 1.25, middle); return true;
  case '-': zoom_camera(view, 0.8, middle); return true;
  case '0': fit_camera(view); return true;
  case 'n':
  case 'N': select_next_room(view, 1); return true;
  case 'p':
  case 'P': select_next_room(view, -1); return true;
  default: return view->arrow_keys && navigate(view, key);
  }
}

static EM_BOOL on_key(int type, const EmscriptenKeyboardEvent *event, void *user) {
  (void)type;
  View *view = user;
  int level = view->level;
  bool obeyed = !event->ctrlKey && !event->metaKey && !event->altKey && obey_key(view, event->key);
  if (view->level != level) host_emit(view, VIEW_LEVEL, UC_NO_TARGET, &(UcCell){0, 0, view->level});
  return obeyed;
}

static EM_BOOL on_focus(int type, const EmscriptenFocusEvent *event, void *user) {
  (void)event;
  ((View *)user)->focused = type == EMSCRIPTEN_EVENT_FOCUS;
  return EM_FALSE;
}

// Registering twice would stack the handlers, so the caller keeps track.
EMSCRIPTEN_KEEPALIVE void uc_view_listen(View *view, bool on) {
  const char *target = view->target;
  em_mouse_callback_func mouse = on ? on_mouse : NULL;
  em_touch_callback_func touch = on ? on_touch : NULL;
  emscripten_set_mousedown_callback(target, view, EM_FALSE, mouse);
  emscripten_set_mouseup_callback(target, view, EM_FALSE, mouse);
  emscripten_set_mousemove_callback(target, view, EM_FALSE, mouse);
  emscripten_set_mouseleave_callback(target, view, EM_FALSE, mouse);
  emscripten_set_touchstart_callback(target, view, EM_FALSE, touch);
  emscripten_set_touchmove_callback(target, view, EM_FALSE, touch);
  emscripten_set_touchend_callback(target, view, EM_FALSE, touch);
  emscripten_set_touchcancel_callback(target, view, EM_FALSE, touch);
  emscripten_set_wheel_callback(target, view, EM_FALSE, on ? on_wheel : NULL);
  emscripten_set_keydown_callback(target, view, EM_FALSE, on ? on_key : NULL);
  emscripten_set_focus_callback(target, view, EM_FALSE, on ? on_focus : NULL);
  emscripten_set_blur_callback(target, view, EM_FALSE, on ? on_focus : NULL);
}
