#include "generate/edit/furniture.h"

UcFurniture uc_index_furniture(UcArena *arena, const UcDungeon *dungeon) {
  const UcDomain *domain = uc_domain(dungeon);
  UcFurniture furniture = {domain->entities.items, uc_new_ints(arena, dungeon->rooms.count, -1),
                           UC_NEW_RAW(arena, int, domain->entities.count), dungeon->rooms.count};
  for (int i = 0; i < domain->entities.count; i++) {
    const UcEntity *entity = &domain->entities.items[i];
    if (entity->room < 0 || (entity->marker && !entity->blocks)) continue;
    furniture.next[i] = furniture.first[entity->room];
    furniture.first[entity->room] = i;
  }
  return furniture;
}

bool uc_door_is_furnished(const UcFurniture *furniture, int room, const UcDoor *door) {
  UcBox cells = uc_door_strip(door->at, door->side, door->width, 0, 0);
  for (int i = room < furniture->room_count ? furniture->first[room] : -1; i >= 0; i = furniture->next[i]) {
    if (uc_box_contains(cells, furniture->entities[i].at)) return true;
  }
  return false;
}
