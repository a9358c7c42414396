#include "render/draw/raster.h"

#include "render/draw/names.h"
#include <math.h>
#include <string.h>

enum { CURVE_PIECES = 6, ROWS_PER_PIXEL = 4, MOST_CORNERS = 64 * CURVE_PIECES };

typedef struct Outline {
  UcPoint corners[MOST_CORNERS];
  int count;
} Outline;

static int clamped(double value, int most) {
  return (int)uc_greater(0, uc_lesser(value, most));
}

static UcBox pixels_under(const UcRaster *raster, UcArea area) {
  int width = raster->pixels.width, height = raster->pixels.height;
  UcBox box = {clamped(area.left, width), clamped(area.top, height)};
  box.w = clamped(ceil(area.right), width) - box.x;
  box.h = clamped(ceil(area.bottom), height) - box.y;
  return box;
}

/** The pixels under an area, which are noted for painting. */
static UcBox touch(UcRaster *raster, UcArea area) {
  UcBox box = pixels_under(raster, area);
  UC_PUSH(raster->scratch, raster->touched, box);
  return box;
}

static uint8_t *pixel_at(const UcRaster *raster, int x, int y) {
  return &raster->pixels.rgba[4 * ((size_t)y * (size_t)raster->pixels.width + (size_t)x)];
}

static uint8_t *cover_at(const UcRaster *raster, int x, int y) {
  return &raster->cover[(size_t)y * (size_t)raster->pixels.width + (size_t)x];
}

/** Covers what lies within `reach` of being `radius` from the segment: a stroke, a disc or a ring. */
static void cover_near(UcRaster *raster, UcPoint from, UcPoint to, double radius, double reach) {
  double outer = radius + reach + 0.5, most = uc_lesser(1, 2 * reach);
  // Most pixels lie wholly outside or inside, which their squared distance tells.
  double outer_squared = outer * outer, solid_squared = radius == 0 && reach > 0.5 ? (reach - 0.5) * (reach - 0.5) : -1;
  UcBox box = touch(raster, uc_area_grown(uc_area_between(from, to), outer));
  UcPoint way = {to.x - from.x, to.y - from.y};
  double length_squared = way.x * way.x + way.y * way.y, inverse = length_squared > 0 ? 1 / length_squared : 0;
  for (int y = box.y; y < box.y + box.h; y++) {
    uint8_t *cover = cover_at(raster, box.x, y);
    for (int x = box.x; x < box.x + box.w; x++, cover++) {
      UcPoint off = {x + 0.5 - from.x, y + 0.5 - from.y};
      double part = uc_greater(0, uc_lesser(1, (off.x * way.x + off.y * way.y) * inverse));
      off = uc_offset(off, -part * way.x, -part * way.y);
      double squared = off.x * off.x + off.y * off.y;
      if (squared >= outer_squared) continue;
      int weight = squared <= solid_squared
                       ? 255
                       : clamped(255 * uc_lesser(most, reach + 0.5 - fabs(sqrt(squared) - radius)), 255);
      *cover = (uint8_t)uc_max(*cover, weight);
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

static void add_cover(uint8_t *cover, int weight) {
  *cover = (uint8_t)uc_min(255, *cover + weight);
}

static void cover_span(UcRaster *raster, int y, double left, double right, int weight) {
  int first = clamped(left, raster->pixels.width), last = clamped(ceil(right), raster->pixels.width) - 1;
  if (last < first) return;
  uint8_t *row = cover_at(raster, 0, y);
  add_cover(&row[first], (int)(weight * (uc_lesser(right, first + 1) - uc_greater(left, first))));
  for (int x = first + 1; x < last; x++) add_cover(&row[x], weight);
  if (last > first) add_cover(&row[last], (int)(weight * (uc_lesser(right, last + 1) - last)));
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

static void fill_box(UcRaster *raster, UcBox box, UcColour colour) {
  if (box.w <= 0 || box.h <= 0) return;
  uint8_t *first = pixel_at(raster, box.x, box.y);
  uint8_t rgba[] = {(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour, 255};
  for (int x = 0; x < box.w; x++) memcpy(first + x * sizeof rgba, rgba, sizeof rgba);
  for (int y = 1; y < box.h; y++) memcpy(pixel_at(raster, box.x, box.y + y), first, box.w * sizeof rgba);
}

/** Its edges are on whole pixels, so an opaque one is painted at once. */
static void add_rect(UcRaster *raster, UcArea area, const UcPath *path) {
  if (path->width > 0) {
    UcPoint corners[] = {
        {area.left, area.top}, {area.right, area.top}, {area.right, area.bottom}, {area.left, area.bottom}};
    for (int i = 0; i < 4; i++) cover_stroke(raster, corners[i], corners[(i + 1) % 4], path->width);
  } else if (path->colour <= UC_RGB) {
    fill_box(raster, pixels_under(raster, area), path->colour);
  } else {
    UcBox box = touch(raster, area);
    for (int y = box.y; y < box.y + box.h; y++) memset(cover_at(raster, box.x, y), 255, (size_t)box.w);
  }
}

static void add_curve(Outline *outline, UcPoint control, UcPoint to) {
  UcPoint from = outline->corners[outline->count - 1];
  for (int i = 1; i <= CURVE_PIECES; i++) {
    double part = (double)i / CURVE_PIECES;
    outline->corners[outline->count++] =
        uc_between(uc_between(from, control, part), uc_between(control, to, part), part);
  }
}

/** `part` is from 0 to 255. */
static void blend_pixel(uint8_t *pixel, const uint8_t *ink, unsigned part) {
  for (int channel = 0; channel < 3; channel++) {
    pixel[channel] = (uint8_t)((pixel[channel] * (255 - part) + ink[channel] * part + 127) / 255);
  }
}

static void paint_cover(UcRaster *raster, UcBox box, UcColour colour) {
  const uint8_t ink[] = {(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour, 255};
  unsigned opacity = 255 - (colour >> 24);
  for (int y = box.y; y < box.y + box.h; y++) {
    uint8_t *cover = cover_at(raster, box.x, y), *pixel = pixel_at(raster, box.x, y);
    for (const uint8_t *end = cover + box.w; cover < end; cover++, pixel += 4) {
      if (!*cover) continue;
      if ((*cover & opacity) == 255) {
        memcpy(pixel, ink, sizeof ink);
      } else {
        blend_pixel(pixel, ink, *cover * opacity / 255);
      }
      *cover = 0;
    }
  }
}

void uc_lay_image(UcRaster *raster, const uint8_t *rgba, UcBox place) {
  UcBox box = pixels_under(raster, uc_box_area(place));
  for (int y = box.y; y < box.y + box.h; y++) {
    for (int x = box.x; x < box.x + box.w; x++) {
      const uint8_t *ink = rgba + 4 * ((size_t)(y - place.y) * (size_t)place.w + (size_t)(x - place.x));
      blend_pixel(pixel_at(raster, x, y), ink, ink[3]);
    }
  }
}

static uint32_t with_alpha(UcColour colour) {
  return colour << 8 | (255 - (colour >> 24));
}

static void raster_label(UcSurface *surface, const UcLabel *label) {
  UcRaster *raster = (UcRaster *)surface;
  if (!raster->fonts.draw_text) {
    uc_fail(raster->scratch->context, UC_INVALID, NULL,
            "The picture has text, such as \"%s\". Set \"draw_text\" in the options, or export SVG.", label->text);
  }
  UcArea area = uc_label_area(label);
  UcBox place = {(int)floor(area.left), (int)floor(area.top)};
  place.w = (int)ceil(area.right) - place.x;
  place.h = (int)ceil(area.bottom) - place.y;
  UcTextLine line = {
      .text = label->text,
      .width = place.w,
      .height = place.h,
      .x = label->at.x - place.x,
      .baseline = label->at.y + label->size * UC_BASELINE - place.y,
      .size = label->size,
      .max_width = area.right - area.left - label->size,
      .is_name = label->is_name,
      .colour = with_alpha(label->colour),
      .halo = with_alpha(label->halo),
      .halo_width = label->is_name ? label->size * UC_HALO : 0,
  };
  const uint8_t *rgba = raster->fonts.draw_text(raster->fonts.user, &line);
  if (!rgba) uc_fail(raster->scratch->context, UC_LIMIT, NULL, "The text \"%s\" could not be drawn.", label->text);
  uc_lay_image(raster, rgba, place);
}

static void raster_path(UcSurface *surface, const UcPath *path) {
  UcRaster *raster = (UcRaster *)surface;
  Outline outline = {0};
  for (const float *n = path->numbers; n < path->numbers + path->count; n += uc_verb_size(n)) {
    UcVerb verb = (UcVerb)*n;
    UcPoint at = verb == UC_CLOSE ? outline.corners[0] : (UcPoint){n[1], n[2]};
    if (verb == UC_MOVE) finish_outline(raster, &outline, path->width);
    if (verb == UC_CIRCLE) {
      cover_near(raster, at, at, path->width > 0 ? n[3] : 0, path->width > 0 ? path->width / 2 : n[3]);
    } else if (verb == UC_RECT) {
      add_rect(raster, uc_area_between(at, uc_offset(at, n[3], n[4])), path);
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

void uc_raster_open(UcRaster *raster, UcPixels pixels, UcFonts fonts, UcArena *scratch) {
  *raster = (UcRaster){{.draw_path = raster_path, .draw_label = raster_label}, pixels, fonts};
  raster->cover = UC_NEW(scratch, uint8_t, pixels.width * pixels.height);
  raster->scratch = scratch;
}
