#include "model/mouths.h"

enum { MOST_MOUTH_REACH = 16 };

static bool caves_touch_at(const UcDungeon *dungeon, const UcLink *link, int along) {
  for (int end = 0; end < 2; end++) {
    const UcBoxes *boxes = &dungeon->rooms.items[end ? link->b : link->a].boxes;
    const UcDoor *door = &link->doors[end];
    if (!uc_boxes_contain(boxes->items, boxes->count, uc_cell_along(door->at, door->side, along))) return false;
  }
  return true;
}

UcDoor uc_link_opening(const UcDungeon *dungeon, const UcLink *link, int end) {
  UcDoor door = link->doors[end];
  if (!door.width || door.side >= UC_UP || link->corridor.count || !uc_joins_caves(dungeon, link)) return door;
  int before = 0, after = 0;
  while (before < MOST_MOUTH_REACH && caves_touch_at(dungeon, link, -before - 1)) before++;
  while (after < MOST_MOUTH_REACH && caves_touch_at(dungeon, link, door.width + after)) after++;
  door.at = uc_cell_along(door.at, door.side, -before);
  door.width += before + after;
  return door;
}
