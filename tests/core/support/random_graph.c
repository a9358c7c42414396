#include "random_graph.h"

#include "base/text.h"

static void add_link(UcArena *arena, UcRandom *random, const GraphMix *mix, UcSkeleton *graph, int a, int b) {
  UcLink link = {.a = a, .b = b, .kind = (UcLinkKind)uc_random_weighted(random, mix->kinds, UC_HIDDEN + 1)};
  int keys =
      link.kind == UC_LOCKED && graph->keys.count ? (int[]){0, 1, 1, 1, 1, 1, 2, 3}[uc_random_below(random, 8)] : 0;
  while (keys--) {
    int key = uc_random_below(random, graph->keys.count);
    bool repeated = false;
    for (int i = 0; i < link.keys.count; i++) repeated |= link.keys.items[i] == key;
    if (!repeated) UC_PUSH(arena, link.keys, key);
  }
  UC_PUSH(arena, graph->links, link);
}

UcSkeleton random_graph(UcArena *arena, UcRandom *random, const GraphMix *mix) {
  UcSkeleton graph = {0};
  int rooms = graph.rooms.count = uc_random_in(random, (UcRange){2, mix->rooms});
  graph.rooms.items = UC_NEW(arena, UcPlacedRoom, rooms);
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

static void add_named_key(UcArena *arena, UcSkeleton *graph, int name, int room, bool held) {
  static const char *const names[] = {"small", "small", "small", "hook", "gem"};
  UC_PUSH(arena, graph->keys, (UcKey){.name = names[name], .room = room, .spent = name < 3, .held = held});
}

UcSkeleton random_puzzle(UcArena *arena, UcRandom *random, const GraphMix *mix) {
  UcSkeleton graph = random_graph(arena, random, &(GraphMix){mix->rooms, mix->loops, 0, {1}});
  int rooms = graph.rooms.count;
  for (int keys = 1 + uc_random_below(random, mix->keys); keys > 0; keys--) {
    bool held = !uc_random_below(random, 8);
    int room = held ? -1 : uc_random_below(random, 1 + uc_random_below(random, rooms));
    add_named_key(arena, &graph, uc_random_below(random, 5), room, held);
  }
  bool has_switch = !uc_random_below(random, 4);
  if (has_switch) graph.rooms.items[uc_random_below(random, rooms)].switch_name = "tide";
  if (rooms > 2 && graph.goal != rooms - 1) graph.rooms.items[rooms - 1].optional = !uc_random_below(random, 4);
  for (int i = 0; i < graph.links.count; i++) {
    UcLink *link = &graph.links.items[i];
    link->kind = (UcLinkKind)uc_random_weighted(random, mix->kinds, UC_HIDDEN + 1);
    if (link->kind == UC_HIDDEN && uc_random_below(random, 2)) link->kind = UC_SHORTCUT;
    int count =
        link->kind == UC_LOCKED ? 1 + !uc_random_below(random, 6) : link->kind != UC_OPEN && uc_random_below(random, 2);
    while (count--) {
      int key = uc_random_below(random, graph.keys.count);
      if (link->kind == UC_ONE_WAY && graph.keys.items[key].spent) continue;
      UcInts *list = link->kind == UC_ONE_WAY && uc_random_below(random, 4) ? &link->back_keys : &link->keys;
      UC_PUSH(arena, *list, key);
    }
    if (has_switch && !uc_random_below(random, 5)) {
      UC_PUSH(arena, link->when, (UcSwitchSetting){"tide", uc_random_below(random, 2)});
    }
  }
  return graph;
}

UcDungeon graph_as_dungeon(const UcSkeleton *graph) {
  return (UcDungeon){.start = graph->start,
                     .goal = graph->goal,
                     .rooms.count = graph->rooms.count,
                     .links = graph->links,
                     .keys = graph->keys,
                     .skeleton = graph};
}
