// The one definition of what a player may see, for every picture, export and share link.
#ifndef UC_FINISH_PLAYER_H
#define UC_FINISH_PLAYER_H

#include "base/context.h"
#include "model/dungeon.h"

typedef struct UcPlayerVersion {
  const UcDungeon *dungeon;
  const int *rooms, *links; // for each of the original's, its new index or -1
} UcPlayerVersion;

/**
 * A dungeon or sketch as if its secrets had never been. It is built anew from what a visitor could see, so a field that
 * is added to the model stays out until it is listed here. It has no seed and no goal. It borrows from the original.
 */
UcPlayerVersion uc_player_version(UcArena *arena, const UcDungeon *dungeon);
/** The same, but with hidden links and the rooms behind them, for a tabletop that shows a room once it is found. */
const UcDungeon *uc_explorable_version(UcArena *arena, const UcDungeon *dungeon);
/** Each room's fewest links from the start for a player who finds no hidden door, or -1. */
int *uc_player_depths(UcArena *arena, const UcDungeon *dungeon);

#endif
