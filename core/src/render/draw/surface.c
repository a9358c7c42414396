#include "render/draw/surface.h"

#include <math.h>

// A path is handed over between figures, once it has less than this much room left.
enum { LONGEST_FIGURE = 256 };

double uc_at_least(const UcSurface *surface, double cells, double pixels) {
  return uc_greater(cells, pixels / uc_zoom(surface));
}

bool uc_sees_area(const UcSurface *surface, UcArea area, double reach) {
  const UcArea *window = &surface->window;
  return area.right + reach > window->left && area.left - reach < window->right && area.bottom + reach > window->top &&
         area.top - reach < window->bottom;
}

bool uc_sees(const UcSurface *surface, UcPoint at, double reach) {
  return uc_sees_area(surface, (UcArea){at.x, at.y, at.x, at.y}, reach);
}

void uc_flush(UcSurface *surface) {
  if (surface->path.count) surface->draw_path(surface, &surface->path);
  surface->path.count = 0;
}

void uc_stroke(UcSurface *surface, UcColour colour, double width) {
  float pixels = (float)(width * surface->scale);
  if (colour != surface->path.colour || pixels != surface->path.width) uc_flush(surface);
  surface->path.colour = colour;
  surface->path.width = pixels;
}

void uc_fill(UcSurface *surface, UcColour colour) {
  uc_stroke(surface, colour, 0);
}

static void put(UcSurface *surface, double number) {
  surface->path.numbers[surface->path.count++] = (float)number;
}

static UcPoint to_pixels(const UcSurface *surface, UcPoint at) {
  return uc_offset(surface->shift, at.x * surface->scale, at.y * surface->scale);
}

static void put_point(UcSurface *surface, UcPoint at) {
  at = to_pixels(surface, at);
  put(surface, at.x);
  put(surface, at.y);
}

static void start_figure(UcSurface *surface, UcVerb verb) {
  if (surface->path.count > UC_PATH_CAPACITY - LONGEST_FIGURE) uc_flush(surface);
  put(surface, verb);
}

void uc_move(UcSurface *surface, UcPoint to) {
  start_figure(surface, UC_MOVE);
  put_point(surface, to);
}

void uc_line(UcSurface *surface, UcPoint to) {
  put(surface, UC_LINE);
  put_point(surface, to);
}

void uc_curve(UcSurface *surface, UcPoint control, UcPoint to) {
  put(surface, UC_CURVE);
  put_point(surface, control);
  put_point(surface, to);
}

void uc_close(UcSurface *surface) {
  put(surface, UC_CLOSE);
}

void uc_segment(UcSurface *surface, UcPoint from, UcPoint to) {
  uc_move(surface, from);
  uc_line(surface, to);
}

void uc_dashes(UcSurface *surface, UcPoint from, UcPoint to, double period) {
  enum { MOST_DASHES = 500 };
  int count = (int)uc_lesser(uc_distance(from, to) / period + 1, MOST_DASHES);
  for (int i = 0; i < count; i++) {
    uc_segment(surface, uc_between(from, to, (i + 0.28) / count), uc_between(from, to, (i + 0.72) / count));
  }
}

void uc_circle(UcSurface *surface, UcPoint centre, double radius) {
  start_figure(surface, UC_CIRCLE);
  put_point(surface, centre);
  put(surface, radius * surface->scale);
}

static double snapped(const UcSurface *surface, double cells) {
  return floor(cells * surface->scale + 0.5);
}

static void put_rect(UcSurface *surface, UcArea area, double spread) {
  double left = snapped(surface, area.left), top = snapped(surface, area.top), before = floor(spread / 2);
  start_figure(surface, UC_RECT);
  put(surface, left - before + surface->shift.x);
  put(surface, top - before + surface->shift.y);
  put(surface, snapped(surface, area.right) - left + spread);
  put(surface, snapped(surface, area.bottom) - top + spread);
}

void uc_rect(UcSurface *surface, UcArea area) {
  put_rect(surface, area, 0);
}

void uc_bar(UcSurface *surface, UcArea area, double thickness) {
  put_rect(surface, area, uc_greater(1, snapped(surface, thickness)));
}

void uc_label(UcSurface *surface, UcLabel label) {
  uc_flush(surface);
  label.at = to_pixels(surface, label.at);
  label.size *= surface->scale;
  surface->draw_label(surface, &label);
}
