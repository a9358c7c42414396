// The one definition of what a player may see, for every picture and export.
#ifndef UC_DRAW_PLAYER_H
#define UC_DRAW_PLAYER_H

#include "base/context.h"
#include "model/dungeon.h"

typedef struct UcPlayerVersion {
  const UcDungeon *dungeon;
  const int *rooms, *links; // for each of the original's, its new index or -1
} UcPlayerVersion;

/**
 * A dungeon or sketch as if its secrets had never been: no hidden link, no room that only hidden links reach nor what
 * stands in it, no key, no main path and no steps. Locked links stay, but name no key. It borrows from the original.
 */
UcPlayerVersion uc_player_version(UcArena *arena, const UcDungeon *dungeon);

#endif
