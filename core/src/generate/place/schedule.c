#include "generate/place/schedule.h"

enum { LONG_GRAPH_RATIO = 21, SPINE_WEIGHT = 6 };

static int farthest_room(UcArena *scratch, const UcPlan *plan, int from, int *distance) {
  UcInts order;
  const int *depths = uc_depths(scratch, &plan->adjacency, from, &order);
  *distance = depths[order.items[order.count - 1]];
  return order.items[order.count - 1];
}

/** Whether the graph is a long way with side rooms, which would be far wider than it need be if it grew outward. */
static bool is_long(const UcPlan *plan, int depth) {
  return (int64_t)depth * depth > (int64_t)LONG_GRAPH_RATIO * plan->room_count;
}

static int *weigh(UcArena *arena, const UcPlan *plan, const UcBlocks *blocks) {
  int *weights = uc_new_ints(arena, plan->room_count, 1);
  for (int block = 0; block < blocks->count; block++) {
    for (int i = blocks->first[block]; i < blocks->first[block + 1]; i++) {
      weights[blocks->entry[block]] += weights[blocks->members[i]];
    }
  }
  return weights;
}

/** One end of a long graph; else a hub of the largest block, which is hardest to lay; else the middle of the tree. */
int uc_best_root(UcArena *scratch, const UcPlan *plan) {
  if (plan->from_start || plan->bearings) {
    return plan->start;
  }
  int length = 0;
  int end = farthest_room(scratch, plan, farthest_room(scratch, plan, plan->start, &length), &length);
  if (is_long(plan, length)) {
    return end;
  }
  UcBlocks blocks = uc_graph_blocks(scratch, &plan->graph, end);
  const int *weights = weigh(scratch, plan, &blocks);
  int root = end;
  int64_t best = 0;
  for (int room = 0; room < plan->room_count; room++) {
    int block = blocks.home[room];
    int size = block < 0 ? 0 : blocks.first[block + 1] - blocks.first[block];
    int64_t merit = size > 1 ? (int64_t)size * UC_NO_MAX + uc_degree(&plan->adjacency, room)
                             : uc_min(weights[room], plan->room_count - weights[room]);
    if (merit > best) {
      best = merit;
      root = room;
    }
  }
  return root;
}

/** All pinned rooms count as the root, so that a chain between two of them is a loop to close. */
static UcBlocks find_blocks(UcArena *arena, const UcPlan *plan, int *root) {
  UcGraph graph = plan->graph;
  if (plan->pin_count) {
    for (int room = plan->room_count - 1; room >= 0; room--) {
      *root = plan->rooms[room].pinned ? room : *root;
    }
    int *ends = UC_NEW_RAW(&arena->context->scratch, int, 2 * graph.edge_count);
    for (int half = 0; half < 2 * graph.edge_count; half++) {
      ends[half] = plan->rooms[graph.ends[half]].pinned ? *root : graph.ends[half];
    }
    graph.ends = ends;
  }
  return uc_graph_blocks(arena, &graph, *root);
}

/** A stable counting sort, for keys from 0 to `most`. */
static int *sorted_by(UcArena *arena, const int *blocks, int count, const int *keys, int most) {
  int *starts = UC_NEW(arena, int, most + 2), *sorted = UC_NEW_RAW(arena, int, count);
  for (int i = 0; i < count; i++) {
    starts[keys[blocks[i]] + 1]++;
  }
  for (int key = 0; key < most; key++) {
    starts[key + 1] += starts[key];
  }
  for (int i = 0; i < count; i++) {
    sorted[starts[keys[blocks[i]]]++] = blocks[i];
  }
  return sorted;
}

/** Breadth first, so that a retreat stays local. Blocks that lead to more rooms go first, while there is most space. */
static int *order_blocks(UcArena *scratch, const UcPlan *plan, const UcSchedule *schedule) {
  const UcBlocks *blocks = &schedule->blocks;
  int count = blocks->count;
  int *order = UC_NEW_RAW(scratch, int, 3 * count), *lightness = order + count, *waves = lightness + count;
  for (int block = count - 1; block >= 0; block--) {
    int parent = blocks->home[blocks->entry[block]];
    order[block] = block;
    waves[block] = parent < 0 ? 0 : waves[parent] + 1;
    lightness[block] = plan->room_count;
    for (int i = blocks->first[block]; i < blocks->first[block + 1]; i++) {
      lightness[block] -= schedule->guides[blocks->members[i]].weight;
    }
  }
  // A formal layout has its loops and its axis before any side room can stand in their way.
  for (int block = 0; plan->bearings && block < count; block++) {
    int parent = blocks->home[blocks->entry[block]];
    if (uc_block_size(schedule, block) > 1 || blocks->home[plan->goal] == block) waves[block] = 0;
    if (!waves[block] && parent >= 0) waves[parent] = 0;
  }
  return sorted_by(scratch, sorted_by(scratch, order, count, lightness, plan->room_count), count, waves, count);
}

static void mark_spine(UcArena *scratch, const UcPlan *plan, UcSchedule *schedule, int root) {
  int depth = 0;
  farthest_room(scratch, plan, root, &depth);
  schedule->guides[root].on_spine = is_long(plan, depth);
  for (int block = schedule->blocks.count - 1; block >= 0; block--) {
    const UcGuide *entry = &schedule->guides[schedule->blocks.entry[block]];
    for (int i = schedule->blocks.first[block]; i < schedule->blocks.first[block + 1]; i++) {
      UcGuide *guide = &schedule->guides[schedule->blocks.members[i]];
      guide->on_spine = entry->on_spine && 2 * guide->weight > entry->weight && guide->weight > SPINE_WEIGHT;
    }
  }
}

static void rank_by_grid(const UcPlan *plan, UcSchedule *schedule) {
  for (int room = 0; room < plan->room_count; room++) {
    schedule->guides[room].ranked_by = 0;
    UC_FOR_LINKS(plan, room, at) {
      UcCell way = uc_cell_sub(plan->rooms[plan->adjacency.rooms[at]].grid, plan->rooms[room].grid);
      schedule->ranks[at] = way.x ? UC_SOUTH - way.x : UC_EAST + way.y;
    }
  }
}

UcSchedule uc_schedule(UcArena *arena, const UcPlan *plan, int root, UcRandom *random, int randomness) {
  UcArena *scratch = &arena->context->scratch;
  UcSchedule schedule = {.blocks = find_blocks(arena, plan, &root)};
  schedule.block_position = UC_NEW_RAW(arena, int, schedule.blocks.count);
  schedule.order = UC_NEW_RAW(arena, int, plan->room_count);
  schedule.guides = UC_NEW_RAW(arena, UcGuide, plan->room_count);
  schedule.ranks = uc_new_ints(arena, 2 * plan->graph.edge_count, -1);
  const int *weights = weigh(scratch, plan, &schedule.blocks);
  int position = 0;
  for (int room = 0; room < plan->room_count; room++) {
    schedule.guides[room] = (UcGuide){.position = UC_NO_MAX,
                                      .up = -1,
                                      .block = schedule.blocks.home[room],
                                      .weight = weights[room],
                                      .target = -1,
                                      .ranked_by = -1};
    if (schedule.blocks.home[room] < 0) {
      schedule.guides[room].position = position;
      schedule.order[position++] = room;
    }
  }
  mark_spine(scratch, plan, &schedule, root);
  if (plan->on_grid) rank_by_grid(plan, &schedule);
  const int *order = order_blocks(scratch, plan, &schedule);
  for (int i = 0; i < schedule.blocks.count; i++) {
    schedule.block_position[order[i]] = position;
    position += uc_block_size(&schedule, order[i]);
    uc_plan_block(scratch, plan, &schedule, order[i], random, randomness);
  }
  return schedule;
}

UcSchedule uc_schedule_copy(UcArena *arena, const UcPlan *plan) {
  UcSchedule copy = plan->schedule;
  copy.order = UC_COPY(arena, copy.order, plan->room_count);
  copy.guides = UC_COPY(arena, copy.guides, plan->room_count);
  copy.ranks = UC_COPY(arena, copy.ranks, 2 * plan->graph.edge_count);
  return copy;
}
