// The cells that no room or corridor may take, whichever generator places them.
#ifndef UC_GENERATE_SITING_OFF_LIMITS_H
#define UC_GENERATE_SITING_OFF_LIMITS_H

#include "model/occupancy.h"

/** The owner of such cells, among a search's obstacles. */
enum { UC_NOBODY = INT32_MAX };

/** A box of width 0 is not in force. */
typedef struct UcOffLimits {
  const UcLayoutRules *layout;
  UcBox frame;         // all beyond it
  UcOccupancy masked;  // if the layout has a mask
  UcBox entrance_line; // from the start's entrance outward
} UcOffLimits;

UcOffLimits uc_off_limits_create(UcArena *arena, const UcRecipe *recipe);

static inline bool uc_has_off_limits(const UcOffLimits *limits) {
  return limits->frame.w || limits->entrance_line.w;
}

/** Whether any cell of the box is. */
static inline bool uc_is_off_limits(const UcOffLimits *limits, UcBox box) {
  return (limits->entrance_line.w && uc_boxes_overlap(limits->entrance_line, box)) ||
         (limits->frame.w && (!uc_box_holds(limits->frame, box) ||
                              (limits->layout->masked.count && uc_occupancy_hit(&limits->masked, box) >= 0)));
}

bool uc_shape_is_off_limits(const UcOffLimits *limits, UcBoxes shape, UcCell origin);
/** Appends boxes that cover all of `area` that is off limits. */
void uc_collect_off_limits(const UcOffLimits *limits, UcBox area, UcOccupants *found);
/** Appends up to six boxes that cover all of `area` that is not from `low` up to, but without, `high`. */
void uc_collect_outside(UcArena *arena, UcCell low, UcCell high, UcBox area, UcOccupants *found);

/** The origins at which a box of this size lies within the frame. Some side is 0 or less if there is none. */
static inline UcBox uc_origins_within(UcBox frame, UcCell size) {
  return (UcBox){frame.x, frame.y, frame.z, frame.w - size.x + 1, frame.h - size.y + 1, frame.levels - size.z + 1};
}

/**
 * Draws one of `origins` at which the variant has no cell off limits, and has `cover` if that is given. False only if
 * there is none. It adds the places that it tried to `steps`.
 */
bool uc_draw_origin(const UcOffLimits *limits, const UcVariant *variant, UcBox origins, const UcCell *cover,
                    UcRandom *random, UcCell *origin, int64_t *steps);

#endif
