// What to try for one room of a formal layout, and in which order.
#include "generate/place/formal/formal.h"

// A room that has had so many setbacks gives up its symmetry, and then its stations, if it may.
enum { SETBACKS_IN_FORM = 3, SETBACKS_AT_STATIONS = 4 };
enum { FORMAL_PLACES = 24, FORMAL_COMMITS = 3, MOST_FORMAL_TEMPLATES = 16 };
// In the same measure as the cost of a stance:
enum { COST_OF_A_CELL = 2, OTHER_TEMPLATE = 4, UNSUITED_TEMPLATE = 10 };

static int template_of_entry(const UcSearch *search, int room, int entry) {
  return search->plan->rooms[room].pool->entries.items[entry].template_index;
}

/** Commits a room whose stations are listed, on ground that is known to be free. */
static bool stand(UcSearch *search, int room, int entry, int turn, UcCell origin) {
  const UcVariant *variant = &uc_entry_template(search->plan, room, entry)->variants[turn];
  int partner = uc_find_trade(&search->assignment, search->skeleton, room, entry);
  if (partner == UC_NO_TRADE || (search->plan->banded && !uc_in_band(search, room, variant, origin)) ||
      !uc_commit(search, room, template_of_entry(search, room, entry), turn, origin)) {
    return false;
  }
  uc_trade(&search->assignment, room, entry, partner);
  return true;
}

/** The entry of a room's pool for a template that it may take, or -1. */
static int entry_for(const UcSearch *search, int room, int template_index) {
  int entry = uc_pool_entry_of(search->plan->rooms[room].pool, template_index);
  return entry >= 0 && search->plan->rooms[room].turns[entry] ? entry : -1;
}

/** Places a room as the mirror image of its twin. */
static bool reflect_twin(UcSearch *search, int room, UcAxis axis) {
  UcFormalRoom *rooms = search->formal->rooms;
  int twin = rooms[room].twin, template_index = search->skeleton->rooms.items[twin].template_index;
  int entry = entry_for(search, room, template_index);
  UcCell origin = uc_box_origin(uc_reflected(search->rooms[twin].box, axis));
  UcRange levels = search->plan->rooms[room].levels;
  if (entry < 0 || origin.z < levels.min || origin.z > levels.max || !uc_find_stations(search, room) ||
      !search->ties.count || uc_repeats_neighbour(search, room, template_index)) {
    return false;
  }
  const UcTemplate *source = uc_entry_template(search->plan, room, entry);
  for (int turn = 0; turn < source->variant_count; turn++) {
    const UcVariant *variant = &source->variants[turn];
    if (search->plan->rooms[room].turns[entry] >> turn & 1 &&
        uc_is_reflection(search, search->rooms[twin].variant, variant, axis.heading) &&
        uc_has_ground(search, variant, origin) && stand(search, room, entry, turn, origin)) {
      return rooms[room].mirrored = rooms[twin].mirrored = true;
    }
  }
  return false;
}

static bool take_stance(const UcFormalTry *attempt, const UcStance *stance) {
  UcSearch *search = attempt->search;
  UcFormalRoom *own = &search->formal->rooms[attempt->room];
  if (!stand(search, attempt->room, stance->entry, stance->turn, stance->origin)) return false;
  own->mirrored = attempt->on_axis || search->plan->bearings[attempt->room].hub == attempt->room;
  if (attempt->room != search->plan->start && stance->way < UC_UP) own->heading = stance->way;
  if (!attempt->with_twin || reflect_twin(search, own->twin, attempt->axis)) return true;
  uc_lift_room(search, attempt->room);
  uc_find_stations(search, attempt->room);
  return false;
}

/** Tries the cheapest stance. If its ground is taken, it moves out by a cell and costs more. */
static bool try_stances(const UcFormalTry *attempt) {
  UcSearch *search = attempt->search;
  UcStance *stances = search->formal->stances.items;
  int count = search->formal->stances.count, commits = FORMAL_COMMITS;
  for (int tries = FORMAL_PLACES + 4 * search->rooms[attempt->room].setbacks; count && commits && tries; tries--) {
    UcStance *best = stances;
    for (int i = 1; i < count; i++) best = stances[i].cost < best->cost ? &stances[i] : best;
    uc_count_steps(search, 1 + count / 16);
    const UcVariant *variant = &uc_entry_template(search->plan, attempt->room, best->entry)->variants[best->turn];
    UcBox box = uc_box_at(best->origin, variant->size);
    bool free = !(attempt->with_twin &&
                  uc_boxes_overlap(uc_box_grown(box, search->layout->clearance), uc_reflected(box, attempt->axis))) &&
                uc_has_ground(search, variant, best->origin);
    if (free && take_stance(attempt, best)) return true;
    commits -= free;
    best->origin = uc_cell_step(best->origin, best->way, 1);
    best->cost += COST_OF_A_CELL;
    if (free || !uc_box_contains(best->origins, best->origin)) *best = stances[--count];
  }
  return false;
}

/** A dead end repeats one of its slot that hangs from the same room, so that they form a row. */
static int first_entry(const UcSearch *search, int room) {
  const UcPlan *plan = search->plan;
  if (search->ties.count && uc_degree(&plan->adjacency, room) == 1 && !search->rooms[room].setbacks) {
    UC_FOR_LINKS(plan, search->ties.items[0].room, at) {
      int other = plan->adjacency.rooms[at], entry = search->assignment.entry_of[other];
      if (search->rooms[other].variant && plan->rooms[other].pool == plan->rooms[room].pool &&
          uc_degree(&plan->adjacency, other) == 1 && plan->rooms[room].turns[entry]) {
        return entry;
      }
    }
  }
  return search->assignment.entry_of[room];
}

/** Whether a template has doors as wide as the main way just if the room is on that. */
static bool suits_way(const UcSearch *search, int room, int entry) {
  const UcPlan *plan = search->plan;
  if (!plan->wished_widths) return true;
  const UcTemplate *source = uc_entry_template(plan, room, entry);
  int width = search->layout->door_widths[UC_MAIN_WAY];
  bool on_main_way = false;
  UC_FOR_LINKS(plan, room, at) on_main_way |= plan->wished_widths[plan->adjacency.links[at]] == width;
  return uc_has_door_of_width(source->variants, width) == on_main_way;
}

static bool may_try(const UcFormalTry *attempt, int entry) {
  UcSearch *search = attempt->search;
  int room = attempt->room, template_index = template_of_entry(search, room, entry);
  return search->plan->rooms[room].turns[entry] && !uc_repeats_neighbour(search, room, template_index) &&
         (!attempt->with_twin || entry_for(search, search->formal->rooms[room].twin, template_index) >= 0) &&
         uc_find_trade(&search->assignment, search->skeleton, room, entry) != UC_NO_TRADE;
}

/** A room that closes no loop can usually have the template that it was given. Otherwise all of them compete. */
static bool try_entries(const UcFormalTry *attempt) {
  UcSearch *search = attempt->search;
  int room = attempt->room, count = search->plan->rooms[room].pool->entries.count, first = first_entry(search, room);
  search->formal->stances.count = 0;
  if (search->ties.count < 2 && !search->rooms[room].setbacks && may_try(attempt, first) &&
      suits_way(search, room, first)) {
    uc_list_stances(attempt, first, 0);
    if (try_stances(attempt)) return true;
    search->formal->stances.count = 0;
  }
  for (int i = 0, tried = 0, offset = uc_random_below(&search->random, count);
       i < count && tried < MOST_FORMAL_TEMPLATES; i++) {
    int entry = (offset + i) % count;
    if (!may_try(attempt, entry)) continue;
    int luck = entry == first ? 0 : uc_random_below(&search->random, 2 * OTHER_TEMPLATE);
    uc_list_stances(attempt, entry, luck + UNSUITED_TEMPLATE * !suits_way(search, room, entry));
    tried++;
  }
  return try_stances(attempt);
}

/** Whether some template may be taken by both. */
static bool can_be_alike(const UcSearch *search, int room, int twin) {
  for (int entry = 0; entry < search->plan->rooms[room].pool->entries.count; entry++) {
    if (search->plan->rooms[room].turns[entry] && entry_for(search, twin, template_of_entry(search, room, entry)) >= 0)
      return true;
  }
  return false;
}

/** Whether it hangs from one room of its axis, and leads straight on to another. */
static bool is_between_axis_rooms(const UcSearch *search, int room) {
  const UcBearing *bearings = search->plan->bearings;
  int count = 0;
  UC_FOR_LINKS(search->plan, room, at) {
    int other = search->plan->adjacency.rooms[at];
    count += bearings[other].twin == other && bearings[other].hub == bearings[room].hub;
  }
  return count > 1 && search->ties.count == 1;
}

bool uc_settle_formally(UcSearch *search, int room) {
  const UcPlan *plan = search->plan;
  UcFormalRoom *rooms = search->formal->rooms;
  UcBearing bearing = plan->bearings[room];
  int setbacks = search->rooms[room].setbacks, twin = rooms[room].twin;
  UcFormalTry attempt = {search, room, uc_axis_of(search, bearing.hub)};
  // A side room is not worth moving the rooms that it hangs from.
  bool side_room = search->schedule.guides[room].target < 0 && (bearing.twin != room || bearing.hub == room);
  search->formal->straight = true;
  bool lenient = search->formal->lenient || side_room;
  if (twin != room && attempt.axis.known && search->rooms[twin].variant && reflect_twin(search, room, attempt.axis))
    return true;
  rooms[room].mirrored = false;
  if (uc_find_stations(search, room)) {
    bool in_form = attempt.axis.known && (setbacks < SETBACKS_IN_FORM || !lenient);
    attempt.on_axis = in_form && bearing.twin == room;
    attempt.with_twin = in_form && twin != room && !search->rooms[twin].variant && !plan->rooms[twin].pinned &&
                        search->ties.count && rooms[search->ties.items[0].room].mirrored &&
                        can_be_alike(search, room, twin);
    // Only the rooms that come after it can gain by a longer corridor.
    int slack = uc_degree(&plan->adjacency, room) > 1 ? uc_min(setbacks, search->layout->corridor.max) : 0;
    attempt.slack = uc_random_below(&search->random, slack + 1);
    if (attempt.with_twin && setbacks && search->layout->bends && is_between_axis_rooms(search, room) &&
        uc_random_below(&search->random, 2)) {
      attempt.slack = 0;
      uc_bend_stations(search, attempt.axis.heading);
    }
    if (try_entries(&attempt)) return true;
  }
  return lenient && setbacks >= SETBACKS_AT_STATIONS && uc_settle(search, room);
}
