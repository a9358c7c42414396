// A tabletop's walls, which follow the picture's round rooms.
#ifndef UC_RENDER_EXPORT_ROUND_WALLS_H
#define UC_RENDER_EXPORT_ROUND_WALLS_H

#include "render/draw/plan.h"
#include "render/export/walls.h"

enum { UC_WALL_UNITS = 100 }; // to a cell

/** A bare scene's cells in a frame of one level, with every hidden door open. */
UcFloorPlan uc_tabletop_plan(UcArena *arena, const UcScene *scene, UcBox frame);
/** As uc_wall_lines, with arcs in place of the steps that they cut off, and in UC_WALL_UNITS. */
UcPolylines uc_round_wall_lines(const UcFloorPlan *plan, UcBox frame);

#endif
