// Chooses the room for each zone's key.
#ifndef UC_LOCKS_HIDING_H
#define UC_LOCKS_HIDING_H

#include "locks/zoning.h"

/** By zone, the room that holds the key to it. Zone 0 has none. */
int *uc_hide_keys(const UcTerrain *terrain, const UcZoning *zoning, UcRandom *random);

#endif
