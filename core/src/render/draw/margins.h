// What a picture carries around its map: the title and the story above, and the scale and the legend below.
#ifndef UC_RENDER_DRAW_MARGINS_H
#define UC_RENDER_DRAW_MARGINS_H

#include "render/draw/legend.h"
#include "render/draw/picture.h"

/** Lengths are in the map's cells. */
typedef struct UcMargins {
  const UcScene *scene;
  UcArea map, whole;
  double unit;                               // by which all text goes
  const char *title, *level, *story, *scale; // each may be NULL
  UcLegend legend;
} UcMargins;

/** With neither a title nor a legend, `whole` is the map. Its edges are on whole cells if the map's are. */
UcMargins uc_lay_margins(UcArena *arena, const UcScene *scene, const UcPicture *picture, UcArea map);
/** Onto paper that is painted already. */
void uc_paint_margins(UcArena *scratch, UcSurface *surface, const UcMargins *margins);

#endif
