// Adding rooms to a graph before it is placed.
#ifndef UC_GENERATE_GRAFT_H
#define UC_GENERATE_GRAFT_H

#include "generate/place/place.h"

/** Rooms to add, and how they are joined to those that are there, their *hosts*. */
typedef struct UcGraft {
  UcSkeleton piece; // rooms, links and keys
  int host_count;   // the piece's first rooms only stand for the hosts
  int host_pool;    // the pool that the hosts move to, or -1
} UcGraft;

/** Which rooms may be hosts. The start and the goal never are. */
typedef struct UcHostRule {
  int pool;
  UcRange links;
} UcHostRule;

/** Critical ones first; each group in the graph's order, from a place that the stream picks. */
UcInts uc_find_hosts(UcJob *job, const UcSkeleton *skeleton, UcHostRule rule, UcRandom *random);
/** Appends the graft's rooms, keys and links. */
void uc_graft(UcArena *arena, UcSkeleton *skeleton, const UcGraft *graft, const int *hosts);

typedef enum UcGraftOutcome { UC_GRAFT_PLACED, UC_GRAFT_IMPOSSIBLE, UC_GRAFT_EXHAUSTED } UcGraftOutcome;

/**
 * Grafts onto one host after another until the whole can be placed, and only then changes the skeleton. If it can, it
 * leaves the other rooms the templates that they would get without the graft, under `plan`.
 */
UcGraftOutcome uc_place_with_graft(UcJob *job, UcSkeleton *skeleton, const UcPlan *plan, const UcGraft *graft,
                                   UcInts hosts);

#endif
