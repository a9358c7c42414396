#include "generate/graph/graph.h"

#include "base/geometry.h"

UcHalves uc_graph_halves(UcArena *arena, const UcGraph *graph) {
  UcHalves halves = {uc_new_ints(arena, graph->vertex_count, -1), NULL};
  halves.next = UC_NEW_RAW(arena, int, 2 * graph->edge_count);
  for (int half = 2 * graph->edge_count - 1; half >= 0; half--) {
    halves.next[half] = halves.first[graph->ends[half]];
    halves.first[graph->ends[half]] = half;
  }
  return halves;
}

// Hopcroft and Tarjan's search, with its own stack.
UcBlocks uc_graph_blocks(UcArena *arena, const UcGraph *graph, int root) {
  int count = graph->vertex_count;
  UcHalves halves = uc_graph_halves(arena, graph);
  int *ints = uc_new_ints(arena, 8 * count + 1, -1);
  int *depth = ints, *low = depth + count, *path = low + count, *waiting = path + count;
  UcBlocks blocks = {.home = waiting + count};
  blocks.entry = blocks.home + count;
  blocks.members = blocks.entry + count;
  blocks.first = blocks.members + count;
  int top = 0, waiting_count = 0, member_count = 0;
  path[0] = root;
  depth[root] = low[root] = blocks.first[0] = 0;
  for (;;) {
    int vertex = path[top], half = halves.first[vertex];
    if (half >= 0) {
      int other = graph->ends[half ^ 1];
      halves.first[vertex] = halves.next[half];
      if (depth[other] < 0) {
        depth[other] = low[other] = ++top;
        path[top] = waiting[waiting_count++] = other;
      }
      low[vertex] = uc_min(low[vertex], depth[other]);
      continue;
    }
    if (!top--) {
      return blocks;
    }
    low[path[top]] = uc_min(low[path[top]], low[vertex]);
    if (low[vertex] >= top) {
      while (blocks.home[vertex] < 0) {
        blocks.members[member_count] = waiting[--waiting_count];
        blocks.home[blocks.members[member_count++]] = blocks.count;
      }
      blocks.entry[blocks.count++] = path[top];
      blocks.first[blocks.count] = member_count;
    }
  }
}

// Drops ever smaller runs of edges for as long as what is left stays tangled.
UcInts uc_graph_tangle(UcArena *arena, const UcGraph *graph) {
  enum { MOST_WORK = 1500000 };
  UcInts edges = {UC_NEW_RAW(arena, int, graph->edge_count), graph->edge_count, graph->edge_count};
  int *ends = UC_NEW_RAW(arena, int, 2 * graph->edge_count);
  for (int i = 0; i < edges.count; i++) {
    edges.items[i] = i;
  }
  int work = 0;
  for (int run = edges.count; run > 1;) {
    run = (run + 1) / 2;
    for (int from = 0; from < edges.count && work < MOST_WORK; work += graph->vertex_count + edges.count) {
      int dropped = uc_min(run, edges.count - from);
      UcGraph rest = {graph->vertex_count, edges.count - dropped, ends};
      for (int i = 0; i < 2 * rest.edge_count; i++) {
        ends[i] = graph->ends[2 * edges.items[i / 2 + (i / 2 < from ? 0 : dropped)] + i % 2];
      }
      UcArenaMark mark = uc_arena_mark(arena);
      bool planar = uc_graph_embed(arena, &rest);
      uc_arena_rewind(arena, mark);
      if (planar) {
        from += run;
        continue;
      }
      edges.count = rest.edge_count;
      for (int i = from; i < edges.count; i++) {
        edges.items[i] = edges.items[i + dropped];
      }
    }
  }
  return edges;
}
