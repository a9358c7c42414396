// The `style` of a config, and its copy in a dungeon file.
#ifndef UC_CONFIG_STYLE_H
#define UC_CONFIG_STYLE_H

#include "base/json/fields.h"
#include "model/style.h"

/** NULL if there is none. It is in the `keep` arena, and borrows nothing from the tree. */
const UcStyle *uc_read_style(UcContext *context, const UcJson *value);

#endif
