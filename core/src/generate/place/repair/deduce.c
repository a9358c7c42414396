// With fixed doors a room has few places beside each neighbour, and short loops are rigid, so moving one room at a time
// gets nowhere. Here each place of a room is a claim, made when first needed. Rooms with one place left take it, the
// room most involved in recent dead ends is decided next, and each dead end is learned so that it is never met again.
#include "generate/place/repair/deducer.h"

// ---- Standing rooms up, and taking them back

static void update_frontier(UcDeducer *deducer, int room) {
  UcRoomBelief *belief = &deducer->rooms[room];
  UcInts *frontier = &deducer->frontier;
  bool belongs = belief->claim < 0 && belief->parent >= 0;
  if (belongs && belief->in_frontier < 0) {
    frontier->items[belief->in_frontier = frontier->count++] = room;
  } else if (!belongs && belief->in_frontier >= 0) {
    int last = frontier->items[belief->in_frontier] = frontier->items[--frontier->count];
    deducer->rooms[last].in_frontier = belief->in_frontier;
    belief->in_frontier = -1;
  }
}

static void open_neighbours(UcDeducer *deducer, int claim) {
  const UcStand *stand = &deducer->stands.items[claim];
  UC_FOR_LINKS(deducer->plan, stand->room, at) {
    int room = deducer->plan->adjacency.rooms[at];
    UcRoomBelief *belief = &deducer->rooms[room];
    if (belief->claim >= 0 || belief->parent >= 0) continue;
    belief->parent = stand->room;
    belief->demand = uc_demand_of(deducer, stand, at);
    update_frontier(deducer, room);
    UcInts places = uc_clause_literals(&deducer->logic, belief->demand);
    for (int i = 1; i < places.count; i++) {
      int objection =
          uc_literal_truth(&deducer->logic, places.items[i]) ? -1 : uc_first_objection(deducer, places.items[i] >> 1);
      if (objection >= 0) uc_assert_literal(&deducer->logic, places.items[i] ^ 1, uc_excluded_by(objection));
    }
  }
}

/** A conflict if no one variant of a standing room's shape has doors to all its standing neighbours. */
static int door_conflict(UcDeducer *deducer, int room) {
  int claim = deducer->rooms[room].claim;
  if (claim < 0 || uc_shape_of(&deducer->stands.items[claim].pose)->has_complete) return UC_NO_CONFLICT;
  uint64_t able = UINT64_MAX;
  deducer->literals.count = 0;
  UC_PUSH(deducer->repair->arena, deducer->literals, 2 * claim + 1);
  UC_FOR_LINKS(deducer->plan, room, at) {
    int other = deducer->rooms[deducer->plan->adjacency.rooms[at]].claim;
    if (other < 0) continue;
    able &= uc_members_joining(deducer->repair, room, at, &deducer->stands.items[claim].pose,
                               &deducer->stands.items[other].pose);
    UC_PUSH(deducer->repair->arena, deducer->literals, 2 * other + 1);
  }
  return able ? UC_NO_CONFLICT : uc_store_clause(&deducer->logic, deducer->literals.items, deducer->literals.count);
}

/** Draws the consequences of a claim that has come to hold. Gives a conflict, or UC_NO_CONFLICT. */
static int stand_room(UcDeducer *deducer, int claim, bool tested) {
  int objection = tested ? -1 : uc_first_objection(deducer, claim), room = deducer->stands.items[claim].room;
  if (objection >= 0) return uc_store_clause(&deducer->logic, (int[]){2 * claim + 1, 2 * objection + 1}, 2);
  if (deducer->stands.items[claim].demands < 0) {
    deducer->stands.items[claim].demands = deducer->demands.count;
    UC_FOR_LINKS(deducer->plan, room, at) {
      int demand = uc_make_demand(deducer, claim, at);
      UC_PUSH(deducer->repair->arena, deducer->demands, demand);
    }
  }
  deducer->rooms[room].claim = deducer->rooms[room].last_claim = claim;
  update_frontier(deducer, room);
  UcStanding *standing = &deducer->standing[deducer->standing_count++];
  *standing = (UcStanding){deducer->stands.items[claim].centre, room, claim};
  uc_exclude_around(deducer, standing);
  open_neighbours(deducer, claim);
  deducer->logic.work += 40;
  int conflict = door_conflict(deducer, room);
  UC_FOR_LINKS(deducer->plan, room, at) {
    if (conflict == UC_NO_CONFLICT) conflict = door_conflict(deducer, deducer->plan->adjacency.rooms[at]);
  }
  return conflict;
}

static void retract_to(UcDeducer *deducer, int depth) {
  uc_undo_decisions(&deducer->logic, depth);
  deducer->visited = uc_min(deducer->visited, deducer->logic.trail.count);
  while (deducer->standing_count &&
         !deducer->logic.claims.items[deducer->standing[deducer->standing_count - 1].claim].truth) {
    int room = deducer->standing[--deducer->standing_count].room;
    deducer->rooms[room].claim = -1;
    update_frontier(deducer, room);
    UC_FOR_LINKS(deducer->plan, room, at) {
      int other = deducer->plan->adjacency.rooms[at];
      if (deducer->rooms[other].parent == room) deducer->rooms[other].parent = -1;
      update_frontier(deducer, other);
    }
  }
}

/** `tested` is a claim known to clash with no standing room, or -1. */
static int draw_consequences(UcDeducer *deducer, int tested) {
  UcClauses *logic = &deducer->logic;
  int conflict = uc_propagate_clauses(logic);
  while (conflict == UC_NO_CONFLICT && deducer->visited < logic->trail.count) {
    int literal = logic->trail.items[deducer->visited++];
    if (literal & 1) continue;
    conflict = stand_room(deducer, literal >> 1, literal >> 1 == tested);
    conflict = conflict == UC_NO_CONFLICT ? uc_propagate_clauses(logic) : conflict;
  }
  return conflict;
}

// ---- Choosing

/** A room with at most one place left, or else the most active one for its number of places. */
static int most_pressing_room(UcDeducer *deducer, int *places_left) {
  int best = -1;
  for (int i = 0; i < deducer->frontier.count; i++) {
    int room = deducer->frontier.items[i], left = 0;
    UcInts places = uc_clause_literals(&deducer->logic, deducer->rooms[room].demand);
    for (int j = 1; j < places.count; j++) left += !uc_literal_truth(&deducer->logic, places.items[j]);
    deducer->logic.work += places.count;
    if (best < 0 || left < 2 ||
        (int64_t)deducer->rooms[room].activity * *places_left > (int64_t)deducer->rooms[best].activity * left) {
      best = room;
      *places_left = left;
    }
    if (left < 2) break;
  }
  return best;
}

/** The place where the room last stood; else the open one nearest to where the draft has it. */
static int likeliest_place(UcDeducer *deducer, int room) {
  const UcRoomBelief *belief = &deducer->rooms[room];
  const UcStand *stands = deducer->stands.items;
  const UcCell *draft = deducer->repair->draft;
  UcCell from = uc_centre(stands[deducer->rooms[belief->parent].claim].pose.box);
  UcCell aim = uc_cell_add(from, uc_cell_sub(draft[room], draft[belief->parent]));
  UcInts places = uc_clause_literals(&deducer->logic, belief->demand);
  int best = -1, least = INT32_MAX, stride = deducer->plan->rooms[room].stride;
  for (int i = 1; i < places.count; i++) {
    if (uc_literal_truth(&deducer->logic, places.items[i])) continue;
    if (places.items[i] >> 1 == belief->last_claim) return places.items[i];
    UcCell off = uc_cell_sub(uc_centre(stands[places.items[i] >> 1].pose.box), aim);
    int cost = uc_length(off) + uc_abs(off.z) * stride / 2 + uc_random_below(&deducer->search->random, stride / 4 + 1);
    if (cost < least) {
      least = cost;
      best = places.items[i];
    }
  }
  return best;
}

static void note_conflict(UcDeducer *deducer) {
  enum { MOST_BUMP = 1 << 20, SCALE_DOWN = 10 };
  const UcInts *involved = &deducer->logic.involved;
  for (int i = 0; i < involved->count; i++) {
    int *activity = &deducer->rooms[deducer->stands.items[involved->items[i]].room].activity;
    *activity = uc_min(*activity + deducer->bump, 1 << 30);
  }
  deducer->bump += deducer->bump / 32 + 1;
  if (deducer->bump < MOST_BUMP) return;
  deducer->bump >>= SCALE_DOWN;
  for (int room = 0; room < deducer->plan->room_count; room++) {
    deducer->rooms[room].activity = (deducer->rooms[room].activity >> SCALE_DOWN) + deducer->rooms[room].first_activity;
  }
}

/** Stands the first room where it was given. False if that is known to lead nowhere. */
static bool decide_root(UcDeducer *deducer) {
  int literal = 2 * deducer->rooms[deducer->repair->order[0]].last_claim;
  if (uc_literal_truth(&deducer->logic, literal)) return false;
  uc_assert_literal(&deducer->logic, literal, UC_DECIDED);
  return true;
}

// ---- The search

/** The claim that a room has the shape and place of this pose, or else its first shape there. */
static int claim_of_pose(UcDeducer *deducer, int room, const UcPose *pose) {
  const UcMergedShapes *shapes = &deducer->rooms[room].shapes;
  const UcMergedShape *found = shapes->items;
  for (const UcMergedShape *shape = shapes->items; shape < shapes->items + shapes->count; shape++) {
    for (int i = 0; i < shape->members.count; i++)
      found = shape->members.items[i].variant == pose->variant ? shape : found;
  }
  return uc_claim_for(deducer, room, uc_shape_pose(found, uc_box_origin(pose->box)));
}

static UcDeducer start_deducing(UcRepair *repair, bool regular) {
  enum { FIRST_BUMP = 1024, FIRST_ACTIVITY = 64, CLAIMS_PER_ROOM = 128 };
  UcArena *arena = repair->arena;
  const UcLayoutRules *layout = repair->search->layout;
  const UcPose *first = &repair->poses[repair->order[0]];
  int count = repair->plan->room_count;
  UcDeducer deducer = {repair, repair->search, repair->plan, .logic = {.arena = arena}, .bump = FIRST_BUMP};
  deducer.middle = uc_centre(first->box);
  deducer.bounded = repair->search->bounded;
  deducer.mask = uc_occupancy_create(arena, layout->masked.count, uc_typical_side(repair->plan->recipe));
  for (int i = 0; i < layout->masked.count; i++) uc_occupancy_add(&deducer.mask, layout->masked.items[i], i);
  while (deducer.table_mask < CLAIMS_PER_ROOM * (uint32_t)count) deducer.table_mask = 2 * deducer.table_mask + 1;
  deducer.table = uc_new_ints(arena, (int)deducer.table_mask + 1, -1);
  deducer.rooms = UC_NEW_RAW(arena, UcRoomBelief, count);
  deducer.standing = UC_NEW_RAW(arena, UcStanding, count);
  deducer.hops = UC_NEW_RAW(arena, uint8_t, (size_t)count * (size_t)count);
  UC_RESERVE(arena, deducer.frontier, count);
  for (int i = 0; i < count; i++) {
    int room = repair->order[i], activity = 1 + (count - i) * FIRST_ACTIVITY / count;
    deducer.rooms[room] =
        (UcRoomBelief){-1, -1, -1, -1, -1, activity, activity, uc_merge_shapes(repair, room, regular ? first : NULL)};
  }
  uc_count_hops(&deducer);
  uc_measure_reach(&deducer);
  for (int room = 0; room < count; room++) {
    if (!repair->poses[room].variant) continue;
    int claim = deducer.rooms[room].last_claim = claim_of_pose(&deducer, room, &repair->poses[room]);
    if (repair->plan->rooms[room].pinned) uc_assert_literal(&deducer.logic, 2 * claim, uc_excluded_by(claim));
  }
  return deducer;
}

/** The standing rooms as poses of their own variants. A window that only stands for bounds moves to hold them. */
static const UcPose *deduced_poses(UcDeducer *deducer) {
  UcRepair *repair = deducer->repair;
  int count = deducer->plan->room_count;
  UcPose *poses = UC_NEW_RAW(repair->arena, UcPose, count);
  UcBox all = {0}, window = repair->window;
  for (int room = 0; room < count; room++) {
    poses[room] = deducer->stands.items[deducer->rooms[room].claim].pose;
    all = uc_box_union(all, poses[room].box);
  }
  uc_choose_members(repair, poses);
  UcCell outside = {all.x - uc_clamp(all.x, window.x, window.x + window.w - all.w),
                    all.y - uc_clamp(all.y, window.y, window.y + window.h - all.h),
                    all.z - uc_clamp(all.z, window.z, window.z + window.levels - all.levels)};
  repair->window = uc_box_moved(window, outside);
  return poses;
}

/** Takes a forced place or makes a decision, and draws the consequences. Gives a conflict, or UC_NO_CONFLICT. */
static int place_one_more(UcDeducer *deducer) {
  int left = 0, room = most_pressing_room(deducer, &left), demand = deducer->rooms[room].demand;
  if (!left) {
    deducer->search->rooms[room].failures++;
    return demand;
  }
  int literal = likeliest_place(deducer, room);
  uc_assert_literal(&deducer->logic, literal, left == 1 ? demand : UC_DECIDED);
  return draw_consequences(deducer, literal >> 1);
}

const UcPose *uc_deduce_layout(UcRepair *repair, bool regular, int64_t step_limit) {
  enum { CONFLICTS_PER_RESTART = 400, WORK_PER_STEP = 7 };
  UcDeducer deducer = start_deducing(repair, regular);
  UcClauses *logic = &deducer.logic;
  int conflicts = 0, conflict = draw_consequences(&deducer, -1);
  while (repair->search->steps < step_limit) {
    if (conflict != UC_NO_CONFLICT) {
      int depth = uc_analyse_conflict(logic, conflict);
      if (depth < 0) return NULL;
      note_conflict(&deducer);
      retract_to(&deducer, depth);
      uc_keep_learned(logic);
      if (++conflicts % CONFLICTS_PER_RESTART == 0) retract_to(&deducer, 0);
      conflict = draw_consequences(&deducer, -1);
    } else if (deducer.standing_count == repair->plan->room_count) {
      return deduced_poses(&deducer);
    } else if (deducer.standing_count) {
      conflict = place_one_more(&deducer);
    } else if (decide_root(&deducer)) {
      conflict = draw_consequences(&deducer, -1);
    } else {
      return NULL;
    }
    uc_count_steps(repair->search, logic->work / WORK_PER_STEP);
    logic->work %= WORK_PER_STEP;
  }
  return NULL;
}
