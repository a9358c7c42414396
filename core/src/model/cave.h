// The shape of one cave. Stored share links regrow their caves, so they depend on every detail of this.
#ifndef UC_MODEL_CAVE_H
#define UC_MODEL_CAVE_H

#include "base/geometry.h"
#include "base/random.h"

/**
 * Cells that hang together, reach all four sides of a box of this size, and include `needed`; the same on each level.
 * Working memory comes from `arena` too.
 */
UcBoxes uc_grow_cave(UcArena *arena, UcCell size, UcBoxes needed, UcRandom *random);
/** Whether boxes that lie within this size hang together, don't overlap, and each span all its levels. */
bool uc_could_be_cave(UcArena *scratch, UcBoxes boxes, UcCell size);

#endif
