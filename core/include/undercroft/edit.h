// Changing a finished dungeon. docs/editing.md describes the edits, which are given as JSON.
#ifndef UNDERCROFT_EDIT_H
#define UNDERCROFT_EDIT_H

#include "undercroft/dungeon.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Applies a JSON list of edits as one, and proves the result. `dungeon` is not changed, and may be destroyed
 * afterwards; the result borrows only from the recipe, which must be the one that made it. `seed` varies what is drawn,
 * and may be NULL.
 */
UcDungeon *uc_edit(const UcRecipe *recipe, const UcDungeon *dungeon, const char *edits, size_t size, const char *seed,
                   UcError **error);

/** The rooms and the links that a refusal names, numbered as the edits number them. They live as long as the error. */
UcIndexSpan uc_error_rooms(const UcError *error);
UcIndexSpan uc_error_links(const UcError *error);

#ifdef __cplusplus
}
#endif

#endif
