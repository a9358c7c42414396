#include "finish/domain/owners.h"

#include "base/allowance.h"
#include "base/context.h"

UcBox uc_box_shared(UcBox a, UcBox b) {
  UcCell low = {uc_max(a.x, b.x), uc_max(a.y, b.y), uc_max(a.z, b.z)};
  UcCell high = {uc_min(a.x + a.w, b.x + b.w), uc_min(a.y + a.h, b.y + b.h), uc_min(a.z + a.levels, b.z + b.levels)};
  return uc_boxes_overlap(a, b) ? uc_box_at(low, uc_cell_sub(high, low)) : (UcBox){0};
}

void uc_claim_cells(UcContext *context, int *owners, UcBox area, const UcBoxes *boxes, int owner) {
  uc_charge(context, 20 * (1 + (int64_t)boxes->count));
  for (int i = 0; i < boxes->count; i++) {
    UcBox box = uc_box_shared(boxes->items[i], area);
    for (int row = 0; row < box.h * box.levels; row++) {
      UcCell first = {box.x, box.y + row % box.h, box.z + row / box.h};
      int *cells = &owners[uc_cell_index(area, first)];
      for (int x = 0; x < box.w; x++) {
        if (cells[x] != UC_NO_OWNER) {
          uc_fail(context, UC_INVALID, NULL, "Rooms or corridors overlap at [%d, %d, %d].", first.x + x, first.y,
                  first.z);
        }
        cells[x] = owner;
      }
    }
  }
}

int *uc_owners_in(UcArena *arena, const UcDungeon *dungeon, UcBox area) {
  int *owners = uc_new_ints(arena, (int)uc_box_volume(area), UC_NO_OWNER);
  for (int owner = 0; owner < uc_owner_count(dungeon); owner++) {
    uc_claim_cells(arena->context, owners, area, uc_owner_boxes(dungeon, owner), owner);
  }
  return owners;
}

UcOccupancy uc_owners_occupancy(UcArena *arena, const UcDungeon *dungeon) {
  enum { TYPICAL_SIDE = 32 };
  UcOccupancy content = uc_occupancy_create(arena, uc_owner_count(dungeon), TYPICAL_SIDE);
  for (int owner = 0; owner < uc_owner_count(dungeon); owner++) {
    const UcBoxes *boxes = uc_owner_boxes(dungeon, owner);
    for (int i = 0; i < boxes->count; i++) {
      uc_occupancy_add(&content, boxes->items[i], owner);
    }
  }
  return content;
}

int uc_set_of(int *parents, int item) {
  while (parents[item] != item) {
    parents[item] = parents[parents[item]];
    item = parents[item];
  }
  return item;
}

bool uc_join_sets(int *parents, int a, int b) {
  a = uc_set_of(parents, a);
  b = uc_set_of(parents, b);
  parents[uc_max(a, b)] = uc_min(a, b);
  return a != b;
}
