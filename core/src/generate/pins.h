// The `pins` option: rooms that stand where the caller says before the search begins.
#ifndef UC_GENERATE_PINS_H
#define UC_GENERATE_PINS_H

#include "generate/place/place.h"

/** Marks the pinned rooms as placed. Fails unless each pin names a node, a template and a turn that exist. */
void uc_apply_pins(UcJob *job, UcSkeleton *skeleton);
/** The first placed room whose template is not in its pool, or -1. A graft may change its host's pool. */
int uc_misfit_pin(const UcRecipe *recipe, const UcSkeleton *skeleton);
void uc_require_fitting_pins(UcJob *job, const UcSkeleton *skeleton);

/** The plan for an authored graph whose pins fit their pools. NULL if it provably has no layout. */
const UcPlan *uc_plan_with_pins(const UcJob *job, const UcSkeleton *skeleton, const UcPlan *unpinned);

#endif
