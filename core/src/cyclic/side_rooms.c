// What grows on the major cycle. Loops and the shortcut touch no locked room, so none leads around a lock.
#include "cyclic/steps.h"

enum { LOOP_TRIES = 20, KEY_RADIUS = 4, LEAST_SHORTCUT_GAIN = 3 };

/** The rooms from which something may still grow. */
typedef struct Frontier {
  UcInts rooms;
  int known; // rooms up to here have been listed
} Frontier;

static bool is_open_room(const UcGrid *grid, int room) {
  return room >= 0 && !grid->rooms[room].locked;
}

/** A random room that can branch, and in `node` a free neighbour of it; -1 if there is none. */
static int pick_growth(UcGrid *grid, Frontier *frontier, bool may_be_locked, int *node) {
  UcInts *rooms = &frontier->rooms;
  while (frontier->known < grid->skeleton.rooms.count) UC_PUSH(&grid->context->scratch, *rooms, frontier->known++);
  while (rooms->count) {
    int index = uc_random_below(&grid->random, rooms->count), room = rooms->items[index];
    *node = uc_grid_free_neighbour(grid, grid->rooms[room].node);
    if (*node >= 0 && uc_grid_can_branch(grid, room) && (may_be_locked || is_open_room(grid, room))) return room;
    rooms->items[index] = rooms->items[--rooms->count];
  }
  return -1;
}

/** A room next to the node, other than `from`, in which a loop may end; or -1. */
static int loop_end(UcGrid *grid, int node, int from) {
  int first = uc_random_below(&grid->random, UC_WALL_SIDES);
  for (int i = 0; i < UC_WALL_SIDES; i++) {
    int room = grid->nodes[node + grid->steps[(first + i) % UC_WALL_SIDES]];
    if (room != from && is_open_room(grid, room) && uc_grid_can_branch(grid, room)) return room;
  }
  return -1;
}

/** Walks on from `path[0]` over free nodes, and returns the room that closes the loop, or -1. */
static int walk_loop(UcGrid *grid, int from, int *path, int length) {
  int walked = 0;
  for (int node = path[0]; node >= 0 && walked < length; node = uc_grid_free_neighbour(grid, node)) {
    path[walked++] = node;
    grid->nodes[node] = UC_OFF_GRID;
  }
  int end = walked == length ? loop_end(grid, path[length - 1], from) : -1;
  while (walked--) grid->nodes[path[walked]] = UC_FREE;
  return end;
}

/** An open room nearby that is no deeper than the one with the lock, which itself is the last resort. */
static int earlier_room(UcGrid *grid, int lock_room) {
  const UcCyclicSettings *settings = grid->settings;
  const UcPlacedRoom *near = &grid->skeleton.rooms.items[lock_room];
  UcRange columns = {uc_max(0, near->grid_x - KEY_RADIUS), uc_min(settings->width - 1, near->grid_x + KEY_RADIUS)};
  UcRange rows = {uc_max(0, near->grid_y - KEY_RADIUS), uc_min(settings->height - 1, near->grid_y + KEY_RADIUS)};
  int best = lock_room, best_score = 0;
  for (int y = rows.min; y <= rows.max; y++) {
    for (int x = columns.min; x <= columns.max; x++) {
      int room = grid->nodes[uc_grid_node(grid, x, y)];
      if (!is_open_room(grid, room) || room == lock_room || room == grid->skeleton.goal) continue;
      const UcGridRoom *at = &grid->rooms[room];
      // Key rooms with one door hang from a room that has a door to spare.
      int most_links = uc_max(settings->most_links[UC_PLACE_KEY_ROOM], 2);
      if (at->depth > grid->rooms[lock_room].depth || at->degree > most_links) continue;
      bool taken = at->has_key || room == grid->skeleton.start;
      int score = taken ? 1 : 2 + uc_random_below(&grid->random, UC_CERTAIN);
      if (score > best_score) {
        best = room;
        best_score = score;
      }
    }
  }
  return best;
}

static void build_loop(UcGrid *grid, int from, const int *path, int length, int end) {
  const UcCyclicSettings *settings = grid->settings;
  bool locked = uc_random_chance(&grid->random, settings->minor_lock_chance);
  bool one_way = locked || uc_random_chance(&grid->random, settings->minor_one_way_chance);
  int entrance = grid->skeleton.links.count, room = from;
  for (int i = 0; i < length; i++) {
    room = uc_grid_extend(grid, room, path[i]);
    grid->rooms[room].on_cycle = true;
    grid->rooms[room].locked = locked;
  }
  uc_grid_link(grid, room, end, one_way ? UC_ONE_WAY : UC_OPEN);
  if (!locked) return;
  int key_room = uc_grid_key_room(grid, earlier_room(grid, from));
  if (key_room == grid->skeleton.start || grid->rooms[key_room].degree <= settings->most_links[UC_PLACE_KEY_ROOM]) {
    uc_grid_lock(grid, entrance, settings->minor_kind, key_room);
  } else {
    // With nowhere for its key, the loop stays open.
    for (int i = 0; i < length; i++) grid->rooms[room - i].locked = false;
  }
}

void uc_add_minor_cycles(UcGrid *grid) {
  UcRange lengths = grid->settings->minor_length;
  int *path = UC_NEW_RAW(&grid->context->scratch, int, lengths.max);
  Frontier frontier = {0};
  for (int loops = uc_random_in(&grid->random, grid->settings->minor_count); loops > 0; loops--) {
    lengths.max = uc_min(lengths.max, grid->target_rooms - grid->skeleton.rooms.count);
    for (int i = 0, end = -1; i < LOOP_TRIES && end < 0; i++) {
      int from = lengths.min <= lengths.max ? pick_growth(grid, &frontier, false, &path[0]) : -1;
      if (from < 0) return;
      int length = uc_random_in(&grid->random, lengths);
      end = walk_loop(grid, from, path, length);
      if (end >= 0) build_loop(grid, from, path, length, end);
    }
  }
}

void uc_add_hidden_shortcut(UcGrid *grid) {
  if (!uc_random_chance(&grid->random, grid->settings->shortcut_chance)) return;
  UcArena *scratch = &grid->context->scratch;
  UcAdjacency adjacency = uc_adjacency(scratch, grid->skeleton.rooms.count, &grid->skeleton.links);
  const int *depths = uc_depths(scratch, &adjacency, grid->skeleton.start, NULL);
  int near = -1, far = -1, best_gain = LEAST_SHORTCUT_GAIN - 1;
  for (int room = 0; room < grid->skeleton.rooms.count; room++) {
    if (!is_open_room(grid, room) || !uc_grid_can_branch(grid, room)) continue;
    for (int side = 0; side < UC_WALL_SIDES; side++) {
      int other = grid->nodes[grid->rooms[room].node + grid->steps[side]];
      if (is_open_room(grid, other) && depths[other] - depths[room] > best_gain && uc_grid_can_branch(grid, other)) {
        near = room;
        far = other;
        best_gain = depths[far] - depths[near];
      }
    }
  }
  if (near >= 0) uc_grid_link(grid, near, far, UC_HIDDEN);
}

void uc_add_dead_ends(UcGrid *grid) {
  Frontier frontier = {0};
  while (grid->skeleton.rooms.count < grid->target_rooms) {
    int node = -1, from = pick_growth(grid, &frontier, true, &node);
    if (from < 0) return;
    uc_grid_extend(grid, from, node);
  }
}
