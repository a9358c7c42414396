// The way from a dungeon into a workshop, and back.
#ifndef UC_GENERATE_EDIT_OUTCOME_H
#define UC_GENERATE_EDIT_OUTCOME_H

#include "generate/edit/workshop.h"

/** A workshop in the `keep` arena. It borrows nothing from the dungeon. */
UcWorkshop *uc_workshop_of(UcContext *context, const UcRecipe *recipe, const UcDungeon *dungeon);
/**
 * Proves and finishes what stands in the workshop, in the `keep` arena, and leaves the workshop as it is. A refusal
 * numbers rooms as the workshop does. `earlier` is the dungeon that it was opened with.
 */
UcDungeon *uc_outcome_of(const UcWorkshop *shop, const UcDungeon *earlier);

#endif
