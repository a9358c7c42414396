#include "render/export/outline.h"

#include "model/domain.h"

enum {
  MASK_OUTSIDE,
  MASK_INSIDE,
  MASK_TRACED
}; // MASK_TRACED is inside, with its north edge on an outline that is done.

typedef struct Mask {
  UcBox box; // has a rim of cells that are outside
  uint8_t *cells;
} Mask;

static uint8_t *mask_at(const Mask *mask, UcCell cell) {
  return &mask->cells[uc_cell_index(mask->box, cell)];
}

static Mask mask_of(UcArena *arena, const UcBoxes *boxes, int level) {
  Mask mask = {.box = uc_box_grown(uc_boxes_bounds(boxes->items, boxes->count), 1)};
  mask.box.z = level;
  mask.box.levels = 1;
  mask.cells = UC_NEW(arena, uint8_t, uc_box_volume(mask.box));
  for (int i = 0; i < boxes->count; i++) {
    UcBox box = boxes->items[i];
    if (!uc_boxes_overlap(box, mask.box)) continue;
    for (int y = box.y; y < box.y + box.h; y++) {
      for (int x = box.x; x < box.x + box.w; x++) *mask_at(&mask, (UcCell){x, y, level}) = MASK_INSIDE;
    }
  }
  return mask;
}

/** Follows the wall on the north side of `first` clockwise until it returns. Tells whether it went round a piece. */
static bool trace_mask(UcArena *arena, const Mask *mask, UcCell first, UcCells *corners) {
  static const UcCell wall_end[UC_WALL_SIDES] = {{1, 0, 0}, {1, 1, 0}, {0, 1, 0}, {0, 0, 0}};
  UcCell cell = first;
  UcSide wall = UC_NORTH;
  int right_turns = 0;
  UC_PUSH(arena, *corners, first);
  do {
    if (wall == UC_NORTH) *mask_at(mask, cell) = MASK_TRACED;
    UcSide forward = (UcSide)((wall + 1) % UC_WALL_SIDES);
    UcCell corner = uc_cell_add(cell, wall_end[wall]);
    UcCell ahead = uc_cell_step(cell, forward, 1);
    UcCell round_the_wall = uc_cell_step(ahead, wall, 1);
    if (*mask_at(mask, ahead) == MASK_OUTSIDE) {
      wall = forward;
      right_turns++;
    } else if (*mask_at(mask, round_the_wall) != MASK_OUTSIDE) {
      cell = round_the_wall;
      wall = uc_opposite(forward);
      right_turns--;
    } else {
      cell = ahead;
      continue;
    }
    UC_PUSH(arena, *corners, corner);
  } while (wall != UC_NORTH || !uc_cell_equal(cell, first));
  corners->count--; // The last turn is at the first corner again.
  return right_turns > 0;
}

UcOutlines uc_outlines(UcArena *arena, const UcBoxes *boxes, int level) {
  UcOutlines outlines = {0};
  UcBox bounds = uc_boxes_bounds(boxes->items, boxes->count);
  if (level < bounds.z || level >= bounds.z + bounds.levels) return outlines;
  Mask mask = mask_of(arena, boxes, level);
  for (int i = mask.box.w; i < mask.box.w * mask.box.h; i++) {
    if (mask.cells[i] != MASK_INSIDE || mask.cells[i - mask.box.w] != MASK_OUTSIDE) continue;
    UcCells corners = {0};
    if (trace_mask(arena, &mask, uc_index_cell(mask.box, i), &corners)) UC_PUSH(arena, outlines, corners);
  }
  return outlines;
}
