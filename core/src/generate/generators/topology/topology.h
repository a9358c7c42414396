// The topology generator: one of a designer's graphs, given real rooms.
#ifndef UC_GENERATE_GENERATORS_TOPOLOGY_TOPOLOGY_H
#define UC_GENERATE_GENERATORS_TOPOLOGY_TOPOLOGY_H

#include "model/job.h"

/** Works out, once for each graph, what every seed's search shares. */
void uc_topology_prepare(UcContext *context, UcRecipe *recipe, int64_t *planned_walls);
/** Notes a fault for each reason why one of the graphs provably has no sound dungeon. */
void uc_topology_check(UcContext *context, const UcRecipe *recipe);
/** The graph that the options name, or else the seed picks. */
const UcTopology *uc_topology_pick(const UcJob *job);
UcSkeleton uc_topology_build(UcJob *job);

#endif
