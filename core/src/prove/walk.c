#include "prove/walk.h"

typedef struct Walker {
  const UcMaze *maze;
  UcInts *path;
  UcWalkthrough *events;
  UcKeyWord *held;
  bool *opened;   // by link
  bool *wanted;   // by room: it is the goal, or holds a key that the walk has yet to fetch
  int *queue;     // also the rooms of a leg, last first
  int *legs;      // the latest leg whose search came to each room
  int *entrances; // and by which link
} Walker;

static void walk_into(Walker *walker, int room, int link) {
  const UcMaze *maze = walker->maze;
  UcArena *keep = &maze->context->keep;
  int step = walker->path->count;
  UC_PUSH(keep, *walker->path, room);
  if (link >= 0 && maze->links[link].kind == UC_LOCKED && !walker->opened[link]) {
    walker->opened[link] = true;
    UC_PUSH(keep, *walker->events, (UcWalkEvent){step, -1, link});
  }
  UC_EACH(key, maze->room_keys, room) {
    if (uc_has_key(walker->held, key)) break;
    uc_give_key(walker->held, key);
    UC_PUSH(keep, *walker->events, (UcWalkEvent){step, key, -1});
  }
  if (walker->wanted) walker->wanted[room] = false;
}

/** Walks from `from` to `to` along the links by which a search entered each room. */
static void follow_entrances(Walker *walker, const int *entrances, int from, int to) {
  enum { STEPS_PER_MOVE = 16 }; // bounds the length of a path, and so its memory
  int count = 0;
  for (; to != from; to = uc_other_end(&walker->maze->links[entrances[to]], to)) walker->queue[count++] = to;
  uc_spend(walker->maze, STEPS_PER_MOVE * count);
  UC_RESERVE(&walker->maze->context->keep, *walker->path, walker->path->count + count + 1);
  if (!walker->path->count) walk_into(walker, from, -1);
  while (count--) walk_into(walker, walker->queue[count], entrances[walker->queue[count]]);
}

/** Wants the keys of the locks on the tour's way to the goal, and on its way to those keys. False if there are none. */
static bool want_keys(Walker *walker, const UcTour *tour) {
  const UcMaze *maze = walker->maze;
  bool *on_way = UC_NEW(maze->arena, bool, maze->room_count), any = false;
  walker->wanted = UC_NEW(maze->arena, bool, maze->room_count);
  on_way[maze->skeleton->goal] = walker->wanted[maze->skeleton->goal] = true;
  for (int i = tour->ranks[maze->skeleton->goal]; i > 0; i--) {
    int room = tour->order[i];
    if (!on_way[room]) continue;
    const UcLink *link = &maze->links[tour->entrances[room]];
    on_way[uc_other_end(link, room)] = true;
    for (int k = 0; k < uc_keys_needed(link); k++) {
      int key_room = uc_key_room(maze, link->keys.items[k]);
      any = on_way[key_room] = walker->wanted[key_room] = true;
    }
  }
  return any;
}

/**
 * The nearest wanted room. A one-way door may have left those behind; then, as the maze is sound, some other new key is
 * within reach, and the nearest will do.
 */
static int next_room_to_visit(Walker *walker, int from, int leg) {
  const UcMaze *maze = walker->maze;
  int count = 1, spare = -1;
  walker->queue[0] = from;
  walker->legs[from] = leg;
  for (int i = 0; i < count; i++) {
    int room = walker->queue[i], first_key = maze->room_keys.heads[room];
    if (walker->wanted[room]) return room;
    if (spare < 0 && first_key >= 0 && !uc_has_key(walker->held, maze->room_keys.entries.items[first_key].value)) {
      spare = room;
    }
    uc_spend(maze, uc_degree(&maze->adjacency, room));
    UC_EACH_EXIT(exit, maze, room) {
      int next = maze->adjacency.rooms[exit];
      if (walker->legs[next] == leg || !uc_can_pass(maze, uc_exit_link(maze, exit), room, walker->held)) continue;
      walker->legs[next] = leg;
      walker->entrances[next] = maze->adjacency.links[exit];
      walker->queue[count++] = next;
    }
  }
  return spare;
}

void uc_walk(const UcMaze *maze, const UcTour *tour, UcInts *path, UcWalkthrough *events) {
  int room = maze->skeleton->start, goal = maze->skeleton->goal;
  Walker walker = {.maze = maze, .path = path, .events = events, .held = uc_no_keys(maze)};
  walker.opened = UC_NEW(maze->arena, bool, maze->skeleton->links.count);
  walker.queue = UC_NEW_RAW(maze->arena, int, maze->room_count);
  if (!maze->kind_counts[UC_LOCKED] || !want_keys(&walker, tour)) {
    follow_entrances(&walker, tour->entrances, room, goal);
    return;
  }
  walker.legs = UC_NEW(maze->arena, int, maze->room_count);
  walker.entrances = UC_NEW_RAW(maze->arena, int, maze->room_count);
  walk_into(&walker, room, -1);
  for (int leg = 1; room != goal; leg++) {
    int stop = next_room_to_visit(&walker, room, leg);
    follow_entrances(&walker, walker.entrances, room, stop);
    room = stop;
  }
}
