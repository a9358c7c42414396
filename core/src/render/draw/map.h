// The painter of the grid layout, and its layers from the bottom up.
#ifndef UC_RENDER_DRAW_MAP_H
#define UC_RENDER_DRAW_MAP_H

#include "render/draw/plan.h"

/** CSS pixels to a cell, from which each degree of detail is worth its ink. */
enum { UC_ZOOM_FOR_WALLS = 3, UC_ZOOM_FOR_SYMBOLS = 5, UC_ZOOM_FOR_TEXTURE = 6, UC_ZOOM_FOR_FINE_WORK = 14 };

/** Paints the surface's window of the scene's level. */
void uc_paint_map(UcArena *scratch, UcSurface *surface, const UcScene *scene);
/** Paints only its washes, names and signs, over a picture of the level in its own art. */
void uc_paint_map_marks(UcArena *scratch, UcSurface *surface, const UcScene *scene);
/** Picks out a room or a link, over a painted map. */
void uc_highlight_on_map(UcSurface *surface, const UcScene *scene, UcTarget target, bool strongly);
/** Where a key is drawn at the surface's scale. False if it isn't. */
bool uc_find_map_key(const UcSurface *surface, const UcScene *scene, int index, UcPoint *at);

/** Adds a room's floor on a level, as figures to fill. */
void uc_trace_room(UcSurface *surface, const UcScene *scene, int room, int level);

void uc_paint_rock(const UcFloorPlan *plan);
void uc_paint_land(const UcFloorPlan *plan);
void uc_paint_roads(const UcFloorPlan *plan);
void uc_paint_floors(const UcFloorPlan *plan);
void uc_paint_patches(const UcFloorPlan *plan);
void uc_paint_flagstones(const UcFloorPlan *plan);
void uc_paint_growth(const UcFloorPlan *plan);
void uc_paint_woods(const UcFloorPlan *plan);
void uc_paint_furnishings(const UcFloorPlan *plan);
void uc_paint_walls(const UcFloorPlan *plan);
void uc_paint_doors(const UcFloorPlan *plan);
/** The main path, and over it the next two. */
void uc_paint_annotations(const UcFloorPlan *plan);
void uc_paint_signs(const UcFloorPlan *plan);
void uc_paint_labels(const UcFloorPlan *plan);

/** The colour of a filled level's open ground. */
UcColour uc_land_colour(const UcFloorPlan *plan);

#endif
