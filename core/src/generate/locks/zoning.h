// Cuts a dungeon into zones that are worth a lock.
#ifndef UC_GENERATE_LOCKS_ZONING_H
#define UC_GENERATE_LOCKS_ZONING_H

#include "generate/locks/terrain.h"

typedef struct UcZoning {
  int *zones;   // by room
  UcInts heads; // by zone, the room behind its main door; the start for zone 0
} UcZoning;

/** Makes `locks` zones besides the start's, or as many as the terrain allows. */
UcZoning uc_cut_zones(const UcTerrain *terrain, UcRandom *random, int locks);

#endif
