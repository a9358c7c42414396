// What grows on the major cycle. Loops touch no locked room, so none leads around a lock.
#include "generate/generators/cyclic/axis.h"
#include "generate/generators/cyclic/steps.h"

enum { LOOP_TRIES = 20, OWED_LOOP_TRIES = 400, KEY_RADIUS = 4 };

/** The rooms from which something may still grow. */
typedef struct Frontier {
  UcInts rooms;
  int known; // rooms up to here have been listed
} Frontier;

/** A random room that can branch, and in `node` a free neighbour of it; -1 if there is none. */
static int pick_growth(UcGrid *grid, Frontier *frontier, bool may_be_locked, int *node) {
  UcInts *rooms = &frontier->rooms;
  while (frontier->known < grid->skeleton.rooms.count) UC_PUSH(&grid->context->scratch, *rooms, frontier->known++);
  while (rooms->count) {
    int index = uc_random_below(&grid->random, rooms->count), room = rooms->items[index];
    *node = uc_grid_free_neighbour(grid, grid->rooms[room].node);
    if (*node >= 0 && uc_grid_can_branch(grid, room) && (may_be_locked || uc_grid_is_open(grid, room))) return room;
    rooms->items[index] = rooms->items[--rooms->count];
  }
  return -1;
}

/** A room next to the node, other than `from`, in which a loop may end; or -1. */
static int loop_end(UcGrid *grid, int node, int from) {
  int first = uc_random_below(&grid->random, UC_WALL_SIDES);
  for (int i = 0; i < UC_WALL_SIDES; i++) {
    int room = grid->nodes[node + grid->steps[(first + i) % UC_WALL_SIDES]];
    if (room != from && uc_grid_is_open(grid, room) && uc_grid_can_branch(grid, room)) return room;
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

/** Another open room nearby, if possible an empty one that is no deeper than the one with the lock; or -1. */
static int earlier_room(UcGrid *grid, int lock_room) {
  const UcCyclicSettings *settings = grid->settings;
  const UcPlacedRoom *near = &grid->skeleton.rooms.items[lock_room];
  UcRange columns = {uc_max(0, near->grid_x - KEY_RADIUS), uc_min(settings->width - 1, near->grid_x + KEY_RADIUS)};
  UcRange rows = {uc_max(0, near->grid_y - KEY_RADIUS), uc_min(settings->height - 1, near->grid_y + KEY_RADIUS)};
  int best = -1, best_score = 0;
  for (int y = rows.min; y <= rows.max; y++) {
    for (int x = columns.min; x <= columns.max; x++) {
      int room = grid->nodes[uc_grid_node(grid, x, y)];
      if (!uc_grid_is_open(grid, room) || room == lock_room || room == grid->skeleton.goal) continue;
      const UcGridRoom *at = &grid->rooms[room];
      // Key rooms with one door hang from a room that has a door to spare.
      int most_links = uc_max(settings->most_links[UC_PLACE_KEY_ROOM], 2);
      if (at->degree > most_links && room != grid->skeleton.start) continue;
      bool taken = at->has_key || room == grid->skeleton.start, later = at->depth > grid->rooms[lock_room].depth;
      int score = later ? 1 : taken ? 2 : 3 + uc_random_below(&grid->random, UC_CERTAIN);
      if (score > best_score) {
        best = room;
        best_score = score;
      }
    }
  }
  return best;
}

static void reverse_path(int *path, int length) {
  for (int i = 0, j = length - 1; i < j; i++, j--) {
    int node = path[i];
    path[i] = path[j];
    path[j] = node;
  }
}

/** The room for the key to a lock on this one, or -1. */
static int find_key_room(UcGrid *grid, int lock_room) {
  int room = earlier_room(grid, lock_room);
  if (room < 0 || room == grid->skeleton.start) return room;
  room = uc_grid_key_room(grid, room);
  return grid->rooms[room].degree <= grid->settings->most_links[UC_PLACE_KEY_ROOM] ? room : -1;
}

static void build_loop(UcGrid *grid, int from, int *path, int length, int end, bool may_lock) {
  const UcCyclicSettings *settings = grid->settings;
  bool locked = may_lock && uc_random_chance(&grid->random, settings->minor_lock_chance);
  bool one_way = locked || uc_random_chance(&grid->random, settings->minor_one_way_chance);
  // No room comes before the start to hold a key, so a locked loop ends there instead.
  if (locked && from == grid->skeleton.start) {
    reverse_path(path, length);
    from = end;
    end = grid->skeleton.start;
  }
  int entrance = grid->skeleton.links.count, room = from;
  for (int i = 0; i < length; i++) {
    room = uc_grid_extend(grid, room, path[i]);
    grid->rooms[room].on_cycle = true;
    grid->rooms[room].locked = locked;
  }
  uc_grid_link(grid, room, end, one_way ? UC_ONE_WAY : UC_OPEN);
  if (!locked) return;
  int key_room = find_key_room(grid, from);
  if (key_room >= 0) {
    uc_grid_lock(grid, entrance, settings->minor_kind, key_room);
  } else {
    // With nowhere for its key, the loop stays open.
    for (int i = 0; i < length; i++) grid->rooms[room - i].locked = false;
  }
}

/** The room that mirrors one, if it can take another link; or -1. */
static int branching_twin(const UcGrid *grid, int room) {
  int twin = grid->nodes[uc_mirror_node(grid, grid->rooms[room].node)];
  return twin >= 0 && uc_grid_can_branch(grid, twin) ? twin : -1;
}

/** Puts the mirror image of a loop's nodes in `image`. False unless it could be built too. */
static bool mirror_loop(const UcGrid *grid, int from, const int *path, int length, int end, int *image) {
  for (int i = 0; i < length; i++) {
    image[i] = uc_mirror_node(grid, path[i]);
    if (grid->nodes[image[i]] != UC_FREE || image[i] == path[i]) return false;
  }
  return uc_grid_is_open(grid, branching_twin(grid, from)) && uc_grid_is_open(grid, branching_twin(grid, end));
}

/** Tries random walks of these lengths until one closes a loop. The first tries look for one that can have a twin. */
static bool add_loop(UcGrid *grid, Frontier *frontier, int *path, UcRange lengths, int spare, int tries) {
  int *image = path + lengths.max;
  bool twice = 2 * lengths.min <= spare && uc_wants_mirror(grid);
  for (int i = twice ? -LOOP_TRIES : 0; i < tries; i++) {
    int from = pick_growth(grid, frontier, false, &path[0]);
    if (from < 0) return false;
    int length = uc_random_in(&grid->random, lengths), end = walk_loop(grid, from, path, length);
    if (end < 0 || (i < 0 && (2 * length > spare || !mirror_loop(grid, from, path, length, end, image)))) continue;
    if (i < 0) build_loop(grid, branching_twin(grid, from), image, length, branching_twin(grid, end), false);
    build_loop(grid, from, path, length, end, true);
    return true;
  }
  return false;
}

void uc_add_minor_cycles(UcGrid *grid) {
  UcRange allowed = grid->settings->minor_length;
  int *path = UC_NEW_RAW(&grid->context->scratch, int, 2 * allowed.max);
  Frontier frontier = {0};
  for (int i = 0; i < grid->quota.loops; i++) {
    bool owed = i < grid->quota.least_loops;
    int left = uc_grid_rooms_left(grid), spare = left - uc_grid_rooms_promised(grid, i + 1);
    // A loop that is owed may take rooms that were promised to others.
    if (owed) spare = uc_clamp(uc_rooms_for_loops(grid->settings, 1), spare, left);
    UcRange lengths = {allowed.min, uc_min(allowed.max, spare)};
    if (lengths.min > lengths.max) return;
    bool added = add_loop(grid, &frontier, path, lengths, spare, owed ? OWED_LOOP_TRIES : LOOP_TRIES);
    if (owed && !added) return;
    grid->loops += added;
  }
}

void uc_add_dead_ends(UcGrid *grid) {
  Frontier frontier = {0};
  while (uc_grid_rooms_left(grid)) {
    int node = -1, from = pick_growth(grid, &frontier, true, &node);
    if (from < 0) return;
    uc_grid_extend(grid, from, node);
    int image = uc_mirror_node(grid, node), twin = branching_twin(grid, from);
    if (twin >= 0 && grid->nodes[image] == UC_FREE && uc_grid_rooms_left(grid) && uc_wants_mirror(grid)) {
      uc_grid_extend(grid, twin, image);
    }
  }
}

bool uc_hide_dead_ends(UcGrid *grid) {
  UcRange secrets = grid->settings->secrets;
  if (!secrets.max) return true;
  int wanted = uc_random_in(&grid->random, secrets), hidden = 0;
  // The last to be drawn lie farthest out.
  for (int i = grid->skeleton.links.count - 1; i >= 0 && hidden < wanted; i--) {
    UcLink *link = &grid->skeleton.links.items[i];
    if (uc_grid_place(grid, link->b, grid->rooms[link->b].degree) != UC_PLACE_DEAD_END) continue;
    link->kind = UC_HIDDEN;
    hidden++;
  }
  return hidden >= secrets.min;
}
