// The walk from start to goal of a sound puzzle.
#ifndef UC_PROVE_PUZZLE_SOLUTION_H
#define UC_PROVE_PUZZLE_SOLUTION_H

#include "model/dungeon.h"
#include "prove/puzzle/puzzle.h"

/** The lists go in the `keep` arena. */
void uc_walk_puzzle(const UcPuzzle *puzzle, UcInts *path, UcWalkthrough *events);

#endif
