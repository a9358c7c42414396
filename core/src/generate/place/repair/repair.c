// One try: a drawing, a pose for every room, and moves until no fault is left.
#include "generate/place/repair/repair.h"

#include "base/limits.h"

/** Where one axis of the window begins, such that it covers `needed` if it can. */
static int window_start(UcSearch *search, int size, UcRange needed) {
  int slack = uc_max(0, size - (needed.max - needed.min + 1));
  return needed.min -
         (size >= UC_MAX_COORDINATE ? slack / 2 : (uc_random_below(&search->random, slack + 1) + slack / 2) / 2);
}

/** Bounds may lie anywhere around the pins and the levels that rooms must have, so each try fixes them somewhere. */
static UcBox choose_window(UcRepair *repair) {
  UcSearch *search = repair->search;
  if (repair->plan->in_frame) return search->layout->frame;
  UcCell bounds = search->layout->bounds;
  UcCell size = {uc_min(bounds.x, UC_MAX_COORDINATE), uc_min(bounds.y, UC_MAX_COORDINATE),
                 uc_min(bounds.z, UC_MAX_COORDINATE)};
  UcBox pins = {0};
  UcRange levels = {UC_NO_MAX, -UC_NO_MAX};
  for (int room = 0; room < repair->plan->room_count; room++) {
    pins = uc_box_union(pins, repair->poses[room].box);
    levels.min = uc_min(levels.min, repair->plan->rooms[room].levels.max);
    levels.max = uc_max(levels.max, repair->plan->rooms[room].levels.min);
  }
  if (levels.min > levels.max) levels.min = levels.max = uc_clamp(0, levels.max, levels.min);
  UcCell origin;
  origin.x = window_start(search, size.x, (UcRange){pins.x, pins.x + pins.w - 1});
  origin.y = window_start(search, size.y, (UcRange){pins.y, pins.y + pins.h - 1});
  origin.z = window_start(search, size.z, levels);
  return uc_box_at(origin, size);
}

static UcRepair start_repair(UcSearch *search, UcArena *arena) {
  const UcPlan *plan = search->plan;
  const UcLayoutRules *layout = search->layout;
  int count = plan->room_count;
  UcRepair repair = {.search = search, .arena = arena, .plan = plan, .lengths = layout->corridor, .pair_mask = 1023};
  repair.widest_margin = uc_max(layout->spacing, layout->clearance);
  repair.assignment = uc_assignment_create(arena, plan);
  uc_assign_templates(&repair.assignment, &search->random);
  repair.arrived.rooms.items = UC_NEW(arena, UcPlacedRoom, count);
  repair.space = uc_occupancy_create(arena, 2 * count, uc_typical_side(plan->recipe));
  repair.draft = UC_NEW(arena, UcCell, count);
  repair.poses = UC_NEW(arena, UcPose, count);
  repair.links = UC_NEW(arena, UcLinkState, plan->graph.edge_count);
  while (repair.pair_mask < 32 * (uint32_t)count) repair.pair_mask = 2 * repair.pair_mask + 1;
  repair.pair_weights = UC_NEW(arena, uint16_t, repair.pair_mask + 1);
  repair.band_weights = UC_NEW(arena, int, count);
  repair.is_troubled = UC_NEW(arena, bool, count);
  repair.order = UC_NEW_RAW(arena, int, count);
  UC_RESERVE(arena, repair.troubled, count);
  for (int link = 0; link < plan->graph.edge_count; link++) repair.links[link].weight = UC_BASE_WEIGHT;
  for (int room = 0; room < count; room++) {
    const UcRoomPlan *own = &plan->rooms[room];
    if (plan->banded && room != plan->start && (own->band.min > 0 || own->band.max < UC_NO_MAX)) {
      repair.band_weights[room] = UC_BASE_WEIGHT;
      UC_PUSH(arena, repair.banded, room);
    }
    if (own->pinned) {
      const UcPlacedRoom pose = uc_pinned_pose(search, &repair.assignment, room), *pin = &pose;
      const UcVariant *variant = uc_room_variant(plan->recipe, pin);
      repair.poses[room] =
          (UcPose){variant, repair.assignment.entry_of[room], pin->turn, uc_box_at(pin->origin, variant->size)};
      uc_occupancy_add_variant(&repair.space, variant, pin->origin, room);
    }
  }
  for (int i = 0; i < layout->masked.count; i++) {
    uc_occupancy_add(&repair.space, layout->masked.items[i], uc_entrance_owner(&repair) + 1 + i);
  }
  uc_count_steps(search, 20 * (int64_t)count + 8 * (int64_t)layout->masked.count);
  repair.window = choose_window(&repair);
  return repair;
}

/** Among several pins, bounds most likely lie around the middle of the draft. */
static void centre_window(UcRepair *repair) {
  const UcPlan *plan = repair->plan;
  UcBox pins = {0}, *window = &repair->window;
  int64_t x = 0, y = 0;
  for (int room = 0; room < plan->room_count; room++) {
    pins = uc_box_union(pins, repair->poses[room].box);
    x += repair->draft[room].x;
    y += repair->draft[room].y;
  }
  int jitter = uc_random_in(&repair->search->random, (UcRange){-2, 2});
  window->x = uc_clamp((int)(x / plan->room_count - window->w + jitter) / 2, pins.x + pins.w - window->w, pins.x);
  jitter = uc_random_in(&repair->search->random, (UcRange){-2, 2});
  window->y = uc_clamp((int)(y / plan->room_count - window->h + jitter) / 2, pins.y + pins.h - window->h, pins.y);
}

static int central_room(const UcRepair *repair) {
  UcBox all = {0};
  for (int room = 0; room < repair->plan->room_count; room++) {
    all = uc_box_union(all, uc_box_at(repair->draft[room], (UcCell){1, 1, 1}));
  }
  UcCell middle = uc_scaled(uc_centre(all), 1, 2);
  int best = 0;
  for (int room = 0; room < repair->plan->room_count; room++) {
    if (uc_length(uc_cell_sub(repair->draft[room], middle)) < uc_length(uc_cell_sub(repair->draft[best], middle)))
      best = room;
  }
  return best;
}

/** By room: whether it only hangs from the loops and the rooms already listed, and so can give way most easily. */
static const bool *find_branches(const UcRepair *repair, const bool *listed) {
  const UcPlan *plan = repair->plan;
  bool *hangs = UC_NEW(repair->arena, bool, plan->room_count);
  int *links_cut = UC_NEW(repair->arena, int, plan->room_count);
  for (int leaf = 0; leaf < plan->room_count; leaf++) {
    for (int room = leaf; !hangs[room] && !listed[room] && uc_degree(&plan->adjacency, room) - links_cut[room] == 1;) {
      int at = plan->adjacency.first[room];
      while (hangs[plan->adjacency.rooms[at]]) at++;
      hangs[room] = true;
      links_cut[room = plan->adjacency.rooms[at]]++;
    }
  }
  return hangs;
}

/** Breadth first from the pins, the start if it is measured from, or the middle: the loops, and then the branches. */
static void order_arrivals(UcRepair *repair) {
  const UcPlan *plan = repair->plan;
  bool *listed = UC_NEW(repair->arena, bool, plan->room_count);
  int count = 0, first = plan->pin_count ? -1 : plan->from_start && !plan->flat ? plan->start : central_room(repair);
  for (int room = 0; room < plan->room_count; room++) {
    listed[room] = plan->rooms[room].pinned || room == first;
    if (listed[room]) repair->order[count++] = room;
  }
  const bool *hangs = find_branches(repair, listed);
  for (int with_branches = plan->on_grid; with_branches < 2; with_branches++) {
    for (int i = 0; i < count; i++) {
      UC_FOR_LINKS(plan, repair->order[i], at) {
        int other = plan->adjacency.rooms[at];
        if (listed[other] || (hangs[other] && !with_branches)) continue;
        repair->order[count++] = other;
        listed[other] = true;
      }
    }
  }
}

/** Moves troubled rooms until none is left, or the moves or the steps run out. */
static void mend_faults(UcRepair *repair, int64_t moves, int64_t step_limit) {
  UcSearch *search = repair->search;
  UcInts *troubled = &repair->troubled;
  while (troubled->count && moves > 0 && search->steps < step_limit) {
    int at = uc_random_below(&search->random, troubled->count), room = troubled->items[at];
    if (uc_review_room(repair, room, false)) {
      bool gained = uc_move_room(repair, room);
      uc_review_room(repair, room, !gained);
      search->rooms[room].failures += !gained;
      moves--;
      if (++repair->moves_since_easing > repair->plan->room_count) {
        repair->moves_since_easing = 0;
        uc_ease_weights(repair);
      }
    } else {
      repair->is_troubled[room] = false;
      troubled->items[at] = troubled->items[--troubled->count];
    }
  }
}

/** Deduction lists every place of a room beside its neighbour, and keeps a table of all pairs of rooms. */
static bool suits_deduction(const UcRepair *repair) {
  enum { MOST_ROOMS = 2048, MOST_DOORS_PER_SIDE = 3 };
  const UcPlan *plan = repair->plan;
  int64_t doors = 0;
  for (int room = 0; room < plan->room_count; room++) {
    const UcTemplate *source = uc_entry_template(plan, room, repair->assignment.entry_of[room]);
    const UcDoorRuns *runs = &source->variants[0].runs;
    for (int i = 0; i < runs->count; i++) doors += runs->items[i].count;
  }
  return plan->room_count <= MOST_ROOMS && doors <= (int64_t)MOST_DOORS_PER_SIDE * UC_WALL_SIDES * plan->room_count;
}

/** Gives every room a pose by deduction. A `regular` try keeps to one turn, size and length of corridor, which tile. */
static bool pose_by_deduction(UcRepair *repair, bool regular, int64_t step_limit) {
  enum { MOST_LENGTHS = 4 };
  UcRange all = repair->lengths;
  int count = repair->plan->room_count;
  repair->lengths.max = uc_min(all.max, all.min + (regular ? 0 : MOST_LENGTHS - 1));
  uc_move_room(repair, repair->order[0]);
  const UcPose *poses = uc_deduce_layout(repair, regular, step_limit);
  repair->lengths = all;
  for (int i = 0; poses && i < count; i++) uc_pose_room(repair, repair->order[i], &poses[repair->order[i]]);
  for (int room = 0; poses && room < count; room++) uc_review_room(repair, room, false);
  return poses;
}

static bool pose_one_by_one(UcRepair *repair, int64_t step_limit) {
  if (repair->plan->flat && !repair->plan->on_grid) uc_spread_draft(repair);
  for (int i = 0; i < repair->plan->room_count; i++) {
    if (repair->search->steps >= step_limit) return false;
    uc_move_room(repair, repair->order[i]);
    uc_review_room(repair, repair->order[i], false);
  }
  return true;
}

bool uc_repair_layout(UcSearch *search, int round, int64_t step_limit) {
  enum { STEPS_PER_ROOM = 3000, MOVES_PER_ROOM = 60 };
  UcArena *arena = &search->arena->context->snapshots;
  UcArenaMark mark = uc_arena_mark(arena);
  UcRepair repair = start_repair(search, arena);
  int64_t count = search->plan->room_count;
  uc_draft_layout(&repair);
  if (search->plan->pin_count > 1 && !search->plan->in_frame && round % 2 == 0) centre_window(&repair);
  order_arrivals(&repair);
  // Later tries are longer. Where deduction suits, it has three tries in four, and the second of those is regular.
  int64_t patience = count * (4 + round) / 4, turn_end = search->steps + patience * STEPS_PER_ROOM * (1 + count / 128);
  bool posed = round % 4 < 3 && suits_deduction(&repair)
                   ? pose_by_deduction(&repair, round % 4 == 1, turn_end < step_limit ? turn_end : step_limit)
                   : pose_one_by_one(&repair, step_limit);
  if (posed) mend_faults(&repair, patience * MOVES_PER_ROOM, step_limit);
  bool solved = posed && !repair.troubled.count && uc_adopt_layout(&repair);
  uc_arena_rewind(arena, mark);
  return solved;
}
