// Corridors with bends: a breadth-first search that pushes a square as wide as the doors from one room to the other.
#include "base/limits.h"
#include "generate/place/search.h"
#include <string.h>

enum { MOST_STATES = 6000, TABLE_SIZE = 1 << 14 };

typedef struct State {
  UcCell corner; // the square's, with the lowest x and y
  int previous;  // or -1 for a square that is still in the first room
  int port;
  int16_t length;
  uint8_t heading, bends;
} State;

typedef struct UcRouter {
  State states[MOST_STATES];
  int count;
  uint16_t table[TABLE_SIZE]; // a state's index; stale entries are told by not pointing back
  uint16_t slot_of[MOST_STATES];
} Router;

/** The square's corner when its leading row is at `row`, and the reverse with a `sign` of 1. */
static UcCell shift_to_face(UcCell row, UcSide heading, int width, int sign) {
  return heading == UC_EAST || heading == UC_SOUTH ? uc_cell_step(row, heading, sign * (width - 1)) : row;
}

static UcBox swept(UcCell corner, UcSide heading, int width, int steps) {
  return uc_door_strip(shift_to_face(corner, heading, width, 1), heading, width, 1, steps);
}

/** Adds a state unless one as good is known. Corridors that are still too short are told apart by length. */
static void add_route_state(UcSearch *search, State state) {
  Router *router = search->router;
  int least = search->layout->corridor.min, length = uc_min(state.length, least);
  uint32_t hash = (uint32_t)state.corner.x * 0x9e3779b1U + (uint32_t)state.corner.y * 0x6a09e667U +
                  (uint32_t)(length * UC_WALL_SIDES + state.heading) * 0xc2b2ae3dU;
  uint32_t slot = hash >> 18;
  int known = router->table[slot];
  if (known < router->count && router->slot_of[known] == slot) {
    const State *other = &router->states[known];
    if (uc_cell_equal(other->corner, state.corner) && other->heading == state.heading &&
        uc_min(other->length, least) == length && other->bends <= state.bends) {
      return;
    }
  }
  if (router->count < MOST_STATES) {
    router->table[slot] = (uint16_t)router->count;
    router->slot_of[router->count] = (uint16_t)slot;
    router->states[router->count++] = state;
  }
}

/** The turning points from inside one room to inside the other. */
typedef struct Course {
  UcCell points[UC_MAX_BENDS + 2];
  int count;
} Course;

static Course course_of(const Router *router, int index, UcSide entering, int width) {
  const State *state = &router->states[index];
  Course course = {{uc_cell_step(state->corner, entering, width)}, 1};
  for (UcSide heading = entering;; state = &router->states[state->previous]) {
    if (state->heading != heading || state->previous < 0) {
      course.points[course.count++] = state->corner;
    }
    if (state->previous < 0) {
      return course;
    }
    heading = (UcSide)state->heading;
  }
}

static UcSide heading_between(UcCell from, UcCell to) {
  if (from.x != to.x) {
    return to.x > from.x ? UC_EAST : UC_WEST;
  }
  return to.y > from.y ? UC_SOUTH : UC_NORTH;
}

/** One box for each leg, from the link's first door. Gives their number, or 0 if the corridor runs into itself. */
static int lay_boxes(const Course *course, bool reversed, int width, UcBox *boxes) {
  int count = 0, last = course->count - 1;
  for (int leg = 0; leg < last; leg++) {
    UcCell from = course->points[reversed ? last - leg : leg], to = course->points[reversed ? last - leg - 1 : leg + 1];
    int steps = uc_abs(to.x - from.x) + uc_abs(to.y - from.y) - (leg == last - 1 ? width : 0);
    if (steps <= 0) {
      continue;
    }
    boxes[count] = swept(from, heading_between(from, to), width, steps);
    for (int i = 0; i < count; i++) {
      if (uc_boxes_overlap(boxes[i], boxes[count])) {
        return 0;
      }
    }
    count++;
  }
  return count;
}

static int cell_position_on_run(const UcDoorRun *run, UcCell at) {
  int position = run->side == UC_EAST || run->side == UC_WEST ? at.y - run->first.y : at.x - run->first.x;
  bool on_run =
      position >= 0 && position < run->count && uc_cell_equal(uc_cell_along(run->first, run->side, position), at);
  return on_run ? position : -1;
}

static bool try_to_enter(UcSearch *search, int room, const UcTie *tie, int index, UcSide heading) {
  const UcRoomProgress *target = &search->rooms[room];
  const State *state = &search->router->states[index];
  const UcDoorRun *port = &search->ports.items[state->port].run;
  UcCell row = uc_cell_step(shift_to_face(state->corner, heading, port->width, 1), heading, 1);
  UcSide side = uc_opposite(heading);
  const UcLink *link = &search->skeleton->links.items[tie->link];
  for (int i = target->variant->first_run[side]; i < target->variant->first_run[side + 1]; i++) {
    UcDoorRun run = target->variant->runs.items[i];
    run.first = uc_cell_add(run.first, uc_box_origin(target->box));
    int position =
        run.kind == port->kind && uc_run_suits(&run, link, link->b == room) ? cell_position_on_run(&run, row) : -1;
    if (position < 0) {
      continue;
    }
    Course course = course_of(search->router, index, heading, port->width);
    UcBox boxes[UC_MAX_BENDS + 1];
    int count = lay_boxes(&course, link->b == room, port->width, boxes);
    int start = cell_position_on_run(port, shift_to_face(course.points[course.count - 1], port->side, port->width, 1));
    UcDoor doors[2] = {uc_run_door(port, start, (UcCell){0}), uc_run_door(&run, position, (UcCell){0})};
    if (count && uc_corridor_has_clearance(search, (int[]){tie->room, room}, doors, boxes, count)) {
      uc_set_door(search, tie->link, tie->room, port, start);
      uc_set_door(search, tie->link, room, &run, position);
      uc_put_link(search, tie->link, boxes, count);
      return true;
    }
  }
  return false;
}

/** Where a corridor runs straight out of one room, or into the other, it can't keep its distance from that room. */
static bool step_has_clearance(UcSearch *search, int room, const UcTie *tie, UcBox cells, const State *state,
                               bool turns) {
  int clearance = search->layout->clearance, width = search->ports.items[state->port].run.width;
  if (!clearance) return true;
  UcBox corner = uc_box_grown(uc_box_at(state->corner, (UcCell){width, width, 1}), clearance);
  uc_count_steps(search, 2);
  return uc_holds_only(&search->space, uc_box_grown(cells, clearance), room, turns || state->bends ? room : tie->room,
                       &search->crowd) &&
         (!turns || !uc_footprint_overlaps(uc_footprint_of(search, room), corner));
}

/** A turn is taken a full width at once, so that every corner is a whole square, unless it is to be the last. */
static void try_to_push(UcSearch *search, int room, const UcTie *tie, int index, UcSide heading, bool last_turn) {
  UcBox target = search->rooms[room].box;
  State next = search->router->states[index];
  int width = search->ports.items[next.port].run.width, turns = heading != next.heading;
  int steps = turns && !last_turn ? width : 1;
  UcBox cells = swept(next.corner, heading, width, steps);
  next = (State){uc_cell_step(next.corner, heading, steps),
                 index,
                 next.port,
                 (int16_t)(next.length + steps),
                 (uint8_t)heading,
                 (uint8_t)(last_turn ? search->layout->bends : next.bends + turns)};
  UcBox square = uc_box_at(next.corner, (UcCell){width, width, 1});
  // With no bend left it must be headed at the room.
  bool can_arrive = next.bends < search->layout->bends ||
                    uc_boxes_overlap(swept(next.corner, heading, width, search->layout->corridor.max + 1), target);
  if (can_arrive && next.length + uc_max(0, uc_box_distance(square, target) - 1) <= search->layout->corridor.max &&
      uc_occupancy_hit(&search->space, cells) < 0 && !uc_is_off_limits(&search->off_limits, cells) &&
      step_has_clearance(search, room, tie, cells, &search->router->states[index], turns)) {
    add_route_state(search, next);
  }
}

bool uc_route(UcSearch *search, int room, const UcTie *tie) {
  if (!search->router) {
    search->router = UC_NEW_RAW(search->arena, Router, 1);
    memset(search->router->table, -1, sizeof search->router->table);
  }
  Router *router = search->router;
  UcBox target = search->rooms[room].box;
  router->count = 0;
  bool varies = uc_doors_must_vary(search, room, tie);
  // The nearest wall, at either end, may be one that another link needs.
  uint32_t shunned = varies ? uc_random_next(&search->random) : 0;
  if (varies) shunned &= uc_random_next(&search->random); // one wall in four
  for (int i = tie->first; i < tie->end; i++) {
    const UcDoorRun *port = &search->ports.items[i].run;
    for (int nth = 0; port->side < UC_UP && nth < port->count; nth++) {
      if (varies && (shunned >> (UC_WALL_SIDES + port->side) & 1 || uc_random_below(&search->random, 2))) continue;
      UcCell at = uc_cell_along(port->first, port->side, uc_from_middle(port->count, nth));
      if (uc_box_distance(uc_door_strip(at, port->side, port->width, 1, 1), target) <= search->layout->corridor.max) {
        add_route_state(search,
                        (State){shift_to_face(at, port->side, port->width, -1), -1, i, 0, (uint8_t)port->side, 0});
      }
    }
    uc_count_steps(search, 1 + port->count / 4);
  }
  for (int index = 0; index < router->count; index++) {
    State state = router->states[index];
    bool may_turn = state.bends < search->layout->bends && state.length >= search->ports.items[state.port].run.width;
    for (int way = 0; way < (may_turn ? 3 : 1); way++) {
      UcSide heading = (UcSide)((state.heading + (way == 2 ? 3 : way)) % UC_WALL_SIDES);
      uc_count_steps(search, 2);
      if (state.length >= uc_max(1, search->layout->corridor.min) && !(shunned >> heading & 1) &&
          try_to_enter(search, room, tie, index, heading)) {
        return true;
      }
      try_to_push(search, room, tie, index, heading, false);
      // A pinned room may stand nearer to a corner than the corridor is wide.
      if (way && search->plan->rooms[room].pinned) try_to_push(search, room, tie, index, heading, true);
    }
  }
  return false;
}
