// The round parts of a room's wall. They are read from its cells, so every dungeon file has them.
#ifndef UC_RENDER_DRAW_ARCS_H
#define UC_RENDER_DRAW_ARCS_H

#include "render/draw/surface.h"

/** A quarter of an ellipse. The radii's signs tell which. */
typedef struct UcArc {
  UcPoint centre, radii;
} UcArc;

typedef struct UcArcs {
  int count;
  UcArc items[12]; // two for each end, and the corners
} UcArcs;

/** Those of a rotunda, an apse or a rounded corner. A cross, an L, a diamond and a niche have none. */
UcArcs uc_find_arcs(const UcBoxes *boxes, int level);
UcArea uc_arc_area(const UcArc *arc);
/** How far inside the arc a point lies; negative outside it. */
double uc_arc_depth(const UcArc *arc, UcPoint at);
/** Whether a cell's middle is so near the arc, or past it, that the cell is rock around the room if it isn't floor. */
bool uc_is_beyond_arc(const UcArc *arc, UcPoint middle);

/** Where a corner of the grid's wall lies on the true wall. */
UcPoint uc_onto_arcs(const UcArcs *arcs, UcPoint corner);
/** The control point of the wall between two such places. */
UcPoint uc_bend_of_arcs(const UcArcs *arcs, UcPoint from, UcPoint to);
/** The point, moved toward the centre if it is less than `margin` inside an arc. */
UcPoint uc_within_arcs(const UcArcs *arcs, UcPoint at, double margin);
/** The point, moved along its row or its column if it is outside an arc. */
UcPoint uc_cut_by_arcs(const UcArcs *arcs, UcPoint at, bool along_column);
/** Adds the floor of a room that has arcs, as figures to fill. */
void uc_trace_round_floor(UcSurface *surface, const UcBoxes *boxes, int level, const UcArcs *arcs);

#endif
