// The backend that paints pixels, with smooth edges.
#ifndef UC_RENDER_DRAW_RASTER_H
#define UC_RENDER_DRAW_RASTER_H

#include "render/draw/picture.h"
#include "render/draw/surface.h"

typedef struct UcRaster {
  UcSurface surface;
  UcPixels pixels;
  UcFonts fonts;
  uint8_t *cover;  // how much of each pixel the path in hand covers
  UcBoxes touched; // where it may be above 0
  UcArena *scratch;
} UcRaster;

/** The caller then sets the surface's scale and window. */
void uc_raster_open(UcRaster *raster, UcPixels pixels, UcFonts fonts, UcArena *scratch);
/** Lays RGBA with straight alpha over a box of the picture, which may cut it. */
void uc_lay_image(UcRaster *raster, const uint8_t *rgba, UcBox place);

#endif
