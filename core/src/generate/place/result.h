// What is done with the skeleton when a search ends.
#ifndef UC_GENERATE_PLACE_RESULT_H
#define UC_GENERATE_PLACE_RESULT_H

#include "generate/place/search.h"

/** The most rooms that stood together, kept once the search is late enough that it may fail. */
typedef struct UcBest {
  int count;
  UcPlacedRoom *rooms;
  UcLink *links;
  UcBoxes boxes;
} UcBest;

/** Copies the layout if it has over `margin` more rooms than the best. */
void uc_keep_if_best(UcSearch *search, UcBest *best, int margin);
void uc_restore_best(UcSkeleton *skeleton, const UcBest *best);

/** Straightens corridors, turns symmetric rooms any way, and moves a layout that nothing holds to its place. */
void uc_tidy_layout(UcSearch *search);
/** Records the rooms as steps, in the order in which they were placed for good. */
void uc_replay_layout(UcJob *job, const UcSearch *search);
/** The rooms that failed most, worst first. */
UcInts uc_rooms_in_trouble(const UcSearch *search);

#endif
