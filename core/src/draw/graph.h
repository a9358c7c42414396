// The room graph: where its nodes stand, and its painter.
#ifndef UC_DRAW_GRAPH_H
#define UC_DRAW_GRAPH_H

#include "draw/scene.h"
#include "draw/surface.h"

/** In cells, as the painters measure everything. */
enum { UC_GRAPH_SPACING = 4 };
/** CSS pixels to a cell, from which nodes are named. */
enum { UC_ZOOM_FOR_NAMES = 8 };
/** As a scene's level, it shows the rooms of all levels alike. */
enum { UC_EVERY_LEVEL = INT32_MIN };

/** A place for each room, with links about equally long and few of them crossing. The same graph gives the same. */
UcPoint *uc_arrange_graph(UcArena *arena, const UcScene *scene);
/** Whether the two links cross; those that share a room never do. */
bool uc_links_cross(const UcPoint *nodes, const UcLink *one, const UcLink *other);

// These need the scene's `nodes`.
/** Around the nodes that show. Their names lie further out. */
UcArea uc_graph_bounds(const UcScene *scene);
void uc_paint_graph(UcSurface *surface, const UcScene *scene);
/** Paints the graph of a step in which no room is placed yet, with each node where its room will stand in `whole`. */
void uc_paint_graph_as_layout(UcArena *scratch, UcSurface *surface, const UcScene *step, const UcScene *whole);
void uc_highlight_on_graph(UcSurface *surface, const UcScene *scene, UcTarget target, bool strongly);
/** What shows at a point of the graph, or within `reach` of it. */
UcTarget uc_graph_target(const UcScene *scene, UcPoint at, double reach);

#endif
