// Whether any order of play strands the player.
#ifndef UC_PROVE_TRAPS_H
#define UC_PROVE_TRAPS_H

#include "prove/search.h"
#include "prove/tour.h"

/** A play after which the goal is out of reach, as uc_find_trap gives it, or NULL if there is none. */
const UcPlayState *uc_find_losing_play(UcPlaySearch *search, const UcTour *tour);

#endif
