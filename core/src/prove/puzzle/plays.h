// An exact search of the plays of a puzzle, from circle to circle.
//
// Each move out of a circle adds a deed or can't be undone, so every play ends in a circle with no move left. The
// puzzle has a trap if one of those lacks the goal. The search's player takes every key in his circle. A real one may
// leave some behind, which matters only if he drops to where he can't fetch them. The search looks for such drops as it
// goes, and then starts again with those deeds *watched*: it tries both doing them and leaving them.
#ifndef UC_PROVE_PUZZLE_PLAYS_H
#define UC_PROVE_PUZZLE_PLAYS_H

#include "prove/puzzle/circle.h"

/** A play that can't be won. */
typedef struct UcLosingPlay {
  UcMoves moves;             // doors paid for and drops, the last first
  const UcProgress *avoided; // the deeds that the player leaves undone on the way
} UcLosingPlay;

/**
 * Gives the play with the fewest moves that ends in a trap, or NULL. Where there is none, `entered` (or NULL) gets the
 * rooms that some play enters; it may lack optional ones.
 */
const UcLosingPlay *uc_search_plays(const UcPuzzle *puzzle, bool *entered);

#endif
