// What is done with the skeleton when a search ends.
#ifndef UC_PLACE_RESULT_H
#define UC_PLACE_RESULT_H

#include "place/search.h"

/** Turns symmetric rooms any way, and moves a layout with no pins to 0, 0, with its start on its level. */
void uc_tidy_layout(UcSearch *search);
/** Records the rooms as steps, in the order in which they were placed for good. */
void uc_replay_layout(UcJob *job, const UcSearch *search);
/** The rooms that failed most, worst first. */
UcInts uc_rooms_in_trouble(const UcSearch *search);

#endif
