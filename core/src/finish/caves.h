// The caves of a layout. Each is placed as a box, and grows inside that once its doors are known. Stored share links
// regrow their caves, so they depend on every detail of this.
#ifndef UC_FINISH_CAVES_H
#define UC_FINISH_CAVES_H

#include "model/skeleton.h"

/**
 * For each room, the cells from its origin that it grows as a cave; none for other rooms. `extra`, if given, has for
 * each room more cells of the world that it must keep. The result is in `scratch`.
 */
UcBoxes *uc_grow_caves(UcArena *scratch, const UcRecipe *recipe, const UcSkeleton *skeleton, const char *seed,
                       const UcCells *extra);
/** Counts a cave's box toward the limit of one dungeon. */
void uc_count_cave_cells(UcContext *context, UcCell size, int64_t *cells);

#endif
