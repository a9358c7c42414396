#include "prove/zones.h"

#include "prove/puzzle/reach.h"
#include "prove/tour.h"

typedef struct Zoner {
  UcArena *arena;
  UcLockZones result;
  int *key_zones; // lets the doors of one key share a zone
} Zoner;

/** Puts a room behind a lock, which `key` opens along with other doors, or which is one of its own for -1. */
static void add_zone(Zoner *zoner, int room, int link, int key) {
  UcLockZones *result = &zoner->result;
  int zone = result->of_room[room], own = 0, *shared = key >= 0 ? &zoner->key_zones[key] : &own;
  if (!*shared || (*shared != zone && result->zones.items[*shared].parent != zone)) {
    *shared = result->zones.count;
    UcLockZone behind = {link, zone, result->zones.items[zone].depth + 1};
    UC_PUSH(zoner->arena, result->zones, behind);
  }
  result->of_room[room] = *shared;
}

static void zone_maze(Zoner *zoner, UcMaze maze) {
  maze.finds_hidden = true;
  UcTour tour = uc_tour(&maze, UC_HIDDEN_LAST);
  for (int i = 1; i < tour.count; i++) {
    int room = tour.order[i];
    const UcLink *link = &maze.links[tour.entrances[room]];
    zoner->result.of_room[room] = zoner->result.of_room[uc_tour_parent(&maze, &tour, room)];
    if (link->kind == UC_LOCKED)
      add_zone(zoner, room, tour.entrances[room], link->keys.count == 1 ? link->keys.items[0] : -1);
  }
}

static void zone_puzzle(Zoner *zoner, UcPuzzle puzzle) {
  puzzle.finds_hidden = true;
  UcReach reach = uc_reach(&puzzle, -1);
  for (int i = 1; i < reach.order.count; i++) {
    const UcWay *way = reach.entrances[reach.order.items[i]];
    zoner->result.of_room[way->to] = zoner->result.of_room[way->from];
    bool shared = way->needs.count == 1 && way->needs.items[0].count == 1 && !way->spends && !way->turned_on;
    if (way->needs.count || way->turned_on) add_zone(zoner, way->to, way->link, shared ? way->needs.items[0].name : -1);
  }
}

UcLockZones uc_lock_zones(UcContext *context, UcArena *arena, const UcDungeon *dungeon) {
  Zoner zoner = {
      arena, {uc_new_ints(arena, dungeon->rooms.count, -1)}, UC_NEW(&context->scratch, int, dungeon->keys.count)};
  UC_PUSH(arena, zoner.result.zones, (UcLockZone){-1, -1, 0});
  if (dungeon->start < 0) return zoner.result;

  UcSkeleton graph = {.links = dungeon->links, .keys = dungeon->keys, .start = dungeon->start};
  graph.rooms.count = dungeon->rooms.count;
  int64_t steps_left = uc_proof_budget(graph.rooms.count);
  zoner.result.of_room[graph.start] = 0;
  if (uc_has_plain_rules(&context->scratch, &graph.links, &graph.keys)) {
    zone_maze(&zoner, uc_maze(context, &graph, &steps_left));
    return zoner.result;
  }
  graph.rooms.items = UC_NEW(&context->scratch, UcPlacedRoom, graph.rooms.count);
  for (int i = 0; i < graph.rooms.count; i++) graph.rooms.items[i].switch_name = dungeon->rooms.items[i].switch_name;
  zone_puzzle(&zoner, uc_puzzle(context, &graph, &steps_left));
  return zoner.result;
}
