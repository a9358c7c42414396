// The places that a room may have, and which of them rule each other out.
#include "generate/place/repair/deducer.h"

static int centre_distance(UcCell a, UcCell b) {
  return uc_abs(a.x - b.x) + uc_abs(a.y - b.y) + uc_abs(a.z - b.z);
}

static UcCell scaled_centre(const UcDeducer *deducer, UcBox box) {
  UcCell centre = uc_centre(box);
  return (UcCell){(centre.x - deducer->middle.x) * deducer->scale.x, (centre.y - deducer->middle.y) * deducer->scale.y,
                  (centre.z - deducer->middle.z) * deducer->scale.z};
}

int uc_claim_for(UcDeducer *deducer, int room, UcPose pose) {
  uint32_t hash = (uint32_t)room * 0x85ebca6bU + (uint32_t)pose.box.x * 0x9e3779b1U +
                  (uint32_t)pose.box.y * 0x6a09e667U + (uint32_t)pose.box.z * 0xc2b2ae3dU +
                  (uint32_t)pose.box.w * 0x27d4eb2fU;
  int *chain = &deducer->table[(hash >> 10) & deducer->table_mask];
  for (int claim = *chain; claim >= 0; claim = deducer->stands.items[claim].next) {
    const UcStand *known = &deducer->stands.items[claim];
    deducer->logic.work += 8;
    if (known->room == room && known->pose.variant == pose.variant &&
        uc_cell_equal(uc_box_origin(known->pose.box), uc_box_origin(pose.box))) {
      return claim;
    }
  }
  UC_PUSH(deducer->repair->arena, deducer->stands, (UcStand){room, scaled_centre(deducer, pose.box), pose, -1, *chain});
  deducer->logic.work += 60;
  return *chain = uc_add_claim(&deducer->logic);
}

static bool is_allowed(const UcDeducer *deducer, int room, const UcPose *pose) {
  const UcRepair *repair = deducer->repair;
  UcRange levels = repair->plan->rooms[room].levels;
  UcBox frame = deducer->search->layout->frame, all = uc_box_union(frame, pose->box);
  if (pose->box.z < levels.min || pose->box.z > levels.max) return false;
  return !repair->plan->in_frame ||
         (uc_cell_equal(uc_box_size(all), uc_box_size(frame)) &&
          uc_occupancy_hit_variant(&deducer->mask, pose->variant, uc_box_origin(pose->box)) < 0);
}

static void list_place(UcDeducer *deducer, int room, UcPose pose) {
  if (!is_allowed(deducer, room, &pose)) return;
  int literal = 2 * uc_claim_for(deducer, room, pose);
  for (int i = 0; i < deducer->literals.count; i++) {
    if (deducer->literals.items[i] == literal) return;
  }
  deducer->logic.work += deducer->literals.count;
  UC_PUSH(deducer->repair->arena, deducer->literals, literal);
}

int uc_make_demand(UcDeducer *deducer, int claim, int slot) {
  UcRepair *repair = deducer->repair;
  int room = deducer->plan->adjacency.rooms[slot];
  UcPose beside = deducer->stands.items[claim].pose;
  deducer->literals.count = 0;
  UC_PUSH(deducer->repair->arena, deducer->literals, 2 * claim + 1);
  const UcMergedShapes *shapes = &deducer->rooms[room].shapes;
  for (const UcMergedShape *shape = shapes->items; shape < shapes->items + shapes->count; shape++) {
    UcPose pose = uc_shape_pose(shape, (UcCell){0});
    repair->joints.count = 0;
    uc_list_joints(repair, deducer->plan->adjacency.links[slot], room, &pose, &beside);
    for (int i = 0; i < repair->joints.count; i++) {
      UcBox box = repair->joints.items[i].origins;
      for (int at = 0; at < box.w * box.h * box.levels; at++) {
        UcCell origin = {box.x + at % box.w, box.y + at / box.w % box.h, box.z + at / box.w / box.h};
        list_place(deducer, room, uc_shape_pose(shape, origin));
      }
    }
  }
  return uc_store_clause(&deducer->logic, deducer->literals.items, deducer->literals.count);
}

static bool is_demanded(UcDeducer *deducer, const UcStand *held, int claim) {
  int slot = deducer->plan->adjacency.first[held->room];
  while (deducer->plan->adjacency.rooms[slot] != deducer->stands.items[claim].room) slot++;
  UcInts places = uc_clause_literals(&deducer->logic, uc_demand_of(deducer, held, slot));
  deducer->logic.work += 4 + places.count / 2;
  for (int i = 1; i < places.count; i++) {
    if (places.items[i] == 2 * claim) return true;
  }
  return false;
}

static bool poses_collide(UcDeducer *deducer, const UcPose *a, const UcPose *b, int margin) {
  if (!uc_boxes_overlap(uc_box_grown(a->box, margin), b->box)) return false;
  UcCell apart = uc_cell_sub(uc_box_origin(a->box), uc_box_origin(b->box));
  deducer->logic.work += 2 * (int64_t)a->variant->boxes.count * b->variant->boxes.count;
  for (int i = 0; i < a->variant->boxes.count; i++) {
    UcBox part = uc_box_grown(uc_box_moved(a->variant->boxes.items[i], apart), margin);
    for (int j = 0; j < b->variant->boxes.count; j++) {
      if (uc_boxes_overlap(part, b->variant->boxes.items[j])) return true;
    }
  }
  return false;
}

/** Whether a standing room rules a claim out: by being too far for the links between them, or in its way. */
static inline bool rules_out(UcDeducer *deducer, const UcStanding *standing, int claim) {
  const UcStand *stand = &deducer->stands.items[claim];
  int hops = deducer->hops[stand->room * deducer->plan->room_count + standing->room];
  int distance = centre_distance(standing->centre, stand->centre);
  if (deducer->bounded) {
    UcBox both = uc_box_union(stand->pose.box, deducer->stands.items[standing->claim].pose.box);
    deducer->logic.work += 2;
    if (!uc_within_bounds(both, deducer->search->layout->bounds)) return true;
  }
  if (hops > 1 && distance > deducer->touch_reach) return distance > hops * deducer->link_reach && hops < UC_FAR_HOPS;
  const UcStand *held = &deducer->stands.items[standing->claim];
  deducer->logic.work += 3;
  return !hops || (hops == 1 ? !is_demanded(deducer, held, claim) : distance > hops * deducer->link_reach) ||
         poses_collide(deducer, &held->pose, &stand->pose, uc_margin_between(deducer->repair, held->room, stand->room));
}

int uc_first_objection(UcDeducer *deducer, int claim) {
  int i = 0;
  while (i < deducer->standing_count && !rules_out(deducer, &deducer->standing[i], claim)) i++;
  deducer->logic.work += i;
  return i < deducer->standing_count ? deducer->standing[i].claim : -1;
}

void uc_exclude_around(UcDeducer *deducer, const UcStanding *standing) {
  UcClauses *logic = &deducer->logic;
  for (int i = 0; i < deducer->frontier.count; i++) {
    UcInts places = uc_clause_literals(logic, deducer->rooms[deducer->frontier.items[i]].demand);
    for (int j = 1; j < places.count; j++) {
      if (!uc_literal_truth(logic, places.items[j]) && rules_out(deducer, standing, places.items[j] >> 1)) {
        uc_assert_literal(logic, places.items[j] ^ 1, uc_excluded_by(standing->claim));
      }
    }
    logic->work += 2 * (int64_t)places.count;
  }
}
