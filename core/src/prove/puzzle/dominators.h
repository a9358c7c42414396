// A node *dominates* another if every path from the root to that other passes it.
#ifndef UC_PROVE_PUZZLE_DOMINATORS_H
#define UC_PROVE_PUZZLE_DOMINATORS_H

#include "prove/puzzle/puzzle.h"

typedef struct UcDominators {
  UcInts order; // the nodes that can be reached, each after those that dominate it
  int *ranks;   // each node's place in `order`, or -1
  int *parents; // each node's nearest dominator; -1 for the root
} UcDominators;

/** Over the ways that the player could ever take. `nodes` merges rooms, by naming a room for each; NULL merges none. */
UcDominators uc_dominators(const UcPuzzle *puzzle, const int *nodes);

#endif
