// Chooses the room for each zone's key.
#ifndef UC_GENERATE_LOCKS_HIDING_H
#define UC_GENERATE_LOCKS_HIDING_H

#include "generate/locks/zoning.h"

typedef struct UcHidingPlace {
  int room;
  int better; // if `room` is on the direct way: one off it, which only the proof can vouch for; else -1
} UcHidingPlace;

/** By zone, where the key to it lies. Zone 0 has none. */
UcHidingPlace *uc_hide_keys(const UcTerrain *terrain, const UcZoning *zoning, UcRandom *random);

#endif
