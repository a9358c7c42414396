// The rule of `layout.clearance`, for any generator. All distances are on one level, diagonals included.
#ifndef UC_GENERATE_SITING_CLEARANCE_H
#define UC_GENERATE_SITING_CLEARANCE_H

#include "model/occupancy.h"

/** A room's cells in the world. */
typedef struct UcFootprint {
  UcBoxes boxes;
  UcCell origin;
} UcFootprint;

bool uc_footprint_overlaps(UcFootprint room, UcBox box);
/** Whether there are fewer empty cells than that between two rooms. */
bool uc_footprints_within(UcFootprint a, UcFootprint b, int cells);
/** Whether two rooms share some wall. */
bool uc_footprints_touch(UcFootprint a, UcFootprint b);
/** Whether a corridor keeps its distance from one of its own rooms, other than straight out of that room's door. */
bool uc_corridor_clears_room(const UcBox *legs, int count, const UcDoor *door, UcFootprint room, int clearance);
/** Whether all that lies in `area` belongs to one of two owners. `found` is working space. */
bool uc_holds_only(const UcOccupancy *space, UcBox area, int owner, int other, UcOccupants *found);

#endif
