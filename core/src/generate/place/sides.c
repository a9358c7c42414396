// The proof that the sides of some links contradict each other: each room of a loop lies east of the one before, say.
#include "generate/place/plan.h"

/** Whether a room that a straight link leaves on this side lies wholly before the room that it enters. */
static bool is_plain_along(const UcPlan *plan, int room, UcSide side) {
  UC_FOR_CHOICES(plan, room, entry, source) {
    if (side >= UC_UP ? source->size.z > 1 : source->boxes.count > 1) return false;
  }
  return true;
}

/** The room that the link at this entry of a room's adjacency puts on that side of it, or -1. */
static int room_beyond(const UcPlanner *planner, int room, int slot, UcSide side) {
  const UcLink *link = &planner->skeleton->links.items[planner->plan->adjacency.links[slot]];
  int other = planner->plan->adjacency.rooms[slot];
  return link->sides == 1 << (link->a == room ? side : uc_opposite(side)) && is_plain_along(planner->plan, other, side)
             ? other
             : -1;
}

/** Rooms with nothing beyond them are peeled off. Each that is left leads on to another, and so into a loop. */
static UcInts loop_toward(const UcPlanner *planner, UcSide side) {
  const UcPlan *plan = planner->plan;
  int *ahead = UC_NEW(planner->scratch, int, plan->room_count);
  UcInts peeled = {0}, loop = {0};
  for (int room = 0; room < plan->room_count; room++) {
    UC_FOR_LINKS(plan, room, at)
    ahead[room] += is_plain_along(plan, room, side) && room_beyond(planner, room, at, side) >= 0;
    if (!ahead[room] && is_plain_along(plan, room, side)) UC_PUSH(planner->scratch, peeled, room);
  }
  for (int i = 0; i < peeled.count; i++) {
    UC_FOR_LINKS(plan, peeled.items[i], at) {
      int before = room_beyond(planner, peeled.items[i], at, uc_opposite(side));
      if (before >= 0 && !--ahead[before]) UC_PUSH(planner->scratch, peeled, before);
    }
  }
  int room = 0, *next = uc_new_ints(planner->scratch, plan->room_count, -1);
  while (room < plan->room_count && !ahead[room]) room++;
  if (room == plan->room_count) return loop;
  for (; next[room] < 0; room = next[room]) {
    UC_FOR_LINKS(plan, room, at) {
      int other = room_beyond(planner, room, at, side);
      if (other >= 0 && ahead[other]) next[room] = other;
    }
  }
  for (; !loop.count || room != loop.items[0]; room = next[room]) UC_PUSH(planner->scratch, loop, room);
  return loop;
}

void uc_plan_sides(UcPlanner *planner) {
  static const UcSide axes[] = {UC_UP, UC_EAST, UC_SOUTH};
  const UcLayoutRules *layout = &planner->plan->recipe->layout;
  int straight_axes = layout->bends && layout->corridor.max ? 1 : 3;
  for (int i = 0; planner->plan->picky_links && i < straight_axes; i++) {
    UcInts loop = loop_toward(planner, axes[i]);
    if (loop.count && uc_refute(planner)) {
      uc_fault(planner->report, uc_place_of(planner, -1),
               "%s form a loop in which, by the \"side\" of its edges, each room lies farther %s than the one before. "
               "Change one of those sides.",
               uc_accuse_all(planner, loop), uc_side_names[axes[i]]);
    }
  }
}
