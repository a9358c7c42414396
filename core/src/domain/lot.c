#include "domain/lot.h"

#include "domain/owners.h"

enum {
  SEEN = 1 << 14,
  LONGEST_DETOUR = 200, // cells searched for a way round a new obstacle; a longer way counts as none
};

static int neighbour(const UcLot *lot, int cell, int side) {
  const int steps[] = {-lot->box.w, 1, lot->box.w, -1};
  return cell + steps[side];
}

static void mark_side(UcLot *lot, int cell, UcSide side, bool joined, UcCrossing crossing) {
  int flags = crossing == UC_CROSSABLE ? UC_WAY : UC_WALL_FLAGS << side;
  lot->cells[cell] |= (uint16_t)(joined ? UC_STEP_FLAGS << side : flags);
}

static void mark_sides(UcLot *lot, const UcDungeon *dungeon) {
  bool filled = uc_domain(dungeon)->fill.count > 0;
  // The rim has no cell inside, so the last row needs no look.
  for (int i = 0; i < lot->count - lot->box.w; i++) {
    for (UcSide side = UC_EAST; side <= UC_SOUTH; side++) {
      int next = neighbour(lot, i, (int)side);
      if (!((lot->cells[i] | lot->cells[next]) & UC_INSIDE)) {
        continue;
      }
      UcCrossing crossing = filled ? uc_crossing(dungeon, uc_index_cell(lot->box, i), side) : UC_NOT_OUTDOORS;
      bool joined = lot->cells[i] & lot->cells[next] & UC_INSIDE && crossing != UC_FENCED;
      mark_side(lot, i, side, joined, crossing);
      mark_side(lot, next, uc_opposite(side), joined, crossing);
    }
  }
}

static UcLot empty_lot(UcArena *arena, UcGrounds grounds, UcBox box) {
  int count = (int)uc_box_volume(box);
  return (UcLot){grounds, UC_NO_OWNER, .box = box, .count = count, .cells = UC_NEW(arena, uint16_t, count)};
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

/** The free cells one step from `cell`, and their number. */
static int free_neighbours(const UcLot *lot, int cell, int found[UC_WALL_SIDES]) {
  int count = 0;
  for (int side = 0; side < UC_WALL_SIDES; side++) {
    int next = neighbour(lot, cell, side);
    if (lot->cells[cell] & UC_STEP_FLAGS << side && !(lot->cells[next] & UC_BLOCKED)) {
      found[count++] = next;
    }
  }
  return count;
}

static bool all_seen(const UcLot *lot, const int *cells, int count) {
  while (count && lot->cells[cells[count - 1]] & SEEN) {
    count--;
  }
  return !count;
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
  if (are_joined(lot, ends, end_count)) {
    return true;
  }
  lot->cells[cell] &= (uint16_t)~UC_BLOCKED;
  return false;
}
