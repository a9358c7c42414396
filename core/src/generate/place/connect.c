// Straight links: two doors that face each other, directly or across a corridor.
#include "generate/place/formal/formal.h"
#include "generate/siting/doors.h"

void uc_set_door(UcSearch *search, int link, int room, const UcDoorRun *run, int position) {
  UcLink *made = &search->skeleton->links.items[link];
  int end = made->b == room;
  made->doors[end] = uc_run_door(run, position, (UcCell){0});
  search->around[2 * link + end] = run->around + (run->side < UC_SOUTH ? position : -position);
}

bool uc_corridor_has_clearance(UcSearch *search, const int rooms[2], const UcDoor doors[2], const UcBox *legs,
                               int count) {
  int clearance = search->layout->clearance;
  if (!clearance || !count) return true;
  UcFootprint ends[2] = {uc_footprint_of(search, rooms[0]), uc_footprint_of(search, rooms[1])};
  uc_count_steps(search, 4 * (int64_t)count + ends[0].boxes.count * ends[1].boxes.count / 4);
  for (int i = 0; i < count; i++) {
    if (!uc_holds_only(&search->space, uc_box_grown(legs[i], clearance), rooms[0], rooms[1], &search->crowd))
      return false;
  }
  return uc_corridor_clears_room(legs, count, &doors[0], ends[0], clearance) &&
         uc_corridor_clears_room(legs, count, &doors[1], ends[1], clearance) &&
         !uc_footprints_within(ends[0], ends[1], clearance);
}

/** A way to join a room's run to a port of its tie. */
typedef struct Match {
  const UcOpening *port;
  UcDoorRun run;
  int length, position, shift; // the door is at `position` of the port and `position - shift` of the run
  int cost;                    // lower is better
} Match;

/** Adds to the search's spans the port's positions at which a door would overlap a box, or be within `margin` of it. */
static void rule_out_beside(UcSearch *search, const UcDoorRun *port, UcBox box, int margin) {
  bool along_y = port->side == UC_EAST || port->side == UC_WEST;
  int low = along_y ? box.y - port->first.y : box.x - port->first.x;
  UC_PUSH(search->arena, search->spans,
          (UcRange){low - margin - port->width + 1, low + margin + (along_y ? box.h : box.w) - 1});
}

static void rule_out_obstacles(UcSearch *search, int room, const UcTie *tie, const UcDoorRun *port, UcBox band) {
  int clearance = search->layout->clearance;
  uc_gather(search, uc_box_grown(band, clearance), &search->nearby);
  for (int i = 0; i < search->nearby.count; i++) {
    UcOccupant other = search->nearby.items[i];
    int margin = other.owner == UC_NOBODY ? 0 : clearance;
    // The corridor's own rooms are in its way only beside it, and not at its ends.
    UcBox reach = uc_box_grown(band, margin);
    if (other.owner == room || other.owner == tie->room) {
      reach = port->side % 2 ? (UcBox){band.x, reach.y, band.z, band.w, reach.h, band.levels}
                             : (UcBox){reach.x, band.y, band.z, reach.w, band.h, band.levels};
    }
    if (uc_boxes_overlap(reach, other.box)) rule_out_beside(search, port, other.box, margin);
  }
}

static void rule_out_door(UcSearch *search, const UcDoorRun *port, const UcDoorRun *wall, const UcDoor *door) {
  if (!door->width || door->side != wall->side || door->at.z != wall->first.z) return;
  if (door->side % 2 ? door->at.x == wall->first.x : door->at.y == wall->first.y) {
    rule_out_beside(search, port, uc_door_strip(door->at, door->side, door->width, 0, 0), 1);
  }
}

/** Rules out the positions that touch a door which the room has on the wall of `wall`, if that has free doors. */
static void rule_out_touching(UcSearch *search, const UcDoorRun *port, int room, const UcDoorRun *wall) {
  if (wall->socket >= 0) return;
  UC_FOR_LINKS(search->plan, room, at) {
    const UcLink *link = &search->skeleton->links.items[search->plan->adjacency.links[at]];
    if (link->doors[0].width) rule_out_door(search, port, wall, &link->doors[link->b == room]);
  }
  if (room == search->plan->start) rule_out_door(search, port, wall, &search->skeleton->entrance);
}

/** The position in the range that is in none of the search's spans, and nearest to `wish`; or -1. */
static int nearest_position(const UcSearch *search, UcRange range, int wish) {
  int above = uc_skip_spans(search, wish, 1), below = uc_skip_spans(search, wish, -1);
  if (above > range.max) return below < range.min ? -1 : below;
  return below < range.min || above - wish <= wish - below ? above : below;
}

bool uc_doors_must_vary(UcSearch *search, int room, const UcTie *tie) {
  const UcRoomPlan *rooms = search->plan->rooms;
  return !search->choosy && rooms[room].pinned && rooms[tie->room].pinned && uc_random_below(&search->random, 2);
}

enum { TOUCH_COST = 1 << 20, LENGTH_COST = 1 << 10 };

/** Of several widths any is as good, unless the link wishes for one. */
static int width_cost(UcSearch *search, int link, int width) {
  const UcPlan *plan = search->plan;
  if (plan->wished_widths) return uc_abs(width - plan->wished_widths[link]) * LENGTH_COST;
  return plan->several_widths ? uc_random_below(&search->random, LENGTH_COST) : 0;
}

/** Sets the match's position and cost. False if no position is free. */
static bool position_doors(UcSearch *search, int room, const UcTie *tie, Match *match, UcRange range) {
  const UcDoorRun *port = &match->port->run;
  bool varies = uc_doors_must_vary(search, room, tie);
  int wish = varies ? uc_random_in(&search->random, range)
                    : uc_centred_position(range, 2 * match->shift + match->run.count - 1, match->port->middle);
  search->spans.count = 0;
  if (match->length) {
    UcCell first = uc_cell_along(port->first, port->side, range.min);
    rule_out_obstacles(search, room, tie, port,
                       uc_door_strip(first, port->side, range.max - range.min + port->width, 1, match->length));
  }
  int firm_spans = search->spans.count;
  rule_out_touching(search, port, tie->room, port);
  rule_out_touching(search, port, room, &match->run);
  match->position = nearest_position(search, range, wish);
  match->cost = (varies ? uc_random_in(&search->random, search->layout->corridor) : match->length) * LENGTH_COST;
  if (match->position < 0 && search->spans.count > firm_spans) {
    search->spans.count = firm_spans;
    match->position = nearest_position(search, range, wish);
    match->cost += TOUCH_COST;
  }
  match->cost += width_cost(search, tie->link, port->width);
  if (search->formal && uc_abs(match->port->middle) > 1) match->cost += LENGTH_COST;
  return match->position >= 0;
}

static UcBox corridor_of_match(const Match *match) {
  const UcDoorRun *port = &match->port->run;
  return uc_door_strip(uc_cell_along(port->first, port->side, match->position), port->side, port->width, 1,
                       match->length);
}

static bool match_has_clearance(UcSearch *search, int room, const UcTie *tie, const Match *match) {
  UcBox corridor = corridor_of_match(match);
  UcDoor doors[2] = {uc_run_door(&match->port->run, match->position, (UcCell){0}),
                     uc_run_door(&match->run, match->position - match->shift, (UcCell){0})};
  return uc_corridor_has_clearance(search, (int[]){tie->room, room}, doors, &corridor, match->length > 0);
}

static void consider(UcSearch *search, int room, const UcTie *tie, Match match, Match *best) {
  const UcDoorRun *port = &match.port->run;
  UcCell apart = uc_cell_sub(match.run.first, port->first), step = uc_side_steps[port->side];
  int least = port->side < UC_UP ? search->layout->corridor.min : 0;
  match.length = apart.x * step.x + apart.y * step.y + apart.z * step.z - 1;
  match.shift = step.x ? apart.y : apart.x;
  UcCell facing = uc_cell_along(uc_cell_step(port->first, port->side, match.length + 1), port->side, match.shift);
  UcRange range = {uc_max(0, match.shift), uc_min(port->count, match.shift + match.run.count) - 1};
  if (match.length >= least && match.length <= search->layout->corridor.max && range.min <= range.max &&
      uc_cell_equal(facing, match.run.first) && position_doors(search, room, tie, &match, range) &&
      match.cost < best->cost && (!search->layout->clearance || match_has_clearance(search, room, tie, &match))) {
    *best = match;
  }
}

bool uc_connect_straight(UcSearch *search, int room, const UcTie *tie) {
  const UcRoomProgress *state = &search->rooms[room];
  const UcLink *link = &search->skeleton->links.items[tie->link];
  Match best = {.cost = INT32_MAX};
  for (int i = tie->first; i < tie->end; i++) {
    const UcOpening *port = &search->ports.items[i];
    UcSide side = uc_opposite(port->run.side);
    for (int j = state->variant->first_run[side]; j < state->variant->first_run[side + 1]; j++) {
      const UcDoorRun *run = &state->variant->runs.items[j];
      uc_count_steps(search, 1);
      if (run->kind != port->run.kind || !uc_run_suits(run, link, link->b == room)) continue;
      Match match = {port, *run};
      match.run.first = uc_cell_add(run->first, uc_box_origin(state->box));
      consider(search, room, tie, match, &best);
    }
  }
  if (!best.port) return false;
  uc_set_door(search, tie->link, tie->room, &best.port->run, best.position);
  uc_set_door(search, tie->link, room, &best.run, best.position - best.shift);
  UcBox corridor = corridor_of_match(&best);
  uc_put_link(search, tie->link, &corridor, best.length > 0);
  return true;
}

static bool lie_side_by_side(const UcDoor *door, const UcDoor *other) {
  return other->width && other->side == door->side &&
         (uc_cell_equal(uc_cell_along(door->at, door->side, door->width), other->at) ||
          uc_cell_equal(uc_cell_along(other->at, door->side, other->width), door->at));
}

bool uc_doors_touch(const UcSearch *search, int index) {
  const UcLink *links = search->skeleton->links.items;
  for (int end = 0; end < 2; end++) {
    const UcDoor *door = &links[index].doors[end];
    int room = end ? links[index].b : links[index].a;
    if (door->socket >= 0) continue;
    if (room == search->plan->start && lie_side_by_side(door, &search->skeleton->entrance)) return true;
    UC_FOR_LINKS(search->plan, room, at) {
      const UcLink *other = &links[search->plan->adjacency.links[at]];
      if (other->doors[0].width && lie_side_by_side(door, &other->doors[other->b == room])) return true;
    }
  }
  return false;
}

/** Good looks give way for a room that keeps failing, or that can go nowhere else. */
static bool can_be_choosy(const UcSearch *search, int room) {
  enum { MOST_SETBACKS = 12 };
  return search->choosy && search->rooms[room].setbacks < MOST_SETBACKS && !search->plan->rooms[room].pinned;
}

/** Whether a link lacks the width that it wishes for, though both its rooms have doors of that. */
static bool misses_wished_width(const UcSearch *search, int room, const UcTie *tie) {
  if (!search->plan->wished_widths || search->formal) return false; // a stance has weighed that already
  int width = search->plan->wished_widths[tie->link];
  return search->skeleton->links.items[tie->link].doors[0].width != width &&
         uc_has_door_of_width(search->rooms[room].variant, width) &&
         uc_has_door_of_width(search->rooms[tie->room].variant, width);
}

bool uc_connect(UcSearch *search, int room, const UcTie *tie) {
  bool choosy = can_be_choosy(search, room), may_bend = search->layout->bends && search->layout->corridor.max;
  may_bend &= !search->formal || !search->formal->straight;
  // Rooms that share a wall look odd with a corridor between them.
  bool only_direct = choosy && search->layout->corridor.max &&
                     uc_boxes_overlap(uc_box_grown(search->rooms[room].box, 1), search->rooms[tie->room].box) &&
                     uc_footprints_touch(uc_footprint_of(search, room), uc_footprint_of(search, tie->room));
  const UcLink *link = &search->skeleton->links.items[tie->link];
  if (!uc_connect_straight(search, room, tie) && (!may_bend || only_direct || !uc_route(search, room, tie))) {
    return false;
  }
  if (choosy && ((only_direct && link->corridor.count) || uc_doors_touch(search, tie->link) ||
                 misses_wished_width(search, room, tie))) {
    uc_lift_link(search, tie->link);
    return false;
  }
  return true;
}
