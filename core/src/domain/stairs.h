// The stairs inside a room or a corridor that spans levels.
#ifndef UC_DOMAIN_STAIRS_H
#define UC_DOMAIN_STAIRS_H

#include "base/geometry.h"

/** The foot of each flight, which leads to the cell above: the fewest that join all cells. `arena` is not `snapshots`.
 */
UcCells uc_stairs_within(UcArena *arena, const UcBoxes *boxes);

#endif
