#include "generate/locks/peeling.h"

#include "base/allowance.h"

/** A layer is a room behind an open link, and all that no added lock could then keep a player from. */
typedef struct Peeler {
  const UcMaze *maze;
  UcRandom *random;
  int *layers; // by room; -1 until it is opened
  int count;
  UcInts rooms, frontier;
  UcKeyWord *held;
} Peeler;

static void reach_across(Peeler *peeler, const UcLink *link, int from) {
  int to = uc_other_end(link, from);
  if (peeler->layers[from] < 0 || peeler->layers[to] >= 0) return;
  if (link->kind == UC_OPEN) {
    UC_PUSH(peeler->maze->arena, peeler->frontier, to);
  } else if (uc_can_pass(peeler->maze, link, from, peeler->held)) {
    peeler->layers[to] = peeler->count;
    UC_PUSH(peeler->maze->arena, peeler->rooms, to);
  }
}

static void open_layer(Peeler *peeler, int first) {
  const UcMaze *maze = peeler->maze;
  peeler->layers[first] = peeler->count;
  UC_PUSH(maze->arena, peeler->rooms, first);
  for (int i = peeler->rooms.count - 1; i < peeler->rooms.count; i++) {
    int room = peeler->rooms.items[i];
    UC_EACH(key, maze->room_keys, room) {
      uc_give_key(peeler->held, key);
      UC_EACH(link, maze->key_links, key) {
        reach_across(peeler, &maze->links[link], maze->links[link].a);
        reach_across(peeler, &maze->links[link], maze->links[link].b);
      }
    }
    UC_EACH_EXIT(exit, maze, room) reach_across(peeler, uc_exit_link(maze, exit), room);
  }
  peeler->count++;
}

/** Whether opening the room may open others with it. */
static bool leads_on(const Peeler *peeler, int room) {
  const UcMaze *maze = peeler->maze;
  UC_EACH_EXIT(exit, maze, room) {
    const UcLink *link = uc_exit_link(maze, exit);
    bool unopened = peeler->layers[maze->adjacency.rooms[exit]] < 0;
    if (unopened && link->kind != UC_OPEN && uc_can_pass(maze, link, room, peeler->held)) return true;
  }
  return maze->room_keys.heads[room] >= 0;
}

/** Rooms that open alone tend to go first, while they still can have a lock of their own. */
static int next_room(Peeler *peeler, int patience) {
  UcInts *frontier = &peeler->frontier;
  while (frontier->count) {
    int *drawn = &frontier->items[uc_random_below(peeler->random, frontier->count)], room = *drawn;
    if (peeler->layers[room] < 0 && patience-- > 0 && leads_on(peeler, room)) continue;
    *drawn = frontier->items[--frontier->count];
    if (peeler->layers[room] < 0) return room;
  }
  return -1;
}

UcLayers uc_peel(const UcMaze *maze, UcRandom *random, int locks) {
  enum { MOST_PATIENCE = 12 };
  Peeler peeler = {maze, random, uc_new_ints(maze->arena, maze->room_count, -1), .held = uc_no_keys(maze)};
  uc_charge(maze->context, 100 * (int64_t)maze->skeleton->links.count);
  int patience = uc_random_below(random, MOST_PATIENCE);
  for (int room = maze->skeleton->start; room >= 0; room = next_room(&peeler, patience)) open_layer(&peeler, room);
  if (peeler.count <= locks) return (UcLayers){0};

  UcLayers result = {UC_NEW(maze->arena, int, maze->room_count), UC_NEW(maze->arena, int, locks + 1)};
  for (int i = 0, layer = 0, zone = 0, in_zone = 0; i < peeler.rooms.count; i++) {
    int room = peeler.rooms.items[i];
    // Of the borders between layers that are left, as many are drawn as locks are still owed.
    if (peeler.layers[room] > layer && uc_random_below(random, peeler.count - ++layer) < locks - zone) {
      zone++;
      in_zone = 0;
    }
    result.zones[room] = zone;
    if (!uc_random_below(random, ++in_zone)) result.key_rooms[zone] = room;
  }
  return result;
}
