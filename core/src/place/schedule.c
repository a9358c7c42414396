#include "place/schedule.h"
#include "place/tune.h"

enum { LONG_GRAPH_ROOMS = 64, SPINE_WEIGHT = 24 };

static int farthest_room(UcArena *scratch, const UcPlan *plan, int from, int *distance) {
  UcInts order;
  const int *depths = uc_depths(scratch, &plan->adjacency, from, &order);
  *distance = depths[order.items[order.count - 1]];
  return order.items[order.count - 1];
}

/** Whether the graph is a long way with side rooms, which would be far wider than it need be if it grew outward. */
static bool is_long(const UcPlan *plan, int depth) {
  return plan->room_count > LONG_GRAPH_ROOMS && (int64_t)depth * depth > (int64_t)T(longk, 8) * plan->room_count;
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
  if (plan->from_start) {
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

typedef struct Sorter {
  int *weights, *waves; // by block
  int *counts, *spare;
} Sorter;

/** A stable counting sort, for keys from 0 to `most`. */
static void sort_by(const Sorter *sorter, int *blocks, int count, const int *keys, int most) {
  for (int key = 0; key <= most + 1; key++) {
    sorter->counts[key] = 0;
  }
  for (int i = 0; i < count; i++) {
    sorter->counts[keys[sorter->spare[i] = blocks[i]] + 1]++;
  }
  for (int key = 0; key < most; key++) {
    sorter->counts[key + 1] += sorter->counts[key];
  }
  for (int i = 0; i < count; i++) {
    blocks[sorter->counts[keys[sorter->spare[i]]]++] = sorter->spare[i];
  }
}

/** Breadth first, heavier blocks before lighter ones. Plain trees can bend around anything, so they lag behind. */
static int *order_blocks(UcArena *scratch, const UcPlan *plan, const UcSchedule *schedule) {
  int lag = T(lag, 2);
  const UcBlocks *blocks = &schedule->blocks;
  int count = blocks->count, most = plan->room_count + lag;
  int *order = UC_NEW_RAW(scratch, int, count);
  Sorter sorter = {UC_NEW(scratch, int, 4 * most + 2), NULL, NULL, NULL};
  sorter.waves = sorter.weights + most;
  sorter.spare = sorter.waves + most;
  sorter.counts = sorter.spare + most;
  bool *leads_to_loop = UC_NEW(scratch, bool, count);
  for (int block = 0; block < count; block++) {
    int parent = blocks->home[blocks->entry[block]];
    leads_to_loop[block] |= uc_block_size(schedule, block) > 1;
    if (parent >= 0) {
      leads_to_loop[parent] |= leads_to_loop[block];
    }
    sorter.weights[block] = plan->room_count;
    for (int i = blocks->first[block]; i < blocks->first[block + 1]; i++) {
      sorter.weights[block] -= schedule->guides[blocks->members[i]].weight;
    }
    order[block] = block;
  }
  for (int block = count - 1; block >= 0; block--) {
    int parent = blocks->home[blocks->entry[block]];
    bool leaves_loops = !leads_to_loop[block] && (parent < 0 || leads_to_loop[parent]);
    sorter.waves[block] = (parent < 0 ? 0 : sorter.waves[parent] + 1) + (leaves_loops ? lag : 0);
  }
  sort_by(&sorter, order, count, sorter.weights, most);
  sort_by(&sorter, order, count, sorter.waves, most);
  return order;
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

UcSchedule uc_schedule(UcArena *arena, const UcPlan *plan, int root, UcRandom *random, int whim) {
  UcArena *scratch = &arena->context->scratch;
  UcSchedule schedule = {.blocks = find_blocks(arena, plan, &root)};
  schedule.block_position = UC_NEW_RAW(arena, int, schedule.blocks.count);
  schedule.order = UC_NEW_RAW(arena, int, plan->room_count);
  schedule.guides = UC_NEW_RAW(arena, UcGuide, plan->room_count);
  schedule.ranks = uc_new_ints(arena, 2 * plan->graph.edge_count, -1);
  const int *weights = weigh(scratch, plan, &schedule.blocks);
  int position = 0;
  for (int room = 0; room < plan->room_count; room++) {
    schedule.guides[room] = (UcGuide){.position = UC_NO_MAX, .up = -1, .block = schedule.blocks.home[room],
                                      .weight = weights[room], .target = -1, .ranked_by = -1};
    if (schedule.blocks.home[room] < 0) {
      schedule.guides[room].position = position;
      schedule.order[position++] = room;
    }
  }
  mark_spine(scratch, plan, &schedule, root);
  const int *order = order_blocks(scratch, plan, &schedule);
  for (int i = 0; i < schedule.blocks.count; i++) {
    schedule.block_position[order[i]] = position;
    position += uc_block_size(&schedule, order[i]);
    uc_plan_block(scratch, plan, &schedule, order[i], random, whim);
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
