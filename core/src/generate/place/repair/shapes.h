// A room's variants that have the same cells, merged into one with all their doors. A search that places shapes, and
// leaves the choice of variant for later, does not meet each dead end again for every template of that size.
#ifndef UC_GENERATE_PLACE_REPAIR_SHAPES_H
#define UC_GENERATE_PLACE_REPAIR_SHAPES_H

#include "generate/place/repair/repair.h"

typedef struct UcMergedShape {
  UcVariant merged;
  UC_LIST(UcPose) members; // at most 64
  uint64_t *run_members;   // by run: a bit for each member that has it
  bool has_complete;       // some member has all the runs, so any links that the shape can make, it can make together
} UcMergedShape;
typedef UC_LIST(UcMergedShape) UcMergedShapes;

/** With a `favourite`, a room that has variants of its turn and size gets only those. */
UcMergedShapes uc_merge_shapes(UcRepair *repair, int room, const UcPose *favourite);
/** A shape at an origin. Its `entry` is -1 unless it has just one member. */
UcPose uc_shape_pose(const UcMergedShape *shape, UcCell origin);
/** The members of a room's shape that can make the link at this slot. `pose` must come from uc_shape_pose. */
uint64_t uc_members_joining(UcRepair *repair, int room, int slot, const UcPose *pose, const UcPose *beside);
/** Turns each room's shape into a member that makes its links: of its assigned template if possible, else by weight. */
void uc_choose_members(UcRepair *repair, UcPose *poses);

static inline const UcMergedShape *uc_shape_of(const UcPose *pose) {
  return (const UcMergedShape *)pose->variant;
}

#endif
