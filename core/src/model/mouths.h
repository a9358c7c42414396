// Where caves run into each other.
#ifndef UC_MODEL_MOUTHS_H
#define UC_MODEL_MOUTHS_H

#include "model/dungeon.h"

/** Whether the link has no door, being always open and between two caves. */
static inline bool uc_joins_caves(const UcDungeon *dungeon, const UcLink *link) {
  return uc_is_always_open(link) && dungeon->rooms.items[link->a].cave && dungeon->rooms.items[link->b].cave;
}

/** The gap in the wall at one end of a link: its door, which between caves runs on as far as they touch. */
UcDoor uc_link_opening(const UcDungeon *dungeon, const UcLink *link, int end);

#endif
