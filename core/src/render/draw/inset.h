// Painting one drawing inside another, at a scale of its own.
#ifndef UC_RENDER_DRAW_INSET_H
#define UC_RENDER_DRAW_INSET_H

#include "render/draw/surface.h"

/** How the surface saw the outer drawing. */
typedef struct UcInset {
  double scale;
  UcPoint shift;
  UcArea window;
} UcInset;

/** From here on `inner` is painted in the middle of `outer`, as large as fits but at most `most_times` enlarged. */
UcInset uc_begin_inset(UcSurface *surface, UcArea inner, UcArea outer, double most_times);
void uc_end_inset(UcSurface *surface, UcInset inset);

#endif
