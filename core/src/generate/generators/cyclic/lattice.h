// Where the grid's blocks lie in the world: within the frame, on what its mask leaves, and under the pins.
#ifndef UC_GENERATE_GENERATORS_CYCLIC_LATTICE_H
#define UC_GENERATE_GENERATORS_CYCLIC_LATTICE_H

#include "generate/generators/cyclic/quota.h"
#include "generate/pins.h"

typedef struct UcLattice {
  const UcCyclicSettings *settings; // with smaller blocks than the config's, where too few of those would be usable
  UcCell origin;                    // of the first block
  const bool *usable;               // by row, then column; NULL if all are
  int usable_count;                 // or -1 if the mask left none
  const UcHold *holds[2];           // of the start and the goal; each may be NULL
  int pinned_nodes[2][2];           // their columns and rows, if they are anchored
} UcLattice;

/** Rooms from templates are placed later, so their grid lies nowhere. Fails if no lattice keeps the pins. */
UcLattice uc_draw_lattice(UcJob *job, const UcQuota *quota, UcEndHolds holds, int attempt);

/** Whether the lattice says on which node the start (0) or the goal (1) lies. */
static inline bool uc_is_pinned_end(const UcLattice *lattice, int end) {
  return !lattice->settings->templates && uc_is_anchored(lattice->holds[end]);
}

/** Where something of this size starts, along x (0) or y (1), in the middle of a node's block. */
static inline int uc_centred_in_block(const UcLattice *lattice, int axis, int node, int size) {
  int block = lattice->settings->room_size.max;
  return (axis ? lattice->origin.y : lattice->origin.x) + node * (block + lattice->settings->corridor_length) +
         (block - size) / 2;
}

/** The sizes along an axis with which a room on that node keeps its hold, which may be NULL. May be empty. */
UcRange uc_block_room_sizes(const UcLattice *lattice, const UcHold *hold, int axis, int node);

#endif
