// Rooms that are made for each seed, before and after the search.
#ifndef UC_GENERATE_MAKING_H
#define UC_GENERATE_MAKING_H

#include "model/job.h"

/** If a template has too many sizes to list, or a pin has cells, gives the job a recipe with variants for this seed. */
void uc_draw_made_templates(UcJob *job);
/** Gives each such room a template of its own, and grows the caves that have no cells yet. */
void uc_make_rooms(UcJob *job, UcSkeleton *skeleton);

#endif
