#include "generate/place/repair/shapes.h"

#include <string.h>

enum { MOST_MEMBERS = 64 };

/** Pool limits hold if a room gives up no template that has a `min`, and takes none that has a `max`. */
static bool may_take_entry(const UcRepair *repair, int room, int entry) {
  const UcPlan *plan = repair->plan;
  const UcPoolEntry *entries = plan->rooms[room].pool->entries.items;
  int held = repair->assignment.entry_of[room],
      max = uc_min(entries[entry].max, uc_entry_template(plan, room, entry)->max);
  return entry == held || (!entries[held].min && max >= plan->room_count);
}

static bool have_same_cells(const UcVariant *a, const UcVariant *b) {
  return a->boxes.count == b->boxes.count &&
         !memcmp(a->boxes.items, b->boxes.items, (size_t)a->boxes.count * sizeof(UcBox));
}

static bool are_same_doors(const UcDoorRun *a, const UcDoorRun *b) {
  return uc_cell_equal(a->first, b->first) && a->count == b->count && a->kind == b->kind && a->barred == b->barred;
}

static void merge_runs(UcRepair *repair, UcMergedShape *shape) {
  UcVariant *merged = &shape->merged;
  int most = 0;
  for (int i = 0; i < shape->members.count; i++) most += shape->members.items[i].variant->runs.count;
  merged->runs = (UcDoorRuns){UC_NEW_RAW(repair->arena, UcDoorRun, most), 0, most};
  shape->run_members = UC_NEW(repair->arena, uint64_t, most);
  for (int side = 0; side < UC_SIDES; side++) {
    for (int i = 0; i < shape->members.count; i++) {
      const UcVariant *member = shape->members.items[i].variant;
      for (int j = member->first_run[side]; j < member->first_run[side + 1]; j++) {
        int at = merged->first_run[side];
        while (at < merged->runs.count && !are_same_doors(&merged->runs.items[at], &member->runs.items[j])) at++;
        if (at == merged->runs.count) merged->runs.items[merged->runs.count++] = member->runs.items[j];
        shape->run_members[at] |= UINT64_C(1) << i;
      }
    }
    merged->first_run[side + 1] = merged->runs.count;
  }
  uint64_t complete = UINT64_MAX;
  for (int i = 0; i < merged->runs.count; i++) complete &= shape->run_members[i];
  shape->has_complete = complete;
  uc_count_steps(repair->search, 4 + (int64_t)most * (4 + merged->runs.count) / 16);
}

static void add_member(UcRepair *repair, UcMergedShapes *shapes, UcPose member) {
  int at = 0;
  while (at < shapes->count && (shapes->items[at].members.count == MOST_MEMBERS ||
                                !have_same_cells(&shapes->items[at].merged, member.variant))) {
    at++;
  }
  if (at == shapes->count) {
    UC_PUSH(repair->arena, *shapes,
            (UcMergedShape){.merged = {.size = member.variant->size, .boxes = member.variant->boxes}});
  }
  UC_PUSH(repair->arena, shapes->items[at].members, member);
  uc_count_steps(repair->search, 1 + at / 2);
}

static UcMergedShapes list_members(UcRepair *repair, int room, const UcPose *like) {
  UcMergedShapes shapes = {0};
  UC_FOR_CHOICES(repair->plan, room, entry, source) {
    unsigned turns = may_take_entry(repair, room, entry) ? repair->plan->rooms[room].turns[entry] : 0;
    for (int turn = 0; turns >> turn; turn++) {
      const UcVariant *variant = &source->variants[turn];
      if (turns >> turn & 1 && (!like || (turn == like->turn && uc_cell_equal(variant->size, like->variant->size)))) {
        add_member(repair, &shapes, (UcPose){variant, entry, turn, {0}});
      }
    }
  }
  return shapes;
}

UcMergedShapes uc_merge_shapes(UcRepair *repair, int room, const UcPose *favourite) {
  UcMergedShapes shapes = list_members(repair, room, favourite);
  if (!shapes.count) shapes = list_members(repair, room, NULL);
  for (int i = 0; i < shapes.count; i++) merge_runs(repair, &shapes.items[i]);
  return shapes;
}

UcPose uc_shape_pose(const UcMergedShape *shape, UcCell origin) {
  int entry = shape->members.count == 1 ? shape->members.items[0].entry : -1;
  return (UcPose){&shape->merged, entry, 0, uc_box_at(origin, shape->merged.size)};
}

uint64_t uc_members_joining(UcRepair *repair, int room, int slot, const UcPose *pose, const UcPose *beside) {
  uint64_t members = 0;
  repair->joints.count = 0;
  uc_list_joints(repair, repair->plan->adjacency.links[slot], room, pose, beside);
  for (int i = 0; i < repair->joints.count; i++) {
    const UcJoint *joint = &repair->joints.items[i];
    if (uc_box_contains(joint->origins, uc_box_origin(pose->box))) {
      members |= uc_shape_of(pose)->run_members[joint->run - pose->variant->runs.items];
    }
  }
  return members;
}

static UcPose choose_member(UcRepair *repair, int room, const UcPose *shapes, const UcPose *chosen) {
  const UcPlan *plan = repair->plan;
  const UcMergedShape *shape = uc_shape_of(&shapes[room]);
  uint64_t able = UINT64_MAX;
  UC_FOR_LINKS(plan, room, at) {
    able &= uc_members_joining(repair, room, at, &shapes[room], &shapes[plan->adjacency.rooms[at]]);
  }
  UcWeight weights[MOST_MEMBERS], held[MOST_MEMBERS];
  for (int i = 0; i < shape->members.count; i++) {
    const UcPose *member = &shape->members.items[i];
    bool suits = able >> i & 1;
    UC_FOR_LINKS(plan, room, at) {
      int other = plan->adjacency.rooms[at];
      suits &= other > room || !uc_are_twins(plan, room, member, other, &chosen[other]);
    }
    weights[i] = suits ? plan->rooms[room].pool->entries.items[member->entry].weight : 0;
    held[i] = suits && member->entry == repair->assignment.entry_of[room];
  }
  int choice = uc_random_weighted(&repair->search->random, held, shape->members.count);
  if (choice < 0) choice = uc_random_weighted(&repair->search->random, weights, shape->members.count);
  UcPose pose = shape->members.items[uc_max(choice, 0)];
  pose.box = shapes[room].box;
  return pose;
}

void uc_choose_members(UcRepair *repair, UcPose *poses) {
  const UcPose *shapes = UC_COPY(repair->arena, poses, repair->plan->room_count);
  for (int room = 0; room < repair->plan->room_count; room++) poses[room] = choose_member(repair, room, shapes, poses);
}
