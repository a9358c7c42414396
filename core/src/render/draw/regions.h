// Groups of cells with the grid's corners worn off, so that they look grown rather than built.
#ifndef UC_RENDER_DRAW_REGIONS_H
#define UC_RENDER_DRAW_REGIONS_H

#include "render/draw/plan.h"

/** Fills the cells that have one of the flags. It keeps to walls. */
void uc_paint_region(const UcFloorPlan *plan, int flags, UcColour colour);
/** Strokes that region's edge where it has no wall, toward cells with one of the flags `against`. */
void uc_paint_border(const UcFloorPlan *plan, int flags, int against, UcColour colour, double width);
/** The start, the control point and the end of the wall on a side of a floor's cell, clockwise. False if it has none.
 */
bool uc_shaped_wall(const UcFloorPlan *plan, int x, int y, int side, UcPoint curve[3]);
/** Adds the walls of a hewn or curved cell, on the line that regions keep to. */
void uc_trace_shaped_walls(const UcFloorPlan *plan, int x, int y, int is);

#endif
