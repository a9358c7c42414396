// Which locks lie before each room, for drawing and for pacing.
#ifndef UC_PROVE_ZONES_H
#define UC_PROVE_ZONES_H

#include "base/context.h"
#include "model/dungeon.h"

/** The rooms behind one lock and no further one. The locks before them are those of the zone and its ancestors. */
typedef struct UcLockZone {
  int link;   // a door of the lock; -1 for zone 0, which lies before every lock
  int parent; // the zone in which that door stands, always an earlier one; -1 for zone 0
  int depth;  // how many locks lie before it
} UcLockZone;

typedef struct UcLockZones {
  int *of_room; // -1 for a room of a sketch that is out of reach
  UC_LIST(UcLockZone) zones;
} UcLockZones;

/** Follows a player who opens a lock only when nothing else is left. Takes sketches too; the result is in `arena`. */
UcLockZones uc_lock_zones(UcContext *context, UcArena *arena, const UcDungeon *dungeon);

#endif
