// Any move but a one-way one can be undone, so only one-way moves can make the goal unreachable. A room is *safe* if
// every player who can be in it can still win. Cheap tests mark rooms as safe first, then slower ones, until all one-
// way doors lead into safe rooms. Trying sets of keys is the last resort, and covers only the keys that unsafe rooms
// need.
#include "prove/traps.h"

#include <string.h>

typedef struct Safety {
  const UcMaze *maze;
  const UcTour *tour;
  bool *safe;
  UcInts safe_rooms;
  int followed;       // how many of `safe_rooms` have passed their safety on
  UcKeyWord *certain; // for each room, the keys that every player in it holds; NULL until it is needed
} Safety;

static UcKeyWord *certain_keys(const Safety *safety, int room) {
  return safety->certain ? safety->certain + (size_t)room * (size_t)safety->maze->key_words : NULL;
}

static void add_safe(Safety *safety, int room) {
  if (!safety->safe[room]) UC_PUSH(safety->maze->arena, safety->safe_rooms, room);
  safety->safe[room] = true;
}

/** A room is safe if whoever is in it can step into a safe one. */
static void spread_safety(Safety *safety) {
  const UcMaze *maze = safety->maze;
  while (safety->followed < safety->safe_rooms.count) {
    int room = safety->safe_rooms.items[safety->followed++];
    UC_EACH_EXIT(exit, maze, room) {
      int from = maze->adjacency.rooms[exit];
      if (!safety->safe[from] && uc_can_pass(maze, uc_exit_link(maze, exit), from, certain_keys(safety, from))) {
        add_safe(safety, from);
      }
    }
  }
}

/** Whether a one-way door that a player may take leads into the room, and the room is not known to be safe. */
static bool is_doubtful(const Safety *safety, int room) {
  if (safety->safe[room]) return false;
  UC_EACH_EXIT(exit, safety->maze, room) {
    const UcLink *link = uc_exit_link(safety->maze, exit);
    if (link->kind == UC_ONE_WAY && link->b == room && safety->tour->ranks[link->a] >= 0) return true;
  }
  return false;
}

static bool has_doubts(const Safety *safety) {
  for (int i = 0; i < safety->tour->count; i++) {
    if (is_doubtful(safety, safety->tour->order[i])) return true;
  }
  return false;
}

/** Keeps, of the keys certain beyond an exit, those that a player who takes it must hold. True if any were lost. */
static bool narrow_across(const Safety *safety, int room, int exit, UcKeyWord *held) {
  const UcMaze *maze = safety->maze;
  const UcLink *link = uc_exit_link(maze, exit);
  int next = maze->adjacency.rooms[exit], words = maze->key_words;
  uc_spend(maze, (int64_t)(1 + uc_keys_needed(link)) * (1 + words / 8));
  memcpy(held, certain_keys(safety, room), (size_t)words * sizeof *held);
  // Whoever holds a key has been in its room.
  for (int k = 0; k < uc_keys_needed(link); k++) {
    const UcKeyWord *implied = certain_keys(safety, uc_key_room(maze, link->keys.items[k]));
    for (int i = 0; i < words; i++) held[i] |= implied[i];
  }
  UC_EACH(key, maze->room_keys, next) uc_pick_up(maze, held, key);
  UcKeyWord *certain = certain_keys(safety, next), lost = 0;
  for (int i = 0; i < words; i++) {
    lost |= certain[i] & ~held[i];
    certain[i] &= held[i];
  }
  return lost != 0;
}

/** Rooms waiting to be looked at, each at most once at a time. */
typedef struct Worklist {
  int *ring;
  bool *listed;
  int size, first, count;
} Worklist;

static void enlist(Worklist *list, int room) {
  if (!list->listed[room]) list->ring[(list->first + list->count++) % list->size] = room;
  list->listed[room] = true;
}

/** Works out `certain`: assumes that every key is held in every room, then drops each that some way in can lack. */
static void find_certain_keys(Safety *safety) {
  const UcMaze *maze = safety->maze;
  size_t words = (size_t)maze->key_words, rooms = (size_t)maze->room_count;
  uc_spend(maze, (int64_t)maze->room_count * maze->key_words);
  safety->certain = memset(UC_NEW_RAW(maze->arena, UcKeyWord, rooms * words), -1, rooms * words * sizeof(UcKeyWord));
  UcKeyWord *held = uc_no_keys(maze);
  UC_EACH(key, maze->room_keys, maze->skeleton->start) uc_pick_up(maze, held, key);
  memcpy(certain_keys(safety, maze->skeleton->start), held, words * sizeof *held);

  Worklist list = {UC_NEW_RAW(maze->arena, int, rooms), UC_NEW(maze->arena, bool, rooms), maze->room_count, 0, 0};
  for (int i = 0; i < safety->tour->count; i++) enlist(&list, safety->tour->order[i]);
  while (list.count) {
    int room = list.ring[list.first];
    list.first = (list.first + 1) % list.size;
    list.count--;
    list.listed[room] = false;
    UC_EACH_EXIT(exit, maze, room) {
      int next = maze->adjacency.rooms[exit];
      if (!uc_leads(maze, uc_exit_link(maze, exit), room) || !narrow_across(safety, room, exit, held)) continue;
      enlist(&list, next);
      UC_EACH(key, maze->room_keys, next) {
        UC_EACH(link, maze->key_links, key) {
          uc_spend(maze, 1);
          enlist(&list, maze->links[link].a);
          enlist(&list, maze->links[link].b);
        }
      }
    }
  }
}

/** The keys that a player in an unsafe room may lack, and that would open one of its doors. */
static UcKeyWord *deciding_keys(const Safety *safety) {
  const UcMaze *maze = safety->maze;
  UcKeyWord *deciding = uc_no_keys(maze);
  for (int i = 0; i < safety->tour->count; i++) {
    int room = safety->tour->order[i];
    if (safety->safe[room]) continue;
    UC_EACH_EXIT(exit, maze, room) {
      const UcLink *link = uc_exit_link(maze, exit);
      for (int k = 0; k < uc_keys_needed(link); k++) {
        if (!uc_has_key(certain_keys(safety, room), link->keys.items[k])) uc_give_key(deciding, link->keys.items[k]);
      }
    }
  }
  return deciding;
}

const UcPlayState *uc_find_losing_play(UcPlaySearch *search, const UcTour *tour) {
  const UcMaze *maze = search->maze;
  Safety safety = {.maze = maze, .tour = tour, .safe = UC_NEW(maze->arena, bool, maze->room_count)};
  UC_RESERVE(maze->arena, safety.safe_rooms, maze->room_count);
  add_safe(&safety, maze->skeleton->goal);
  spread_safety(&safety);
  if (!uc_can_reach(search, maze->skeleton->start, NULL, safety.safe)) return uc_find_trap(search, NULL);
  add_safe(&safety, maze->skeleton->start);
  spread_safety(&safety);
  if (!has_doubts(&safety)) return NULL;

  find_certain_keys(&safety);
  safety.followed = 0;
  spread_safety(&safety);
  // Deepest first, so that each search soon meets the safe rooms that the one before it found.
  for (int i = tour->count - 1; i >= 0; i--) {
    int room = tour->order[i];
    if (is_doubtful(&safety, room) && uc_can_reach(search, room, certain_keys(&safety, room), safety.safe)) {
      add_safe(&safety, room);
      spread_safety(&safety);
    }
  }
  return has_doubts(&safety) ? uc_find_trap(search, deciding_keys(&safety)) : NULL;
}
