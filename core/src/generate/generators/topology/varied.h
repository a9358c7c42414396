// Drawing variants of a graph until one is sound and can be placed.
#ifndef UC_GENERATE_GENERATORS_TOPOLOGY_VARIED_H
#define UC_GENERATE_GENERATORS_TOPOLOGY_VARIED_H

#include "model/job.h"

/** Notes faults unless some variant is sound and may have a layout. */
void uc_check_varied(UcContext *context, const UcRecipe *recipe, const UcAuthoredGraph *graph);
UcSkeleton uc_build_varied(UcJob *job, const UcAuthoredGraph *graph);

#endif
