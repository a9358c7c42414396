// Which faults a room has where it stands, and what they weigh.
#include "generate/place/repair/repair.h"

// Weights change gently. Steeper rises make rooms leap, and undo more than they mend.
enum { RAISE_IN_64 = 6, KEPT_IN_8 = 7, MOST_WEIGHT = 60000 };

static void trouble_room(UcRepair *repair, int room) {
  if (!repair->is_troubled[room]) {
    repair->is_troubled[room] = true;
    repair->troubled.items[repair->troubled.count++] = room;
  }
}

static void trouble_owner(UcRepair *repair, int owner) {
  const UcGraph *graph = &repair->plan->graph;
  int link = owner - graph->vertex_count;
  if (link < 0) {
    trouble_room(repair, owner);
  } else if (link < graph->edge_count) {
    trouble_room(repair, graph->ends[2 * link]);
    trouble_room(repair, graph->ends[2 * link + 1]);
  } else if (owner == uc_entrance_owner(repair)) {
    trouble_room(repair, repair->plan->start);
  }
}

static int raised_weight(int weight) {
  return uc_min(weight + 2 + weight * RAISE_IN_64 / 64, MOST_WEIGHT);
}

static int eased_weight(int weight) {
  return UC_BASE_WEIGHT + (weight - UC_BASE_WEIGHT) * KEPT_IN_8 / 8;
}

void uc_ease_weights(UcRepair *repair) {
  for (uint32_t i = 0; i <= repair->pair_mask; i++) {
    repair->pair_weights[i] = (uint16_t)(repair->pair_weights[i] * KEPT_IN_8 / 8);
  }
  for (int link = 0; link < repair->plan->graph.edge_count; link++) {
    repair->links[link].weight = eased_weight(repair->links[link].weight);
  }
  for (int i = 0; i < repair->banded.count; i++) {
    repair->band_weights[repair->banded.items[i]] = eased_weight(repair->band_weights[repair->banded.items[i]]);
  }
  uc_count_steps(repair->search, repair->pair_mask / 128);
}

static void note_overlap(UcRepair *repair, int owner, int other, bool raise) {
  uint16_t *weight = uc_pair_weight(repair, owner, other);
  *weight = raise ? (uint16_t)(raised_weight(*weight + UC_BASE_WEIGHT) - UC_BASE_WEIGHT) : *weight;
  trouble_owner(repair, other);
}

static bool review_box(UcRepair *repair, int owner, UcBox box, bool raise) {
  bool faulty = false;
  repair->found.count = 0;
  uc_occupancy_collect(&repair->space, uc_box_grown(box, repair->widest_margin), &repair->found);
  if (repair->entrance.w && owner != repair->plan->start) {
    UC_PUSH(repair->arena, repair->found, (UcOccupant){.box = repair->entrance, .owner = uc_entrance_owner(repair)});
  }
  uc_count_steps(repair->search, 4 + repair->found.count);
  for (int i = 0; i < repair->found.count; i++) {
    const UcOccupant *other = &repair->found.items[i];
    if (other->owner != owner &&
        uc_boxes_overlap(uc_box_grown(box, uc_margin_between(repair, owner, other->owner)), other->box)) {
      note_overlap(repair, owner, other->owner, raise);
      faulty = true;
    }
  }
  return faulty;
}

static bool review_entrance(UcRepair *repair, bool raise) {
  bool faulty = false;
  uc_find_on_entrance(repair, repair->entrance);
  for (int i = 0; i < repair->found.count; i++) {
    note_overlap(repair, uc_entrance_owner(repair), repair->found.items[i].owner, raise);
    faulty = true;
  }
  return faulty;
}

static bool review_band(UcRepair *repair, int room, bool raise) {
  int start = repair->plan->start;
  if (!uc_band_miss(repair, room, &repair->poses[room], &repair->poses[start])) {
    return false;
  }
  repair->band_weights[room] = raise ? raised_weight(repair->band_weights[room]) : repair->band_weights[room];
  trouble_room(repair, room);
  trouble_room(repair, start);
  return true;
}

bool uc_review_room(UcRepair *repair, int room, bool raise) {
  const UcPlan *plan = repair->plan;
  const UcPose *pose = &repair->poses[room];
  bool faulty = false;
  for (int i = 0; i < pose->variant->boxes.count; i++) {
    faulty |= review_box(repair, room, uc_box_moved(pose->variant->boxes.items[i], uc_box_origin(pose->box)), raise);
  }
  UC_FOR_LINKS(plan, room, at) {
    UcLinkState *link = &repair->links[plan->adjacency.links[at]];
    if (link->gap) {
      link->weight = raise ? raised_weight(link->weight) : link->weight;
      trouble_room(repair, plan->adjacency.rooms[at]);
      faulty = true;
    } else if (link->corridor.w) {
      faulty |= review_box(repair, plan->room_count + plan->adjacency.links[at], link->corridor, raise);
    }
  }
  if (room == plan->start && repair->entrance.w) faulty |= review_entrance(repair, raise);
  for (int i = 0; room == plan->start && i < repair->banded.count; i++) {
    faulty |= review_band(repair, repair->banded.items[i], raise);
  }
  faulty |= repair->band_weights[room] && review_band(repair, room, raise);
  if (faulty) {
    trouble_room(repair, room);
  }
  return faulty;
}
