// One block of loops as a small graph of its own, while it is planned.
#ifndef UC_GENERATE_PLACE_BLOCK_H
#define UC_GENERATE_PLACE_BLOCK_H

#include "generate/place/plan.h"

/** Vertex 0 is the block's entry, which stands for all pinned rooms if it is one. */
typedef struct UcBlockGraph {
  UcArena *arena;
  const UcPlan *plan;
  UcSchedule *schedule;
  int block;
  UcGraph graph;
  int *rooms;  // by vertex
  int *slots;  // by half: its entry in the plan's adjacency
  UcInts ears; // the first half of each ear, in order
} UcBlockGraph;

/**
 * Chooses a flat drawing that leaves what hangs from the block on the outside. From it come the order of each room's
 * links and the side to which each ear bulges. `ear_of` has each edge's ear, and `sides` gets each ear's bulge.
 */
void uc_draw_block(const UcBlockGraph *block, const int *ear_of, int *sides, UcRandom *random, int randomness);

#endif
