// `size` and `lockDifficulty` for authored graphs. A size becomes chances, chains and injected rooms, as if the author
// had written those.
#include "base/limits.h"
#include "config/graph.h"
#include "config/tuning.h"

static void open_graph_locks(UcAuthoredGraph *graph) {
  graph->keys.count = 0;
  for (int i = 0; i < graph->nodes.count; i++) graph->nodes.items[i].switch_name = NULL;
  for (int i = 0; i < graph->edges.count; i++) {
    UcLink *edge = &graph->edges.items[i];
    if (edge->kind == UC_LOCKED || edge->back_keys.count) edge->kind = UC_OPEN;
    edge->keys.count = edge->back_keys.count = edge->when.count = 0;
  }
}

/** What is left of a chance in a smaller dungeon: at half the size, little. Some stays, as a layout may need it. */
static UcChance lessened(const UcRecipe *recipe, UcChance chance) {
  return chance / UC_UNIT_WEIGHT * uc_max(2 * recipe->size - UC_UNIT_WEIGHT, UC_UNIT_WEIGHT / 16);
}

static void resize_count(const UcRecipe *recipe, UcRange *count) {
  if (count->max > 1) *count = (UcRange){uc_sized_count(recipe, count->min, 1), uc_sized_count(recipe, count->max, 1)};
}

/** The one that most nodes have. Its rooms are the ordinary ones, which a graph can have more or fewer of. */
static int commonest_pool(UcArena *scratch, const UcRecipe *recipe, const UcAuthoredGraph *graph) {
  int *uses = UC_NEW(scratch, int, recipe->slots.list.count), best = 0;
  for (int i = 0; i < graph->nodes.count; i++) {
    const UcNode *node = &graph->nodes.items[i];
    if (node->role != UC_NORMAL) continue;
    uses[node->pool] += uc_longest_chain(node);
    best = uses[node->pool] > uses[best] ? node->pool : best;
  }
  return best;
}

static void shrink_graph(UcArena *scratch, const UcRecipe *recipe, UcAuthoredGraph *graph, const UcAdjacency *adjacency,
                         int pool) {
  bool *has_key = UC_NEW(scratch, bool, graph->nodes.count + 1);
  for (int i = 0; i < graph->keys.count; i++) has_key[graph->keys.items[i].room + 1] = true;
  for (int i = 0; i < graph->nodes.count; i++) {
    UcNode *node = &graph->nodes.items[i];
    const int *edges = &adjacency->links[adjacency->first[i]];
    int degree = uc_degree(adjacency, i);
    if (node->role != UC_NORMAL || degree > 2 || has_key[i + 1] || node->switch_name) continue;
    bool joinable =
        uc_is_always_open(&graph->edges.items[edges[0]]) || uc_is_always_open(&graph->edges.items[edges[degree - 1]]);
    if (node->absence || (node->pool == pool && joinable))
      node->absence = UC_CERTAIN - lessened(recipe, UC_CERTAIN - node->absence);
  }
}

static void inject_side_rooms(UcContext *context, const UcRecipe *recipe, UcAuthoredGraph *graph, int pool, int count) {
  UcArena *keep = &context->keep;
  const UcJson *source = uc_field(recipe->source, "size");
  UcInjection *injection = UC_NEW(keep, UcInjection, 1);
  *injection = (UcInjection){{"size", source, .ids.arena = keep, .start = -1, .goal = -1}, .chance = UC_CERTAIN};
  injection->count = (UcRange){count / 2, count};
  UcHost host = {source, .depth = {1, UC_NO_MAX}, .links = {1, 2}};
  UC_PUSH(keep, host.pools, pool);
  UC_PUSH(keep, injection->hosts, host);
  for (int i = 0; i < 2; i++) {
    UcNode node = {i ? "side room" : "host", .source = source, .pool = i ? pool : -1, .chain = {1, 1}};
    node.injection = i ? injection : NULL;
    uc_names_add(&injection->piece.ids, node.id);
    UC_PUSH(keep, injection->piece.nodes, node);
  }
  UC_PUSH(keep, injection->piece.edges, (UcLink){.a = 0, .b = 1});
  UC_PUSH(keep, graph->injections, injection);
  graph->varies = true;
}

static bool can_branch(const UcRecipe *recipe, const UcPool *pool) {
  bool can = false;
  for (int i = 0; i < pool->entries.count; i++) {
    const UcTemplate *source = &recipe->templates[pool->entries.items[i].template_index];
    can |= pool->entries.items[i].max == UC_NO_MAX && (!source->fixed_doors || source->doors.count > 2);
  }
  return can;
}

/** About a third of the new rooms lie off the ordinary ones, and the others lengthen the ways through those. */
static void enlarge_graph(UcContext *context, const UcRecipe *recipe, UcAuthoredGraph *graph,
                          const UcAdjacency *adjacency, int pool) {
  UcInts passages = {0};
  int rooms = graph->injections.count;
  for (int i = 0; i < graph->nodes.count; i++) {
    const UcNode *node = &graph->nodes.items[i];
    rooms = uc_min(rooms + (node->chain.min + node->chain.max) / 2, UC_MAX_GRAPH_NODES);
    if (node->role == UC_NORMAL && node->pool == pool && uc_degree(adjacency, i) == 2)
      UC_PUSH(&context->scratch, passages, i);
  }
  int more = uc_sized_count(recipe, rooms, 0) - rooms;
  int aside = passages.count && can_branch(recipe, &recipe->pools[pool]) ? more / 3 : 0;
  if (aside) inject_side_rooms(context, recipe, graph, pool, aside);
  more -= aside * 3 / 4;
  for (int i = 0; i < passages.count; i++) {
    UcRange *chain = &graph->nodes.items[passages.items[i]].chain;
    // Each may be a room shorter or longer, so that loops can close.
    int share = more * (i + 1) / passages.count - more * i / passages.count;
    *chain = (UcRange){chain->min + share - (share > 0), chain->max + share + (share > 0)};
  }
}

/** Whether half of the graph's rooms come from counts. Its author has then said how it grows. */
static bool has_own_counts(const UcAuthoredGraph *graph) {
  int64_t balance = 0;
  for (int i = 0; i < graph->nodes.count; i++) {
    UcRange chain = graph->nodes.items[i].chain;
    balance += chain.max > 1 ? chain.min + chain.max : -2;
  }
  for (int i = 0; i < graph->injections.count; i++) {
    const UcInjection *injection = graph->injections.items[i];
    int rooms = injection->piece.nodes.count - injection->hosts.count;
    balance += (int64_t)rooms * (injection->count.max > 1 ? injection->count.min + injection->count.max : -2);
  }
  return balance >= 0;
}

/** Whether its copies may hang from one another, so that there can be any number of them. */
static bool is_boundless(const UcInjection *injection) {
  return injection->count.max > 1 && injection->hosts.items[0].injected;
}

/** The rooms that a graph or a piece has on average, in thousandths. */
static int64_t mean_rooms(const UcAuthoredGraph *graph, int first_node) {
  int64_t rooms = 0;
  for (int i = first_node; i < graph->nodes.count; i++) {
    const UcNode *node = &graph->nodes.items[i];
    rooms += (int64_t)(UC_CERTAIN - node->absence) * (node->chain.min + node->chain.max) / (2 * UC_UNIT_WEIGHT);
  }
  return rooms;
}

/** How many times as fast the boundless injections must grow to make up for the rest; 0 if some graph has none. */
static int gain_of_boundless(UcAuthoredGraphs graphs) {
  enum { MOST_GAIN = 16 };
  int64_t gains = 0;
  for (int i = 0; i < graphs.count; i++) {
    int64_t all = mean_rooms(&graphs.items[i], 0), growing = 0;
    for (int k = 0; k < graphs.items[i].injections.count; k++) {
      const UcInjection *injection = graphs.items[i].injections.items[k];
      int64_t rooms = mean_rooms(&injection->piece, injection->hosts.count) * injection->chance / UC_CERTAIN;
      rooms = (rooms + rooms * injection->twin / UC_CERTAIN) * (injection->count.min + injection->count.max) / 2;
      all += rooms;
      growing += is_boundless(injection) ? rooms : 0;
    }
    if (!growing) return 0;
    gains += all < MOST_GAIN * growing ? all / growing : MOST_GAIN;
  }
  return (int)(gains / uc_max(1, graphs.count));
}

void uc_tune_graphs(UcContext *context, const UcRecipe *recipe, UcAuthoredGraphs graphs, UcInjections injections) {
  UcArena *scratch = &context->scratch;
  bool smaller = recipe->size < UC_UNIT_WEIGHT, counted = true;
  for (int i = 0; i < graphs.count; i++) counted &= has_own_counts(&graphs.items[i]);
  UcRecipe boundless = *recipe;
  int gain = gain_of_boundless(graphs);
  boundless.size += smaller || !gain ? 0 : (recipe->size - UC_UNIT_WEIGHT) * (gain - 1);
  counted |= gain > 0;
  for (int i = 0; i < injections.count; i++) {
    UcInjection *injection = &injections.items[i];
    if (uc_opens_own_locks(recipe)) open_graph_locks(&injection->piece);
    if (smaller || counted) resize_count(is_boundless(injection) ? &boundless : recipe, &injection->count);
    if (smaller && (!counted || injection->chance < UC_CERTAIN))
      injection->chance = lessened(recipe, injection->chance);
  }
  for (int i = 0; i < graphs.count; i++) {
    UcAuthoredGraph *graph = &graphs.items[i];
    if (uc_opens_own_locks(recipe)) open_graph_locks(graph);
    if (recipe->size == UC_UNIT_WEIGHT) continue;
    for (int k = 0; (smaller || counted) && k < graph->nodes.count; k++)
      resize_count(recipe, &graph->nodes.items[k].chain);
    if (counted && !smaller) continue;
    UcAdjacency adjacency = uc_adjacency(scratch, graph->nodes.count, &graph->edges);
    // Rooms that injections count on as hosts stay.
    int pool = gain ? -1 : commonest_pool(scratch, recipe, graph);
    if (smaller) {
      shrink_graph(scratch, recipe, graph, &adjacency, pool);
    } else {
      enlarge_graph(context, recipe, graph, &adjacency, pool);
    }
    uc_settle_variation(context, graph, &adjacency, uc_depths(scratch, &adjacency, graph->start, NULL));
  }
}
