// Placing several rooms anew between those that stay.
#ifndef UC_GENERATE_EDIT_REROLL_H
#define UC_GENERATE_EDIT_REROLL_H

#include "generate/edit/workshop.h"

/**
 * Finds templates and places for lifted rooms, none of them twice in the list, and lays their links by the config's
 * rules. Rooms on loops that were `placed` keep near to where they were. False if it finds no way, and they are then
 * still lifted. Those that are made for the seed still need uc_make_cells.
 */
bool uc_place_lifted_rooms(UcWorkshop *shop, UcInts rooms);
/** Places rooms that stand anew. It can't fail: a room for which there is no other way stays as it is. */
void uc_reroll_rooms(UcWorkshop *shop, UcInts rooms);

#endif
