#include "model/floor.h"

/** Lists the cells of the pocket at `first` in `queue`, makes them floor, and gives their count. */
static int claim_pocket(UcFloor *floor, int first, int *queue) {
  int count = 1, w = floor->size.x;
  queue[0] = first;
  floor->cells[first] = UC_ON_FLOOR;
  for (int head = 0; head < count; head++) {
    for (UcSide side = UC_NORTH; side < UC_UP; side++) {
      UcCell next = uc_cell_step((UcCell){queue[head] % w, queue[head] / w, 0}, side, 1);
      if (uc_footing(floor, next) != UC_IN_POCKET) continue;
      queue[count] = next.y * w + next.x;
      floor->cells[queue[count++]] = UC_ON_FLOOR;
    }
  }
  return count;
}

/** Row by row, each column's run of floor is spread as far left and right as it goes. */
static UcBox widest_floor(UcArena *scratch, const UcFloor *floor) {
  int w = floor->size.x;
  UcBox widest = {0}, *spread = UC_NEW(scratch, UcBox, w);
  for (int y = 0; y < floor->size.y; y++) {
    const uint8_t *row = &floor->cells[y * w];
    for (int x = 0, left = 0, right = 0; x < w; x++) {
      UcBox above = spread[x];
      spread[x].h = 0;
      if (row[x] != UC_ON_FLOOR) continue;
      if (x >= right) {
        for (left = right = x; right < w && row[right] == UC_ON_FLOOR;) right++;
      }
      int from = above.h ? uc_max(left, above.x) : left, to = above.h ? uc_min(right, above.x + above.w) : right;
      spread[x] = (UcBox){from, y - above.h, 0, to - from, above.h + 1, 1};
      if (uc_box_volume(spread[x]) > uc_box_volume(widest)) widest = spread[x];
    }
  }
  return widest;
}

void uc_settle_floor(UcArena *scratch, UcFloor *floor) {
  UcArenaMark mark = uc_arena_mark(scratch);
  int count = floor->size.x * floor->size.y, *queue = UC_NEW_RAW(scratch, int, count), found = 0, first = 0, most = 0;
  for (int i = 0; i < count; i++) {
    int size = floor->cells[i] == UC_IN_POCKET ? claim_pocket(floor, i, queue + found) : 0;
    if (size > most) {
      first = found;
      most = size;
    }
    found += size;
  }
  for (int i = 0; i < found; i++) {
    if (i < first || i >= first + most) floor->cells[queue[i]] = UC_IN_POCKET;
  }
  floor->widest = widest_floor(scratch, floor);
  uc_arena_rewind(scratch, mark);
}

int uc_wall_depth(const UcFloor *floor, UcCell cell, UcSide side) {
  int depth = 0;
  for (; side < UC_UP && uc_footing(floor, cell) == UC_IN_WALL; depth++) cell = uc_cell_step(cell, side, -1);
  return uc_footing(floor, cell) == UC_ON_FLOOR ? depth : -1;
}

UcCell uc_standing_cell(const UcFloor *floor) {
  UcBox box = floor->widest;
  return (UcCell){box.x + box.w / 2, box.y + uc_min(box.h / 2 + 1, box.h - 1), 0};
}
