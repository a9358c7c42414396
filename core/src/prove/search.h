// An exact search of where a player can get to, and with which keys.
//
// A player's *circle* is the rooms that can be visited and come back from. Fetching a key from the circle closes no
// way, so the search takes them all at once and branches only on the moves that leave it. Each such move adds a key or
// cannot be undone, so every play ends in a circle with no way out.
#ifndef UC_PROVE_SEARCH_H
#define UC_PROVE_SEARCH_H

#include "prove/maze.h"

typedef struct UcPlayState {
  int room;
  int link; // the move that led here, or -1
  const struct UcPlayState *before;
  struct UcPlayState *queued, *branches[4]; // the search's queue, and its tree of known states
  UcKeyWord held[];
} UcPlayState;

/** Working memory that several searches of one maze share. */
typedef struct UcPlaySearch {
  const UcMaze *maze;
  const int *components; // no circle spans two of these
  int stamp;
  int *marks[2];   // equal to `stamp` where a room can be reached, and where it leads back
  UcInts found[2]; // those rooms
  UcInts circle;
  UcKeyWord *held;
} UcPlaySearch;

UcPlaySearch uc_search(const UcMaze *maze);
/** Whether a player in `room` who holds `held` (or NULL) can get to one of the `targets`. */
bool uc_can_reach(UcPlaySearch *search, int room, const UcKeyWord *held, const bool *targets);
/** A room that no play from the start enters, or -1. */
int uc_find_unentered(UcPlaySearch *search);
/**
 * A play that ends in a circle without the goal, or NULL. The player tries both taking and leaving each `watched` key.
 * The search is left holding that circle and its keys.
 */
const UcPlayState *uc_find_trap(UcPlaySearch *search, const UcKeyWord *watched);

#endif
