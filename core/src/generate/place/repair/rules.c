// The config's rules, as they bear on one pose or on two.
#include "generate/place/repair/repair.h"

bool uc_are_twins(const UcPlan *plan, int room, const UcPose *pose, int other, const UcPose *beside) {
  return plan->rooms[room].distinct && pose->entry >= 0 && beside->entry >= 0 &&
         uc_entry_template(plan, room, pose->entry) == uc_entry_template(plan, other, beside->entry);
}

void uc_list_joints(UcRepair *repair, int link, int room, const UcPose *pose, const UcPose *beside) {
  const UcPlan *plan = repair->plan;
  const UcLink *asked = &repair->search->skeleton->links.items[link];
  const UcVariant *variant = pose->variant;
  UcRange lengths = repair->lengths;
  int end = asked->b == room, pairs = 0;
  if (uc_are_twins(plan, room, pose, end ? asked->a : asked->b, beside)) return;
  for (int i = 0; i < beside->variant->runs.count; i++) {
    const UcDoorRun *port = &beside->variant->runs.items[i];
    UcSide side = uc_opposite(port->side);
    if (!uc_run_suits(port, asked, !end)) continue;
    for (int j = variant->first_run[side]; j < variant->first_run[side + 1]; j++, pairs++) {
      const UcDoorRun *run = &variant->runs.items[j];
      if (run->kind != port->kind || !uc_run_suits(run, asked, end)) continue;
      UcCell at = uc_cell_sub(uc_cell_add(uc_box_origin(beside->box), port->first), run->first);
      UcRange out = side < UC_UP ? lengths : (UcRange){0, repair->search->layout->corridor.max};
      UcBox origins = uc_door_strip(uc_cell_along(at, side, 1 - run->count), port->side, port->count + run->count - 1,
                                    out.min + 1, out.max + 1);
      UC_PUSH(repair->arena, repair->joints, (UcJoint){origins, run, port});
    }
  }
  uc_count_steps(repair->search, 1 + (beside->variant->runs.count + 2 * pairs) / 4);
}

int uc_margin_between(const UcRepair *repair, int owner, int other) {
  const UcPlan *plan = repair->plan;
  int low = uc_min(owner, other), high = uc_max(owner, other), link = high - plan->room_count;
  if (!repair->widest_margin || link >= plan->graph.edge_count) return 0;
  if (link >= 0) {
    const int *ends = plan->graph.ends + 2 * (size_t)link;
    return ends[0] == low || ends[1] == low ? 0 : plan->recipe->layout.clearance;
  }
  int fewer = uc_degree(&plan->adjacency, low) < uc_degree(&plan->adjacency, high) ? low : high;
  UC_FOR_LINKS(plan, fewer, at) {
    if (plan->adjacency.rooms[at] == low + high - fewer) return 0;
  }
  return repair->widest_margin;
}

void uc_find_on_entrance(UcRepair *repair, UcBox line) {
  UcOccupants *found = &repair->found;
  int kept = found->count = 0;
  if (!uc_boxes_overlap(line, repair->trodden)) return;
  line = uc_box_common(line, repair->trodden);
  uc_occupancy_collect(&repair->space, line, found);
  uc_count_steps(repair->search, 4 + found->count + ((line.w + line.h) >> repair->space.shift));
  for (int i = 0; i < found->count; i++) {
    int owner = found->items[i].owner;
    if (owner != repair->plan->start && owner < uc_entrance_owner(repair)) found->items[kept++] = found->items[i];
  }
  found->count = kept;
}

int uc_band_miss(const UcRepair *repair, int room, const UcPose *pose, const UcPose *start) {
  if (!pose->variant || !start->variant) return 0;
  int least = UC_NO_MAX;
  UcCell apart = uc_cell_sub(uc_box_origin(pose->box), uc_box_origin(start->box));
  for (int i = 0; i < pose->variant->boxes.count; i++) {
    UcBox part = uc_box_moved(pose->variant->boxes.items[i], apart);
    for (int j = 0; j < start->variant->boxes.count; j++) {
      least = uc_min(least, uc_box_distance(part, start->variant->boxes.items[j]));
    }
  }
  uc_count_steps(repair->search, 1 + pose->variant->boxes.count * start->variant->boxes.count / 4);
  UcRange band = repair->plan->rooms[room].band;
  return uc_max(0, uc_max(band.min - least, least - band.max));
}
