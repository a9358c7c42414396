// Points, areas, colours and noise, for painters.
#ifndef UC_RENDER_DRAW_FIGURES_H
#define UC_RENDER_DRAW_FIGURES_H

#include "base/geometry.h"

/** 0xTTRRGGBB, where TT is transparency, so that a plain 0xRRGGBB is opaque. */
typedef uint32_t UcColour;
enum { UC_RGB = 0xffffff };

typedef struct UcPoint {
  double x, y;
} UcPoint;

typedef struct UcArea {
  double left, top, right, bottom;
} UcArea;

static inline double uc_lesser(double a, double b) {
  return a < b ? a : b;
}
static inline double uc_greater(double a, double b) {
  return a > b ? a : b;
}

static inline UcPoint uc_offset(UcPoint at, double x, double y) {
  return (UcPoint){at.x + x, at.y + y};
}
static inline UcPoint uc_cell_centre(UcCell cell) {
  return (UcPoint){cell.x + 0.5, cell.y + 0.5};
}
static inline UcArea uc_box_area(UcBox box) {
  return (UcArea){box.x, box.y, box.x + box.w, box.y + box.h};
}
/** The point must lie within the range of an int. */
UcCell uc_cell_under(UcPoint at, int level);
UcPoint uc_between(UcPoint from, UcPoint to, double part);
double uc_distance(UcPoint a, UcPoint b);
/** Of length 1; east if the points are the same. */
UcPoint uc_heading(UcPoint from, UcPoint to);
double uc_distance_to_segment(UcPoint point, UcPoint from, UcPoint to);
UcArea uc_area_between(UcPoint a, UcPoint b);
UcArea uc_area_grown(UcArea area, double by);
UcArea uc_area_with(UcArea area, UcPoint point);
/** Touching is not enough. */
bool uc_areas_overlap(UcArea a, UcArea b);
UcPoint uc_area_centre(UcArea area);

UcColour uc_blend_colours(UcColour from, UcColour to, int percent);
static inline UcColour uc_faded(UcColour colour, int opacity_percent) {
  return colour | (UcColour)(255 - 255 * opacity_percent / 100) << 24;
}

/** From 0 to below 1, and always the same for one place and salt. It makes lines look drawn by hand. */
double uc_noise(int x, int y, int salt);
/** The point moved by up to `most` each way, by the noise of a place. */
UcPoint uc_shaken(UcPoint at, int x, int y, double most);

#endif
