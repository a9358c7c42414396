#include "prove/zones.h"

#include "prove/tour.h"

UcLockZones uc_lock_zones(UcContext *context, UcArena *arena, const UcDungeon *dungeon) {
  UcLockZones result = {.of_room = uc_new_ints(arena, dungeon->rooms.count, -1)};
  UC_PUSH(arena, result.zones, (UcLockZone){-1, -1, 0});
  if (dungeon->start < 0) return result;

  UcSkeleton graph = {.links = dungeon->links, .keys = dungeon->keys, .start = dungeon->start};
  graph.rooms.count = dungeon->rooms.count;
  int64_t steps_left = uc_proof_budget(graph.rooms.count);
  UcMaze maze = uc_maze(context, &graph, &steps_left);
  maze.finds_hidden = true;
  UcTour tour = uc_tour(&maze, UC_HIDDEN_LAST);
  int *key_zones = UC_NEW(maze.arena, int, graph.keys.count); // lets the doors of one lock share a zone
  result.of_room[graph.start] = 0;
  for (int i = 1; i < tour.count; i++) {
    int room = tour.order[i], zone = result.of_room[uc_tour_parent(&maze, &tour, room)];
    const UcLink *link = &maze.links[tour.entrances[room]];
    if (link->kind == UC_LOCKED) {
      int own = 0, *shared = link->keys.count == 1 ? &key_zones[link->keys.items[0]] : &own;
      if (!*shared || (*shared != zone && result.zones.items[*shared].parent != zone)) {
        *shared = result.zones.count;
        UcLockZone behind = {tour.entrances[room], zone, result.zones.items[zone].depth + 1};
        UC_PUSH(arena, result.zones, behind);
      }
      zone = *shared;
    }
    result.of_room[room] = zone;
  }
  return result;
}
