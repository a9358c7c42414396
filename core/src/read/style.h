// The `style` of a config, and its copy in a dungeon file.
#ifndef UC_READ_STYLE_H
#define UC_READ_STYLE_H

#include "model/style.h"
#include "json/fields.h"

/** NULL if there is none. It is in the `keep` arena, and borrows nothing from the tree. */
const UcStyle *uc_read_style(UcContext *context, const UcJson *value);

#endif
