#include "render/draw/inset.h"

#include <math.h>

UcInset uc_begin_inset(UcSurface *surface, UcArea inner, UcArea outer, double most_times) {
  UcInset was = {surface->scale, surface->shift, surface->window};
  double times = uc_lesser(most_times, uc_lesser((outer.right - outer.left) / (inner.right - inner.left),
                                                 (outer.bottom - outer.top) / (inner.bottom - inner.top)));
  UcPoint middle = uc_area_centre(inner);
  UcPoint origin = uc_offset(uc_area_centre(outer), -middle.x * times, -middle.y * times);
  surface->scale *= times;
  surface->shift = uc_offset(was.shift, floor(origin.x * was.scale + 0.5), floor(origin.y * was.scale + 0.5));
  surface->window = (UcArea){(was.window.left - origin.x) / times, (was.window.top - origin.y) / times,
                             (was.window.right - origin.x) / times, (was.window.bottom - origin.y) / times};
  return was;
}

void uc_end_inset(UcSurface *surface, UcInset inset) {
  uc_flush(surface);
  surface->scale = inset.scale;
  surface->shift = inset.shift;
  surface->window = inset.window;
}
