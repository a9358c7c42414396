// The rooms that a player finds who may jump back to any room seen before.
//
// Without one-way doors every step can be undone, so this is exactly what a real player finds. With them, it is the
// most that one could.
#ifndef UC_PROVE_TOUR_H
#define UC_PROVE_TOUR_H

#include "prove/maze.h"

/**
 * A tour opens a lock only when nothing else is left to see. These flags make it take other kinds of link later still.
 */
enum { UC_HIDDEN_LAST = 1, UC_ONE_WAY_LAST = 2 };

typedef struct UcTour {
  int count;
  int *order;     // the rooms found, breadth first between locks
  int *ranks;     // each room's place in `order`, or -1
  int *entrances; // the link by which each room was found; -1 for the start
  UcKeyWord *held;
  UcKeyWord *vital; // keys that were at some point the only way on
} UcTour;

UcTour uc_tour(const UcMaze *maze, int put_off);

/** The room from which this one was found. */
static inline int uc_tour_parent(const UcMaze *maze, const UcTour *tour, int room) {
  return uc_other_end(&maze->links[tour->entrances[room]], room);
}

#endif
