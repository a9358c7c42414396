#include "base/geometry.h"

const char *const uc_side_names[] = {"north", "east", "south", "west", "up", "down", NULL};
const UcCell uc_side_steps[UC_SIDES] = {{0, -1, 0}, {1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}};

int uc_compare_ints(const void *first, const void *second) {
  return *(const int *)first - *(const int *)second;
}

int uc_compare_cells(const void *first, const void *second) {
  const UcCell *a = first, *b = second;
  return a->z != b->z ? a->z - b->z : a->y != b->y ? a->y - b->y : a->x - b->x;
}

UcBox uc_boxes_bounds(const UcBox *boxes, int count) {
  UcBox bounds = {0};
  for (int i = 0; i < count; i++) {
    bounds = uc_box_union(bounds, boxes[i]);
  }
  return bounds;
}

int64_t uc_shared_cells(UcBoxes a, UcBoxes b) {
  int64_t shared = 0;
  for (int i = 0; i < a.count; i++) {
    for (int j = 0; j < b.count; j++) {
      if (uc_boxes_overlap(a.items[i], b.items[j])) shared += uc_box_volume(uc_box_common(a.items[i], b.items[j]));
    }
  }
  return shared;
}

bool uc_boxes_contain(const UcBox *boxes, int count, UcCell cell) {
  for (int i = 0; i < count; i++) {
    if (uc_box_contains(boxes[i], cell)) {
      return true;
    }
  }
  return false;
}

UcBox uc_door_strip(UcCell at, UcSide side, int width, int from, int to) {
  int length = to - from + 1;
  switch (side) {
  case UC_NORTH: return (UcBox){at.x, at.y - to, at.z, width, length, 1};
  case UC_EAST: return (UcBox){at.x + from, at.y, at.z, length, width, 1};
  case UC_SOUTH: return (UcBox){at.x, at.y + from, at.z, width, length, 1};
  case UC_WEST: return (UcBox){at.x - to, at.y, at.z, length, width, 1};
  case UC_UP: return (UcBox){at.x, at.y, at.z + from, 1, 1, length};
  default: return (UcBox){at.x, at.y, at.z - to, 1, 1, length};
  }
}
