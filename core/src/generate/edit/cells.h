// The cells of rooms that are their own: those made for the seed, and blocks.
#ifndef UC_GENERATE_EDIT_CELLS_H
#define UC_GENERATE_EDIT_CELLS_H

#include "generate/edit/workshop.h"

/** Gives cells to those of these rooms that are made for the seed and have none yet. All their links must be laid. */
void uc_make_cells(UcWorkshop *shop, UcInts rooms);
/** Mirrors and turns a lifted room about its middle, as a turn of a template does. False if its template forbids it. */
bool uc_turn_room(UcWorkshop *shop, int room, int by);

#endif
