// Hands a layout with no faults to the search, whose own test of each room chooses its doors and has the last word on
// every rule.
#include "generate/place/repair/repair.h"

static void adopt_link(UcRepair *repair, int link) {
  const UcLinkState *state = &repair->links[link];
  for (int end = 0; end < 2; end++) {
    int room = repair->plan->graph.ends[2 * link + end];
    UcDoorRun run = *state->runs[end];
    run.first = uc_cell_add(run.first, uc_box_origin(repair->poses[room].box));
    uc_set_door(repair->search, link, room, &run, state->positions[end]);
  }
  uc_put_link(repair->search, link, &state->corridor, state->corridor.w > 0);
}

static int posed_template(const UcRepair *repair, int room) {
  return repair->plan->rooms[room].pool->entries.items[repair->poses[room].entry].template_index;
}

bool uc_adopt_layout(UcRepair *repair) {
  UcSearch *search = repair->search;
  const UcPlan *plan = repair->plan;
  const UcPose *poses = repair->poses;
  uc_lift_all_rooms(search);
  for (int room = 0; room < plan->room_count; room++) {
    uc_put_room(search, room, posed_template(repair, room), poses[room].turn, uc_box_origin(poses[room].box));
  }
  for (int link = 0; link < plan->graph.edge_count; link++) adopt_link(repair, link);
  // The greedy search's own drawing of the loops has no say here.
  int *ranks = search->schedule.ranks;
  search->schedule.ranks = uc_new_ints(repair->arena, 2 * plan->graph.edge_count, -1);
  bool accepted = true;
  // The start goes first, so that no corridor is laid anew across the way to its entrance.
  for (int i = 0; accepted && i < plan->room_count; i++) {
    int room = (plan->start + i) % plan->room_count;
    uc_lift_room(search, room);
    accepted = uc_find_ties(search, room) &&
               uc_commit(search, room, posed_template(repair, room), poses[room].turn, uc_box_origin(poses[room].box));
  }
  search->schedule.ranks = ranks;
  if (!accepted) uc_lift_all_rooms(search);
  return accepted;
}
