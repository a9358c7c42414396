#include "finish/domain/stairs.h"

#include "base/allowance.h"
#include "base/context.h"
#include "base/limits.h"
#include "finish/domain/owners.h"

/** Enough for the largest template and the longest corridor. */
enum { MOST_CELLS = UC_MAX_TEMPLATE_SIDE * UC_MAX_TEMPLATE_SIDE * UC_MAX_TEMPLATE_LEVELS };

/** Sets of the cells that hang together on one level; UC_NO_OWNER outside. */
static int *join_floors(UcArena *arena, const UcBoxes *boxes, UcBox bounds) {
  int count = (int)uc_box_volume(bounds);
  uc_charge(arena->context, 40 * (int64_t)count);
  int *sets = uc_new_ints(arena, count, UC_NO_OWNER);
  uc_claim_cells(arena->context, sets, bounds, boxes, 0);
  for (int i = 0; i < count; i++) {
    if (sets[i] == UC_NO_OWNER) {
      continue;
    }
    sets[i] = i;
    if (i % bounds.w && sets[i - 1] != UC_NO_OWNER) {
      uc_join_sets(sets, i, i - 1);
    }
    if (i / bounds.w % bounds.h && sets[i - bounds.w] != UC_NO_OWNER) {
      uc_join_sets(sets, i, i - bounds.w);
    }
  }
  return sets;
}

UcCells uc_stairs_within(UcArena *arena, const UcBoxes *boxes) {
  UcBox bounds = uc_boxes_bounds(boxes->items, boxes->count);
  UcCells stairs = {0};
  if (bounds.levels < 2) {
    return stairs;
  }
  if ((int64_t)bounds.w * bounds.h > MOST_CELLS / bounds.levels) {
    uc_fail(arena->context, UC_LIMIT, NULL, "A room or corridor spans more than the limit of %d cells.", MOST_CELLS);
  }
  if (boxes->count == 1) {
    for (int z = bounds.z; z < bounds.z + bounds.levels - 1; z++) {
      UC_PUSH(arena, stairs, (UcCell){bounds.x + bounds.w / 2, bounds.y + bounds.h / 2, z});
    }
    return stairs;
  }
  UcArena *spare = uc_spare_arena(arena);
  UcArenaMark mark = uc_arena_mark(spare);
  int *sets = join_floors(spare, boxes, bounds);
  int floor = bounds.w * bounds.h;
  int middle = bounds.h / 2 * bounds.w + bounds.w / 2;
  for (int i = 0; i < floor * (bounds.levels - 1); i++) {
    int foot = i - i % floor + (i + middle) % floor;
    if (sets[foot] != UC_NO_OWNER && sets[foot + floor] != UC_NO_OWNER && uc_join_sets(sets, foot, foot + floor)) {
      UC_PUSH(arena, stairs, uc_index_cell(bounds, foot));
    }
  }
  uc_arena_rewind(spare, mark);
  return stairs;
}

void uc_limit_tall_spans(UcContext *context, const UcDungeon *dungeon) {
  int64_t left = UC_MAX_TALL_CELLS;
  for (int owner = 0; owner < uc_owner_count(dungeon); owner++) {
    const UcBoxes *boxes = uc_owner_boxes(dungeon, owner);
    if (boxes->count < 2) continue;
    UcBox bounds = uc_boxes_bounds(boxes->items, boxes->count);
    if (bounds.levels < 2) continue;
    if ((int64_t)bounds.w * bounds.h > left / bounds.levels) {
      uc_fail(context, UC_LIMIT, NULL,
              "Irregular rooms and corridors of several levels span more than the limit of %d cells.",
              UC_MAX_TALL_CELLS);
    }
    left -= uc_box_volume(bounds);
  }
}
