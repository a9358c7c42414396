// A config's `layout.levels`, and the stairs that it needs.
#ifndef UC_CONFIG_LEVELS_H
#define UC_CONFIG_LEVELS_H

#include "config/read.h"

/** The rest of the layout must have been read. */
void uc_read_levels(UcContext *context, const UcJson *source, UcLayoutRules *layout);
/** Adds plain stairs to `templates` and `pools`, which may be NULL, if the config has levels and no stairs for them. */
void uc_supply_stairs(UcContext *context, const UcJson *config, const UcJson **templates, const UcJson **pools);

#endif
