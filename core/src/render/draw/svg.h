// The backend that writes SVG.
#ifndef UC_RENDER_DRAW_SVG_H
#define UC_RENDER_DRAW_SVG_H

#include "base/text.h"
#include "render/draw/surface.h"

typedef struct UcSvg {
  UcSurface surface;
  UcText *out;
} UcSvg;

/** Opens a document of `size` pixels, shown at `shown` pixels. The caller then sets the surface's scale and window. */
void uc_svg_open(UcSvg *svg, UcText *out, UcPoint size, UcPoint shown);
void uc_svg_close(UcSvg *svg);

#endif
