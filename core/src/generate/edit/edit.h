// Editing within a call that is already running.
#ifndef UC_GENERATE_EDIT_EDIT_H
#define UC_GENERATE_EDIT_EDIT_H

#include "model/dungeon.h"

/** The JSON text of edits as values, in the `keep` arena. */
const UcJson *uc_parse_edits(UcContext *context, const char *text, size_t size);
/** What edits draw from. `seed` may be NULL. */
uint64_t uc_seed_of_edits(const char *dungeon_seed, const char *seed);
/** As uc_edit, in the `keep` arena. */
UcDungeon *uc_edit_in(UcContext *context, const UcRecipe *recipe, const UcDungeon *dungeon, const UcJson *list,
                      const char *seed);

#endif
