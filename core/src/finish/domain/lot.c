#include "finish/domain/lot.h"

#include "finish/domain/owners.h"

enum {
  SEEN = 1 << 14,
  LONGEST_DETOUR = 200, // cells searched for a way round a new obstacle; a longer way counts as none
};

static int neighbour(const UcLot *lot, int cell, int side) {
  return cell + lot->steps[side];
}

static void mark_side(UcLot *lot, int cell, UcSide side, bool joined, UcCrossing crossing) {
  int flags = crossing == UC_CROSSABLE ? UC_WAY : UC_WALL_FLAGS << side;
  lot->cells[cell] |= (uint16_t)(joined ? UC_STEP_FLAGS << side : flags);
}

static void mark_sides(UcLot *lot, const UcDungeon *dungeon) {
  UcCell at = uc_box_origin(lot->box);
  // The rim has no cell inside, so the last row needs no look.
  for (int i = 0; i < lot->count - lot->box.w; i++, uc_next_cell(&lot->box, &at)) {
    if (!((lot->cells[i] | lot->cells[i + 1] | lot->cells[i + lot->box.w]) & UC_INSIDE)) continue;
    int crossings = uc_crossings_at(lot->layer ? lot->layer : uc_fill_layer(dungeon, at.z), at.x, at.y);
    for (UcSide side = UC_EAST; side <= UC_SOUTH; side++, crossings /= 4) {
      int next = neighbour(lot, i, (int)side);
      UcCrossing crossing = (UcCrossing)(crossings % 4);
      bool joined = lot->cells[i] & lot->cells[next] & UC_INSIDE && crossing != UC_FENCED;
      mark_side(lot, i, side, joined, crossing);
      mark_side(lot, next, uc_opposite(side), joined, crossing);
    }
  }
}

static UcLot empty_lot(UcArena *arena, UcGrounds grounds, UcBox box) {
  int count = (int)uc_box_volume(box);
  return (UcLot){grounds,
                 UC_NO_OWNER,
                 .box = box,
                 .count = count,
                 .steps = {-box.w, 1, box.w, -1},
                 .cells = UC_NEW(arena, uint16_t, count)};
}

UcBox uc_owner_lot_box(const UcDungeon *dungeon, int owner) {
  const UcBoxes *boxes = uc_owner_boxes(dungeon, owner);
  return uc_box_grown(uc_boxes_bounds(boxes->items, boxes->count), 1);
}

UcLot uc_lot_of_owner(UcArena *arena, const UcDungeon *dungeon, int owner) {
  bool corridor = uc_owner_link(dungeon, owner) != NULL;
  UcLot lot = empty_lot(arena, corridor ? UC_IN_CORRIDORS : UC_IN_ROOMS, uc_owner_lot_box(dungeon, owner));
  lot.owner = owner;
  int *owners = uc_new_ints(arena, lot.count, UC_NO_OWNER);
  uc_claim_cells(arena->context, owners, lot.box, uc_owner_boxes(dungeon, owner), owner);
  for (int i = 0; i < lot.count; i++) {
    lot.cells[i] = owners[i] == owner ? UC_INSIDE : 0;
  }
  mark_sides(&lot, dungeon);
  return lot;
}

UcLot uc_lot_of_filler(UcArena *arena, const UcDungeon *dungeon, const UcFillLayer *layer) {
  UcLot lot = empty_lot(arena, UC_IN_FIELD, uc_box_grown(layer->box, 1));
  lot.layer = layer;
  const uint8_t *tile = layer->cells;
  for (int y = 1; y <= layer->box.h; y++) {
    for (int x = 1; x <= layer->box.w; x++, tile++) {
      lot.cells[y * lot.box.w + x] = *tile && layer->palette.items[*tile - 1].kind == UC_FILLER ? UC_INSIDE : 0;
    }
  }
  mark_sides(&lot, dungeon);
  return lot;
}

void uc_lot_wall_up(UcLot *lot, UcCell cell) {
  int index = uc_cell_index(lot->box, cell);
  lot->cells[index] = 0;
  for (UcSide side = UC_NORTH; side < UC_UP; side++) {
    uint16_t *next = &lot->cells[neighbour(lot, index, (int)uc_opposite(side))];
    *next = (uint16_t)((*next & ~(UC_STEP_FLAGS << side)) | UC_WALL_FLAGS << side);
  }
}

void uc_lot_mark(UcLot *lot, UcCell cell, int flags) {
  if (uc_box_contains(lot->box, cell)) {
    lot->cells[uc_cell_index(lot->box, cell)] |= (uint16_t)flags;
  }
}

void uc_lot_keep_approach(UcLot *lot, int cell) {
  for (int side = 0; side < UC_WALL_SIDES; side++) {
    lot->cells[neighbour(lot, cell, side)] |= UC_APPROACH;
  }
}

bool uc_lot_has_place(const UcLot *lot, int cell, UcSpot place) {
  bool across = lot->cells[cell] & (UC_WALL_FLAGS << UC_EAST | UC_WALL_FLAGS << UC_WEST);
  bool along = lot->cells[cell] & (UC_WALL_FLAGS << UC_NORTH | UC_WALL_FLAGS << UC_SOUTH);
  switch (place) {
  case UC_BY_WALL: return across || along;
  case UC_IN_CORNER: return across && along;
  case UC_IN_THE_OPEN: return !across && !along;
  default: return true;
  }
}

static bool can_step(const UcLot *lot, int cell, int side) {
  return lot->cells[cell] & UC_STEP_FLAGS << side && !(lot->cells[neighbour(lot, cell, side)] & UC_BLOCKED);
}

/** The free cells one step from `cell`, and their number. */
static int free_neighbours(const UcLot *lot, int cell, int found[UC_WALL_SIDES]) {
  int count = 0;
  for (int side = 0; side < UC_WALL_SIDES; side++) {
    if (can_step(lot, cell, side)) found[count++] = neighbour(lot, cell, side);
  }
  return count;
}

static bool all_seen(const UcLot *lot, const int *cells, int count) {
  while (count && lot->cells[cells[count - 1]] & SEEN) {
    count--;
  }
  return !count;
}

/** How many of a cell's free neighbours are joined to the next by the corner between them. Mostly that settles it. */
static int count_joined_corners(const UcLot *lot, int cell) {
  int count = 0;
  for (int side = 0; side < UC_WALL_SIDES; side++) {
    int next = (side + 1) % UC_WALL_SIDES;
    count += can_step(lot, cell, side) && can_step(lot, cell, next) &&
             can_step(lot, neighbour(lot, cell, side), next) && can_step(lot, neighbour(lot, cell, next), side);
  }
  return count;
}

/** Whether a short walk over free cells joins the first of `ends` to all the others. */
static bool are_joined(UcLot *lot, const int *ends, int end_count) {
  int queue[LONGEST_DETOUR + UC_WALL_SIDES];
  int count = 1;
  queue[0] = ends[0];
  lot->cells[ends[0]] |= SEEN;
  for (int head = 0; head < count && count <= LONGEST_DETOUR && !all_seen(lot, ends, end_count); head++) {
    int around[UC_WALL_SIDES];
    for (int i = 0, found = free_neighbours(lot, queue[head], around); i < found; i++) {
      if (!(lot->cells[around[i]] & SEEN)) {
        lot->cells[around[i]] |= SEEN;
        queue[count++] = around[i];
      }
    }
  }
  bool joined = all_seen(lot, ends, end_count);
  *lot->work += count;
  while (count) {
    lot->cells[queue[--count]] &= (uint16_t)~SEEN;
  }
  return joined;
}

bool uc_lot_block(UcLot *lot, int cell, int unless) {
  int ends[UC_WALL_SIDES];
  int end_count = free_neighbours(lot, cell, ends);
  if (!end_count || lot->cells[cell] & (unless | UC_WAY)) {
    return false;
  }
  lot->cells[cell] |= UC_BLOCKED;
  if (count_joined_corners(lot, cell) >= end_count - 1 || are_joined(lot, ends, end_count)) {
    return true;
  }
  lot->cells[cell] &= (uint16_t)~UC_BLOCKED;
  return false;
}
