// The block layout: each node of the grid owns a square of cells, with a room of random size in its middle.
#ifndef UC_GENERATE_GENERATORS_CYCLIC_BLOCKS_H
#define UC_GENERATE_GENERATORS_CYCLIC_BLOCKS_H

#include "generate/generators/cyclic/grid.h"

/** Gives every room its box, and every link its doors and its straight corridor. */
void uc_lay_out_blocks(const UcJob *job, UcGrid *grid);

#endif
