// Where things go: a config's `layout`, and what an edge asks of its doors.
#ifndef UC_CONFIG_LAYOUT_H
#define UC_CONFIG_LAYOUT_H

#include "config/read.h"

UcLayoutRules uc_read_layout(UcContext *context, const UcJson *source);
/** Reads an edge's `side` and `doorType`. The templates must have been read. */
void uc_read_edge_doors(UcContext *context, const UcRecipe *recipe, const UcJson *source, UcLink *edge);

#endif
