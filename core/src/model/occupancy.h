// Which cells are taken, and by whom: boxes in a coarse hash grid.
#ifndef UC_MODEL_OCCUPANCY_H
#define UC_MODEL_OCCUPANCY_H

#include "model/recipe.h"

typedef struct UcOccupant {
  UcBox box;
  int owner, next;
} UcOccupant;

typedef struct UcOccupancy {
  UcArena *arena;
  UcContext *payer; // of a call that has an allowance; else NULL, as the occupancy may outlive its call
  int shift, mask;
  int *heads;
  UC_LIST(UcOccupant) occupants; // one for each square of the grid that a box touches
  int spare;
} UcOccupancy;

/** `typical_side` is a usual box's side. Both figures only tune the speed. */
UcOccupancy uc_occupancy_create(UcArena *arena, int expected_boxes, int typical_side);
/** The mean side of a recipe's templates. */
int uc_typical_side(const UcRecipe *recipe);
void uc_occupancy_clear(UcOccupancy *occupancy);

/** An owner is any number from 0. */
void uc_occupancy_add(UcOccupancy *occupancy, UcBox box, int owner);
void uc_occupancy_remove(UcOccupancy *occupancy, UcBox box, int owner);
/** The owner of some box that overlaps this one, or -1. */
int uc_occupancy_hit(const UcOccupancy *occupancy, UcBox box);
/** Appends each box that overlaps `area` to `found`, once, with its owner. */
typedef UC_LIST(UcOccupant) UcOccupants;
void uc_occupancy_collect(const UcOccupancy *occupancy, UcBox area, UcOccupants *found);

void uc_occupancy_add_variant(UcOccupancy *occupancy, const UcVariant *variant, UcCell origin, int owner);
void uc_occupancy_remove_variant(UcOccupancy *occupancy, const UcVariant *variant, UcCell origin, int owner);
int uc_occupancy_hit_variant(const UcOccupancy *occupancy, const UcVariant *variant, UcCell origin);

static inline bool uc_within_bounds(UcBox extent, UcCell bounds) {
  return extent.w <= bounds.x && extent.h <= bounds.y && extent.levels <= bounds.z;
}

#endif
