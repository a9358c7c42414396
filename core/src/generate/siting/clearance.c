#include "generate/siting/clearance.h"

bool uc_footprint_overlaps(UcFootprint room, UcBox box) {
  for (int i = 0; i < room.boxes.count; i++) {
    if (uc_boxes_overlap(uc_box_moved(room.boxes.items[i], room.origin), box)) return true;
  }
  return false;
}

bool uc_footprints_within(UcFootprint a, UcFootprint b, int cells) {
  for (int i = 0; i < a.boxes.count; i++) {
    if (uc_footprint_overlaps(b, uc_box_grown(uc_box_moved(a.boxes.items[i], a.origin), cells))) return true;
  }
  return false;
}

bool uc_footprints_touch(UcFootprint a, UcFootprint b) {
  for (int i = 0; i < a.boxes.count; i++) {
    UcBox box = uc_box_moved(a.boxes.items[i], a.origin);
    if (uc_footprint_overlaps(b, (UcBox){box.x - 1, box.y, box.z, box.w + 2, box.h, box.levels}) ||
        uc_footprint_overlaps(b, (UcBox){box.x, box.y - 1, box.z, box.w, box.h + 2, box.levels})) {
      return true;
    }
  }
  return false;
}

bool uc_corridor_clears_room(const UcBox *legs, int count, const UcDoor *door, UcFootprint room, int clearance) {
  enum { FAR = 1 << 12 };
  UcBox ahead = uc_door_strip(door->at, door->side, door->width, 1, FAR);
  UcBox beyond_wall = uc_door_strip(uc_cell_along(door->at, door->side, -FAR), door->side, 2 * FAR, 1, FAR);
  for (int i = 0; i < count; i++) {
    UcBox area = uc_box_grown(legs[i], clearance);
    if (door->side < UC_UP && uc_box_holds(ahead, legs[i])) area = uc_box_common(area, beyond_wall);
    if (uc_footprint_overlaps(room, area)) return false;
  }
  return true;
}

bool uc_holds_only(const UcOccupancy *space, UcBox area, int owner, int other, UcOccupants *found) {
  found->count = 0;
  uc_occupancy_collect(space, area, found);
  for (int i = 0; i < found->count; i++) {
    if (found->items[i].owner != owner && found->items[i].owner != other) return false;
  }
  return true;
}
