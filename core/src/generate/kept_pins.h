// Whether a dungeon that was made without its pins keeps them anyway.
#ifndef UC_GENERATE_KEPT_PINS_H
#define UC_GENERATE_KEPT_PINS_H

#include "model/dungeon.h"

/** Whether there are pins, and each gives its room's origin or cells, as one that was taken from a dungeon does. */
bool uc_pins_have_places(const UcOptions *options);
/** Whether each of the dungeon's pins, which must have places, has a room of its own that stands as it asks. */
bool uc_keeps_pins(UcArena *scratch, const UcDungeon *dungeon);

#endif
