#include "draw/raster.h"

#include <math.h>

enum { CURVE_PIECES = 6, ROWS_PER_PIXEL = 4, MOST_CORNERS = 64 * CURVE_PIECES };

typedef struct Outline {
  UcPoint corners[MOST_CORNERS];
  int count;
} Outline;

static int clamped(double value, int most) {
  return (int)uc_greater(0, uc_lesser(value, most));
}

/** The pixels under an area, which are noted for painting. */
static UcBox touch(UcRaster *raster, UcArea area) {
  int width = raster->pixels.width, height = raster->pixels.height;
  UcBox box = {clamped(area.left, width), clamped(area.top, height)};
  box.w = clamped(ceil(area.right), width) - box.x;
  box.h = clamped(ceil(area.bottom), height) - box.y;
  UC_PUSH(raster->scratch, raster->touched, box);
  return box;
}

static uint8_t *cover_at(const UcRaster *raster, int x, int y) {
  return &raster->cover[(size_t)y * (size_t)raster->pixels.width + (size_t)x];
}

/** Covers what lies within `reach` of being `radius` from the segment: a stroke, a disc or a ring. */
static void cover_near(UcRaster *raster, UcPoint from, UcPoint to, double radius, double reach) {
  UcBox box = touch(raster, uc_area_grown(uc_area_between(from, to), radius + reach + 1));
  double most = uc_lesser(1, 2 * reach);
  for (int y = box.y; y < box.y + box.h; y++) {
    for (int x = box.x; x < box.x + box.w; x++) {
      double away = fabs(uc_distance_to_segment((UcPoint){x + 0.5, y + 0.5}, from, to) - radius);
      uint8_t *cover = cover_at(raster, x, y);
      *cover = (uint8_t)uc_max(*cover, clamped(255 * uc_lesser(most, reach + 0.5 - away), 255));
    }
  }
}

static void cover_stroke(UcRaster *raster, UcPoint from, UcPoint to, double width) {
  // In pieces, so that a long slanted line doesn't visit its whole bounding box.
  int pieces = clamped(uc_distance(from, to) / 32, 4096) + 1;
  for (int i = 0; i < pieces; i++) {
    cover_near(raster, uc_between(from, to, (double)i / pieces), uc_between(from, to, (i + 1.0) / pieces), 0,
               width / 2);
  }
}

static void cover_span(UcRaster *raster, int y, double left, double right, int weight) {
  int end = clamped(ceil(right), raster->pixels.width);
  for (int x = clamped(left, end); x < end; x++) {
    uint8_t *cover = cover_at(raster, x, y);
    *cover = (uint8_t)uc_min(255, *cover + (int)(weight * (uc_lesser(right, x + 1) - uc_greater(left, x))));
  }
}

/** Where the outline crosses a height, from left to right. Returns how many times. */
static int find_crossings(const Outline *outline, double y, double *crossings) {
  int count = 0;
  for (int i = 0; i < outline->count; i++) {
    UcPoint a = outline->corners[i], b = outline->corners[(i + 1) % outline->count];
    if ((a.y <= y) == (b.y <= y)) continue;
    double x = uc_between(a, b, (y - a.y) / (b.y - a.y)).x;
    int at = count++;
    for (; at && crossings[at - 1] > x; at--) crossings[at] = crossings[at - 1];
    crossings[at] = x;
  }
  return count;
}

static void cover_inside(UcRaster *raster, const Outline *outline) {
  UcArea area = uc_area_between(outline->corners[0], outline->corners[0]);
  for (int i = 1; i < outline->count; i++) area = uc_area_with(area, outline->corners[i]);
  UcBox box = touch(raster, area);
  double crossings[MOST_CORNERS];
  for (int y = box.y; y < box.y + box.h; y++) {
    for (int row = 0; row < ROWS_PER_PIXEL; row++) {
      int count = find_crossings(outline, y + (row + 0.5) / ROWS_PER_PIXEL, crossings);
      for (int i = 0; i + 1 < count; i += 2)
        cover_span(raster, y, crossings[i], crossings[i + 1], 256 / ROWS_PER_PIXEL);
    }
  }
}

static void finish_outline(UcRaster *raster, Outline *outline, double width) {
  if (width > 0) {
    for (int i = 1; i < outline->count; i++) cover_stroke(raster, outline->corners[i - 1], outline->corners[i], width);
  } else if (outline->count) {
    cover_inside(raster, outline);
  }
  outline->count = 0;
}

static void cover_rect(UcRaster *raster, UcArea area, double width) {
  if (width > 0) {
    UcPoint corners[] = {
        {area.left, area.top}, {area.right, area.top}, {area.right, area.bottom}, {area.left, area.bottom}};
    for (int i = 0; i < 4; i++) cover_stroke(raster, corners[i], corners[(i + 1) % 4], width);
    return;
  }
  UcBox box = touch(raster, area);
  for (int y = box.y; y < box.y + box.h; y++) cover_span(raster, y, area.left, area.right, 255);
}

static void add_curve(Outline *outline, UcPoint control, UcPoint to) {
  UcPoint from = outline->corners[outline->count - 1];
  for (int i = 1; i <= CURVE_PIECES; i++) {
    double part = (double)i / CURVE_PIECES;
    outline->corners[outline->count++] =
        uc_between(uc_between(from, control, part), uc_between(control, to, part), part);
  }
}

static void paint_cover(UcRaster *raster, UcBox box, UcColour colour) {
  int opacity = 255 - (int)(colour >> 24);
  for (int y = box.y; y < box.y + box.h; y++) {
    for (uint8_t *cover = cover_at(raster, box.x, y), *end = cover + box.w; cover < end; cover++) {
      if (!*cover) continue;
      uint8_t *pixel = raster->pixels.rgba + 4 * (cover - raster->cover);
      int part = *cover * opacity / 255;
      for (int channel = 0; channel < 3; channel++) {
        int ink = (int)(colour >> (16 - 8 * channel) & 255);
        pixel[channel] = (uint8_t)((pixel[channel] * (255 - part) + ink * part + 127) / 255);
      }
      pixel[3] = 255;
      *cover = 0;
    }
  }
}

static void draw_path(UcSurface *surface, const UcPath *path) {
  UcRaster *raster = (UcRaster *)surface;
  Outline outline = {0};
  for (const float *n = path->numbers; n < path->numbers + path->count; n += uc_verb_size(n)) {
    UcVerb verb = (UcVerb)*n;
    UcPoint at = verb == UC_CLOSE ? outline.corners[0] : (UcPoint){n[1], n[2]};
    if (verb == UC_MOVE) finish_outline(raster, &outline, path->width);
    if (verb == UC_CIRCLE) {
      cover_near(raster, at, at, path->width > 0 ? n[3] : 0, path->width > 0 ? path->width / 2 : n[3]);
    } else if (verb == UC_RECT) {
      cover_rect(raster, uc_area_between(at, uc_offset(at, n[3], n[4])), path->width);
    } else if (verb == UC_CURVE) {
      add_curve(&outline, at, (UcPoint){n[3], n[4]});
    } else {
      outline.corners[outline.count++] = at;
    }
  }
  finish_outline(raster, &outline, path->width);
  for (int i = 0; i < raster->touched.count; i++) paint_cover(raster, raster->touched.items[i], path->colour);
  raster->touched.count = 0;
}

void uc_raster_open(UcRaster *raster, UcPixels pixels, UcArena *scratch) {
  *raster = (UcRaster){{.draw_path = draw_path, .draw_label = uc_letter_label, .ascii_only = true}, pixels};
  raster->cover = UC_NEW(scratch, uint8_t, pixels.width * pixels.height);
  raster->scratch = scratch;
}
