// Where the entities of a dungeon stand, so that a new door can keep out of their way.
#ifndef UC_GENERATE_EDIT_FURNITURE_H
#define UC_GENERATE_EDIT_FURNITURE_H

#include "model/domain.h"

typedef struct UcFurniture {
  const UcEntity *entities;
  int *first, *next; // chain those of each room
  int room_count;    // 0 if none is known
} UcFurniture;

UcFurniture uc_index_furniture(UcArena *arena, const UcDungeon *dungeon);
/** Whether something would have to make way for a door there. */
bool uc_door_is_furnished(const UcFurniture *furniture, int room, const UcDoor *door);

#endif
