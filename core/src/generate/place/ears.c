// A block is built ear by ear, always the shortest chain that leaves what is placed and comes back to it.
#include "base/allowance.h"
#include "generate/place/block.h"
#include "generate/place/schedule.h"

/** The members' `position` holds their vertex while the block is planned. The edges are shuffled to break ties. */
static UcBlockGraph extract(UcBlockGraph block, UcRandom *random) {
  const UcPlan *plan = block.plan;
  const UcBlocks *blocks = &block.schedule->blocks;
  UcGuide *guides = block.schedule->guides;
  int count = uc_block_size(block.schedule, block.block) + 1;
  block.rooms = UC_NEW_RAW(block.arena, int, count);
  block.rooms[0] = blocks->entry[block.block];
  for (int vertex = 1; vertex < count; vertex++) {
    block.rooms[vertex] = blocks->members[blocks->first[block.block] + vertex - 1];
    guides[block.rooms[vertex]].position = vertex;
  }
  UcInts slots = {0};
  for (int vertex = 1; vertex < count; vertex++) {
    UC_FOR_LINKS(plan, block.rooms[vertex], at) {
      int other = plan->adjacency.rooms[at];
      if (guides[other].block == block.block ? guides[other].position < vertex
                                             : other == block.rooms[0] || plan->rooms[other].pinned) {
        UC_PUSH(block.arena, slots, at);
      }
    }
  }
  uc_random_shuffle(random, slots.items, slots.count);
  int *ends = UC_NEW_RAW(block.arena, int, 2 * slots.count);
  block.slots = UC_NEW_RAW(block.arena, int, 2 * slots.count);
  for (int half = 0; half < 2 * slots.count; half++) {
    block.slots[half] = half % 2 ? uc_slot_back(plan, slots.items[half / 2]) : slots.items[half / 2];
    const UcGuide *far = &guides[plan->adjacency.rooms[block.slots[half]]];
    ends[half ^ 1] = far->block == block.block ? far->position : 0;
  }
  block.graph = (UcGraph){count, slots.count, ends};
  return block;
}

typedef struct EarFinder {
  UcBlockGraph *block;
  UcHalves halves;
  int *sequence; // the vertices in the order of placing
  int placed_count, first_open;
  int *seen_in, *arrival, *source, *queue; // by vertex, for the current search
  int *ear_of;                             // by edge
} EarFinder;

enum { PLACED = UC_NO_MAX };

/** Spreads from all placed vertices at once, and gives the half on which two different ways out first meet. */
static int find_meeting(EarFinder *finder, int search) {
  const int *ends = finder->block->graph.ends;
  int count = 0;
  for (int i = finder->first_open; i < finder->placed_count; i++) {
    uc_charge(finder->block->arena->context,
              6 * (int64_t)uc_degree(&finder->block->plan->adjacency, finder->block->rooms[finder->sequence[i]]));
    for (int half = finder->halves.first[finder->sequence[i]]; half >= 0; half = finder->halves.next[half]) {
      int next = ends[half ^ 1];
      if (finder->seen_in[next] == search) {
        return half;
      }
      if (finder->seen_in[next] != PLACED) {
        finder->seen_in[next] = search;
        finder->arrival[next] = finder->source[next] = half;
        finder->queue[count++] = next;
      }
    }
    finder->first_open += !count;
  }
  for (int i = 0; i < count; i++) {
    int vertex = finder->queue[i];
    uc_charge(finder->block->arena->context,
              8 * (int64_t)uc_degree(&finder->block->plan->adjacency, finder->block->rooms[vertex]));
    for (int half = finder->halves.first[vertex]; half >= 0; half = finder->halves.next[half]) {
      int next = ends[half ^ 1];
      if (finder->seen_in[next] == search && finder->source[next] != finder->source[vertex]) {
        return half;
      }
      if (finder->seen_in[next] < search) {
        finder->seen_in[next] = search;
        finder->arrival[next] = half;
        finder->source[next] = finder->source[vertex];
        finder->queue[count++] = next;
      }
    }
  }
  return -1;
}

/** The halves of the ear through a meeting, from one placed vertex to another, in the finder's queue. */
static int trace_ear(EarFinder *finder, int meeting) {
  const int *ends = finder->block->graph.ends;
  int length = 1;
  for (int at = ends[meeting]; finder->seen_in[at] != PLACED; at = ends[finder->arrival[at]]) {
    length++;
  }
  for (int i = length - 1, half = meeting; i >= 0; i--) {
    finder->queue[i] = half;
    half = i ? finder->arrival[ends[half]] : half;
  }
  for (int at = ends[meeting ^ 1]; finder->seen_in[at] != PLACED; at = ends[finder->arrival[at]]) {
    finder->queue[length++] = finder->arrival[at] ^ 1;
  }
  return length;
}

/** Puts a vertex next in the order, and gives its room. */
static int list_vertex(EarFinder *finder, int vertex, int up) {
  UcBlockGraph *block = finder->block;
  int room = block->rooms[vertex];
  UcGuide *guide = &block->schedule->guides[room];
  guide->position = block->schedule->block_position[block->block] + finder->placed_count - 1;
  guide->up = up;
  block->schedule->order[guide->position] = room;
  finder->sequence[finder->placed_count++] = vertex;
  finder->seen_in[vertex] = PLACED;
  finder->source[vertex] = block->ears.count;
  return room;
}

static void add_ear(EarFinder *finder, const int *halves, int length) {
  UcBlockGraph *block = finder->block;
  const UcPlan *plan = block->plan;
  UcGuide *guides = block->schedule->guides;
  int from = plan->adjacency.rooms[block->slots[halves[0] ^ 1]];
  int target = plan->adjacency.rooms[block->slots[halves[length - 1]]];
  int up = guides[from].position > guides[target].position ? from : target;
  for (int i = 0; i < length - 1; i++) {
    up = list_vertex(finder, block->graph.ends[halves[i] ^ 1], up);
  }
  int length_left = plan->rooms[target].stride / 2, reach = 1 + plan->recipe->layout.corridor.max, rise = 0;
  for (int i = length - 2; i >= 0; i--) {
    int room = block->rooms[block->graph.ends[halves[i] ^ 1]];
    guides[room].target = target;
    guides[room].links_left = length - 1 - i;
    guides[room].length_left = length_left + plan->rooms[room].stride / 2;
    guides[room].reach = reach;
    guides[room].rise_left = rise;
    length_left += plan->rooms[room].stride;
    reach += plan->rooms[room].span;
    rise += plan->rooms[room].rise;
  }
  for (int i = 0; i < length; i++) {
    finder->ear_of[halves[i] / 2] = block->ears.count;
  }
  UC_PUSH(block->arena, block->ears, halves[0]);
}

static void reverse_halves(int *halves, int length) {
  for (int i = 0, j = length - 1; i <= j; i++, j--) {
    int first = halves[i];
    halves[i] = halves[j] ^ 1;
    halves[j] = first ^ 1;
  }
}

/** The rooms of an axis need no ear: they stand in a row, and the ears of a formal layout reach from one to another. */
static void follow_axis(EarFinder *finder) {
  UcBlockGraph *block = finder->block;
  const UcBearing *bearings = block->plan->bearings;
  for (int i = 0; i < finder->placed_count; i++) {
    int from = block->rooms[finder->sequence[i]];
    for (int half = finder->halves.first[finder->sequence[i]]; half >= 0; half = finder->halves.next[half]) {
      int vertex = block->graph.ends[half ^ 1], room = block->rooms[vertex];
      if (finder->seen_in[vertex] == PLACED || bearings[room].twin != room || bearings[room].hub != bearings[from].hub)
        continue;
      list_vertex(finder, vertex, from);
      block->schedule->guides[room].target = -1;
    }
  }
}

static void plan_loops(UcBlockGraph *block, UcRandom *random, int randomness) {
  int count = block->graph.vertex_count;
  EarFinder finder = {.block = block, .halves = uc_graph_halves(block->arena, &block->graph), .placed_count = 1};
  finder.sequence = UC_NEW(block->arena, int, 5 * count + 1);
  finder.seen_in = finder.sequence + count;
  finder.arrival = finder.seen_in + count;
  finder.source = finder.arrival + count;
  finder.queue = finder.source + count;
  finder.ear_of = uc_new_ints(block->arena, block->graph.edge_count, -1);
  finder.seen_in[0] = PLACED;
  if (block->plan->bearings && block->plan->recipe->layout.symmetry && !block->plan->pin_count) follow_axis(&finder);
  for (int search = 1; finder.placed_count < count; search++) {
    int length = trace_ear(&finder, find_meeting(&finder, search));
    // An ear's last room must meet two placed rooms exactly, so end with the room that has fewer links.
    int first = uc_degree(&block->plan->adjacency, block->rooms[block->graph.ends[finder.queue[1]]]);
    int last = uc_degree(&block->plan->adjacency, block->rooms[block->graph.ends[finder.queue[length - 1]]]);
    if (randomness || first == last ? uc_random_below(random, 2) : first < last) {
      reverse_halves(finder.queue, length);
    }
    add_ear(&finder, finder.queue, length);
  }
  if (block->plan->bearings) return; // its twins and its axis leave no choice of a drawing
  // A link that is in no ear is made with the later of its rooms.
  for (int edge = 0; edge < block->graph.edge_count; edge++) {
    const int *ends = &block->graph.ends[2 * (size_t)edge];
    finder.ear_of[edge] =
        finder.ear_of[edge] < 0 ? uc_max(finder.source[ends[0]], finder.source[ends[1]]) : finder.ear_of[edge];
  }
  int *sides = UC_NEW(block->arena, int, block->ears.count);
  uc_draw_block(block, finder.ear_of, sides, random, randomness);
  for (int vertex = 1; vertex < count; vertex++) {
    block->schedule->guides[block->rooms[vertex]].bulge = sides[finder.source[vertex]];
  }
}

void uc_plan_block(UcArena *scratch, const UcPlan *plan, UcSchedule *schedule, int block, UcRandom *random,
                   int randomness) {
  if (uc_block_size(schedule, block) == 1) {
    int room = schedule->blocks.members[schedule->blocks.first[block]];
    schedule->order[schedule->guides[room].position = schedule->block_position[block]] = room;
    schedule->guides[room].up = schedule->blocks.entry[block];
    return;
  }
  UcArenaMark mark = uc_arena_mark(scratch);
  UcBlockGraph graph =
      extract((UcBlockGraph){.arena = scratch, .plan = plan, .schedule = schedule, .block = block}, random);
  plan_loops(&graph, random, randomness);
  uc_arena_rewind(scratch, mark);
}
