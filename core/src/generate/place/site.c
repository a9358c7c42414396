#include "generate/place/search.h"

static void set_unplaced(UcSearch *search, int room, bool unplaced) {
  int position = search->schedule.guides[room].position, block = search->schedule.guides[room].block;
  uint64_t bit = UINT64_C(1) << position % 64;
  search->unplaced[position / 64] = (search->unplaced[position / 64] & ~bit) | (unplaced ? bit : 0);
  search->skeleton->rooms.items[room].placed = !unplaced;
  int change = unplaced ? -1 : 1;
  search->placed_count += change;
  search->placed_cells += change * uc_usual_cells(&search->plan->rooms[room]);
  if (block >= 0) {
    search->blocks[block].placed += change;
  }
  uc_count_steps(search, 2 + 2 * search->rooms[room].variant->boxes.count);
}

static void occupy_box(UcSearch *search, UcBox box, int owner) {
  uc_occupancy_add(&search->space, box, owner);
  if (search->stripes && !uc_stripes_add(search->stripes, box, owner)) search->stripes = NULL;
}

void uc_put_room(UcSearch *search, int room, int template_index, int turn, UcCell origin) {
  UcPlacedRoom *placed = &search->skeleton->rooms.items[room];
  UcRoomProgress *state = &search->rooms[room];
  placed->template_index = template_index;
  placed->turn = turn;
  placed->origin = origin;
  state->variant = uc_room_variant(search->plan->recipe, placed);
  state->box = uc_box_at(origin, state->variant->size);
  for (int i = 0; i < state->variant->boxes.count; i++) {
    occupy_box(search, uc_box_moved(state->variant->boxes.items[i], origin), room);
  }
  search->extent = uc_box_union(search->extent, state->box);
  set_unplaced(search, room, false);
}

void uc_put_link(UcSearch *search, int link, const UcBox *corridor, int count) {
  UcLink *made = &search->skeleton->links.items[link];
  UC_RESERVE(&search->arena->context->keep, made->corridor, count);
  made->corridor.count = count;
  for (int i = 0; i < count; i++) {
    made->corridor.items[i] = corridor[i];
    occupy_box(search, corridor[i], search->plan->room_count + link);
    search->extent = uc_box_union(search->extent, corridor[i]);
  }
  search->rooms[made->a].pending--;
  search->rooms[made->b].pending--;
}

static void note_removal(UcSearch *search, UcBox box) {
  UcBox all = search->extent;
  search->extent_is_stale |= box.x == all.x || box.y == all.y || box.x + box.w == all.x + all.w ||
                             box.y + box.h == all.y + all.h || all.levels > 1;
}

void uc_lift_link(UcSearch *search, int index) {
  UcLink *link = &search->skeleton->links.items[index];
  for (int i = 0; i < link->corridor.count; i++) {
    uc_occupancy_remove(&search->space, link->corridor.items[i], search->plan->room_count + index);
    if (search->stripes) uc_stripes_remove(search->stripes, link->corridor.items[i], search->plan->room_count + index);
    note_removal(search, link->corridor.items[i]);
  }
  link->doors[0].width = link->corridor.count = 0;
  search->rooms[link->a].pending++;
  search->rooms[link->b].pending++;
}

void uc_lift_room(UcSearch *search, int room) {
  UcRoomProgress *state = &search->rooms[room];
  UC_FOR_LINKS(search->plan, room, at) {
    int link = search->plan->adjacency.links[at];
    if (search->skeleton->links.items[link].doors[0].width) uc_lift_link(search, link);
  }
  if (room == search->plan->start) search->skeleton->entrance.width = search->off_limits.entrance_line.w = 0;
  uc_occupancy_remove_variant(&search->space, state->variant, uc_box_origin(state->box), room);
  if (search->stripes) uc_stripes_remove(search->stripes, state->box, room);
  note_removal(search, state->box);
  set_unplaced(search, room, true);
  state->variant = NULL;
}

void uc_lift_all_rooms(UcSearch *search) {
  for (int room = 0; room < search->plan->room_count; room++) {
    if (search->rooms[room].variant) uc_lift_room(search, room);
  }
  search->extent = (UcBox){0};
  search->extent_is_stale = false;
}

UcBox uc_extent(UcSearch *search) {
  if (search->extent_is_stale) {
    search->extent_is_stale = false;
    search->extent = (UcBox){0};
    for (int room = 0; room < search->plan->room_count; room++) {
      search->extent =
          search->rooms[room].variant ? uc_box_union(search->extent, search->rooms[room].box) : search->extent;
    }
    for (int i = 0; search->layout->bends && i < search->skeleton->links.count; i++) {
      const UcBoxes *corridor = &search->skeleton->links.items[i].corridor;
      search->extent = uc_box_union(search->extent, uc_boxes_bounds(corridor->items, corridor->count));
    }
    uc_count_steps(search, search->plan->room_count / 8);
  }
  return search->extent;
}

void uc_gather(UcSearch *search, UcBox area, UcOccupants *found) {
  found->count = 0;
  if (search->stripes) {
    UC_RESERVE(search->arena, *found, 64 * search->stripes->word_count);
    found->count = uc_stripes_collect(search->stripes, area, found->items);
  } else {
    uc_occupancy_collect(&search->space, area, found);
  }
  uc_count_steps(search, 3 + found->count + (area.w >> search->space.shift) * (area.h >> search->space.shift) / 4);
  if (uc_has_off_limits(&search->off_limits)) {
    int known = found->count;
    uc_collect_off_limits(&search->off_limits, area, found);
    uc_count_steps(search, found->count - known);
  }
  if (!search->bounded) {
    return;
  }
  UcBox all = uc_extent(search);
  UcCell most = search->layout->bounds;
  UcCell low = {all.x + all.w - most.x, all.y + all.h - most.y, all.z + all.levels - most.z};
  UcCell high = uc_cell_add(uc_box_origin(all), most);
  uc_collect_outside(search->arena, low, high, area, found);
}
