// Why a graph is refused, in a designer's terms. Each of these fails with UC_IMPOSSIBLE.
#ifndef UC_PROVE_EXPLAIN_H
#define UC_PROVE_EXPLAIN_H

#include "prove/search.h"
#include "prove/tour.h"

/** For a room that the tour did not find. */
_Noreturn void uc_refuse_unfound(const UcMaze *maze, const UcTour *tour, int room);
/** For a room that the tour found but no play enters. */
_Noreturn void uc_refuse_unentered(const UcMaze *maze, int room);
/** For what uc_find_trap found. */
_Noreturn void uc_refuse_trap(const UcPlaySearch *search, const UcPlayState *trap);

#endif
