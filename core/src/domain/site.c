#include "domain/site.h"

#include "domain/owners.h"

enum {
  SEEN = 1 << 14,
  LONGEST_DETOUR = 200, // cells searched for a way round a new obstacle; a longer way counts as none
};

static int neighbour(const UcSite *site, int cell, int side) {
  const int steps[] = {-site->box.w, 1, site->box.w, -1};
  return cell + steps[side];
}

static void mark_side(UcSite *site, int cell, UcSide side, bool joined, UcCrossing crossing) {
  int flags = crossing == UC_CROSSABLE ? UC_WAY : UC_WALL_FLAGS << side;
  site->cells[cell] |= (uint16_t)(joined ? UC_STEP_FLAGS << side : flags);
}

static void mark_sides(UcSite *site, const UcDungeon *dungeon) {
  bool filled = uc_domain(dungeon)->fill.count > 0;
  // The rim has no cell inside, so the last row needs no look.
  for (int i = 0; i < site->count - site->box.w; i++) {
    for (UcSide side = UC_EAST; side <= UC_SOUTH; side++) {
      int next = neighbour(site, i, (int)side);
      if (!((site->cells[i] | site->cells[next]) & UC_INSIDE)) {
        continue;
      }
      UcCrossing crossing = filled ? uc_crossing(dungeon, uc_index_cell(site->box, i), side) : UC_NOT_OUTDOORS;
      bool joined = site->cells[i] & site->cells[next] & UC_INSIDE && crossing != UC_FENCED;
      mark_side(site, i, side, joined, crossing);
      mark_side(site, next, uc_opposite(side), joined, crossing);
    }
  }
}

static UcSite empty_site(UcArena *arena, UcGrounds grounds, UcBox box) {
  int count = (int)uc_box_volume(box);
  return (UcSite){grounds, UC_NO_OWNER, .box = box, .count = count, .cells = UC_NEW(arena, uint16_t, count)};
}

UcBox uc_owner_site_box(const UcDungeon *dungeon, int owner) {
  const UcBoxes *boxes = uc_owner_boxes(dungeon, owner);
  return uc_box_grown(uc_boxes_bounds(boxes->items, boxes->count), 1);
}

UcSite uc_site_of_owner(UcArena *arena, const UcDungeon *dungeon, int owner) {
  bool corridor = uc_owner_link(dungeon, owner) != NULL;
  UcSite site = empty_site(arena, corridor ? UC_IN_CORRIDORS : UC_IN_ROOMS, uc_owner_site_box(dungeon, owner));
  site.owner = owner;
  int *owners = uc_new_ints(arena, site.count, UC_NO_OWNER);
  uc_claim_cells(arena->context, owners, site.box, uc_owner_boxes(dungeon, owner), owner);
  for (int i = 0; i < site.count; i++) {
    site.cells[i] = owners[i] == owner ? UC_INSIDE : 0;
  }
  mark_sides(&site, dungeon);
  return site;
}

UcSite uc_site_of_filler(UcArena *arena, const UcDungeon *dungeon, const UcFillLayer *layer) {
  UcSite site = empty_site(arena, UC_IN_FIELD, uc_box_grown(layer->box, 1));
  site.layer = layer;
  const uint8_t *tile = layer->cells;
  for (int y = 1; y <= layer->box.h; y++) {
    for (int x = 1; x <= layer->box.w; x++, tile++) {
      site.cells[y * site.box.w + x] = *tile && layer->palette.items[*tile - 1].kind == UC_FILLER ? UC_INSIDE : 0;
    }
  }
  mark_sides(&site, dungeon);
  return site;
}

void uc_site_mark(UcSite *site, UcCell cell, int flags) {
  if (uc_box_contains(site->box, cell)) {
    site->cells[uc_cell_index(site->box, cell)] |= (uint16_t)flags;
  }
}

void uc_site_keep_approach(UcSite *site, int cell) {
  for (int side = 0; side < UC_WALL_SIDES; side++) {
    site->cells[neighbour(site, cell, side)] |= UC_APPROACH;
  }
}

bool uc_site_has_place(const UcSite *site, int cell, UcSpot place) {
  bool across = site->cells[cell] & (UC_WALL_FLAGS << UC_EAST | UC_WALL_FLAGS << UC_WEST);
  bool along = site->cells[cell] & (UC_WALL_FLAGS << UC_NORTH | UC_WALL_FLAGS << UC_SOUTH);
  switch (place) {
  case UC_BY_WALL: return across || along;
  case UC_IN_CORNER: return across && along;
  case UC_IN_THE_OPEN: return !across && !along;
  default: return true;
  }
}

/** The free cells one step from `cell`, and their number. */
static int free_neighbours(const UcSite *site, int cell, int found[UC_WALL_SIDES]) {
  int count = 0;
  for (int side = 0; side < UC_WALL_SIDES; side++) {
    int next = neighbour(site, cell, side);
    if (site->cells[cell] & UC_STEP_FLAGS << side && !(site->cells[next] & UC_BLOCKED)) {
      found[count++] = next;
    }
  }
  return count;
}

static bool all_seen(const UcSite *site, const int *cells, int count) {
  while (count && site->cells[cells[count - 1]] & SEEN) {
    count--;
  }
  return !count;
}

/** Whether a short walk over free cells joins the first of `ends` to all the others. */
static bool are_joined(UcSite *site, const int *ends, int end_count) {
  int queue[LONGEST_DETOUR + UC_WALL_SIDES];
  int count = 1;
  queue[0] = ends[0];
  site->cells[ends[0]] |= SEEN;
  for (int head = 0; head < count && count <= LONGEST_DETOUR && !all_seen(site, ends, end_count); head++) {
    int around[UC_WALL_SIDES];
    for (int i = 0, found = free_neighbours(site, queue[head], around); i < found; i++) {
      if (!(site->cells[around[i]] & SEEN)) {
        site->cells[around[i]] |= SEEN;
        queue[count++] = around[i];
      }
    }
  }
  bool joined = all_seen(site, ends, end_count);
  *site->work += count;
  while (count) {
    site->cells[queue[--count]] &= (uint16_t)~SEEN;
  }
  return joined;
}

bool uc_site_block(UcSite *site, int cell, int unless) {
  int ends[UC_WALL_SIDES];
  int end_count = free_neighbours(site, cell, ends);
  if (!end_count || site->cells[cell] & (unless | UC_WAY)) {
    return false;
  }
  site->cells[cell] |= UC_BLOCKED;
  if (are_joined(site, ends, end_count)) {
    return true;
  }
  site->cells[cell] &= (uint16_t)~UC_BLOCKED;
  return false;
}
