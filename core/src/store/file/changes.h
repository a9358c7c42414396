// Telling what was changed by hand in a dungeon file. The hash can't say, but the file repeats much of what it covers.
#ifndef UC_STORE_FILE_CHANGES_H
#define UC_STORE_FILE_CHANGES_H

#include "model/dungeon.h"

#define UC_CHANGE_BY_EDITING "To change a dungeon, use \"edit\" on the file as it was."

/** A clause such as ": room 3 was moved", or "". `hash` is the one in the file. The dungeon is left as it was. */
const char *uc_find_change(UcArena *arena, UcDungeon *dungeon, const char *hash);

#endif
