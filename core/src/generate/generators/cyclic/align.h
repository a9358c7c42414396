// Templates in rows and columns, as the walls of one building would hold them.
#ifndef UC_GENERATE_GENERATORS_CYCLIC_ALIGN_H
#define UC_GENERATE_GENERATORS_CYCLIC_ALIGN_H

#include "generate/generators/cyclic/grid.h"

/** Whether a room stands on the grid's middle node and, if the grid is nearly full, on each of its corners. */
bool uc_has_whole_outline(const UcGrid *grid);
/**
 * Stands each room on its node of the grid, and has the solver join them. False, with the skeleton as it was, if the
 * pins, the doors or the layout's rules don't allow that.
 */
bool uc_place_aligned(UcJob *job, const UcGrid *grid, UcSkeleton *skeleton);

#endif
