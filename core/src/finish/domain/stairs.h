// The stairs inside a room or a corridor that spans levels.
#ifndef UC_FINISH_DOMAIN_STAIRS_H
#define UC_FINISH_DOMAIN_STAIRS_H

#include "model/domain.h"

/** The foot of each flight, which leads to the cell above: the fewest that join all cells. `arena` is not `snapshots`.
 */
UcCells uc_stairs_within(UcArena *arena, const UcBoxes *boxes);
/** Fails with UC_LIMIT if finding all stairs would take too long: in anything but a box, it takes a look at each cell.
 */
void uc_limit_tall_spans(UcContext *context, const UcDungeon *dungeon);

#endif
