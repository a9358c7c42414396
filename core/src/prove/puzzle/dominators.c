#include "prove/puzzle/dominators.h"

#include "prove/multimap.h"

static int node_of(const int *nodes, int room) {
  return nodes ? nodes[room] : room;
}

int uc_common_dominator(const UcPuzzle *puzzle, const UcDominators *tree, int a, int b) {
  int steps = 1;
  for (; a != b; steps++) {
    int *later = tree->ranks[a] > tree->ranks[b] ? &a : &b;
    *later = tree->parents[*later];
  }
  uc_puzzle_spend(puzzle, steps);
  return a;
}

bool uc_dominates(const UcPuzzle *puzzle, const UcDominators *tree, int above, int node) {
  int steps = 1;
  for (; tree->ranks[node] > tree->ranks[above]; steps++) node = tree->parents[node];
  uc_puzzle_spend(puzzle, steps);
  return node == above;
}

int *uc_free_zones(const UcPuzzle *puzzle) {
  UcMultimap arcs = uc_multimap(puzzle->arena, puzzle->room_count);
  for (int i = 0; i < puzzle->first_way[puzzle->room_count]; i++) {
    if (puzzle->ways[i].free) uc_multimap_add(&arcs, puzzle->ways[i].from, puzzle->ways[i].to);
  }
  return uc_strong_components(&arcs);
}

// It starts from the tree of a breadth-first search, and moves each node up until all arcs into it agree.
UcDominators uc_dominators(const UcPuzzle *puzzle, const int *nodes) {
  int count = puzzle->room_count, root = node_of(nodes, puzzle->skeleton->start);
  UcMultimap arcs = uc_multimap(puzzle->arena, count);
  for (int i = 0; i < puzzle->first_way[count]; i++) {
    const UcWay *way = &puzzle->ways[i];
    int from = node_of(nodes, way->from), to = node_of(nodes, way->to);
    // A shortcut is never the first way into the room from which it opens.
    if (way->opens && uc_may_lead(puzzle, way) && from != to) uc_multimap_add(&arcs, from, to);
  }
  UcDominators tree = {.ranks = uc_new_ints(puzzle->arena, count, -1),
                       .parents = uc_new_ints(puzzle->arena, count, -1)};
  tree.ranks[root] = 0;
  UC_PUSH(puzzle->arena, tree.order, root);
  for (int i = 0; i < tree.order.count; i++) {
    UC_EACH(next, arcs, tree.order.items[i]) {
      if (tree.ranks[next] >= 0) continue;
      tree.ranks[next] = tree.order.count;
      tree.parents[next] = tree.order.items[i];
      UC_PUSH(puzzle->arena, tree.order, next);
    }
  }
  for (bool moved = true; moved;) {
    moved = false;
    for (int i = 0; i < tree.order.count; i++) {
      int node = tree.order.items[i];
      UC_EACH(next, arcs, node) {
        if (next == root || tree.parents[node] == next) continue;
        int parent = uc_common_dominator(puzzle, &tree, tree.parents[next], node);
        moved |= parent != tree.parents[next];
        tree.parents[next] = parent;
      }
    }
  }
  return tree;
}
