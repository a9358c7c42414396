// The outlines of a room on one level.
#ifndef UC_RENDER_EXPORT_OUTLINE_H
#define UC_RENDER_EXPORT_OUTLINE_H

#include "base/geometry.h"

typedef UC_LIST(UcCells) UcOutlines;

/** For each piece of the boxes on a level, its corners, clockwise from the north-west one. Holes are left out. */
UcOutlines uc_outlines(UcArena *arena, const UcBoxes *boxes, int level);

#endif
