// A player's *circle* is the positions that can be visited and come back from without spending a key. Whatever can be
// done there closes no way, so the proof does it all at once and branches only on the moves that are left.
#ifndef UC_PROVE_PUZZLE_CIRCLE_H
#define UC_PROVE_PUZZLE_CIRCLE_H

#include "prove/puzzle/puzzle.h"

/** A way, at a position of its room. */
typedef struct UcMove {
  int position;
  const UcWay *way;
} UcMove;
typedef UC_LIST(UcMove) UcMoves;

/** The positions found so far in one direction: out from the first one, or leading back to it. */
typedef struct UcFlood {
  int *marks; // equal to the circle's stamp where found
  UcInts found;
  int followed;
  UcMoves barred; // moves that more keys or an opened shortcut could allow
} UcFlood;

typedef struct UcCircle {
  const UcPuzzle *puzzle;
  int stamp;
  UcFlood out, back;
  UcInts positions;  // nearest first
  UcMoves shortcuts; // those in it that are still shut
  UcProgress *progress;
  const UcProgress *avoided;
} UcCircle;

UcCircle uc_circle_create(const UcPuzzle *puzzle);
/**
 * Finds the circle around a position, and adds to `progress` every deed there that spends nothing. It stays out of the
 * rooms and shortcuts whose deeds are `avoided` (or NULL) and not yet done. It stops short, and gives true, as soon as
 * the position `target` (or -1) comes within reach.
 */
bool uc_roam(UcCircle *circle, int position, UcProgress *progress, const UcProgress *avoided, int target);

static inline bool uc_in_circle(const UcCircle *circle, int position) {
  return circle->out.marks[position] == circle->stamp && circle->back.marks[position] == circle->stamp;
}

/** At any setting of the switches. */
bool uc_circle_has_room(const UcCircle *circle, int room);

#endif
