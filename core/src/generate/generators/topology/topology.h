// The topology generator: one of a designer's graphs, given real rooms.
#ifndef UC_GENERATE_GENERATORS_TOPOLOGY_TOPOLOGY_H
#define UC_GENERATE_GENERATORS_TOPOLOGY_TOPOLOGY_H

#include "generate/generators/topology/settings.h"
#include "model/job.h"

// The parts of its descriptor.
void *uc_topology_read(UcContext *context, UcRecipe *recipe, const UcJson *settings, bool chosen);
const char *uc_topology_lacks(const UcRecipe *recipe, bool hq);
void uc_topology_prepare(UcContext *context, UcRecipe *recipe, int64_t *planned_walls);
void uc_topology_check(UcContext *context, const UcRecipe *recipe);
UcSkeleton uc_topology_build(UcJob *job);

// The steps for one graph or variant, whose `plan` is NULL if it provably has no layout.
/** Whether there is nothing to prove. */
bool uc_is_all_open(const UcLinks *links);
/** Notes a fault for each reason why it is unsound or has no layout. */
void uc_check_graph(UcContext *context, const UcRecipe *recipe, UcSkeleton *skeleton, const UcPlan *plan);
/** Places it with its pins and its portal, or fails. */
UcSkeleton uc_place_graph(UcJob *job, UcSkeleton skeleton, const UcPlan *plan);

#endif
