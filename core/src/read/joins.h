// What the readers of `sections` and `growth` share.
#ifndef UC_READ_JOINS_H
#define UC_READ_JOINS_H

#include "model/joins.h"
#include "read/read.h"

/** By template; NULL if there are no rules. */
const UcJoinRules *uc_read_joins(UcContext *context, const UcRecipe *recipe, const UcJson *list);

#endif
