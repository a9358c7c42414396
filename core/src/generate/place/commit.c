// The final test of a place for a room: all its links to placed rooms must be made, and no rule broken.
#include "generate/place/search.h"

bool uc_find_ties(UcSearch *search, int room) {
  const UcAdjacency *adjacency = &search->plan->adjacency;
  const UcGuide *guides = search->schedule.guides;
  search->ties.count = search->ports.count = 0;
  UC_FOR_LINKS(search->plan, room, at) {
    UcTie tie = {.link = adjacency->links[at], .room = adjacency->rooms[at], .first = search->ports.count};
    if (!search->rooms[tie.room].variant) {
      continue;
    }
    uc_find_ports(search, tie.room, uc_slot_back(search->plan, at), &search->ports);
    tie.end = search->ports.count;
    UC_PUSH(search->arena, search->ties, tie);
    if (tie.first == tie.end) {
      return false;
    }
    // The room that an ear comes from goes first.
    if (search->ties.items[0].room == guides[room].target) {
      search->ties.items[search->ties.count - 1] = search->ties.items[0];
      search->ties.items[0] = tie;
    }
  }
  return true;
}

static int distance_between(UcSearch *search, const UcVariant *variant, UcCell origin, const UcRoomProgress *other) {
  int least = UC_NO_MAX;
  for (int i = 0; i < variant->boxes.count; i++) {
    UcBox box = uc_box_moved(variant->boxes.items[i], uc_cell_sub(origin, uc_box_origin(other->box)));
    for (int j = 0; j < other->variant->boxes.count; j++) {
      least = uc_min(least, uc_box_distance(box, other->variant->boxes.items[j]));
    }
  }
  uc_count_steps(search, 1 + variant->boxes.count * other->variant->boxes.count / 4);
  return least;
}

static bool within(int value, UcRange range) {
  return value >= range.min && value <= range.max;
}

bool uc_in_band(UcSearch *search, int room, const UcVariant *variant, UcCell origin) {
  const UcPlan *plan = search->plan;
  if (room != plan->start) {
    const UcRoomProgress *start = &search->rooms[plan->start];
    return !start->variant || within(distance_between(search, variant, origin, start), plan->rooms[room].reachable);
  }
  // With pins, the start may come after the rooms that are measured from it.
  for (int other = 0; plan->pin_count && other < plan->room_count; other++) {
    if (other != room && search->rooms[other].variant &&
        !within(distance_between(search, variant, origin, &search->rooms[other]), plan->rooms[other].band)) {
      return false;
    }
  }
  return true;
}

bool uc_commit(UcSearch *search, int room, int template_index, int turn, UcCell origin) {
  UcBox extent = search->bounded ? uc_extent(search) : search->extent;
  bool was_stale = search->extent_is_stale, fits = true;
  uc_put_room(search, room, template_index, turn, origin);
  for (int i = 0; fits && i < search->ties.count; i++) {
    fits = uc_connect(search, room, &search->ties.items[i]);
  }
  if (fits && uc_within_bounds(search->extent, search->layout->bounds) && uc_leaves_space(search, room)) {
    return true;
  }
  uc_lift_room(search, room);
  search->extent = extent;
  search->extent_is_stale = was_stale;
  return false;
}
