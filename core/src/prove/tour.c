#include "prove/tour.h"

typedef struct TourState {
  const UcMaze *maze;
  UcTour tour;
  UcInts waiting[UC_HIDDEN + 1]; // by kind, the links that could be taken now
  int put_off;
} TourState;

static void discover_room(UcTour *tour, int room, int entrance) {
  tour->ranks[room] = tour->count;
  tour->entrances[room] = entrance;
  tour->order[tour->count++] = room;
}

/** The link's end that is not found yet, if the other one is; else -1. */
static int new_end(const UcTour *tour, const UcLink *link) {
  if ((tour->ranks[link->a] < 0) == (tour->ranks[link->b] < 0)) return -1;
  return tour->ranks[link->a] < 0 ? link->a : link->b;
}

static void look_around(TourState *state, int room) {
  const UcMaze *maze = state->maze;
  UcTour *tour = &state->tour;
  UC_EACH(key, maze->room_keys, room) {
    if (!uc_pick_up(maze, tour->held, key)) continue;
    UC_EACH(link, maze->key_links, key) {
      if (uc_missing_key(maze, &maze->links[link], tour->held) < 0) {
        UC_PUSH(maze->arena, state->waiting[UC_LOCKED], link);
      }
    }
  }
  UC_EACH_EXIT(exit, maze, room) {
    int next = maze->adjacency.rooms[exit];
    const UcLink *link = uc_exit_link(maze, exit);
    if (tour->ranks[next] >= 0 || !uc_can_pass(maze, link, room, tour->held)) continue;
    if (link->kind == UC_LOCKED || (link->kind == UC_HIDDEN && state->put_off & UC_HIDDEN_LAST) ||
        (link->kind == UC_ONE_WAY && state->put_off & UC_ONE_WAY_LAST)) {
      UC_PUSH(maze->arena, state->waiting[link->kind], maze->adjacency.links[exit]);
    } else {
      discover_room(tour, next, maze->adjacency.links[exit]);
    }
  }
}

static void open_locks(TourState *state) {
  enum { NONE = -1, SEVERAL = -2 };
  UcTour *tour = &state->tour;
  UcInts *waiting = &state->waiting[UC_LOCKED];
  int only_key = NONE, kept = 0;
  for (int i = 0; i < waiting->count; i++) {
    const UcLink *link = &state->maze->links[waiting->items[i]];
    if (new_end(tour, link) < 0) continue;
    only_key = only_key == NONE || only_key == link->keys.items[0] ? link->keys.items[0] : SEVERAL;
    waiting->items[kept++] = waiting->items[i];
  }
  if (only_key >= 0 && !state->put_off) uc_give_key(tour->vital, only_key);
  for (int i = 0; i < kept; i++) {
    int room = new_end(tour, &state->maze->links[waiting->items[i]]);
    if (room >= 0) discover_room(tour, room, waiting->items[i]);
  }
  waiting->count = 0;
}

/** Takes one waiting link only, so that a group of rooms behind several such links is entered through just one. */
static void take_one(TourState *state, UcLinkKind kind, int *taken) {
  const UcInts *waiting = &state->waiting[kind];
  while (*taken < waiting->count) {
    int link = waiting->items[(*taken)++], room = new_end(&state->tour, &state->maze->links[link]);
    if (room >= 0) {
      discover_room(&state->tour, room, link);
      return;
    }
  }
}

UcTour uc_tour(const UcMaze *maze, int put_off) {
  TourState state = {.maze = maze, .put_off = put_off};
  UcTour *tour = &state.tour;
  tour->order = UC_NEW_RAW(maze->arena, int, maze->room_count);
  tour->entrances = UC_NEW_RAW(maze->arena, int, maze->room_count);
  tour->ranks = uc_new_ints(maze->arena, maze->room_count, -1);
  tour->held = uc_no_keys(maze);
  tour->vital = uc_no_keys(maze);
  uc_spend(maze, maze->room_count + 2 * maze->skeleton->links.count);
  discover_room(tour, maze->skeleton->start, -1);
  for (int seen = 0, one_ways = 0, hidden = 0; seen < tour->count;) {
    look_around(&state, tour->order[seen++]);
    if (seen == tour->count) open_locks(&state);
    if (seen == tour->count) take_one(&state, UC_ONE_WAY, &one_ways);
    if (seen == tour->count) take_one(&state, UC_HIDDEN, &hidden);
  }
  return *tour;
}
