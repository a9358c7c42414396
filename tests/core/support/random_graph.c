#include "random_graph.h"

#include "base/text.h"

static void add_link(UcArena *arena, UcRandom *random, const GraphMix *mix, UcSkeleton *graph, int a, int b) {
  UcLink link = {.a = a, .b = b, .kind = (UcLinkKind)uc_random_weighted(random, mix->kinds, UC_HIDDEN + 1)};
  int keys =
      link.kind == UC_LOCKED && graph->keys.count ? (int[]){0, 1, 1, 1, 1, 1, 2, 3}[uc_random_below(random, 8)] : 0;
  while (keys--) {
    int key = uc_random_below(random, graph->keys.count);
    UC_PUSH(arena, link.keys, key);
  }
  UC_PUSH(arena, graph->links, link);
}

UcSkeleton random_graph(UcArena *arena, UcRandom *random, const GraphMix *mix) {
  UcSkeleton graph = {0};
  int rooms = graph.rooms.count = uc_random_in(random, (UcRange){2, mix->rooms});
  graph.goal = uc_random_in(random, (UcRange){rooms / 2, rooms - 1});
  for (int keys = uc_random_below(random, mix->keys + 1); keys > 0; keys--) {
    // Early rooms more often than late ones, or nearly every graph would be unsound.
    int room = uc_random_below(random, 1 + uc_random_below(random, rooms));
    UC_PUSH(arena, graph.keys, (UcKey){.name = uc_format(arena, "key %d", keys), .room = room});
  }
  for (int room = 1; room < rooms; room++) add_link(arena, random, mix, &graph, uc_random_below(random, room), room);
  for (int loops = uc_random_below(random, mix->loops + 1); loops > 0; loops--) {
    int a = uc_random_below(random, rooms), b = (a + 1 + uc_random_below(random, rooms - 1)) % rooms;
    add_link(arena, random, mix, &graph, a, b);
  }
  return graph;
}

UcDungeon graph_as_dungeon(const UcSkeleton *graph) {
  return (UcDungeon){.start = graph->start,
                     .goal = graph->goal,
                     .rooms.count = graph->rooms.count,
                     .links = graph->links,
                     .keys = graph->keys};
}
