// The one drawing interface. Painters draw in cells; a backend (canvas, SVG, pixels) gets paths and text in pixels.
#ifndef UC_RENDER_DRAW_SURFACE_H
#define UC_RENDER_DRAW_SURFACE_H

#include "render/draw/figures.h"

/** Each verb is followed by its numbers. wasm/view/names.c names them for the canvas backend. */
typedef enum UcVerb {
  UC_MOVE,   // x y
  UC_LINE,   // x y
  UC_CURVE,  // control x y, end x y
  UC_CLOSE,  //
  UC_CIRCLE, // x y radius
  UC_RECT,   // x y width height
} UcVerb;

/** How many numbers the verb at `verb` takes up, itself included. */
static inline int uc_verb_size(const float *verb) {
  return (const int[]){3, 3, 5, 1, 4, 5}[(int)*verb];
}

enum { UC_PATH_CAPACITY = 1024 };

/** Figures in one ink. A fill covers the union of its figures, which must all wind clockwise where they overlap. */
typedef struct UcPath {
  UcColour colour;
  float width; // of a stroke, with round ends and corners; 0 fills
  int count;
  float numbers[UC_PATH_CAPACITY];
} UcPath;

// As parts of a label's size: how far its baseline lies below its centre, and the width of its halo's stroke.
#define UC_BASELINE 0.35
#define UC_HALO 0.3

/** One line of UTF-8 with no control characters, centred on `at`. */
typedef struct UcLabel {
  const char *text;
  UcPoint at;
  double size;
  UcColour colour;
  bool is_name; // in italics on a halo; else bold
  UcColour halo;
} UcLabel;

typedef struct UcSurface UcSurface;
struct UcSurface {
  void (*draw_path)(UcSurface *surface, const UcPath *path);
  void (*draw_label)(UcSurface *surface, const UcLabel *label);
  double scale;  // pixels to a cell
  UcPoint shift; // the pixel of cell (0, 0), in whole pixels so that a scrolled picture stays valid
  double ratio;  // pixels to a CSS pixel, by which detail and least sizes go
  UcArea window; // the cells to be painted
  UcPath path;   // not yet handed over
};

/** CSS pixels to a cell. */
static inline double uc_zoom(const UcSurface *surface) {
  return surface->scale / surface->ratio;
}
/** A size in cells, but at least so many CSS pixels. */
double uc_at_least(const UcSurface *surface, double cells, double pixels);
/** Whether anything within `reach` of the point can show. */
bool uc_sees(const UcSurface *surface, UcPoint at, double reach);
bool uc_sees_area(const UcSurface *surface, UcArea area, double reach);

// These choose the ink for the figures that follow.
void uc_fill(UcSurface *surface, UcColour colour);
void uc_stroke(UcSurface *surface, UcColour colour, double width);

/** Starts a figure, which may have up to 50 lines and curves. */
void uc_move(UcSurface *surface, UcPoint to);
void uc_line(UcSurface *surface, UcPoint to);
void uc_curve(UcSurface *surface, UcPoint control, UcPoint to);
void uc_close(UcSurface *surface);
void uc_segment(UcSurface *surface, UcPoint from, UcPoint to);
void uc_dashes(UcSurface *surface, UcPoint from, UcPoint to, double period);
void uc_circle(UcSurface *surface, UcPoint centre, double radius);
/** Its edges fall on whole pixels. */
void uc_rect(UcSurface *surface, UcArea area);
/** The area grown by half of `thickness` all round. Along a line, it is the same whole number of pixels everywhere. */
void uc_bar(UcSurface *surface, UcArea area, double thickness);
void uc_label(UcSurface *surface, UcLabel label);
/** Hands the last figures to the backend. */
void uc_flush(UcSurface *surface);

#endif
