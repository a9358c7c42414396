// The row of signs on a link: its kind, its locks, its switches and its way back.
#ifndef UC_RENDER_DRAW_LINK_SIGNS_H
#define UC_RENDER_DRAW_LINK_SIGNS_H

#include "render/draw/scene.h"
#include "render/draw/surface.h"

typedef struct UcSignRow {
  UcPoint at;  // its middle
  UcPoint way; // from the link's a to its b; the row runs across it
  double size; // of one sign
} UcSignRow;

void uc_paint_link_signs(UcSurface *surface, const UcScene *scene, int link, UcSignRow row);
/** The colour of what holds the link shut, or `plain` if nothing does. */
UcColour uc_shut_colour(const UcScene *scene, int link, UcColour plain);

#endif
