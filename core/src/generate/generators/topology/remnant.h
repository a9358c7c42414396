// The remnant room, which no graph authors: it hangs off a plain room of the road, which becomes a junction.
#ifndef UC_GENERATE_GENERATORS_TOPOLOGY_REMNANT_H
#define UC_GENERATE_GENERATORS_TOPOLOGY_REMNANT_H

#include "model/job.h"

/** Rolls for it. True if the skeleton now has one and is all placed; else only its `remnant` outcome may have changed.
 */
bool uc_place_with_remnant(UcJob *job, UcSkeleton *skeleton);

#endif
