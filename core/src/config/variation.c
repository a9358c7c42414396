// Nodes that come by chance or in chains.
#include "config/graph.h"

#include "base/limits.h"

void uc_read_variation(UcContext *context, UcNode *node) {
  const UcJson *chance = uc_field(node->source, "chance"), *count = uc_field(node->source, "count");
  node->absence = UC_CERTAIN - uc_read_chance(context, chance, UC_CERTAIN);
  node->chain = uc_read_range(context, count, 1, UC_MAX_GRAPH_NODES, (UcRange){1, 1});
  if (node->role != UC_NORMAL && uc_node_varies(node)) {
    uc_fault(context, node->absence ? chance : count, "\"%s\" is the %s, so there is always just one of it.", node->id,
             uc_role_names[node->role]);
    uc_blame_node(context, node->id);
  }
}

/** The way that the edges are written, if they agree. Otherwise, away from the start. */
static int onward_edge(const UcAuthoredGraph *graph, const UcAdjacency *adjacency, const int *depths, int node) {
  const int *edges = &adjacency->links[adjacency->first[node]], *ends = &adjacency->rooms[adjacency->first[node]];
  bool leaves[2] = {graph->edges.items[edges[0]].a == node, graph->edges.items[edges[1]].a == node};
  return edges[leaves[0] != leaves[1] ? leaves[1] : depths[ends[1]] >= depths[ends[0]]];
}

void uc_settle_variation(UcContext *context, UcAuthoredGraph *graph, const UcAdjacency *adjacency, const int *depths) {
  for (int i = 0; i < graph->nodes.count; i++) {
    UcNode *node = &graph->nodes.items[i];
    if (!uc_node_varies(node) || node->role != UC_NORMAL) continue;
    graph->varies = true;
    int degree = uc_degree(adjacency, i), faults = uc_fault_count(context);
    const int *edges = &adjacency->links[adjacency->first[i]];
    const UcJson *chance = uc_field(node->source, "chance");
    if (node->absence && degree > 2) {
      uc_fault(context, chance, "A node with a \"chance\" has one or two edges, but \"%s\" has %d.", node->id, degree);
    } else if (node->absence && degree == 2 && !uc_is_always_open(&graph->edges.items[edges[0]]) &&
               !uc_is_always_open(&graph->edges.items[edges[1]])) {
      uc_fault(context, chance,
               "Without \"%s\" its two edges become one, so one of them must be open and have no \"when\".", node->id);
    }
    if (node->chain.max > 1 && degree != 2) {
      uc_fault(context, uc_field(node->source, "count"), "A node with a \"count\" has two edges, but \"%s\" has %d.",
               node->id, degree);
    } else if (node->chain.max > 1) {
      node->onward_edge = onward_edge(graph, adjacency, depths, i);
    }
    if (uc_fault_count(context) > faults) uc_blame_node(context, node->id);
  }
}

static void check_largest_variant(UcContext *context, const UcAuthoredGraph *graph, const UcAuthoredGraph *stock) {
  int64_t rooms = 0, keys = 0, links = graph->edges.count;
  for (int i = 0; i < stock->nodes.count; i++) {
    rooms += (int64_t)uc_longest_chain(&stock->nodes.items[i]) * uc_most_copies(&stock->nodes.items[i]);
  }
  for (int i = 0; i < stock->keys.count; i++) {
    int room = stock->keys.items[i].room;
    keys += room < 0 ? 1 : uc_most_copies(&stock->nodes.items[room]);
  }
  for (int i = 0; i < graph->injections.count; i++) {
    const UcInjection *injection = graph->injections.items[i];
    links += (int64_t)injection->piece.edges.count * injection->count.max * uc_copy_numbers(injection);
  }
  if (rooms > UC_MAX_GRAPH_NODES || links > 3 * (int64_t)UC_MAX_GRAPH_NODES || keys > UC_MAX_GRAPH_KEYS) {
    uc_fail(context, UC_LIMIT, graph->source,
            "The largest variant of this graph is past the limit of %d nodes, %d edges and %d keys.",
            UC_MAX_GRAPH_NODES, 3 * UC_MAX_GRAPH_NODES, UC_MAX_GRAPH_KEYS);
  }
}

static void check_ids(UcContext *context, const UcAuthoredGraph *graph, const UcAuthoredGraph *stock) {
  // The stock's ids are numbered as its nodes are only up to the first that is repeated.
  bool distinct = stock->ids.list.count == stock->nodes.count;
  for (int i = 0; i < stock->nodes.count; i++) {
    const UcNode *node = &stock->nodes.items[i];
    if (uc_names_find(&stock->ids, node->id) != i) {
      uc_fault(context, uc_field(node->source, "id"),
               "The graph \"%s\" would have two rooms with the id \"%s\". Give the injected one another.", graph->name,
               node->id);
      uc_blame_node(context, node->id);
      return;
    }
    int other = distinct ? uc_find_repeated_node(&context->scratch, stock, node->id).node : -1;
    if (other >= 0) {
      uc_fault(context, uc_field(node->source, "id"), "The id \"%s\" is taken by a further room of \"%s\".", node->id,
               stock->nodes.items[other].id);
      uc_blame_node(context, node->id);
    }
  }
}

void uc_check_variants(UcContext *context, const UcAuthoredGraph *graph) {
  if (!graph->varies) return;
  UcArenaMark mark = uc_arena_mark(&context->scratch);
  const UcAuthoredGraph *stock = uc_stock_of(&context->scratch, graph);
  check_largest_variant(context, graph, stock);
  check_ids(context, graph, stock);
  uc_arena_rewind(&context->scratch, mark);
}
