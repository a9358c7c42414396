// The first method of placing: always place the first room in the order that is not placed, and retreat when it won't
// fit. It is by far the quickest where a graph has many layouts.
#ifndef UC_GENERATE_PLACE_GREEDY_H
#define UC_GENERATE_PLACE_GREEDY_H

#include "generate/place/result.h"

/** What the search keeps between its turns. */
typedef struct UcGreedy {
  UcRetreat levels[UC_RETREAT_LEVELS];
  UcBest best;
  int64_t keep_best_from; // in steps
  int last_room;
} UcGreedy;

/** Goes on until all rooms stand or the search has taken `step_limit` steps. */
void uc_place_greedily(UcSearch *search, UcGreedy *greedy, int64_t step_limit);

#endif
