// The steps that draw a cyclic graph, in their order.
#ifndef UC_GENERATE_GENERATORS_CYCLIC_STEPS_H
#define UC_GENERATE_GENERATORS_CYCLIC_STEPS_H

#include "generate/generators/cyclic/grid.h"

/** False if no two nodes will do. */
bool uc_place_start_and_goal(UcGrid *grid);
/** False if no two arcs were found. With `must_succeed` it then draws a rectangle instead. */
bool uc_draw_major_cycle(UcGrid *grid, bool must_succeed);
void uc_apply_cycle_type(UcGrid *grid, UcCycleType type);
void uc_add_minor_cycles(UcGrid *grid);
/** False if there is no place for one. */
bool uc_add_hidden_shortcut(UcGrid *grid);
void uc_add_dead_ends(UcGrid *grid);
/** False if there are too few. */
bool uc_hide_dead_ends(UcGrid *grid);

#endif
