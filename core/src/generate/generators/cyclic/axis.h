// For `symmetry`: a graph that mirrors itself about a row or column of the grid, on which its start and goal lie.
#ifndef UC_GENERATE_GENERATORS_CYCLIC_AXIS_H
#define UC_GENERATE_GENERATORS_CYCLIC_AXIS_H

#include "generate/generators/cyclic/grid.h"

/** Also lists the nodes of the arcs between them. False, with nothing drawn, if no such cycle fits. */
bool uc_place_ends_on_axis(UcGrid *grid);
/** Keeps the nodes before the entrance empty, once the start is where it will stay. */
void uc_clear_way_in(UcGrid *grid);
/** The node that mirrors this one. It is off the grid if there is none, or no axis. */
int uc_mirror_node(const UcGrid *grid, int node);
/** Whether the next thing to be drawn should have a mirror image. */
bool uc_wants_mirror(UcGrid *grid);
/** Gives each room the `twin` that stands on its mirror node. */
void uc_note_twins(UcGrid *grid);

#endif
