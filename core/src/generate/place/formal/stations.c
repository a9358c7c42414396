// The few places along a wall where a door looks meant.
#include "generate/place/formal/formal.h"

int uc_station(const UcDoorRun *run, int nth) {
  enum { LEAST_WITH_ENDS = 5 };
  if (nth >= UC_MIDDLE_STATIONS) return run->count < LEAST_WITH_ENDS ? -1 : nth % 2 * (run->count - 1);
  return nth && run->count % 2 ? -1 : (run->count - 1) / 2 + nth;
}

/** Whether a door would overlap or touch one that the room has. */
static bool is_taken(const UcSearch *search, int room, UcDoor door) {
  int margin = door.socket < 0;
  UcBox strip = uc_door_strip(uc_cell_along(door.at, door.side, -margin), door.side, door.width + 2 * margin, 0, 0);
  UC_FOR_LINKS(search->plan, room, at) {
    const UcLink *link = &search->skeleton->links.items[search->plan->adjacency.links[at]];
    const UcDoor *other = &link->doors[link->b == room];
    if (link->doors[0].width && other->side == door.side &&
        uc_boxes_overlap(strip, uc_door_strip(other->at, other->side, other->width, 0, 0))) {
      return true;
    }
  }
  return false;
}

static void add_stations(UcSearch *search, const UcTie *tie, const UcDoorRun *run) {
  for (int nth = 0; nth < UC_STATIONS; nth++) {
    int position = uc_station(run, nth);
    UcDoor door = uc_run_door(run, position, uc_box_origin(search->rooms[tie->room].box));
    if (position < 0 || is_taken(search, tie->room, door)) continue;
    UcOpening port = {*run, 1, run->count - 1 - 2 * position};
    port.run.first = door.at;
    port.run.count = 1;
    port.run.around += run->side < UC_SOUTH ? position : -position;
    UC_PUSH(search->arena, search->ports, port);
  }
}

bool uc_find_stations(UcSearch *search, int room) {
  const UcAdjacency *adjacency = &search->plan->adjacency;
  search->ties.count = search->ports.count = 0;
  UC_FOR_LINKS(search->plan, room, at) {
    UcTie tie = {.link = adjacency->links[at], .room = adjacency->rooms[at], .first = search->ports.count};
    const UcVariant *variant = search->rooms[tie.room].variant;
    if (!variant) continue;
    const UcLink *link = &search->skeleton->links.items[tie.link];
    for (int i = 0; i < variant->runs.count; i++) {
      const UcDoorRun *run = &variant->runs.items[i];
      if (uc_run_suits(run, link, link->b == tie.room)) add_stations(search, &tie, run);
    }
    uc_count_steps(search, (int64_t)variant->runs.count * (4 + uc_degree(adjacency, tie.room)) / 4);
    tie.end = search->ports.count;
    UC_PUSH(search->arena, search->ties, tie);
    if (tie.first == tie.end) return false;
  }
  return true;
}

void uc_bend_stations(UcSearch *search, UcSide heading) {
  UcRange corridor = search->layout->corridor;
  for (int i = 0; i < search->ties.items[0].end; i++) {
    UcOpening port = search->ports.items[i];
    if (port.run.width > 1 || port.run.side >= UC_UP || port.run.side % 2 == heading % 2) continue;
    int leg = 1 + uc_random_below(&search->random, corridor.max - corridor.min);
    // The longer it is, the more space it leaves for the next room of the axis.
    port.run.first =
        uc_cell_step(uc_cell_step(port.run.first, port.run.side, leg), heading, corridor.max - corridor.min - leg);
    port.run.side = heading;
    UC_PUSH(search->arena, search->ports, port);
  }
  search->formal->straight = false;
}

bool uc_has_ground(UcSearch *search, const UcVariant *variant, UcCell origin) {
  int reach = uc_max(search->layout->spacing, search->layout->clearance);
  uc_gather(search, uc_box_grown(uc_box_at(origin, variant->size), reach), &search->obstacles);
  uc_count_steps(search, search->obstacles.count * variant->boxes.count / 4);
  for (int i = 0; i < search->obstacles.count; i++) {
    UcOccupant other = search->obstacles.items[i];
    UcBox kept = uc_box_grown(other.box, uc_margin_from(search, other.owner, uc_is_tied_to(search, other.owner)));
    if (uc_footprint_overlaps((UcFootprint){variant->boxes, origin}, kept)) return false;
  }
  return true;
}
