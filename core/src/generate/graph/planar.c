// The left-right planarity test of de Fraysseix and Rosenstiehl, as Brandes describes it: three depth-first searches.
#include "generate/graph/graph.h"

#include "base/geometry.h"

enum { NONE = -1, LEFT = 0, RIGHT = 1 };

typedef struct Edge {
  int half; // the one that leaves its tail, once it has a direction
  int low, second_low, nesting;
  int next;     // among its tail's edges, by nesting
  int low_edge; // the back edge that reaches `low`
  int stack_bottom;
  int reference; // the edge that its side is relative to
  bool flipped;
} Edge;

typedef struct Vertex {
  int height, parent_edge;
  int first_edge, cursor;
  int anchors[2]; // the halves beside which back edges arrive, left and right
} Vertex;

/** Back edges that must share a side, from the lowest return to the highest. */
typedef struct Interval {
  int low, high;
} Interval;

/** Two intervals that must lie on opposite sides. */
typedef struct Conflict {
  Interval sides[2];
} Conflict;

typedef struct Test {
  UcArena *arena;
  const UcGraph *graph;
  Edge *edges; // edges[NONE] exists, so that writes to a missing edge need no test
  Vertex *vertices;
  Conflict *stack;
  int stack_count;
  int *after, *before; // around each vertex, by half
} Test;

static int tail_of(const Test *test, int edge) {
  return test->graph->ends[test->edges[edge].half];
}
static int edge_head(const Test *test, int edge) {
  return test->graph->ends[test->edges[edge].half ^ 1];
}

static void pass_lows_up(Test *test, int index) {
  Edge *edge = &test->edges[index];
  const Vertex *tail = &test->vertices[tail_of(test, index)];
  Edge *parent = &test->edges[tail->parent_edge];
  edge->nesting = 2 * edge->low + (edge->second_low < tail->height);
  if (edge->low < parent->low) {
    parent->second_low = uc_min(parent->low, edge->second_low);
    parent->low = edge->low;
  } else {
    parent->second_low = uc_min(parent->second_low, edge->low > parent->low ? edge->low : edge->second_low);
  }
}

static void orient(Test *test, const UcHalves *halves, int root) {
  test->vertices[root].height = 0;
  for (int at = root; at != root || halves->first[at] >= 0;) {
    const Vertex *vertex = &test->vertices[at];
    int half = halves->first[at];
    if (half < 0) {
      pass_lows_up(test, vertex->parent_edge);
      at = tail_of(test, vertex->parent_edge);
      continue;
    }
    halves->first[at] = halves->next[half];
    Edge *edge = &test->edges[half / 2];
    Vertex *head = &test->vertices[test->graph->ends[half ^ 1]];
    if (edge->half != NONE) {
      continue;
    }
    edge->half = half;
    edge->low = edge->second_low = vertex->height;
    if (head->height == NONE) {
      head->parent_edge = half / 2;
      head->height = vertex->height + 1;
      at = test->graph->ends[half ^ 1];
    } else {
      edge->low = head->height;
      pass_lows_up(test, half / 2);
    }
  }
}

static void sort_by_nesting(Test *test) {
  int middle = 2 * test->graph->vertex_count + 1;
  int *buckets = uc_new_ints(test->arena, 2 * middle + 1, NONE);
  for (int i = 0; i < test->graph->edge_count; i++) {
    test->edges[i].next = buckets[middle + test->edges[i].nesting];
    buckets[middle + test->edges[i].nesting] = i;
  }
  for (int i = 0; i < test->graph->vertex_count; i++) {
    test->vertices[i].first_edge = test->vertices[i].cursor = NONE;
  }
  for (int bucket = 2 * middle; bucket >= 0; bucket--) {
    for (int edge = buckets[bucket]; edge != NONE;) {
      int next = test->edges[edge].next;
      Vertex *tail = &test->vertices[tail_of(test, edge)];
      test->edges[edge].next = tail->first_edge;
      tail->first_edge = tail->cursor = edge;
      edge = next;
    }
  }
}

static bool is_empty(Interval interval) {
  return interval.low == NONE && interval.high == NONE;
}

static bool conflicts(const Test *test, Interval interval, int edge) {
  return interval.high != NONE && test->edges[interval.high].low > test->edges[edge].low;
}

static void merge_below(Test *test, Interval *interval, Interval lower) {
  if (is_empty(*interval)) {
    interval->high = lower.high;
  } else {
    test->edges[interval->low].reference = lower.high;
  }
  interval->low = lower.low == NONE ? interval->low : lower.low;
}

static bool add_constraints(Test *test, int edge, int parent) {
  Conflict merged = {{{NONE, NONE}, {NONE, NONE}}};
  do {
    const Interval *sides = test->stack[--test->stack_count].sides;
    int side = is_empty(sides[LEFT]) ? RIGHT : LEFT;
    if (!is_empty(sides[!side])) {
      return false;
    }
    if (test->edges[sides[side].low].low > test->edges[parent].low) {
      merge_below(test, &merged.sides[RIGHT], sides[side]);
    } else {
      test->edges[sides[side].low].reference = test->edges[parent].low_edge;
    }
  } while (test->stack_count > test->edges[edge].stack_bottom);
  for (; test->stack_count; test->stack_count--) {
    const Interval *sides = test->stack[test->stack_count - 1].sides;
    int side = conflicts(test, sides[RIGHT], edge) ? RIGHT : LEFT;
    if (!conflicts(test, sides[side], edge)) {
      break;
    }
    if (conflicts(test, sides[!side], edge)) {
      return false;
    }
    merge_below(test, &merged.sides[RIGHT], sides[!side]);
    merge_below(test, &merged.sides[LEFT], sides[side]);
  }
  if (!is_empty(merged.sides[LEFT]) || !is_empty(merged.sides[RIGHT])) {
    test->stack[test->stack_count++] = merged;
  }
  return true;
}

static int lowest_return(const Test *test, const Conflict *conflict) {
  int lowest = INT32_MAX;
  for (int side = LEFT; side <= RIGHT; side++) {
    lowest = is_empty(conflict->sides[side]) ? lowest : uc_min(lowest, test->edges[conflict->sides[side].low].low);
  }
  return lowest;
}

/** On going back over a tree edge, drops the back edges that end at its tail. */
static void trim_back_edges(Test *test, int edge) {
  int tail = tail_of(test, edge), height = test->vertices[tail].height;
  while (test->stack_count && lowest_return(test, &test->stack[test->stack_count - 1]) == height) {
    test->edges[test->stack[--test->stack_count].sides[LEFT].low].flipped = true;
  }
  if (!test->stack_count) {
    return;
  }
  Interval *sides = test->stack[test->stack_count - 1].sides;
  for (int side = LEFT; side <= RIGHT; side++) {
    while (sides[side].high != NONE && edge_head(test, sides[side].high) == tail) {
      sides[side].high = test->edges[sides[side].high].reference;
    }
    if (sides[side].high == NONE && sides[side].low != NONE) {
      test->edges[sides[side].low].reference = sides[!side].low;
      test->edges[sides[side].low].flipped = true;
      sides[side].low = NONE;
    }
  }
  if (test->edges[edge].low < height) {
    int left = sides[LEFT].high, right = sides[RIGHT].high;
    test->edges[edge].reference =
        left != NONE && (right == NONE || test->edges[left].low > test->edges[right].low) ? left : right;
  }
}

static bool choose_sides(Test *test, int root) {
  for (int at = root; at != root || test->vertices[at].cursor != NONE;) {
    int edge = test->vertices[at].cursor;
    if (edge == NONE) {
      edge = test->vertices[at].parent_edge;
      trim_back_edges(test, edge);
      at = tail_of(test, edge);
    } else {
      test->vertices[at].cursor = test->edges[edge].next;
      test->edges[edge].stack_bottom = test->stack_count;
      if (test->vertices[edge_head(test, edge)].parent_edge == edge) {
        at = edge_head(test, edge);
        continue;
      }
      test->edges[edge].low_edge = edge;
      test->stack[test->stack_count++] = (Conflict){{{NONE, NONE}, {edge, edge}}};
    }
    const Vertex *vertex = &test->vertices[at];
    if (test->edges[edge].low >= vertex->height) {
      continue;
    }
    if (edge == vertex->first_edge) {
      test->edges[vertex->parent_edge].low_edge = test->edges[edge].low_edge;
    } else if (!add_constraints(test, edge, vertex->parent_edge)) {
      return false;
    }
  }
  return true;
}

static void resolve_sides(Test *test) {
  int *chain = UC_NEW_RAW(test->arena, int, test->graph->edge_count);
  for (int i = 0; i < test->graph->edge_count; i++) {
    int length = 0;
    for (int edge = i; test->edges[edge].reference != NONE; edge = test->edges[edge].reference) {
      chain[length++] = edge;
    }
    while (length--) {
      Edge *edge = &test->edges[chain[length]];
      edge->flipped ^= test->edges[edge->reference].flipped;
      edge->reference = NONE;
    }
    test->edges[i].nesting *= test->edges[i].flipped ? -1 : 1;
  }
}

static void insert_before(Test *test, int half, int anchor) {
  int previous = anchor == NONE ? half : test->before[anchor];
  anchor = anchor == NONE ? half : anchor;
  test->before[half] = previous;
  test->after[half] = anchor;
  test->after[previous] = test->before[anchor] = half;
}

static void draw(Test *test, int root) {
  for (int at = root; at != root || test->vertices[at].cursor != NONE;) {
    Vertex *vertex = &test->vertices[at];
    if (vertex->cursor == NONE) {
      at = tail_of(test, vertex->parent_edge);
      continue;
    }
    int index = vertex->cursor;
    const Edge *edge = &test->edges[index];
    Vertex *head = &test->vertices[edge_head(test, index)];
    vertex->cursor = edge->next;
    if (head->parent_edge == index) {
      insert_before(test, edge->half ^ 1, head->first_edge == NONE ? NONE : test->edges[head->first_edge].half);
      vertex->anchors[LEFT] = vertex->anchors[RIGHT] = edge->half;
      at = edge_head(test, index);
    } else if (edge->flipped) {
      insert_before(test, edge->half ^ 1, head->anchors[LEFT]);
      head->anchors[LEFT] = edge->half ^ 1;
    } else {
      insert_before(test, edge->half ^ 1, test->after[head->anchors[RIGHT]]);
    }
  }
}

static int *draw_all(Test *test) {
  const UcGraph *graph = test->graph;
  resolve_sides(test);
  sort_by_nesting(test);
  test->after = UC_NEW_RAW(test->arena, int, 4 * graph->edge_count);
  test->before = test->after + 2 * (size_t)graph->edge_count;
  for (int i = 0; i < graph->vertex_count; i++) {
    int first = test->vertices[i].first_edge;
    for (int edge = first; edge != NONE; edge = test->edges[edge].next) {
      insert_before(test, test->edges[edge].half, edge == first ? NONE : test->edges[first].half);
    }
  }
  for (int i = 0; i < graph->vertex_count; i++) {
    if (!test->vertices[i].height) {
      draw(test, i);
    }
  }
  return test->after;
}

int *uc_graph_embed(UcArena *arena, const UcGraph *graph) {
  Test test = {.arena = arena, .graph = graph};
  test.edges = UC_NEW_RAW(arena, Edge, graph->edge_count + 1) + 1;
  test.vertices = UC_NEW_RAW(arena, Vertex, graph->vertex_count);
  test.stack = UC_NEW_RAW(arena, Conflict, graph->edge_count);
  for (int i = NONE; i < graph->edge_count; i++) {
    test.edges[i] = (Edge){.half = NONE, .low_edge = NONE, .reference = NONE};
  }
  for (int i = 0; i < graph->vertex_count; i++) {
    test.vertices[i] = (Vertex){.height = NONE, .parent_edge = NONE};
  }
  UcHalves halves = uc_graph_halves(arena, graph);
  for (int i = 0; i < graph->vertex_count; i++) {
    if (test.vertices[i].height == NONE) {
      orient(&test, &halves, i);
    }
  }
  sort_by_nesting(&test);
  for (int i = 0; i < graph->vertex_count; i++) {
    if (!test.vertices[i].height && !choose_sides(&test, i)) {
      return NULL;
    }
  }
  return draw_all(&test);
}
