// The proof for dungeons that use spent or counted keys, shortcuts, switches and the like.
#ifndef UC_PROVE_PUZZLE_JUDGE_H
#define UC_PROVE_PUZZLE_JUDGE_H

#include "prove/puzzle/puzzle.h"

/** Fails unless the puzzle is sound. It leaves it set to the player who finds no hidden door. */
void uc_judge_puzzle(UcPuzzle *puzzle);

#endif
