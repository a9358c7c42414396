// A search from all doors of one room to all doors of the other, over the places of the corridor's square.
#include "generate/edit/router.h"

#include "base/allowance.h"
#include "generate/edit/obstacles.h"
#include "model/corridor.h"
#include <string.h>

enum {
  STEP_COST = 4,
  HUGGING_COST = 3, // for a step along something else's wall
  BEND_COST = 18,
  SHORT_COST = 8, // for each cell that a corridor lacks of the config's least
  MOST_OFF_CENTRE_COST = 12,
  NEW_DOOR_COST = 3,
  NEW_FAR_DOOR_COST = 72, // in a room that the edit does not name
  NEW_KIND_COST = 40,
  FURNISHED_DOOR_COST = 40,
  DETOUR = 14, // how far a corridor may stray from the box around its rooms
  BENDS_BY_HAND = 6,
};

enum { PLOT_TAKEN = 1, PLOT_HUGS = 2, PLOT_NEAR_A = 4, PLOT_NEAR_B = 8, PLOT_IN_B = 16 };

/** The square, at a place where it may turn, or else just inside its first door. */
typedef struct Waypoint {
  int x, y; // its corner, in the window
  int before, next_in_queue;
  int cost;
  const UcDoorRun *run; // that it set out from
  int16_t length;
  uint8_t heading, bends;
} Waypoint;

typedef struct Routing {
  UcWorkshop *shop;
  int index;
  const UcLink *link;
  int longest, shortest, most_bends;
  // The best so far:
  int best_cost;
  UcDoor best_doors[2];
  UcBox best_legs[UC_MAX_BENDS + 1];
  int best_leg_count;
  // The search for one kind of door on one level:
  int width;
  UcBox window, target;
  uint8_t *plots;
  uint16_t *least_costs; // by plot and heading, one more than the cost; 0 for none
  UC_LIST(Waypoint) waypoints;
  int *queues, queue_count; // by the least that a corridor through the waypoint can cost
} Routing;

static bool passage_fits(UcWorkshop *shop, const UcLink *link, const UcLinkCourse *passage) {
  const UcBoxes *legs = &passage->corridor;
  UcBox extent = shop->extent;
  for (int i = 0; i < legs->count; i++) {
    if (uc_find_leg_obstacle(shop, legs->items[i], link->a, link->b).kind) return false;
    for (int k = 0; k < i; k++) {
      if (uc_boxes_overlap(legs->items[k], legs->items[i])) return false;
    }
    extent = uc_box_union(extent, legs->items[i]);
  }
  int clearance = shop->recipe->layout.clearance;
  for (int end = 0; end < 2; end++) {
    int room = uc_room_at_end(link, end);
    if (!uc_door_is_vacant(shop, room, &passage->doors[end]) ||
        (clearance && !uc_corridor_clears_room(legs->items, legs->count, &passage->doors[end],
                                               uc_footprint_in(shop, room), clearance)))
      return false;
  }
  bool faces_directly = !legs->count && passage->doors[0].side < UC_UP;
  return uc_within_bounds(extent, shop->recipe->layout.bounds) &&
         (!clearance || faces_directly ||
          !uc_footprints_within(uc_footprint_in(shop, link->a), uc_footprint_in(shop, link->b), clearance));
}

bool uc_try_passage(UcWorkshop *shop, int link, UcLinkCourse passage) {
  if (!passage_fits(shop, uc_link_in(shop, link), &passage)) return false;
  int count = passage.corridor.count;
  passage.corridor = (UcBoxes){count ? UC_COPY(shop->arena, passage.corridor.items, count) : NULL, count, count};
  uc_lay_link(shop, link, passage);
  return true;
}

static int door_cost(const Routing *router, int end, const UcDoorRun *run, const UcDoor *door) {
  UcWorkshop *shop = router->shop;
  int room = uc_room_at_end(router->link, end);
  const UcRoomWork *work = &shop->rooms.items[room];
  const UcDoor *old = &shop->links.items[router->index].was.doors[end];
  UcCell from_first = uc_cell_sub(door->at, uc_cell_add(uc_room_in(shop, room)->origin, run->first));
  int cost = uc_min(uc_abs(2 * (from_first.x + from_first.y) - run->count + 1), MOST_OFF_CENTRE_COST);
  if (!work->changed && uc_door_is_furnished(&shop->furniture, room, door)) cost += FURNISHED_DOOR_COST;
  int wished = uc_wished_width(shop, router->index);
  if (!old->width) return cost + (wished && door->width != wished ? NEW_KIND_COST : 0);
  bool same = old->side == door->side && old->width == door->width &&
              uc_cell_equal(uc_cell_add(old->at, work->shift), door->at);
  if (same && !work->changed) return 0;
  cost += same ? 0 : work->changed ? NEW_DOOR_COST : NEW_FAR_DOOR_COST;
  const char *type = run->type ? shop->recipe->door_types.list.items[run->type - 1] : "";
  return cost + (old->width == door->width && !strcmp(old->type ? old->type : "", type) ? 0 : NEW_KIND_COST);
}

static void offer_passage(Routing *router, const UcDoor doors[2], const UcLegs *legs, int cost) {
  UcBox boxes[UC_MAX_BENDS + 1];
  UcLinkCourse passage = {{doors[0], doors[1]}, {boxes, uc_sweep_legs(&doors[0], legs, boxes)}};
  if (!passage_fits(router->shop, router->link, &passage)) return;
  router->best_cost = cost;
  router->best_doors[0] = doors[0];
  router->best_doors[1] = doors[1];
  router->best_leg_count = passage.corridor.count;
  memcpy(router->best_legs, boxes, (size_t)passage.corridor.count * sizeof *boxes);
}

/** An up door and a down door are joined by a straight shaft. */
static void try_shaft(Routing *router, const UcDoorRun *from, const UcDoorRun *to) {
  UcDoor doors[2] = {uc_run_door(from, 0, uc_room_in(router->shop, router->link->a)->origin),
                     uc_run_door(to, 0, uc_room_in(router->shop, router->link->b)->origin)};
  int steps = (doors[1].at.z - doors[0].at.z) * uc_side_steps[from->side].z;
  int cost = STEP_COST * steps + door_cost(router, 0, from, &doors[0]) + door_cost(router, 1, to, &doors[1]);
  if (steps > 0 && steps - 1 <= router->longest && cost < router->best_cost &&
      uc_cell_equal(uc_cell_step(doors[0].at, from->side, steps), doors[1].at))
    offer_passage(router, doors, &(UcLegs){1, {from->side}, {steps}}, cost);
}

// ---- The map of one level

static void mark_plots(Routing *router, UcBox box, int mark) {
  if (!uc_boxes_overlap(box, router->window)) return;
  box = uc_box_common(box, router->window);
  for (int y = box.y - router->window.y, rows = box.h; rows--; y++) {
    uint8_t *row = &router->plots[y * router->window.w + box.x - router->window.x];
    for (int x = 0; x < box.w; x++) row[x] |= (uint8_t)mark;
  }
}

static void survey_window(Routing *router) {
  UcWorkshop *shop = router->shop;
  int clearance = shop->recipe->layout.clearance;
  shop->found.count = 0;
  uc_occupancy_collect(&shop->cells, uc_box_grown(router->window, clearance + 1), &shop->found);
  uc_collect_off_limits(&shop->off_limits, router->window, &shop->found);
  for (int i = 0; i < shop->found.count; i++) {
    UcOccupant other = shop->found.items[i];
    int near = other.owner == uc_room_owner(router->link->a)   ? PLOT_NEAR_A
               : other.owner == uc_room_owner(router->link->b) ? PLOT_NEAR_B
                                                               : PLOT_TAKEN;
    mark_plots(router, other.box, PLOT_TAKEN | (near == PLOT_NEAR_B ? PLOT_IN_B : 0));
    if (other.owner == UC_NOBODY) continue;
    mark_plots(router, uc_box_grown(other.box, uc_max(1, clearance)), clearance ? near : PLOT_HUGS);
  }
}

/** The marks of the row that the square at x, y sweeps with its next step. */
static int marks_ahead(const Routing *router, int x, int y, UcSide heading) {
  int width = router->width, w = router->window.w, marks = 0;
  x += heading == UC_EAST ? width : heading == UC_WEST ? -1 : 0;
  y += heading == UC_SOUTH ? width : heading == UC_NORTH ? -1 : 0;
  bool upright = heading % 2;
  if (x < 0 || y < 0 || x + (upright ? 1 : width) > w || y + (upright ? width : 1) > router->window.h)
    return PLOT_TAKEN;
  for (int i = 0; i < width; i++) marks |= router->plots[y * w + x + i * (upright ? w : 1)];
  return marks;
}

// ---- The search

static UcCell corner_of_waypoint(const Routing *router, const Waypoint *point) {
  return uc_cell_add(uc_box_origin(router->window), (UcCell){point->x, point->y});
}

/** The door whose cells are the square's leading row. */
static UcDoor door_at_front(const Routing *router, UcCell corner, UcSide heading) {
  bool leads_high = heading == UC_EAST || heading == UC_SOUTH;
  return (UcDoor){uc_cell_step(corner, heading, leads_high ? router->width - 1 : 0), heading, router->width};
}

/** `last` is one step short of the second room. */
static void reach_door(Routing *router, const Waypoint *last) {
  UcWorkshop *shop = router->shop;
  UcSide heading = (UcSide)last->heading;
  UcDoor doors[2] = {{{0}}, door_at_front(router, uc_cell_step(corner_of_waypoint(router, last), heading, 1), heading)};
  doors[1].side = uc_opposite(heading);
  const UcDoorRun *run = uc_run_of_door(shop, router->link->b, &doors[1]);
  if (!run || !uc_runs_match(last->run, run) || !uc_run_suits(run, router->link, 1) || last->length < router->shortest)
    return;
  doors[1].socket = run->socket;
  int cost = last->cost + door_cost(router, 1, run, &doors[1]);
  cost += SHORT_COST * uc_max(0, shop->lengths.min - last->length);
  if (cost >= router->best_cost) return;
  UcLegs legs = {last->bends + 1};
  legs.steps[last->bends] = router->width;
  const Waypoint *point = last;
  for (; point->before >= 0; point = &router->waypoints.items[point->before]) {
    legs.headings[point->bends] = (UcSide)point->heading;
    legs.steps[point->bends] += point->length - router->waypoints.items[point->before].length;
  }
  doors[0] = door_at_front(router, corner_of_waypoint(router, point), (UcSide)point->heading);
  doors[0].socket = point->run->socket;
  offer_passage(router, doors, &legs, cost);
}

static void queue_waypoint(Routing *router, Waypoint point) {
  UcBox square = uc_box_at(corner_of_waypoint(router, &point), (UcCell){router->width, router->width, 1});
  int left = uc_max(0, uc_box_distance(square, router->target) - 1), rank = point.cost + STEP_COST * left;
  if (point.length + left > router->longest || rank >= uc_min(router->queue_count, router->best_cost)) return;
  if (point.before >= 0) {
    uint16_t *least = &router->least_costs[(point.y * router->window.w + point.x) * UC_WALL_SIDES + point.heading];
    if (*least && *least <= point.cost + 1) return;
    *least = (uint16_t)(point.cost + 1);
  }
  point.next_in_queue = router->queues[rank];
  router->queues[rank] = router->waypoints.count;
  UC_PUSH(&router->shop->context->scratch, router->waypoints, point);
}

/** Goes on from a waypoint until the square may turn again, or meets the second room. */
static void push_square(Routing *router, int from, UcSide heading) {
  Waypoint point = router->waypoints.items[from];
  bool turns = heading != point.heading;
  int steps = turns || point.before < 0 ? router->width : 1;
  point.before = from;
  point.heading = (uint8_t)heading;
  point.bends += turns;
  point.cost += turns * BEND_COST;
  for (; steps; steps--) {
    int marks = marks_ahead(router, point.x, point.y, heading);
    if (marks & PLOT_IN_B) reach_door(router, &point);
    if (marks & PLOT_TAKEN || (marks & PLOT_NEAR_A && point.bends)) return;
    point.x += uc_side_steps[heading].x;
    point.y += uc_side_steps[heading].y;
    point.length++;
    point.cost += STEP_COST + (marks & PLOT_HUGS ? HUGGING_COST : 0);
  }
  queue_waypoint(router, point);
}

/** Within the clearance of its own rooms a corridor runs straight. */
static bool may_turn_at(const Routing *router, const Waypoint *point) {
  if (point->before < 0 || point->bends == router->most_bends) return false;
  int marks = 0;
  for (int i = 0; router->shop->recipe->layout.clearance && i < router->width * router->width; i++) {
    marks |= router->plots[(point->y + i / router->width) * router->window.w + point->x + i % router->width];
  }
  return !(marks & (PLOT_NEAR_A | PLOT_NEAR_B));
}

static bool is_alike_on_level(const UcDoorRun *run, const UcDoorRun *other) {
  return uc_runs_match(run, other) && run->first.z == other->first.z;
}

static void queue_doors(Routing *router, const UcDoorRun *like) {
  UcWorkshop *shop = router->shop;
  const UcDoorRuns *runs = &uc_outline_of(shop, router->link->a)->runs;
  for (const UcDoorRun *run = runs->items; run < runs->items + runs->count; run++) {
    if (!is_alike_on_level(like, run) || !uc_run_suits(run, router->link, 0)) continue;
    for (int position = 0; position < run->count; position++) {
      UcDoor door = uc_run_door(run, position, uc_room_in(shop, router->link->a)->origin);
      if (!uc_door_is_vacant(shop, router->link->a, &door)) continue;
      UcCell corner = uc_cell_sub(uc_square_inside(&door), uc_box_origin(router->window));
      queue_waypoint(router, (Waypoint){corner.x, corner.y, -1, -1, door_cost(router, 0, run, &door), run,
                                        .heading = (uint8_t)door.side});
    }
  }
}

/** The cells that a corridor could take, with a rim in which its doors lie. It may be empty. */
static UcBox search_window(const Routing *router, int z) {
  const UcWorkshop *shop = router->shop;
  UcBox from = uc_footprint_bounds(uc_footprint_in(shop, router->link->a));
  int reach = router->longest + router->width;
  UcBox window =
      uc_box_grown(uc_box_union(from, router->target), DETOUR + router->width + shop->recipe->layout.clearance);
  window = uc_box_common(window, uc_box_common(uc_box_grown(from, reach), uc_box_grown(router->target, reach)));
  UcCell spare = uc_cell_sub(shop->recipe->layout.bounds, uc_box_size(shop->extent));
  int east = uc_min(spare.x, reach), south = uc_min(spare.y, reach);
  UcBox allowed = {shop->extent.x - east,     shop->extent.y - south,     z,
                   shop->extent.w + 2 * east, shop->extent.h + 2 * south, 1};
  return uc_box_common(window, allowed);
}

static void search_level(Routing *router, const UcDoorRun *like) {
  enum {
    PLOT_WORK = 2,
    WAYPOINT_WORK = 60,
    MOST_DOOR_COSTS = 2 * (NEW_FAR_DOOR_COST + NEW_KIND_COST + FURNISHED_DOOR_COST)
  };
  UcContext *context = router->shop->context;
  router->width = like->width;
  router->window = search_window(router, uc_room_in(router->shop, router->link->a)->origin.z + like->first.z);
  if (router->window.w <= 0 || router->window.h <= 0 || router->window.levels <= 0) return;
  UcArenaMark mark = uc_arena_mark(&context->scratch);
  int plots = router->window.w * router->window.h;
  router->plots = UC_NEW(&context->scratch, uint8_t, plots);
  router->least_costs = UC_NEW(&context->scratch, uint16_t, plots * UC_WALL_SIDES);
  router->queue_count =
      (STEP_COST + HUGGING_COST) * (router->longest + 1) + BEND_COST * router->most_bends + MOST_DOOR_COSTS;
  router->queues = uc_new_ints(&context->scratch, router->queue_count, -1);
  router->waypoints.count = router->waypoints.capacity = 0;
  survey_window(router);
  queue_doors(router, like);
  for (int rank = 0; rank < uc_min(router->queue_count, router->best_cost);) {
    int at = router->queues[rank];
    if (at < 0) {
      rank++;
      continue;
    }
    Waypoint point = router->waypoints.items[at];
    router->queues[rank] = point.next_in_queue;
    for (int turn = may_turn_at(router, &point) ? 1 : UC_WALL_SIDES; turn < UC_WALL_SIDES; turn += 2) {
      push_square(router, at, (UcSide)((point.heading + turn) % UC_WALL_SIDES));
    }
    push_square(router, at, (UcSide)point.heading);
  }
  uc_charge(context, PLOT_WORK * (int64_t)plots + WAYPOINT_WORK * (int64_t)router->waypoints.count);
  uc_arena_rewind(&context->scratch, mark);
}

static void search_from_run(Routing *router, const UcDoorRuns *from, int index) {
  UcWorkshop *shop = router->shop;
  const UcDoorRun *run = &from->items[index];
  for (int i = 0; run->side < UC_UP && i < index; i++) {
    if (is_alike_on_level(run, &from->items[i]) && uc_run_suits(&from->items[i], router->link, 0)) return;
  }
  const UcDoorRuns *to = &uc_outline_of(shop, router->link->b)->runs;
  int rise = uc_room_in(shop, router->link->b)->origin.z - uc_room_in(shop, router->link->a)->origin.z;
  uc_charge(shop->context, 4 * (int64_t)(index + to->count));
  for (const UcDoorRun *far = to->items; far < to->items + to->count; far++) {
    if (!uc_runs_match(run, far) || !uc_run_suits(far, router->link, 1)) continue;
    if (run->side >= UC_UP) {
      try_shaft(router, run, far);
    } else if (far->first.z + rise == run->first.z) {
      search_level(router, run);
      return;
    }
  }
}

bool uc_route_link(UcWorkshop *shop, int link, UcLicence licence) {
  Routing router = {shop, link, uc_link_in(shop, link), shop->lengths.max, shop->lengths.min, shop->bends, INT32_MAX};
  if (licence == UC_BY_HAND && shop->longest) {
    router.longest = UC_MAX_CORRIDOR;
    router.most_bends = uc_max(router.most_bends, BENDS_BY_HAND);
    // With a clearance, every wall needs a cell of its own.
    router.shortest = shop->recipe->layout.clearance ? uc_min(router.shortest, 1) : 0;
  }
  router.target = uc_footprint_bounds(uc_footprint_in(shop, router.link->b));
  if (uc_box_distance(uc_footprint_bounds(uc_footprint_in(shop, router.link->a)), router.target) > router.longest + 1)
    return false;
  const UcDoorRuns *from = &uc_outline_of(shop, router.link->a)->runs;
  for (int i = 0; i < from->count; i++) {
    if (uc_run_suits(&from->items[i], router.link, 0)) search_from_run(&router, from, i);
  }
  return router.best_cost < INT32_MAX && uc_try_passage(shop, link,
                                                        (UcLinkCourse){{router.best_doors[0], router.best_doors[1]},
                                                                       {router.best_legs, router.best_leg_count}});
}

int uc_route_links(UcWorkshop *shop, UcInts links, UcLicence licence) {
  enum { MOST_ORDERS = 4 };
  UcBox extent = shop->extent;
  for (int orders = 1;; orders++) {
    int laid = 0;
    while (laid < links.count && uc_route_link(shop, links.items[laid], licence)) laid++;
    if (laid == links.count) return -1;
    // An earlier one may have taken its door or its way, so it goes first next time.
    int misfit = links.items[laid];
    for (int i = laid; i > 0; i--) {
      uc_unlay_link(shop, links.items[i - 1]);
      links.items[i] = links.items[i - 1];
    }
    links.items[0] = misfit;
    shop->extent = extent;
    if (!laid || orders == MOST_ORDERS) return misfit;
  }
}
