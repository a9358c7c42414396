// Users' text, for formats that have no escape for control characters.
#ifndef UC_RENDER_EXPORT_PLAIN_H
#define UC_RENDER_EXPORT_PLAIN_H

#include "model/dungeon.h"

/** The text with U+FFFD for each control character, so that it can neither start a line nor steer a terminal. */
const char *uc_plain(UcArena *arena, const char *text);
/** One plain line that tells which dungeon or step this is. */
const char *uc_dungeon_caption(UcArena *arena, const UcDungeon *dungeon);

#endif
