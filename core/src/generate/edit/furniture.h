// What stands in each room, so that a new door can keep out of its way, or else clear it away.
#ifndef UC_GENERATE_EDIT_FURNITURE_H
#define UC_GENERATE_EDIT_FURNITURE_H

#include "finish/edited/things.h"
#include "model/occupancy.h"

typedef struct UcFurniture {
  UcThings things;
  UcInts first, next; // chain those of each room that has been furnished
} UcFurniture;

/** `cells` is a workshop's index, which must still be as the dungeon is. */
UcFurniture uc_index_furniture(UcArena *arena, const UcDungeon *dungeon, const UcOccupancy *cells);
/** `room` is -1 for a thing in a corridor or outdoors. */
void uc_add_furniture(UcArena *arena, UcFurniture *furniture, UcThing thing, int room);
/** Whether something would have to make way for a door there. */
bool uc_door_is_furnished(const UcFurniture *furniture, int room, const UcDoor *door);

#endif
