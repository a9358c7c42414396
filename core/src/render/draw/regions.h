// Groups of cells with the grid's corners worn off, so that they look grown rather than built.
#ifndef UC_RENDER_DRAW_REGIONS_H
#define UC_RENDER_DRAW_REGIONS_H

#include "render/draw/plan.h"

/** Fills the cells that have one of the flags. It keeps to walls. */
void uc_paint_region(const UcFloorPlan *plan, int flags, UcColour colour);
/** Strokes that region's edge where it has no wall, toward cells with one of the flags `against`. */
void uc_paint_border(const UcFloorPlan *plan, int flags, int against, UcColour colour, double width);
/** Adds a cell's north and west walls, if it has them, on the line that regions keep to. */
void uc_trace_rough_walls(const UcFloorPlan *plan, int x, int y, int is);

#endif
