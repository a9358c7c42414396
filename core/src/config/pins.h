// Pins as JSON, in `generate`'s options and in a dungeon that was made with them.
#ifndef UC_CONFIG_PINS_H
#define UC_CONFIG_PINS_H

#include "base/json/fields.h"

/** Notes faults. What it gives is in the `keep` arena. */
UcPin uc_read_pin(UcContext *context, const UcJson *source);
/** The same for a dungeon file, where any other field is ignored. */
UcPin uc_load_pin(UcContext *context, const UcJson *source);

#endif
