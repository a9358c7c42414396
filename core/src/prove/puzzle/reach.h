// The rooms that a player finds who may jump back to any room seen before, never runs out of a key, and has every
// switch that he has found both on and off. No real player finds more.
#ifndef UC_PROVE_PUZZLE_REACH_H
#define UC_PROVE_PUZZLE_REACH_H

#include "prove/puzzle/puzzle.h"

typedef struct UcReach {
  UcInts order;            // the rooms found; a door is opened only when nothing else is left to see
  const UcWay **entrances; // the way by which each was found; NULL for the start and for the others
  bool *found;
  UcProgress *keys;  // all that were found
  uint32_t switches; // those that were found
  bool *vital;       // by name: its keys were at some point the only way on
} UcReach;

/** It passes no door that asks for the name `withheld`, if that is not -1. */
UcReach uc_reach(const UcPuzzle *puzzle, int withheld);

#endif
