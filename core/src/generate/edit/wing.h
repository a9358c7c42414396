// New rooms, which hang from one that stands.
#ifndef UC_GENERATE_EDIT_WING_H
#define UC_GENERATE_EDIT_WING_H

#include "generate/edit/edits.h"

/**
 * Appends the rooms of an `add` or a `grow`, each with one link, whose `b` it is. What it draws follows from `seed` and
 * the rooms around it, and its work from its size alone. If it fails for want of space, nothing has changed.
 */
void uc_grow_wing(UcWorkshop *shop, const UcEdit *edit, uint64_t seed);

#endif
