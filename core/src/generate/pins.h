// The `pins` option: what the caller says of a room's template, turn and place before the search begins.
#ifndef UC_GENERATE_PINS_H
#define UC_GENERATE_PINS_H

#include "generate/place/place.h"
#include "generate/siting/off_limits.h"

/** The holds on the two rooms that a generated graph is sure to have. Each may be NULL. */
typedef struct UcEndHolds {
  const UcHold *start, *goal;
} UcEndHolds;

// These two fail unless each pin names a room, a template and a turn that exist.
UcEndHolds uc_end_holds(UcJob *job);
/** Gives the rooms of an authored graph their holds. */
void uc_apply_pins(UcJob *job, UcSkeleton *skeleton);
/** The pin on the portal room, which has no node and is known by its template; or NULL. */
const UcPin *uc_portal_pin(const UcJob *job);
/** Notes what is wrong with the pin as faults, in which it has this name. */
const UcHold *uc_hold_of_pin(UcJob *job, const UcPin *pin, const char *name);

/** Gives a room a hold, which may be NULL. One that leaves nothing open marks it as placed. */
void uc_hold_room(UcPlacedRoom *room, const UcHold *hold);
/** A bit for each turn in which a template could keep a hold, which may be NULL, if it stood in the right place. */
unsigned uc_turns_for_hold(const UcRecipe *recipe, const UcHold *hold, int template_index);
/** Whether a variant at `origin` lies where a hold, which may be NULL, asks. */
bool uc_lies_as_held(const UcHold *hold, const UcVariant *variant, UcCell origin);
/** A box around the origins at which a variant keeps an anchored hold. */
UcBox uc_held_origins(const UcHold *hold, const UcVariant *variant);
/** As uc_draw_origin, for an anchored hold. */
bool uc_draw_held_origin(const UcOffLimits *limits, const UcHold *hold, const UcVariant *variant, UcRandom *random,
                         UcCell *origin, int64_t *steps);
/** The cell that an anchored hold names. */
static inline UcCell uc_anchor_of(const UcHold *hold) {
  return hold->has_cover ? hold->cover : hold->origin;
}

/** Fails unless some template of the pool can keep the hold, which may be NULL, within the frame and its mask. */
void uc_require_fitting_hold(UcJob *job, const UcHold *hold, int pool);
/** Fails if both ends must have one cell, or lie farther apart than the bounds allow. */
void uc_require_pins_apart(UcJob *job, UcEndHolds holds);
/** The first pinned room whose template is not in its pool, or -1. A graft may change its host's pool. */
int uc_misfit_pin(const UcRecipe *recipe, const UcSkeleton *skeleton);
void uc_require_fitting_pins(UcJob *job, const UcSkeleton *skeleton);

/** The plan for an authored graph whose pins fit their pools. NULL if it provably has no layout. */
const UcPlan *uc_plan_with_pins(const UcJob *job, const UcSkeleton *skeleton, const UcPlan *unpinned);

/** The cells of a pin that has boxes, from their own corner. Fails if the boxes are wrong. */
UcBoxes uc_pinned_shape(UcContext *context, const UcPin *pin);

#endif
