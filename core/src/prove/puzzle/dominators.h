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
/** Whether every path to `node` passes `above`. Both must be within reach. */
bool uc_dominates(const UcPuzzle *puzzle, const UcDominators *tree, int above, int node);
/** The nearest node that dominates both, which may be one of them. */
int uc_common_dominator(const UcPuzzle *puzzle, const UcDominators *tree, int a, int b);
/** Rooms between which anyone can walk are one *zone*. Gives each room's, named by one of its rooms. */
int *uc_free_zones(const UcPuzzle *puzzle);

#endif
