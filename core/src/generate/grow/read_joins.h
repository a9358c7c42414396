// What the readers of `sections` and `growth` share.
#ifndef UC_GENERATE_GROW_READ_JOINS_H
#define UC_GENERATE_GROW_READ_JOINS_H

#include "config/read.h"
#include "generate/grow/joins.h"

/** By template; NULL if there are no rules. */
const UcJoinRules *uc_read_joins(UcContext *context, const UcRecipe *recipe, const UcJson *list);

#endif
