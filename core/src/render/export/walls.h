// The walls of one level as few and long polylines.
#ifndef UC_RENDER_EXPORT_WALLS_H
#define UC_RENDER_EXPORT_WALLS_H

#include "model/dungeon.h"

typedef UC_LIST(UcCells) UcPolylines;

/** Whether to leave out the wall that runs east or south from the north-west corner of a cell. */
typedef bool UcWallFilter(const void *user, UcCell from, UcSide way);

/**
 * Walls, fences and the ends of fields in `frame`, which is one level, with a gap for every doorway. Points are corners
 * of cells, counted from the frame's. No two polylines end at one point, and a ring ends where it began.
 */
UcPolylines uc_wall_lines(UcArena *arena, const UcDungeon *dungeon, UcBox frame, UcWallFilter *leaves_out,
                          const void *user);

#endif
