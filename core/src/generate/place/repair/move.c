// One move: of all places at which a room meets at least one neighbour, it takes the one whose faults cost least.
#include "generate/place/repair/prices.h"

enum { MOST_VARIANTS_TRIED = 12, MOST_LINES = 48 };

// ---- What is around the room

static void find_tethers(UcRoomMove *move) {
  UcRepair *repair = move->repair;
  const UcAdjacency *adjacency = &repair->plan->adjacency;
  repair->tethers.count = 0;
  UC_FOR_LINKS(repair->plan, move->room, at) {
    UcTether tether = {.link = adjacency->links[at], .room = adjacency->rooms[at]};
    if (repair->poses[tether.room].variant) {
      tether.weight = repair->links[tether.link].weight;
      UC_PUSH(repair->arena, repair->tethers, tether);
    }
  }
}

static void find_obstacles(UcRoomMove *move, UcBox area) {
  UcRepair *repair = move->repair;
  repair->found.count = repair->obstacles.count = 0;
  uc_occupancy_collect(&repair->space, uc_box_grown(area, repair->widest_margin), &repair->found);
  for (int i = 0; i < repair->found.count; i++) {
    uc_add_obstacle(move, repair->found.items[i].box, repair->found.items[i].owner);
  }
  if (repair->entrance.w && move->room != repair->plan->start)
    uc_add_obstacle(move, repair->entrance, uc_entrance_owner(repair));
  move->work += 16 + 8 * repair->found.count + 4 * (area.w >> repair->space.shift) * (area.h >> repair->space.shift);
}

/** Lists every tether's joints for the pose's variant. */
static void find_joints(UcRoomMove *move) {
  UcRepair *repair = move->repair;
  repair->joints.count = 0;
  for (UcTether *tether = repair->tethers.items; tether < repair->tethers.items + repair->tethers.count; tether++) {
    tether->first = repair->joints.count;
    uc_list_joints(repair, tether->link, move->room, &move->pose, &repair->poses[tether->room]);
    tether->end = repair->joints.count;
  }
}

// ---- Places to try

static void clamp_span(int *from, int *count, int least, int most) {
  int last = uc_clamp(*from + *count - 1, least, most);
  *from = uc_clamp(*from, least, most);
  *count = last - *from + 1;
}

static void sample_span(UcRoomMove *move, int *from, int *count, int most) {
  if (*count > most) {
    *from += uc_random_below(&move->repair->search->random, *count - most + 1);
    *count = most;
  }
}

/** Prices one line of a box of origins, or of the nearest ones that the room may have. */
static void weigh_origins(UcRoomMove *move, UcBox origins) {
  UcBox window = move->repair->window;
  UcCell size = move->pose.variant->size;
  UcRange levels = move->repair->plan->rooms[move->room].levels;
  clamp_span(&origins.x, &origins.w, window.x, window.x + window.w - size.x);
  clamp_span(&origins.y, &origins.h, window.y, window.y + window.h - size.y);
  clamp_span(&origins.z, &origins.levels, window.z, window.z + window.levels - size.z);
  clamp_span(&origins.z, &origins.levels, levels.min, levels.max);
  bool along_y = origins.h > origins.w;
  sample_span(move, &origins.x, &origins.w, along_y ? 1 : UC_LONGEST_LINE);
  sample_span(move, &origins.y, &origins.h, along_y ? UC_LONGEST_LINE : 1);
  sample_span(move, &origins.z, &origins.levels, 1);
  uc_weigh_line(move, origins);
}

static void take_variant(UcRoomMove *move, int entry, int turn) {
  move->pose.entry = entry;
  move->pose.turn = turn;
  move->pose.variant = &uc_entry_template(move->repair->plan, move->room, entry)->variants[turn];
  find_joints(move);
}

static void weigh_variant(UcRoomMove *move, int entry, int turn) {
  UcRepair *repair = move->repair;
  take_variant(move, entry, turn);
  int count = repair->joints.count;
  for (int i = 0; i < uc_min(count, MOST_LINES); i++) {
    int joint = count > MOST_LINES ? uc_random_below(&repair->search->random, count) : i;
    weigh_origins(move, repair->joints.items[joint].origins);
  }
  if (!count) {
    UcCell size = move->pose.variant->size;
    weigh_origins(move, (UcBox){(move->aim.x - size.x) >> 1, (move->aim.y - size.y) >> 1, 0, 1, 1, 1});
  }
}

/** Tries the template that the room holds, and then some others that it could trade for, at a small surcharge. */
static void weigh_templates(UcRoomMove *move) {
  UcSearch *search = move->repair->search;
  const UcRoomPlan *plan = &search->plan->rooms[move->room];
  int count = plan->pool->entries.count, held = move->repair->assignment.entry_of[move->room];
  int offset = uc_random_below(&search->random, count), tried = 0;
  for (int i = -1; i < count && tried < MOST_VARIANTS_TRIED && (i < 0 || move->best_price >= UC_BASE_WEIGHT); i++) {
    int entry = i < 0 ? held : (offset + i) % count;
    move->surcharge = i < 0 ? 0 : UC_BASE_WEIGHT - 1;
    if (i >= 0 &&
        (entry == held || !plan->turns[entry] ||
         uc_find_trade(&move->repair->assignment, &move->repair->arrived, move->room, entry) == UC_NO_TRADE)) {
      continue;
    }
    for (int turn = 0; plan->turns[entry] >> turn; turn++) {
      if (plan->turns[entry] >> turn & 1) {
        weigh_variant(move, entry, turn);
        tried++;
      }
    }
  }
}

/** All that the room could touch, where it stands or beside a neighbour. */
static UcBox area_in_reach(const UcRoomMove *move) {
  const UcRepair *repair = move->repair;
  const UcRoomPlan *plan = &repair->plan->rooms[move->room];
  int reach = plan->side + repair->search->layout->corridor.max;
  UcBox area = repair->poses[move->room].box;
  for (int i = 0; i < repair->tethers.count; i++) {
    area = uc_box_union(area, uc_box_grown(repair->poses[repair->tethers.items[i].room].box, reach));
  }
  if (!area.w) area = uc_box_grown((UcBox){move->aim.x / 2, move->aim.y / 2, 0, 1, 1, 1}, reach);
  area.z -= plan->rise;
  area.levels += 2 * plan->rise;
  return area;
}

static void occupy_pose(UcRepair *repair, int room, bool add) {
  const UcPose *pose = &repair->poses[room];
  (add ? uc_occupancy_add_variant : uc_occupancy_remove_variant)(&repair->space, pose->variant,
                                                                 uc_box_origin(pose->box), room);
  for (int i = 0; i < repair->tethers.count; i++) {
    int link = repair->tethers.items[i].link;
    if (repair->links[link].corridor.w) {
      (add ? uc_occupancy_add : uc_occupancy_remove)(&repair->space, repair->links[link].corridor,
                                                     repair->plan->room_count + link);
    }
  }
}

static bool shift_room(UcRepair *repair, int room, const UcPose *given) {
  UcSearch *search = repair->search;
  const UcRoomPlan *plan = &repair->plan->rooms[room];
  UcPose *pose = &repair->poses[room];
  UcRoomMove move = {.repair = repair, .room = room, .best_price = INT64_MAX, .level_gap = plan->stride / 2 + 1};
  find_tethers(&move);
  move.aim = repair->draft[room];
  move.pull = pose->variant ? 0 : UC_BASE_WEIGHT;
  if (pose->variant) occupy_pose(repair, room, false);
  if (given) *pose = *given;
  find_obstacles(&move, area_in_reach(&move));
  if (pose->variant) {
    take_variant(&move, pose->entry, pose->turn);
    uc_weigh_line(&move, uc_box_at(uc_box_origin(pose->box), (UcCell){1, 1, 1}));
  }
  int64_t price_before = move.best_price;
  if (!plan->pinned && !given) weigh_templates(&move);

  take_variant(&move, move.best.entry, move.best.turn);
  *pose = move.pose = move.best;
  repair->trodden = uc_box_union(repair->trodden, uc_box_grown(pose->box, search->layout->corridor.max));
  uc_set_links(&move);
  occupy_pose(repair, room, true);
  uc_trade(&repair->assignment, room, pose->entry,
           uc_find_trade(&repair->assignment, &repair->arrived, room, pose->entry));
  repair->arrived.rooms.items[room].placed = true;
  uc_count_steps(search, 15 + move.work / 5 + repair->assignment.steps);
  repair->assignment.steps = 0;
  return move.best_price < price_before;
}

bool uc_move_room(UcRepair *repair, int room) {
  return shift_room(repair, room, NULL);
}

void uc_pose_room(UcRepair *repair, int room, const UcPose *pose) {
  shift_room(repair, room, pose);
}
