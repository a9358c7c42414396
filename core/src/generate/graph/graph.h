// Plain undirected graphs. Edge e has two halves, 2e and 2e + 1; half h leaves `ends[h]` for `ends[h ^ 1]`.
#ifndef UC_GENERATE_GRAPH_GRAPH_H
#define UC_GENERATE_GRAPH_GRAPH_H

#include "base/arena.h"

typedef struct UcGraph {
  int vertex_count, edge_count;
  const int *ends;
} UcGraph;

/** Each vertex's halves as a chain: `first[vertex]`, then `next[half]`, until -1. */
typedef struct UcHalves {
  int *first, *next;
} UcHalves;

UcHalves uc_graph_halves(UcArena *arena, const UcGraph *graph);

/** The 2-connected blocks, seen from a root. Each vertex but the root has one home: the block on its way to the root.
 */
typedef struct UcBlocks {
  int count;  // a block comes before the one that it hangs from
  int *home;  // by vertex; -1 for the root and for what it does not reach
  int *entry; // by block: its vertex nearest the root, whose home is another block
  int *first; // by block: its vertices, less the entry, are members[first[b]] up to members[first[b + 1] - 1]
  int *members;
} UcBlocks;

UcBlocks uc_graph_blocks(UcArena *arena, const UcGraph *graph, int root);

/** For a graph with no doubled edge: each half's successor around its vertex in a flat drawing, or NULL if it has none.
 */
int *uc_graph_embed(UcArena *arena, const UcGraph *graph);
/** For a graph that is not planar: a few of its edges that are not planar either. */
UcInts uc_graph_tangle(UcArena *arena, const UcGraph *graph);

#endif
