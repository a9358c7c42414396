// Backtracking: which rooms to lift (take off the map) when one won't fit. A retreat of scale n lifts up to about
// 2^(n+1) rooms, and comes after as many failures without progress. So a small mistake costs little, and a large one is
// undone in the end without restarting a large graph.
#include "generate/place/formal/formal.h"

/**
 * What lifting a room counts against the allowance. A room of another block's loop costs more if it was hard to place.
 */
static int price_of(const UcSearch *search, int room, int stuck_room) {
  const UcGuide *guides = search->schedule.guides;
  bool other_loop = guides[room].target >= 0 && guides[room].block != guides[stuck_room].block;
  return 1 + (other_loop ? search->rooms[room].setbacks / 4 : 0);
}

/** Lists a room for lifting, with all rooms that were attached after it, unless that costs more than `*allowance`. */
static bool list_with_dependents(UcSearch *search, int root, int stuck_room, int *allowance) {
  const UcGuide *guides = search->schedule.guides;
  UcInts *lifted = &search->lifted;
  int known = lifted->count, left = *allowance;
  if (search->rooms[root].stamp == search->stamp) {
    return true;
  }
  search->rooms[root].stamp = search->stamp;
  lifted->items[lifted->count++] = root;
  for (int i = known; i < lifted->count && left >= 0; i++) {
    int room = lifted->items[i];
    left -= price_of(search, room, stuck_room);
    // A twin goes too, or it would allow the room only the same place again.
    int twin = search->formal ? search->formal->rooms[room].twin : room;
    if (search->rooms[twin].variant && search->rooms[twin].stamp != search->stamp && guides[twin].block >= 0) {
      search->rooms[twin].stamp = search->stamp;
      lifted->items[lifted->count++] = twin;
      left++;
    }
    UC_FOR_LINKS(search->plan, room, at) {
      int other = search->plan->adjacency.rooms[at];
      UcRoomProgress *state = &search->rooms[other];
      if (state->variant && state->stamp != search->stamp && guides[other].position > guides[room].position) {
        state->stamp = search->stamp;
        lifted->items[lifted->count++] = other;
      }
    }
  }
  uc_count_steps(search, lifted->count - known);
  if (left < 0) {
    while (lifted->count > known) {
      search->rooms[lifted->items[--lifted->count]].stamp = 0;
    }
    return false;
  }
  *allowance = left;
  return true;
}

/** Lists some of the rooms that stand in the way around `room`. */
static void list_blockers(UcSearch *search, int room, int stuck_room, int allowance) {
  const UcPlan *plan = search->plan;
  UcBox area = uc_box_grown(search->rooms[room].box, plan->rooms[stuck_room].stride / 4 + 1);
  area.z -= !plan->flat;
  area.levels += 2 * !plan->flat;
  uc_gather(search, area, &search->touched);
  int count = search->touched.count, offset = uc_random_below(&search->random, count);
  for (int i = 0; i < count && allowance > 0; i++) {
    int owner = search->touched.items[(offset + i) % count].owner;
    if (owner >= plan->room_count + plan->graph.edge_count) {
      continue;
    }
    if (owner >= plan->room_count) {
      const UcLink *link = &search->skeleton->links.items[owner - plan->room_count];
      owner = search->schedule.guides[link->a].position > search->schedule.guides[link->b].position ? link->a : link->b;
    }
    if (owner != room && search->schedule.guides[owner].block >= 0) {
      list_with_dependents(search, owner, stuck_room, &allowance);
    }
  }
}

/** Climbs from the stuck room as far as the allowance goes. False if it reaches the root. */
static bool list_ancestors(UcSearch *search, int stuck_room, int *allowance, int *top) {
  const UcGuide *guides = search->schedule.guides;
  for (*top = guides[stuck_room].up; *top >= 0 && *allowance > 0; *top = guides[*top].up) {
    if (guides[*top].block < 0) {
      return *allowance < search->placed_count - search->lifted.count;
    }
    if (!search->rooms[*top].variant) {
      --*allowance;
    } else if (!list_with_dependents(search, *top, stuck_room, allowance)) {
      break;
    }
  }
  return *top >= 0;
}

/** Counts a failure at every scale, and gives the largest that is now due. */
static int scale_due(const UcSearch *search, UcRetreat *levels, int room) {
  int scale = 0;
  for (int i = 0; i < UC_RETREAT_LEVELS && 1 << i < 256 * search->plan->room_count; i++) {
    if (search->placed_count > levels[i].record) {
      levels[i] = (UcRetreat){search->placed_count, 0, room};
    }
    scale = ++levels[i].failures >= 2 << i ? i : scale;
  }
  return scale;
}

/** A deep retreat forgets setbacks. Otherwise all the rooms that it lifts would be placed again far off their aim. */
static int setbacks_after(int setbacks, int scale) {
  enum { FORGET_MOST_SCALE = 4, FORGET_ALL_SCALE = 6 };
  return scale >= FORGET_ALL_SCALE
             ? 1
             : uc_min(UC_MOST_SETBACKS, (scale >= FORGET_MOST_SCALE ? setbacks / 4 : setbacks) + 1);
}

bool uc_retreat(UcSearch *search, UcRetreat *levels, int room) {
  int scale = scale_due(search, levels, room);
  int stuck_room = scale ? levels[scale].stuck_room : room;
  for (int i = 0; i <= scale; i++) {
    levels[i] = (UcRetreat){-1, 0, room};
  }

  search->stamp++;
  search->lifted.count = 0;
  const UcGuide *guide = &search->schedule.guides[stuck_room];
  int allowance = 2 << scale, top = -1;
  // A branch is stuck as often because other rooms are in its way as because the rooms before it lie badly. In a loop,
  // it is nearly always the rooms before it.
  if (guide->up >= 0 && search->rooms[guide->up].variant &&
      !uc_random_below(&search->random, guide->target < 0 ? 2 : 8)) {
    list_blockers(search, guide->up, stuck_room, allowance);
  }
  if (!search->lifted.count && !list_ancestors(search, stuck_room, &allowance, &top)) {
    return false;
  }
  if (!search->lifted.count && top >= 0 && search->rooms[top].variant) {
    list_blockers(search, top, stuck_room, allowance);
  }
  for (int i = 0; i < search->lifted.count; i++) {
    UcRoomProgress *state = &search->rooms[search->lifted.items[i]];
    uc_lift_room(search, search->lifted.items[i]);
    state->setbacks = setbacks_after(state->setbacks, scale);
  }
  return true;
}
