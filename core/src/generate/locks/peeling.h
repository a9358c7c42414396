// Cuts a dungeon into as many zones as it can take, by opening its rooms one at a time in a random order.
#ifndef UC_GENERATE_LOCKS_PEELING_H
#define UC_GENERATE_LOCKS_PEELING_H

#include "prove/maze.h"

typedef struct UcLayers {
  int *zones;     // by room; NULL if this order gives too few
  int *key_rooms; // by zone, where the key to the next one lies
} UcLayers;

/** Makes `locks` zones besides the start's. Every lock matters, but only the proof can rule out traps. */
UcLayers uc_peel(const UcMaze *maze, UcRandom *random, int locks);

#endif
