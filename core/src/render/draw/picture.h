// Still pictures of a dungeon or a sketch: SVG, or pixels.
#ifndef UC_RENDER_DRAW_PICTURE_H
#define UC_RENDER_DRAW_PICTURE_H

#include "base/text.h"
#include "model/dungeon.h"
#include "render/draw/surface.h"
#include "undercroft/export.h"

enum { UC_MAX_PICTURE_PIXELS = 1 << 26 };

/** The caller's painter. Without one, a picture that has text fails with UC_INVALID. */
typedef struct UcFonts {
  UcTextPainter *draw_text;
  void *user;
} UcFonts;

/** Opaque RGBA, row by row. */
typedef struct UcPixels {
  int width, height;
  uint8_t *rgba;
} UcPixels;

typedef struct UcPicture {
  bool graph;         // the room graph, whole and in a frame of its own; else one level of the layout
  bool bare;          // no doors, keys or badges, for a tool that draws its own
  bool dark;          // the dark theme
  bool print;         // black on white with a square grid, whatever `dark` is
  bool numbers;       // rooms show their numbers, from numbers.h
  bool unnamed;       // rooms don't show their names
  bool title;         // the title and the story, above the frame
  bool legend;        // the scale and the legend, below it
  const char *square; // the length that the scale gives a cell, or NULL
  int level;          // z
  int cell_size;      // in pixels; neighbours in a graph are about four cells apart
  UcBox frame;        // the cells that a layout covers exactly; two cells of margin leave room for the hatching
  UcFonts fonts;      // for pixels
  UcPixels art;       // for pixels: the frame in a game's own tiles, which then stands in for the drawing
} UcPicture;

/** Appends a whole SVG document. Works in the `scratch` arena, and never rewinds it. */
void uc_draw_svg(UcContext *context, const UcDungeon *dungeon, const UcPicture *picture, UcText *out);
/** The pixels go in `arena`. Past UC_MAX_PICTURE_PIXELS it fails with UC_LIMIT, before taking them. */
UcPixels uc_draw_pixels(UcContext *context, const UcDungeon *dungeon, const UcPicture *picture, UcArena *arena);

#endif
