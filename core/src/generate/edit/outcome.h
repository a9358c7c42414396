// The way from a dungeon into a workshop, and back.
#ifndef UC_GENERATE_EDIT_OUTCOME_H
#define UC_GENERATE_EDIT_OUTCOME_H

#include "generate/edit/workshop.h"

/** The skeleton to open a workshop with, in the `keep` arena. It borrows nothing from the dungeon. */
UcSkeleton uc_skeleton_to_edit(UcContext *context, const UcRecipe *recipe, const UcDungeon *dungeon);
/**
 * Proves and finishes what stands in the workshop, in the `keep` arena, and leaves the workshop as it is. A refusal
 * numbers rooms as the workshop does. What is still there keeps the furnishings that it has in `earlier`.
 */
UcDungeon *uc_outcome_of(const UcWorkshop *shop, const UcDungeon *earlier);

#endif
