// Templates that are made for each seed: a `size` with ranges, or a `form`.
#ifndef UC_CONFIG_MADE_H
#define UC_CONFIG_MADE_H

#include "config/read.h"
#include "model/form.h"

/** NULL for a template whose cells are always the same, or if they are written wrongly, which sets `faulty`. */
UcMaking *uc_read_making(UcContext *context, const UcJson *source, bool *faulty);
/** Gives those templates their variants, which depend on the layout's bounds. */
void uc_list_made_templates(UcContext *context, UcRecipe *recipe, UcTemplateAllowance *allowance);

#endif
