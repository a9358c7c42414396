// Arranges the room graph. The layout is nearly a drawing without crossings already, so nodes start where their rooms
// are. Then each moves to where its distances to the others best match the number of links between them (stress
// majorization), unless the move would tangle the drawing. That is compared with a run that is free to tangle.
#include "render/draw/graph.h"

enum { MOST_RELAXED_ROOMS = 300, MOST_RELAXED_LINKS = 600, CROSSING = 4 };

typedef struct Arrangement {
  const UcLinks *links;
  UcAdjacency adjacency;
  int count;
  int **hops; // between any two rooms; -1 if no way leads there
  UcPoint *nodes;
} Arrangement;

static bool is_left_of(UcPoint from, UcPoint to, UcPoint at) {
  return (to.x - from.x) * (at.y - from.y) < (to.y - from.y) * (at.x - from.x);
}

bool uc_links_cross(const UcPoint *nodes, const UcLink *one, const UcLink *other) {
  if (one->a == other->a || one->a == other->b || one->b == other->a || one->b == other->b) return false;
  UcPoint a = nodes[one->a], b = nodes[one->b], c = nodes[other->a], d = nodes[other->b];
  return is_left_of(a, b, c) != is_left_of(a, b, d) && is_left_of(c, d, a) != is_left_of(c, d, b);
}

static bool grazes(const UcPoint *nodes, const UcLink *link, int room) {
  return link->a != room && link->b != room &&
         uc_distance_to_segment(nodes[room], nodes[link->a], nodes[link->b]) < 1.5;
}

/** How hard one node and its links make the drawing to read. */
static int tangle_at(const Arrangement *graph, int room) {
  const UcLink *links = graph->links->items;
  int tangle = 0;
  for (int i = 0; i < graph->links->count; i++) tangle += grazes(graph->nodes, &links[i], room);
  for (int i = graph->adjacency.first[room]; i < graph->adjacency.first[room + 1]; i++) {
    const UcLink *own = &links[graph->adjacency.links[i]];
    for (int j = 0; j < graph->links->count; j++) tangle += CROSSING * uc_links_cross(graph->nodes, own, &links[j]);
    for (int j = 0; j < graph->count; j++) tangle += grazes(graph->nodes, own, j);
  }
  return tangle;
}

static UcPoint best_place(const Arrangement *graph, int room) {
  UcPoint here = graph->nodes[room], sum = {0};
  double total = 0;
  for (int other = 0; other < graph->count; other++) {
    int hops = graph->hops[room][other];
    UcPoint there = graph->nodes[other], away = uc_heading(there, here);
    double wanted = hops * UC_GRAPH_SPACING, weight = hops > 0 ? 1.0 / (hops * hops) : 0;
    if (hops && uc_distance(here, there) < 0.85 * UC_GRAPH_SPACING) {
      wanted = UC_GRAPH_SPACING;
      weight = 3;
    }
    sum = uc_offset(sum, weight * (there.x + away.x * wanted), weight * (there.y + away.y * wanted));
    total += weight;
  }
  return total > 0 ? (UcPoint){sum.x / total, sum.y / total} : here;
}

static void move_carefully(Arrangement *graph, int room, UcPoint aim, int round) {
  UcPoint was = graph->nodes[room];
  int before = tangle_at(graph, room);
  // A tangled node first tries a jump, which may land it on the other side of a link.
  for (int attempt = before ? -2 : 0; attempt < 2; attempt++) {
    graph->nodes[room] = attempt < 0 ? uc_shaken(aim, room, 2 * round + attempt, 1.3 * UC_GRAPH_SPACING)
                                     : uc_between(was, aim, attempt ? 0.35 : 1);
    if (tangle_at(graph, room) < before + (attempt >= 0)) return;
  }
  graph->nodes[room] = was;
}

static void relax(Arrangement *graph, int rounds, bool carefully) {
  for (int round = 0; round < rounds; round++) {
    for (int room = 0; room < graph->count; room++) {
      UcPoint aim = best_place(graph, room);
      if (carefully) {
        move_carefully(graph, room, aim, round);
      } else {
        graph->nodes[room] = aim;
      }
    }
  }
}

static UcPoint map_position(const UcRoom *room) {
  return (UcPoint){room->map_x * (UC_GRAPH_SPACING / 2.0), room->map_y * (UC_GRAPH_SPACING / 2.0)};
}

/** Rooms' centres, with levels side by side, scaled so that a usual link is as long as it should be. */
static void start_from_layout(const UcScene *scene, UcPoint *nodes) {
  const UcDungeon *dungeon = scene->dungeon;
  double total = 0;
  for (int i = 0; i < dungeon->links.count; i++) {
    total +=
        uc_distance(scene->rooms[dungeon->links.items[i].a].centre, scene->rooms[dungeon->links.items[i].b].centre);
  }
  double scale = 1.2 * UC_GRAPH_SPACING * (dungeon->links.count + 1) / (total + UC_GRAPH_SPACING);
  for (int i = 0; i < dungeon->rooms.count; i++) {
    const UcSceneRoom *room = &scene->rooms[i];
    double beside = (double)room->level * (scene->bounds.w + 2);
    nodes[i] = uc_shaken((UcPoint){(room->centre.x + beside) * scale, room->centre.y * scale}, i, 0, 0.01);
  }
}

/** Whether the dungeon's own map positions are a grid of neighbours, as a cyclic dungeon's are. */
static bool is_lattice(const UcDungeon *dungeon) {
  for (int i = 0; i < dungeon->links.count; i++) {
    const UcRoom *a = &dungeon->rooms.items[dungeon->links.items[i].a],
                 *b = &dungeon->rooms.items[dungeon->links.items[i].b];
    if (uc_distance(map_position(a), map_position(b)) != UC_GRAPH_SPACING) return false;
  }
  return true;
}

static int whole_tangle(const Arrangement *graph) {
  int tangle = 0;
  for (int room = 0; room < graph->count; room++) tangle += tangle_at(graph, room);
  return tangle;
}

UcPoint *uc_arrange_graph(UcArena *arena, const UcScene *scene) {
  const UcDungeon *dungeon = scene->dungeon;
  int count = dungeon->rooms.count;
  UcPoint *best = UC_NEW(arena, UcPoint, count);
  bool placed = true;
  for (int i = 0; i < count; i++) {
    best[i] = map_position(&dungeon->rooms.items[i]);
    placed = placed && scene->rooms[i].bounds.w;
  }
  if (dungeon->grid[0] || is_lattice(dungeon)) return best;
  if (placed) start_from_layout(scene, best);
  if (count > MOST_RELAXED_ROOMS || dungeon->links.count > MOST_RELAXED_LINKS) return best;

  Arrangement graph = {&dungeon->links, scene->adjacency, count, UC_NEW(arena, int *, count)};
  for (int i = 0; i < count; i++) graph.hops[i] = uc_depths(arena, &graph.adjacency, i, NULL);
  const UcPoint *start = UC_COPY(arena, best, count);
  int rounds = uc_clamp(120000 / (count * count), 4, 40), least = INT32_MAX;
  for (int run = 0; run < (count > 60 ? 2 : 6) && least; run++) {
    graph.nodes = UC_NEW(arena, UcPoint, count);
    for (int i = 0; i < count; i++)
      graph.nodes[i] = uc_shaken(start[i], i, run, run < 2 ? 0.1 : run * UC_GRAPH_SPACING);
    if (run != 1) relax(&graph, 4 * rounds, false);
    relax(&graph, run == 1 ? 2 * rounds : rounds / 2, true);
    int tangle = whole_tangle(&graph);
    if (tangle < least) best = graph.nodes;
    least = uc_min(least, tangle);
  }
  return best;
}
