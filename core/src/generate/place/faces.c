// Chooses a flat drawing for a block's loops. In a random one, rooms that lead on to many others often end up inside a
// loop, where there is no space for those.
#include "generate/place/block.h"

enum { MOST_RANKED_LINKS = 12, DRAWINGS = 32, DRAWINGS_IN_SEARCH = 6, MOST_ROOMS_REDRAWN = 200, ONE_UNDRAWN_IN = 9 };
// For rating an outer face.
enum { HEAVY = 30, HARM_INSIDE = 4, HARM_PER_ROOM = 21, MERIT_PER_LINK = 3 };

typedef struct Drawing {
  int *after;   // by half: the next one clockwise
  int *face_of; // by half: the face on its left
  int face_count, outer, cost;
} Drawing;

/** Any flat drawing. Shuffling the edges and the first vertex varies which. */
static Drawing any_drawing(const UcBlockGraph *block, UcRandom *random) {
  const UcGraph *graph = &block->graph;
  int halves = 2 * graph->edge_count, shift = uc_random_below(random, graph->vertex_count);
  int *order = UC_NEW_RAW(block->arena, int, graph->edge_count + halves), *ends = order + graph->edge_count;
  for (int edge = 0; edge < graph->edge_count; edge++) {
    order[edge] = edge;
  }
  uc_random_shuffle(random, order, graph->edge_count);
  for (int half = 0; half < halves; half++) {
    ends[half] = (graph->ends[2 * order[half / 2] + half % 2] + shift) % graph->vertex_count;
  }
  const int *after = uc_graph_embed(block->arena, &(UcGraph){graph->vertex_count, graph->edge_count, ends});
  Drawing drawing = {.after = uc_new_ints(block->arena, 2 * halves, -1)};
  drawing.face_of = drawing.after + halves;
  for (int half = 0; half < halves; half++) {
    drawing.after[2 * order[half / 2] + half % 2] = 2 * order[after[half] / 2] + after[half] % 2;
  }
  for (int first = 0; first < halves; first++) {
    int face = drawing.face_of[first] < 0 ? drawing.face_count++ : -1;
    for (int half = first; drawing.face_of[half] < 0; half = drawing.after[half ^ 1]) {
      drawing.face_of[half] = face;
    }
  }
  return drawing;
}

/** The rooms outside the block that hang from a vertex. */
static int load_on(const UcBlockGraph *block, int vertex) {
  const UcGuide *guides = block->schedule->guides;
  int load = vertex ? guides[block->rooms[vertex]].weight - 1 : block->plan->room_count - 1;
  for (int other = 1; !vertex && other < block->graph.vertex_count; other++) {
    load -= guides[block->rooms[other]].weight;
  }
  return load;
}

/** The best outer face is long, and has on it all that could not be fitted inside a loop. */
static void choose_outer_face(const UcBlockGraph *block, Drawing *drawing, UcRandom *random, int randomness) {
  const UcGraph *graph = &block->graph;
  int *lengths = UC_NEW(block->arena, int, 2 * drawing->face_count + graph->vertex_count);
  int *merits = lengths + drawing->face_count, *longest = merits + drawing->face_count;
  for (int half = 0; half < 2 * graph->edge_count; half++) {
    lengths[drawing->face_of[half]]++;
  }
  for (int half = 0; half < 2 * graph->edge_count; half++) {
    longest[graph->ends[half]] = uc_max(longest[graph->ends[half]], lengths[drawing->face_of[half]]);
  }
  int total = 0;
  bool entry_is_first = block->schedule->guides[block->rooms[0]].block < 0;
  for (int vertex = 0; vertex < graph->vertex_count; vertex++) {
    // A ring of n rooms has space for about (n / 4 - 1) squared inside.
    int load = uc_min(load_on(block, vertex), HEAVY), across = uc_clamp(longest[vertex] - 4, 0, HEAVY);
    int harm = load ? HARM_INSIDE + HARM_PER_ROOM * load * 16 / (16 + across * across) : 0;
    total += longest[vertex] = vertex || entry_is_first ? harm : UC_NO_MAX / 2;
  }
  for (int half = 0; half < 2 * graph->edge_count; half++) {
    merits[drawing->face_of[half]] += longest[graph->ends[half]] + MERIT_PER_LINK;
  }
  drawing->cost = INT32_MAX;
  for (int face = 0; face < drawing->face_count; face++) {
    int cost = total - merits[face] + uc_random_below(random, 1 + randomness);
    if (cost < drawing->cost) {
      drawing->cost = cost;
      drawing->outer = face;
    }
  }
}

/** Numbers a room's links clockwise from the outside. Its other branches share the last rank; a lone room may go
 * anywhere. */
static void rank_links(const UcBlockGraph *block, const Drawing *drawing, int some_half) {
  const UcPlan *plan = block->plan;
  UcSchedule *schedule = block->schedule;
  int room = block->rooms[block->graph.ends[some_half]];
  if (schedule->guides[room].ranked_by >= 0 || uc_degree(&plan->adjacency, room) > MOST_RANKED_LINKS ||
      uc_degree(&plan->adjacency, room) < 3) {
    return;
  }
  schedule->guides[room].ranked_by = block->block;
  int first = some_half, rank = 0;
  do {
    first = drawing->after[first];
  } while (first != some_half && drawing->face_of[first] != drawing->outer);
  UC_FOR_LINKS(plan, room, at) {
    bool leaf = uc_degree(&plan->adjacency, plan->adjacency.rooms[at]) == 1;
    schedule->ranks[at] = drawing->face_of[first] == drawing->outer && !leaf ? MOST_RANKED_LINKS : -1;
  }
  for (int half = first; !rank || half != first; half = drawing->after[half]) {
    schedule->ranks[block->slots[half]] = rank++;
  }
}

static int merged_face(int *merged, int face) {
  while (merged[face] != face) {
    face = merged[face] = merged[merged[face]];
  }
  return face;
}

/** Takes the ears away, last first: an ear bulges to the side that is then part of the outside. */
static void find_bulges(const UcBlockGraph *block, const Drawing *drawing, const int *ear_of, int *sides) {
  int *merged = UC_NEW_RAW(block->arena, int, drawing->face_count + block->graph.edge_count);
  int *next_edge = merged + drawing->face_count, *first_edge = uc_new_ints(block->arena, block->ears.count, -1);
  for (int face = 0; face < drawing->face_count; face++) {
    merged[face] = face;
  }
  for (int edge = 0; edge < block->graph.edge_count; edge++) {
    next_edge[edge] = first_edge[ear_of[edge]];
    first_edge[ear_of[edge]] = edge;
  }
  for (int ear = block->ears.count - 1; ear >= 0; ear--) {
    int half = block->ears.items[ear], outside = merged_face(merged, drawing->outer);
    sides[ear] = (merged_face(merged, drawing->face_of[half]) == outside) -
                 (merged_face(merged, drawing->face_of[half ^ 1]) == outside);
    for (int edge = first_edge[ear]; edge >= 0; edge = next_edge[edge]) {
      int left = merged_face(merged, drawing->face_of[2 * (size_t)edge]);
      merged[left] = merged_face(merged, drawing->face_of[2 * edge + 1]);
    }
  }
}

void uc_draw_block(const UcBlockGraph *block, const int *ear_of, int *sides, UcRandom *random, int randomness) {
  const UcPlan *plan = block->plan;
  const UcGraph *graph = &block->graph;
  if (plan->on_grid) return;
  for (int vertex = 0; vertex < graph->vertex_count; vertex++) {
    UcGuide *guide = &block->schedule->guides[block->rooms[vertex]];
    if (guide->ranked_by == block->block) {
      guide->ranked_by = -1;
      UC_FOR_LINKS(plan, block->rooms[vertex], at) {
        block->schedule->ranks[at] = -1;
      }
    }
  }
  // Several pins have settled the drawing already, and now and then a search with no drawing finds what none allows.
  if (!plan->flat || (plan->pin_count > 1 && plan->rooms[block->rooms[0]].pinned) ||
      (randomness && !uc_random_below(random, ONE_UNDRAWN_IN))) {
    return;
  }
  int loops = graph->edge_count - graph->vertex_count + 1;
  int tries = loops < 3 || graph->vertex_count > MOST_ROOMS_REDRAWN
                  ? 1
                  : uc_min(randomness ? DRAWINGS_IN_SEARCH : DRAWINGS, 1 << uc_min(loops, 5));
  Drawing best = any_drawing(block, random);
  choose_outer_face(block, &best, random, randomness);
  for (int i = 1; i < tries; i++) {
    Drawing drawing = any_drawing(block, random);
    choose_outer_face(block, &drawing, random, randomness);
    best = drawing.cost < best.cost ? drawing : best;
  }
  for (int half = 0; half < 2 * graph->edge_count; half++) {
    rank_links(block, &best, half);
  }
  find_bulges(block, &best, ear_of, sides);
}
