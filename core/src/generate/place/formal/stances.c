// Where a template could stand so that its stations meet those of its neighbours, and what each such place costs.
#include "generate/place/formal/formal.h"

// What is wrong with a stance, in the cells of corridor that would be as bad.
enum {
  OFF_WALL_MIDDLE = 12,
  OFF_ROOM_MIDDLE = 6,
  WRONG_WIDTH = 5, // for each cell
  TURNED_AWAY = 4,
  BACKWARD = 4,
  DOOR_INWARD = 6,
  OFF_GRID = 6,
  IN_THE_WAY = 40,
  LUCK_OF_STANCE = 5,
};
enum { MOST_MEETINGS = 96, MOST_STANCES = 192 };

/** The origins at which a station of the variant faces a port, from the shortest corridor to the longest. */
typedef struct Meeting {
  UcBox origins;
  UcCell nearest;
  const UcDoorRun *port;
  int cost;
} Meeting;

/** `middle` is the middle of its wall in half cells, counted from the door. */
static int station_cost(UcBox room, UcCell at, const UcDoorRun *run, int middle) {
  int off_centre = 2 * uc_across(at, run->side) + run->width - uc_across(uc_centre(room), run->side);
  return (uc_abs(middle) > 1 ? OFF_WALL_MIDDLE
          : middle           ? OFF_WALL_MIDDLE / 2
                             : 0) +
         (uc_abs(off_centre) > 1 ? OFF_ROOM_MIDDLE : 0);
}

/** The way that a link runs on the grid, or UC_UP if the graph has none. */
static UcSide way_on_grid(const UcSearch *search, int from, int to) {
  UcCell way = uc_cell_sub(search->plan->rooms[to].grid, search->plan->rooms[from].grid);
  return !search->skeleton->on_grid ? UC_UP : way.x ? (UcSide)(UC_SOUTH - way.x) : (UcSide)(UC_EAST + way.y);
}

static int port_cost(const UcFormalTry *attempt, const UcTie *tie, const UcOpening *port) {
  const UcSearch *search = attempt->search;
  const UcPlan *plan = search->plan;
  const UcDoorRun *run = &port->run;
  int cost = station_cost(search->rooms[tie->room].box, run->first, run, port->middle);
  if (plan->wished_widths) cost += WRONG_WIDTH * uc_abs(run->width - plan->wished_widths[tie->link]);
  UcSide way = way_on_grid(search, tie->room, attempt->room);
  if (way != UC_UP && way != run->side)
    cost += search->schedule.guides[attempt->room].target < 0 ? OFF_GRID : IN_THE_WAY;
  return cost;
}

static int list_meetings(const UcFormalTry *attempt, const UcVariant *variant, const UcTie *tie, Meeting *meetings) {
  UcSearch *search = attempt->search;
  const UcLink *link = &search->skeleton->links.items[tie->link];
  // Only a loop is worth a door at the end of the new room's wall.
  int count = 0, stations = search->schedule.guides[attempt->room].target < 0 ? UC_MIDDLE_STATIONS : UC_STATIONS;
  // Any ports beyond those of an only tie are bent ones, which stand in for them.
  bool bent = search->ties.count == 1 && search->ports.count > tie->end;
  for (int i = bent ? tie->end : tie->first; i < (bent ? search->ports.count : tie->end); i++) {
    const UcDoorRun *port = &search->ports.items[i].run;
    UcSide side = uc_opposite(port->side);
    int least = side < UC_UP ? search->layout->corridor.min : 0,
        cost = port_cost(attempt, tie, &search->ports.items[i]);
    for (int j = variant->first_run[side]; j < variant->first_run[side + 1]; j++) {
      const UcDoorRun *run = &variant->runs.items[j];
      if (run->kind != port->kind || !uc_run_suits(run, link, link->a == tie->room)) continue;
      for (int nth = 0; nth < stations && count < MOST_MEETINGS; nth++) {
        int position = uc_station(run, nth);
        if (position < 0) continue;
        UcCell at = uc_cell_along(run->first, side, position), touching = uc_cell_sub(port->first, at);
        meetings[count++] = (Meeting){
            uc_door_strip(touching, port->side, 1, least + 1, search->layout->corridor.max + 1),
            uc_cell_step(touching, port->side, least + 1), port,
            cost + station_cost(uc_box_at((UcCell){0}, variant->size), at, run, run->count - 1 - 2 * position)};
      }
    }
  }
  uc_count_steps(search, 1 + count + (tie->end - tie->first) / 2);
  return count;
}

static int along(UcCell vector, UcSide way) {
  UcCell step = uc_side_steps[way];
  return vector.x * step.x + vector.y * step.y + vector.z * step.z;
}

/** How much longer than the shortest a corridor should be, for the rest of its ear to have just the space that it
 * needs. */
static int stretch_for_ear(const UcFormalTry *attempt, UcBox box, UcSide way) {
  const UcSearch *search = attempt->search;
  const UcGuide *guide = &search->schedule.guides[attempt->room];
  if (guide->target < 0 || search->ties.count > 1) return 0;
  const UcRoomPlan *rooms = search->plan->rooms;
  int from = search->ties.items[0].room;
  UcBox target = search->rooms[guide->target].box;
  UcCell start = uc_centre(search->rooms[from].box);
  int whole = along(uc_cell_sub(uc_centre(target), start), way), gone = along(uc_cell_sub(uc_centre(box), start), way);
  int shares = search->skeleton->on_grid ? along(uc_cell_sub(rooms[guide->target].grid, rooms[from].grid), way)
                                         : (whole > 0) * (guide->links_left);
  // The rooms share the way to the ear's end evenly. One that sets out sideways must get past the side of that end.
  if (shares > 0) return uc_max(0, (whole / shares - gone) / 2);
  int last = search->schedule.order[guide->position + guide->links_left - 1];
  int beside = uc_abs(along(uc_box_size(target), way)) + rooms[last].stride / 2;
  return shares || uc_abs(whole) > 1 ? 0 : uc_max(0, (beside - gone) / 2);
}

/** What it costs to lie here, whatever the doors. */
static int place_cost(const UcFormalTry *attempt, const UcVariant *variant, UcCell origin, UcSide way) {
  UcBox box = uc_box_at(origin, variant->size);
  const UcSearch *search = attempt->search;
  const UcGuide *guide = &search->schedule.guides[attempt->room];
  UcAxis main = uc_axis_of(search, search->plan->start);
  int cost = 0;
  if (guide->target >= 0) {
    UcCell to_end = uc_cell_sub(uc_centre(search->rooms[guide->target].box), uc_centre(box));
    cost += uc_max(0, uc_abs(to_end.x) + uc_abs(to_end.y) - guide->length_left) / 2;
  } else if (uc_is_small(search->plan)) {
    UcBox all = uc_box_union(search->extent, box);
    cost += (all.w + all.h - search->extent.w - search->extent.h) / 3;
  }
  if (!main.known || attempt->on_axis) return cost;
  // The entrance stands out from the front, and the axis stays free until it has reached the goal.
  cost += along(uc_cell_sub(uc_centre(box), uc_centre(search->rooms[search->plan->start].box)), main.heading) < 0
              ? 2 * BACKWARD
          : way == uc_opposite(main.heading) && guide->target < 0 ? BACKWARD / 2
                                                                  : 0;
  // Fixed doors are best turned to the outside, where there is space for the rooms that they lead to.
  for (int i = 0; i < variant->runs.count && variant->runs.items[i].socket >= 0; i++) {
    UcSide side = variant->runs.items[i].side;
    bool inward =
        uc_across(uc_side_steps[side], main.heading) * (main.line - uc_across(uc_centre(box), main.heading)) > 0;
    cost += inward && side != uc_opposite(way) ? DOOR_INWARD : 0;
  }
  bool across_axis = uc_boxes_overlap(box, uc_reflected(box, main));
  return cost + (across_axis && !search->rooms[search->plan->goal].variant ? IN_THE_WAY : 0);
}

static UcCell clamped_into(UcBox box, UcCell cell) {
  return (UcCell){uc_clamp(cell.x, box.x, box.x + box.w - 1), uc_clamp(cell.y, box.y, box.y + box.h - 1),
                  uc_clamp(cell.z, box.z, box.z + box.levels - 1)};
}

static void keep_stance(UcSearch *search, UcStance stance) {
  if (search->formal->stances.count < MOST_STANCES) {
    UC_PUSH(search->arena, search->formal->stances, stance);
    return;
  }
  UcStance *rival = &search->formal->stances.items[uc_random_below(&search->random, MOST_STANCES)];
  if (stance.cost < rival->cost) *rival = stance;
}

/** `second` is the meeting with a second tie, or NULL. */
static void add_stance(const UcFormalTry *attempt, const UcTemplate *source, UcStance stance, const Meeting *first,
                       const Meeting *second) {
  UcSearch *search = attempt->search;
  UcCell size = source->variants[stance.turn].size;
  if (!uc_boxes_overlap(stance.origins, first->origins)) return;
  stance.origins = uc_box_common(stance.origins, first->origins);
  stance.way = first->port->side;
  int stretch = stretch_for_ear(attempt, uc_box_at(first->nearest, size), stance.way);
  int slack = stance.way < UC_UP ? uc_max(stretch, attempt->slack + (first->port->width > 1)) : 0;
  stance.origin = clamped_into(stance.origins, uc_cell_step(first->nearest, stance.way, slack));
  if (second) {
    // Between two rooms it stands in the middle, and beside two as near as it can.
    UcCell sum = uc_cell_add(first->nearest, second->nearest);
    if (second->port->side == uc_opposite(stance.way))
      stance.origin = clamped_into(stance.origins, (UcCell){sum.x >> 1, sum.y >> 1, sum.z >> 1});
    stance.cost += second->cost + uc_length(uc_cell_sub(stance.origin, second->nearest));
  }
  // A template is drawn as it is entered from below.
  int facing = attempt->on_axis ? (int)attempt->axis.heading : (int)stance.way;
  if (!source->making && search->schedule.guides[attempt->room].target < 0 &&
      source->twins[stance.turn] != source->twins[facing % UC_MIRRORED])
    stance.cost += TURNED_AWAY;
  stance.cost += first->cost + uc_length(uc_cell_sub(stance.origin, first->nearest)) +
                 place_cost(attempt, &source->variants[stance.turn], stance.origin, stance.way) +
                 uc_random_below(&search->random, LUCK_OF_STANCE + 2 * search->rooms[attempt->room].setbacks);
  uc_count_steps(search, 3);
  keep_stance(search, stance);
}

/** The origins that the room's levels and its axis allow. None, with a width of 0, if it can't be centred on that. */
static UcBox allowed_origins(const UcFormalTry *attempt, const UcVariant *variant) {
  enum { FAR = 1 << 28 };
  UcRange levels = attempt->search->plan->rooms[attempt->room].levels;
  UcBox all = {-FAR, -FAR, levels.min, 2 * FAR, 2 * FAR, levels.max - levels.min + 1};
  if (!attempt->on_axis) return all;
  UcSide heading = attempt->axis.heading;
  int twice = attempt->axis.line - uc_across(variant->size, heading);
  if (twice % 2 || !uc_is_reflection(attempt->search, variant, variant, heading)) return (UcBox){0};
  return heading % 2 ? (UcBox){all.x, twice / 2, all.z, all.w, 1, all.levels}
                     : (UcBox){twice / 2, all.y, all.z, 1, all.h, all.levels};
}

static void add_root_stance(const UcFormalTry *attempt, const UcTemplate *source, UcStance stance) {
  UcSearch *search = attempt->search;
  if (!uc_draw_root_origin(search, attempt->room, &source->variants[stance.turn], &stance.origin)) return;
  if (!source->making && source->twins[stance.turn] != source->twins[attempt->axis.heading]) stance.cost += IN_THE_WAY;
  stance.origins = uc_box_at(stance.origin, (UcCell){1, 1, 1});
  keep_stance(search, stance);
}

void uc_list_stances(const UcFormalTry *attempt, int entry, int cost) {
  enum { LUCK_OF_SIZE = 16 };
  UcSearch *search = attempt->search;
  const UcTemplate *source = uc_entry_template(search->plan, attempt->room, entry);
  unsigned turns = search->plan->rooms[attempt->room].turns[entry];
  Meeting near[MOST_MEETINGS], far[MOST_MEETINGS];
  for (int i = 0, first = uc_random_below(&search->random, source->variant_count); i < source->variant_count; i++) {
    int turn = (first + i) % source->variant_count;
    if (!(turns >> turn & 1)) continue;
    const UcVariant *variant = &source->variants[turn];
    UcStance stance = {allowed_origins(attempt, variant), .entry = entry, .turn = turn,
                       .cost = cost + (source->making ? uc_random_below(&search->random, LUCK_OF_SIZE) : 0)};
    if (!search->ties.count) add_root_stance(attempt, source, stance);
    if (!search->ties.count || !stance.origins.w) continue;
    int near_count = list_meetings(attempt, variant, &search->ties.items[0], near);
    int far_count =
        near_count && search->ties.count > 1 ? list_meetings(attempt, variant, &search->ties.items[1], far) : 0;
    for (int n = 0; n < near_count; n++) {
      if (search->ties.count == 1) add_stance(attempt, source, stance, &near[n], NULL);
      for (int f = 0; f < far_count; f++) {
        if (!uc_boxes_overlap(near[n].origins, far[f].origins) || !uc_boxes_overlap(stance.origins, far[f].origins))
          continue;
        UcStance narrowed = stance;
        narrowed.origins = uc_box_common(stance.origins, far[f].origins);
        add_stance(attempt, source, narrowed, &near[n], &far[f]);
      }
    }
    uc_count_steps(search, near_count * far_count / 8);
  }
}
