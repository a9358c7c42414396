#include "generate/edit/furniture.h"

#include "generate/edit/workshop.h"

static void chain_thing(UcArena *arena, UcFurniture *furniture, int room) {
  UC_PUSH(arena, furniture->next, room < 0 ? -1 : furniture->first.items[room]);
  if (room >= 0) furniture->first.items[room] = furniture->next.count - 1;
}

UcFurniture uc_index_furniture(UcArena *arena, const UcDungeon *dungeon, const UcOccupancy *cells) {
  int rooms = dungeon->rooms.count;
  UcFurniture furniture = {uc_list_things(arena, uc_domain(dungeon)), {uc_new_ints(arena, rooms, -1), rooms, rooms}};
  UC_RESERVE(arena, furniture.next, furniture.things.count);
  for (int i = 0; i < furniture.things.count; i++) {
    const UcThing *thing = &furniture.things.items[i];
    int owner = thing->rule < 0 ? uc_room_owner(thing->entity.room)
                                : uc_occupancy_hit(cells, uc_box_at(thing->entity.at, (UcCell){1, 1, 1}));
    chain_thing(arena, &furniture, owner < 0 || owner % 2 ? -1 : owner / 2);
  }
  return furniture;
}

void uc_add_furniture(UcArena *arena, UcFurniture *furniture, UcThing thing, int room) {
  UC_PUSH(arena, furniture->things, thing);
  chain_thing(arena, furniture, room);
}

bool uc_door_is_furnished(const UcFurniture *furniture, int room, const UcDoor *door) {
  UcBox cells = uc_door_strip(door->at, door->side, door->width, 0, 0);
  for (int i = room < furniture->first.count ? furniture->first.items[room] : -1; i >= 0;
       i = furniture->next.items[i]) {
    const UcEntity *entity = &furniture->things.items[i].entity;
    if ((entity->blocks || !entity->marker) && uc_box_contains(cells, entity->at)) return true;
  }
  return false;
}
