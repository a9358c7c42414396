// The room graph: where its nodes stand, and its painter.
#ifndef UC_RENDER_DRAW_GRAPH_H
#define UC_RENDER_DRAW_GRAPH_H

#include "render/draw/scene.h"
#include "render/draw/surface.h"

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

/** Whether it is a step or a partial layout in which no room stands yet, so that only its graph can be drawn. */
static inline bool uc_is_only_a_graph(const UcScene *scene) {
  return !scene->bounds.w;
}

// These need the scene's `nodes`.
/** Around the nodes that show, and a step's grid. Their names lie further out. */
UcArea uc_graph_bounds(const UcScene *scene);
/** Those bounds and a margin, grown to hold every name as it is set at so many CSS pixels to a cell. */
UcArea uc_graph_with_names(const UcScene *scene, UcPoint margin, double zoom);
void uc_paint_graph(UcSurface *surface, const UcScene *scene);
/** Paints the graph in place of a layout, as large as fits in some of that layout's cells. */
void uc_paint_graph_within(UcSurface *surface, const UcScene *scene, UcArea frame);
void uc_highlight_on_graph(UcSurface *surface, const UcScene *scene, UcTarget target, bool strongly);
/** What shows at a point of the graph, or within `reach` of it. */
UcTarget uc_graph_target(const UcScene *scene, UcPoint at, double reach);

#endif
