// The main path: a walk from start to goal that fetches the keys it needs. Stored dungeons depend on every choice here.
#ifndef UC_PROVE_WALK_H
#define UC_PROVE_WALK_H

#include "model/dungeon.h"
#include "prove/tour.h"

/** The maze must be sound. It and the tour are those of a player who finds no hidden door. */
void uc_walk(const UcMaze *maze, const UcTour *tour, UcInts *path, UcWalkthrough *events);

#endif
