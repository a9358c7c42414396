// A corridor is the track of a square, as wide as the doors, that is pushed from inside one room to inside the other.
#ifndef UC_MODEL_CORRIDOR_H
#define UC_MODEL_CORRIDOR_H

#include "base/limits.h"
#include "model/links.h"

/** The square's pushes from inside the first door. The last ends inside the second. */
typedef struct UcLegs {
  int count;
  UcSide headings[UC_MAX_BENDS + 1];
  int steps[UC_MAX_BENDS + 1];
} UcLegs;

/** The square's corner, while its leading row is the door. */
UcCell uc_square_inside(const UcDoor *door);
/** Gives the number of boxes, one for each leg that sweeps any cell outside the rooms. */
int uc_sweep_legs(const UcDoor *door, const UcLegs *legs, UcBox *boxes);
/** The link as it would be laid from `b` to `a`, on the same cells. */
UcLink uc_turned_link(UcArena *arena, const UcLink *link);

#endif
