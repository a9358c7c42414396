#include "render/draw/figures.h"

#include "base/random.h"
#include <math.h>

UcCell uc_cell_under(UcPoint at, int level) {
  return (UcCell){(int)floor(at.x), (int)floor(at.y), level};
}

UcPoint uc_between(UcPoint from, UcPoint to, double part) {
  return uc_offset(from, (to.x - from.x) * part, (to.y - from.y) * part);
}

double uc_distance(UcPoint a, UcPoint b) {
  return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

UcPoint uc_heading(UcPoint from, UcPoint to) {
  double length = uc_distance(from, to);
  return length > 0 ? (UcPoint){(to.x - from.x) / length, (to.y - from.y) / length} : (UcPoint){1, 0};
}

double uc_distance_to_segment(UcPoint point, UcPoint from, UcPoint to) {
  double x = to.x - from.x, y = to.y - from.y;
  double along = (point.x - from.x) * x + (point.y - from.y) * y, whole = x * x + y * y;
  return uc_distance(point, along <= 0 ? from : along >= whole ? to : uc_between(from, to, along / whole));
}

UcArea uc_area_between(UcPoint a, UcPoint b) {
  return (UcArea){uc_lesser(a.x, b.x), uc_lesser(a.y, b.y), uc_greater(a.x, b.x), uc_greater(a.y, b.y)};
}

UcArea uc_area_grown(UcArea area, double by) {
  return (UcArea){area.left - by, area.top - by, area.right + by, area.bottom + by};
}

bool uc_areas_overlap(UcArea a, UcArea b) {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

UcPoint uc_area_centre(UcArea area) {
  return (UcPoint){(area.left + area.right) / 2, (area.top + area.bottom) / 2};
}

UcColour uc_blend_colours(UcColour from, UcColour to, int percent) {
  UcColour blend = 0;
  for (int shift = 0; shift < 24; shift += 8) {
    int a = (int)(from >> shift & 255), b = (int)(to >> shift & 255);
    blend |= (UcColour)(a + (b - a) * percent / 100) << shift;
  }
  return blend;
}

double uc_noise(int x, int y, int salt) {
  uint64_t place = (uint64_t)(uint32_t)x << 32 | (uint32_t)y;
  return (double)(uint32_t)(uc_mix(place + (uint64_t)(salt + 1) * UC_GOLDEN_GAMMA) >> 48) / 65536;
}

UcPoint uc_shaken(UcPoint at, int x, int y, double most) {
  return uc_offset(at, (2 * uc_noise(x, y, -2) - 1) * most, (2 * uc_noise(x, y, -3) - 1) * most);
}

UcArea uc_area_with(UcArea area, UcPoint point) {
  return (UcArea){uc_lesser(area.left, point.x), uc_lesser(area.top, point.y), uc_greater(area.right, point.x),
                  uc_greater(area.bottom, point.y)};
}
