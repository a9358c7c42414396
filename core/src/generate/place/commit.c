// The final test of a place for a room: all its links to placed rooms must be made, and no rule broken.
#include "generate/place/formal/formal.h"
#include "generate/siting/entrance.h"

bool uc_find_ties(UcSearch *search, int room) {
  const UcAdjacency *adjacency = &search->plan->adjacency;
  const UcGuide *guides = search->schedule.guides;
  search->ties.count = search->ports.count = 0;
  if (search->formal) search->formal->straight = false;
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

bool uc_is_tied_to(const UcSearch *search, int owner) {
  for (int i = 0; i < search->ties.count; i++) {
    if (search->ties.items[i].room == owner) {
      return true;
    }
  }
  return false;
}

bool uc_repeats_neighbour(const UcSearch *search, int room, int template_index) {
  for (int i = 0; search->plan->rooms[room].distinct && i < search->ties.count; i++) {
    if (search->skeleton->rooms.items[search->ties.items[i].room].template_index == template_index) return true;
  }
  return false;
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

/** Whether an owner is a corridor of the room, or a room whose door faces one of its own. */
static bool is_joined_to(const UcSearch *search, int room, int owner) {
  UC_FOR_LINKS(search->plan, room, at) {
    int index = search->plan->adjacency.links[at];
    const UcLink *link = &search->skeleton->links.items[index];
    if (owner == (link->corridor.count ? search->plan->room_count + index : search->plan->adjacency.rooms[at]))
      return true;
  }
  return false;
}

/** Its corridors were tested as they were laid. Sliding keeps the spacing, but a pinned room does not slide. */
static bool keeps_distances(UcSearch *search, int room) {
  const UcPlan *plan = search->plan;
  int clearance = search->layout->clearance, spacing = plan->rooms[room].pinned ? search->layout->spacing : 0;
  UcFootprint own = uc_footprint_of(search, room);
  for (int i = 0; (clearance || spacing) && i < own.boxes.count; i++) {
    UcBox box = uc_box_moved(own.boxes.items[i], own.origin);
    uc_gather(search, uc_box_grown(box, uc_max(clearance, spacing)), &search->crowd);
    for (int j = 0; j < search->crowd.count; j++) {
      UcOccupant other = search->crowd.items[j];
      bool linked = other.owner >= plan->room_count;
      UC_FOR_LINKS(plan, room, at) linked |= plan->adjacency.rooms[at] == other.owner;
      if (other.owner != room && other.owner != UC_NOBODY &&
          uc_boxes_overlap(uc_box_grown(box, linked ? clearance : uc_max(clearance, spacing)), other.box) &&
          !is_joined_to(search, room, other.owner)) {
        return false;
      }
    }
  }
  return true;
}

static bool gets_entrance(UcSearch *search, int room) {
  if (room != search->plan->start || !search->layout->entrance) return true;
  const UcRoomProgress *start = &search->rooms[room];
  UcEntranceSite site = {start->variant, uc_box_origin(start->box),
                         &search->space, room,
                         search->extent, .short_way = search->restarts % 4 != 3};
  site.anywhere = !search->choosy && search->plan->pin_count > 1;
  site.axial = search->formal;
  site.side = search->formal ? uc_opposite(search->formal->rooms[room].heading) : UC_NORTH;
  search->skeleton->entrance = uc_open_entrance(&search->off_limits, &site, &search->random);
  uc_count_steps(search, start->variant->runs.count);
  return search->skeleton->entrance.width;
}

bool uc_commit(UcSearch *search, int room, int template_index, int turn, UcCell origin) {
  UcBox extent = search->bounded ? uc_extent(search) : search->extent;
  bool was_stale = search->extent_is_stale;
  uc_put_room(search, room, template_index, turn, origin);
  bool fits = !uc_shape_is_off_limits(&search->off_limits, search->rooms[room].variant->boxes, origin);
  for (int i = 0; fits && i < search->ties.count; i++) {
    fits = uc_connect(search, room, &search->ties.items[i]);
  }
  if (fits && uc_within_bounds(search->extent, search->layout->bounds) && keeps_distances(search, room) &&
      gets_entrance(search, room) && uc_leaves_space(search, room)) {
    return true;
  }
  uc_lift_room(search, room);
  search->extent = extent;
  search->extent_is_stale = was_stale;
  return false;
}
