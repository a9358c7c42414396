// Planarity and blocks, on random graphs. Each answer comes with a certificate that is checked here.
#include <criterion/criterion.h>

#include "base/context.h"
#include "base/random.h"
#include "generate/graph/graph.h"

enum { MOST_VERTICES = 14, MOST_EDGES = 40 };

/** Connected, with no doubled edge. */
static UcGraph random_simple_graph(UcRandom *random, int *ends) {
  bool joined[MOST_VERTICES][MOST_VERTICES] = {{false}};
  UcGraph graph = {.vertex_count = uc_random_in(random, (UcRange){2, MOST_VERTICES}), .ends = ends};
  int tries = graph.vertex_count + uc_random_below(random, MOST_EDGES - MOST_VERTICES);
  for (int i = 1; i < tries; i++) {
    int a = i < graph.vertex_count ? i : uc_random_below(random, graph.vertex_count);
    int b = uc_random_below(random, i < graph.vertex_count ? i : graph.vertex_count);
    if (a == b || joined[a][b]) continue;
    joined[a][b] = joined[b][a] = true;
    *ends++ = a;
    *ends++ = b;
    graph.edge_count++;
  }
  return graph;
}

static int face_count(const UcGraph *graph, const int *after) {
  bool walked[2 * MOST_EDGES] = {false};
  int faces = 0;
  for (int first = 0; first < 2 * graph->edge_count; first++) {
    cr_assert_eq(graph->ends[after[first]], graph->ends[first]);
    faces += !walked[first];
    for (int half = first; !walked[half]; half = after[half ^ 1]) walked[half] = true;
  }
  return faces;
}

/** A subdivision of K5 has five vertices of degree 4, one of K3,3 six of degree 3, and all others have 2. */
static bool is_kuratowski(const UcGraph *graph, UcInts edges) {
  int degrees[MOST_VERTICES] = {0}, with_degree[MOST_VERTICES] = {0};
  for (int half = 0; half < 2 * edges.count; half++) degrees[graph->ends[2 * edges.items[half / 2] + half % 2]]++;
  for (int vertex = 0; vertex < MOST_VERTICES; vertex++) with_degree[degrees[vertex]]++;
  int forks = MOST_VERTICES - with_degree[0] - with_degree[2];
  return (forks == 5 && with_degree[4] == 5) || (forks == 6 && with_degree[3] == 6);
}

static void *check_planarity(UcContext *context, void *unused) {
  UcRandom random = {1};
  int planar = 0;
  for (int i = 0; i < 3000; i++) {
    int ends[2 * MOST_EDGES];
    UcArenaMark mark = uc_arena_mark(&context->scratch);
    UcGraph graph = random_simple_graph(&random, ends);
    const int *after = uc_graph_embed(&context->scratch, &graph);
    planar += after != NULL;
    if (after) {
      cr_assert_eq(graph.vertex_count - graph.edge_count + face_count(&graph, after), 2,
                   "graph %d breaks Euler's formula", i);
    } else {
      cr_assert(is_kuratowski(&graph, uc_graph_tangle(&context->scratch, &graph)), "graph %d", i);
    }
    uc_arena_rewind(&context->scratch, mark);
  }
  cr_assert(planar > 500 && planar < 2500);
  return unused;
}

Test(graph, is_drawn_flat_or_has_a_kuratowski_subgraph) {
  uc_call(NULL, NULL, check_planarity, NULL);
}

static void *check_blocks(UcContext *context, void *unused) {
  // A triangle at the root, a bridge from 2 to 3, and two loops that share only 3.
  static const int ends[] = {0, 1, 1, 2, 2, 0, 2, 3, 3, 4, 4, 5, 5, 3, 3, 6, 6, 7, 7, 3};
  UcBlocks blocks = uc_graph_blocks(&context->scratch, &(UcGraph){8, 10, ends}, 0);
  static const int entries[] = {-1, 0, 0, 2, 3, 3, 3, 3};
  cr_assert_eq(blocks.count, 4);
  cr_assert_eq(blocks.home[0], -1);
  for (int vertex = 1; vertex < 8; vertex++) cr_assert_eq(blocks.entry[blocks.home[vertex]], entries[vertex]);
  cr_assert(blocks.home[4] == blocks.home[5] && blocks.home[6] == blocks.home[7] && blocks.home[4] != blocks.home[6]);
  cr_assert(blocks.home[4] < blocks.home[3] && blocks.home[3] < blocks.home[1]);
  return unused;
}

Test(graph, splits_into_blocks_at_cut_vertices) {
  uc_call(NULL, NULL, check_blocks, NULL);
}
