// Which one-way moves, or *drops*, can make a player lose something for good, as far as the graph alone tells.
#ifndef UC_PROVE_PUZZLE_DROPS_H
#define UC_PROVE_PUZZLE_DROPS_H

#include "prove/puzzle/puzzle.h"

typedef struct UcDrops {
  const UcPuzzle *puzzle;
  bool *safe;     // by room: anyone can walk from it to the goal
  bool *risky;    // by room: it may lead to a room that is not safe; NULL without one-way doors
  bool *doubtful; // by way: a drop that can't surely be undone, and that may lead to a room that is not safe
  bool any_doubtful;
  UcProgress **relevant; // by way, as uc_relevant_beyond finds them
} UcDrops;

UcDrops uc_drops(const UcPuzzle *puzzle);
/** A mask over a player's progress, with the deeds and keys that can still matter after taking the way. */
const UcProgress *uc_relevant_beyond(UcDrops *drops, const UcWay *drop);

#endif
