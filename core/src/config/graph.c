// Authored graphs.
#include "config/graph.h"

#include "base/limits.h"
#include "base/text.h"
#include "config/layout.h"

typedef struct GraphReader {
  UcContext *context;
  const UcRecipe *recipe;
  UcAuthoredGraph *graph;
  UcKeyReader rules;
  bool whole; // no node or edge was lost to a fault, so a verdict on the graph as a whole would be true
  const UcInjection *injection; // the one whose piece the graph is, or NULL
  bool any_terminal;            // its terminal may have any slot
} GraphReader;

static void blame(GraphReader *reader, int node) {
  uc_blame_node(reader->context, reader->graph->nodes.items[node].id);
}

static void read_role(GraphReader *reader, UcNode *node, int index) {
  const UcJson *role = uc_field(node->source, "role");
  int chosen = uc_read_choice(reader->context, role, uc_role_names, role ? -1 : UC_NORMAL);
  reader->whole &= chosen >= 0;
  node->role = chosen < 0 ? UC_NORMAL : (UcRole)chosen;
  if (node->role == UC_NORMAL) {
    return;
  }
  int *holder = node->role == UC_START ? &reader->graph->start : &reader->graph->goal;
  if (*holder < 0) {
    *holder = index;
    return;
  }
  uc_fault(reader->context, role, "A graph has one %s node, but both \"%s\" and \"%s\" have that role.",
           uc_role_names[node->role], reader->graph->nodes.items[*holder].id, node->id);
  blame(reader, *holder);
  uc_blame_node(reader->context, node->id);
}

static void read_slot(GraphReader *reader, UcNode *node) {
  UcContext *context = reader->context;
  const UcJson *source = uc_required(context, node->source, "slot");
  const char *slot = uc_read_name(context, source, NULL);
  if (!slot) {
    return;
  }
  int faults = uc_fault_count(context);
  bool boss = uc_same_string(slot, UC_SLOT_BOSS);
  if (node->role == UC_TERMINAL && boss != reader->graph->hq && !reader->any_terminal) {
    uc_fault(context, source,
             boss ? "Only HQ graphs end in \"Room.Boss\". Give \"%s\" another slot, or move the graph to \"hq\"."
                  : "An HQ graph ends in a boss, so the slot of its terminal \"%s\" must be \"Room.Boss\".",
             node->id);
  }
  node->pool = uc_find_pool(reader->recipe, slot);
  if (node->pool < 0) {
    uc_require_pool(context, reader->recipe, source, slot, uc_format(&context->scratch, "the node \"%s\"", node->id));
  }
  if (uc_fault_count(context) > faults) {
    uc_blame_node(context, node->id);
  }
}

static const UcBand *read_band(UcContext *context, const UcJson *distance) {
  UcBand band = {uc_read_range(context, distance, 1, UC_MAX_PIN_COORDINATE, (UcRange){0, UC_NO_MAX}), distance};
  return distance ? UC_COPY(&context->keep, &band, 1) : NULL;
}

static void read_node(GraphReader *reader, const UcJson *source) {
  UcContext *context = reader->context;
  UcAuthoredGraph *graph = reader->graph;
  uc_read_object(context, source,
                 reader->injection ? "id slot tag keys switch optional chance count critical level distance data"
                                   : "id role slot tag keys switch optional chance count critical level distance data");
  UcNode node = {.source = source, .id = uc_read_name(context, uc_required(context, source, "id"), NULL)};
  int index = graph->nodes.count;
  if (node.id && uc_names_add(&graph->ids, node.id) < index) {
    uc_fault(context, uc_field(source, "id"), "Two nodes have the id \"%s\".", node.id);
    uc_blame_node(context, node.id);
    node.id = NULL;
  }
  if (!node.id) {
    reader->whole = false;
    return;
  }
  node.injection = reader->injection;
  if (!node.injection) read_role(reader, &node, index);
  uc_read_variation(context, &node);
  read_slot(reader, &node);
  node.tag = uc_read_name(context, uc_field(source, "tag"), NULL);
  node.overrides_critical = uc_field(source, "critical");
  node.critical = uc_read_bool(context, uc_field(source, "critical"), false);
  node.has_level = uc_field(source, "level");
  node.level = uc_read_int(context, uc_field(source, "level"), -UC_MAX_LEVEL, UC_MAX_LEVEL, 0);
  node.band = read_band(context, uc_field(source, "distance"));
  node.data = uc_read_data(context, uc_field(source, "data"));
  uc_read_node_rules(&reader->rules, &node, index);
  UC_PUSH(&context->keep, graph->nodes, node);
}

static void read_edge(GraphReader *reader, const UcJson *source, UcNames *pairs) {
  UcContext *context = reader->context;
  UcAuthoredGraph *graph = reader->graph;
  const UcJson *ends[2] = {NULL, NULL};
  UcLink edge = {0};
  if (source->type == UC_JSON_ARRAY && source->count == 2) {
    ends[0] = &source->items[0];
    ends[1] = &source->items[1];
  } else if (source->type == UC_JSON_OBJECT) {
    uc_read_object(context, source, "from to kind lock keys backKeys when side doorType data");
    ends[0] = uc_required(context, source, "from");
    ends[1] = uc_required(context, source, "to");
    uc_read_edge_rules(&reader->rules, source, &edge);
    uc_read_edge_doors(context, reader->recipe, source, &edge);
    edge.data = uc_read_data(context, uc_field(source, "data"));
  } else {
    uc_fault(context, source, "An edge is a pair of node ids, or an object with \"from\" and \"to\".");
  }
  edge.a = uc_read_reference(context, ends[0], &graph->ids, "node");
  edge.b = uc_read_reference(context, ends[1], &graph->ids, "node");
  if (edge.a < 0 || edge.b < 0) {
    reader->whole = false;
    return;
  }
  const char *pair = uc_format(&context->scratch, "%d %d", uc_min(edge.a, edge.b), uc_max(edge.a, edge.b));
  if (edge.a == edge.b) {
    uc_fault(context, source, "This edge joins \"%s\" to itself.", graph->ids.list.items[edge.a]);
  } else if (uc_names_add(pairs, pair) < graph->edges.count) {
    uc_fault(context, source, "\"%s\" and \"%s\" are joined twice. Keep one edge.", graph->ids.list.items[edge.a],
             graph->ids.list.items[edge.b]);
  } else {
    UC_PUSH(&context->keep, graph->edges, edge);
    return;
  }
  blame(reader, edge.a);
  blame(reader, edge.b);
}

static void check_whole_graph(GraphReader *reader) {
  UcContext *context = reader->context;
  const UcAuthoredGraph *graph = reader->graph;
  for (UcRole role = UC_START; role <= UC_TERMINAL; role++) {
    if ((role == UC_START ? graph->start : graph->goal) < 0) {
      uc_fault(context, uc_field(graph->source, "nodes"), "The graph \"%s\" has no %s. Give one node \"role\": \"%s\".",
               graph->name, uc_role_names[role], uc_role_names[role]);
    }
  }
  UcAdjacency adjacency = uc_adjacency(&context->scratch, graph->nodes.count, &graph->edges);
  const int *depths = uc_depths(&context->scratch, &adjacency, graph->start, NULL);
  for (int i = 0; graph->start >= 0 && i < graph->nodes.count; i++) {
    if (depths[i] < 0) {
      uc_fault(context, graph->nodes.items[i].source, "\"%s\" is an orphan: no edges lead to it from the start \"%s\".",
               graph->nodes.items[i].id, graph->nodes.items[graph->start].id);
      blame(reader, i);
    }
  }
  uc_settle_variation(context, reader->graph, &adjacency, depths);
}

static void check_whole_piece(GraphReader *reader) {
  UcContext *context = reader->context;
  UcAuthoredGraph *piece = reader->graph;
  int host_count = reader->injection->hosts.count;
  UcAdjacency adjacency = uc_adjacency(&context->scratch, piece->nodes.count, &piece->edges);
  int *depths = uc_new_ints(&context->scratch, piece->nodes.count, -1);
  for (int host = 0; host < host_count; host++) {
    const UcNode *node = &piece->nodes.items[host];
    if (!uc_degree(&adjacency, host)) uc_fault(context, node->source, "No edge leads to the host \"%s\".", node->id);
    const int *from_host = uc_depths(&context->scratch, &adjacency, host, NULL);
    for (int i = 0; i < piece->nodes.count; i++) depths[i] = depths[i] < 0 ? from_host[i] : depths[i];
  }
  for (int i = host_count; i < piece->nodes.count; i++) {
    if (depths[i] >= 0) continue;
    uc_fault(context, piece->nodes.items[i].source, "\"%s\" is an orphan: no edges lead to it from a host.",
             piece->nodes.items[i].id);
    blame(reader, i);
  }
  uc_settle_variation(context, piece, &adjacency, depths);
}

static void read_nodes_and_edges(GraphReader *reader, const UcJson *nodes, const UcJson *edges) {
  UcContext *context = reader->context;
  UcAuthoredGraph *graph = reader->graph;
  int node_count = uc_read_array(context, nodes), edge_count = uc_read_array(context, edges);
  if (node_count > UC_MAX_GRAPH_NODES || edge_count > 3 * UC_MAX_GRAPH_NODES) {
    uc_fail(context, UC_LIMIT, graph->source, "This graph is past the limit of %d nodes and %d edges.",
            UC_MAX_GRAPH_NODES, 3 * UC_MAX_GRAPH_NODES);
  }
  UC_RESERVE(&context->keep, graph->nodes, node_count);
  for (int i = 0; i < node_count; i++) {
    read_node(reader, &nodes->items[i]);
  }
  UcNames pairs = {.arena = &context->scratch};
  UC_RESERVE(&context->keep, graph->edges, edge_count);
  for (int i = 0; i < edge_count; i++) {
    read_edge(reader, &edges->items[i], &pairs);
  }
}

static UcAuthoredGraph read_graph(UcContext *context, const UcRecipe *recipe, const UcJson *source, bool hq) {
  UcAuthoredGraph graph = {.source = source, .hq = hq, .ids.arena = &context->keep, .start = -1, .goal = -1};
  uc_read_object(context, source, "name nodes edges anyTerminal");
  graph.name = uc_read_name(context, uc_required(context, source, "name"), "");
  const UcJson *nodes = uc_required(context, source, "nodes"), *edges = uc_required(context, source, "edges");
  GraphReader reader = {context, recipe, &graph, uc_key_reader(context, recipe, &graph.keys),
                        uc_is(nodes, UC_JSON_ARRAY) && uc_is(edges, UC_JSON_ARRAY)};
  reader.any_terminal = uc_read_bool(context, uc_field(source, "anyTerminal"), false);
  read_nodes_and_edges(&reader, nodes, edges);
  if (reader.whole) {
    check_whole_graph(&reader);
  }
  return graph;
}

void uc_read_piece(UcContext *context, const UcRecipe *recipe, UcInjection *injection, const UcKeyReader *elsewhere) {
  UcAuthoredGraph *piece = &injection->piece;
  const UcJson *nodes = uc_field(piece->source, "nodes"), *edges = uc_field(piece->source, "edges");
  GraphReader reader = {context, recipe, piece, uc_key_reader(context, recipe, &piece->keys), true, injection};
  reader.rules.elsewhere = elsewhere;
  int faults = uc_fault_count(context);
  read_nodes_and_edges(&reader, nodes, edges);
  if (!reader.whole || uc_fault_count(context) > faults || !uc_is(piece->source, UC_JSON_OBJECT)) return;
  if (!edges && piece->nodes.count != injection->hosts.count + 1) {
    uc_fault(context, piece->source, "\"%s\" needs \"edges\", unless it has just one node.", piece->name);
    return;
  }
  for (int host = 0; !edges && host < injection->hosts.count; host++) {
    UC_PUSH(&context->keep, piece->edges, (UcLink){.a = host, .b = injection->hosts.count});
  }
  check_whole_piece(&reader);
}

void uc_read_graphs(UcContext *context, const UcRecipe *recipe, const UcJson *list, bool hq, UcAuthoredGraphs *graphs) {
  UcNames names = {.arena = &context->scratch};
  for (int i = 0, count = uc_read_array(context, list); i < count; i++) {
    UcAuthoredGraph graph = read_graph(context, recipe, &list->items[i], hq);
    if (*graph.name && uc_names_find(&names, graph.name) >= 0) {
      uc_fault(context, uc_field(graph.source, "name"), "Two graphs in this list have the name \"%s\".", graph.name);
    }
    uc_names_add(&names, graph.name);
    UC_PUSH(&context->keep, *graphs, graph);
  }
}

/** The setting that is blamed is the one that asks for more distance. */
static void narrow_band(UcContext *context, UcNode *node, UcBand band) {
  if (node->band) {
    UcRange own = node->band->cells;
    if (own.min > band.cells.max || band.cells.min > own.max) {
      uc_fault(context, node->band->source, "This distance can't be met along with \"%s\".", band.source->key);
      uc_blame_node(context, node->id);
    }
    band.source = own.min > band.cells.min ? node->band->source : band.source;
    band.cells = (UcRange){uc_max(own.min, band.cells.min), uc_min(own.max, band.cells.max)};
  }
  node->band = UC_COPY(&context->keep, &band, 1);
}

void uc_band_slot(UcContext *context, const UcRecipe *recipe, UcAuthoredGraphs graphs, const char *slot, UcBand band) {
  int pool = band.cells.min || band.cells.max < UC_NO_MAX ? uc_find_pool(recipe, slot) : -1;
  for (int i = 0; pool >= 0 && i < graphs.count; i++) {
    for (int k = 0; k < graphs.items[i].nodes.count; k++) {
      if (graphs.items[i].nodes.items[k].pool == pool) narrow_band(context, &graphs.items[i].nodes.items[k], band);
    }
  }
}
