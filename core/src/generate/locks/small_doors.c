#include "generate/locks/small_doors.h"

/** One door in so many lies on a loop, where there are loops. */
enum { DOORS_PER_LOOP_DOOR = 4 };

typedef struct DoorChooser {
  const UcGround *ground;
  const UcSkeleton *skeleton;
  UcArena *arena;
  UcRandom *random;
  UcSmallDoors doors;
  int count;
  bool *taken;  // by link
  bool *spared; // by room: its entrance stays open unless nothing else is left
  bool *beyond; // by room: it was found through the last door
  int *sizes;   // by room: the rooms found through it, up to the next doors
} DoorChooser;

static bool has_free_entrance(const UcGround *ground, int room) {
  return ground->ranks[room] > 0 && uc_is_free_link(&ground->puzzle.skeleton->links.items[ground->entrances[room]]);
}

/** The target, the rooms on the way to it and those with the keys for that way, leaving out what is marked `listed`. */
static UcInts needed_rooms(const UcGround *ground, int target, bool *listed) {
  UcArena *arena = ground->puzzle.arena;
  UcInts rooms = {0}, queue = {0};
  UC_PUSH(arena, queue, target);
  for (int i = 0; i < queue.count; i++) {
    int room = queue.items[i];
    if (room < 0 || listed[room] || ground->ranks[room] <= 0) continue;
    listed[room] = true;
    UC_PUSH(arena, rooms, room);
    const UcWay *way = uc_way_into(ground, room);
    for (int k = 0; k < way->needs.count; k++) {
      const UcInts *key_rooms = &ground->key_rooms[way->needs.items[k].name];
      for (int n = 0; n < uc_min(way->needs.items[k].count, key_rooms->count); n++)
        UC_PUSH(arena, queue, key_rooms->items[n]);
    }
    UC_PUSH(arena, queue, way->from);
  }
  return rooms;
}

UcInts uc_last_door_rooms(const UcGround *ground, int count) {
  UcInts rooms = needed_rooms(ground, ground->puzzle.skeleton->goal,
                              UC_NEW(ground->puzzle.arena, bool, ground->puzzle.room_count));
  int kept = 0;
  for (int i = 0; i < rooms.count && kept < count; i++) {
    if (has_free_entrance(ground, rooms.items[i])) rooms.items[kept++] = rooms.items[i];
  }
  rooms.count = kept;
  return rooms;
}

static void choose_link(DoorChooser *chooser, int link, bool refunds) {
  if (chooser->taken[link] || chooser->doors.count == chooser->count) return;
  chooser->taken[link] = true;
  UC_PUSH(chooser->arena, chooser->doors, (UcSmallDoor){link, refunds});
}

static void take_entrance(DoorChooser *chooser, int room) {
  choose_link(chooser, chooser->ground->entrances[room], !chooser->beyond[room]);
}

/** False if that takes more than half of the doors. */
static bool shut_last_room(DoorChooser *chooser, int last) {
  const UcGround *ground = chooser->ground;
  int doors = 1;
  choose_link(chooser, ground->entrances[last], false);
  UC_EACH_WAY(way, &ground->puzzle, last) {
    bool to_branch = ground->entrances[way->to] == way->link && ground->behind_bridge[way->to];
    if (ground->behind_bridge[last] || to_branch || chooser->taken[way->link]) continue;
    if (chooser->skeleton->links.items[way->link].kind != UC_OPEN) continue;
    choose_link(chooser, way->link, false);
    doors++;
  }
  bool *listed = UC_NEW(chooser->arena, bool, chooser->skeleton->rooms.count);
  for (int room = last; room >= 0; room = ground->parents[room]) listed[room] = true;
  UcInts needed = needed_rooms(ground, chooser->skeleton->goal, listed);
  for (int i = 0; i < needed.count; i++) chooser->spared[needed.items[i]] = true;
  for (int i = ground->ranks[last]; i < ground->order.count; i++) {
    int room = ground->order.items[i];
    chooser->beyond[room] = room == last || chooser->beyond[ground->parents[room]];
    chooser->spared[room] |= chooser->beyond[room];
  }
  return 2 * doors <= chooser->count;
}

static bool is_shut(const DoorChooser *chooser, int room) {
  return chooser->taken[chooser->ground->entrances[room]];
}

static bool is_good_branch(const DoorChooser *chooser, int room) {
  return chooser->ground->behind_bridge[room] && !chooser->spared[room] && has_free_entrance(chooser->ground, room);
}

/** From the far rooms back, shuts each branch as soon as it has about `size` rooms. With UC_NO_MAX it only measures. */
static void shut_branches(DoorChooser *chooser, int size, int until) {
  const UcGround *ground = chooser->ground;
  uc_charge(ground->puzzle.context, 20 * (int64_t)ground->order.count);
  for (int i = 0; i < ground->order.count; i++) chooser->sizes[ground->order.items[i]] = 1;
  for (int i = ground->order.count - 1; i > 0; i--) {
    int room = ground->order.items[i], rooms = chooser->sizes[room];
    bool large = rooms >= size && (size == 1 || uc_random_below(chooser->random, 3));
    if (large && chooser->doors.count < until && is_good_branch(chooser, room)) take_entrance(chooser, room);
    if (!is_shut(chooser, room) && has_free_entrance(ground, room)) chooser->sizes[ground->parents[room]] += rooms;
  }
}

static int misfit(const DoorChooser *chooser, int room, int size) {
  return is_shut(chooser, room) ? -1 : uc_abs(chooser->sizes[room] - size);
}

/** Puts a door in each of two branches that a player comes to with no key, and keeps the way to their fork open. */
static bool offer_a_choice(DoorChooser *chooser, int size) {
  const UcGround *ground = chooser->ground;
  int *best = uc_new_ints(chooser->arena, chooser->skeleton->rooms.count, -1); // by room: the best door behind it
  int fork = -1, pair[2] = {0};
  bool *early = UC_NEW(chooser->arena, bool, chooser->skeleton->rooms.count);
  early[ground->order.items[0]] = true;
  for (int i = 1; i < ground->order.count; i++) {
    int room = ground->order.items[i];
    early[room] = early[ground->parents[room]] && uc_way_into(ground, room)->free;
  }
  shut_branches(chooser, UC_NO_MAX, 0);
  for (int i = ground->order.count - 1; i > 0; i--) {
    int room = ground->order.items[i], parent = ground->parents[room], door = best[room];
    if (!early[room]) continue;
    bool fits = is_shut(chooser, room) || is_good_branch(chooser, room);
    if (fits && (door < 0 || misfit(chooser, room, size) <= misfit(chooser, door, size))) door = room;
    if (door < 0) continue;
    if (best[parent] >= 0) {
      fork = parent;
      pair[0] = best[parent];
      pair[1] = door;
    }
    if (best[parent] < 0 || misfit(chooser, door, size) < misfit(chooser, best[parent], size)) best[parent] = door;
  }
  for (int i = 0; fork >= 0 && i < 2; i++) take_entrance(chooser, pair[i]);
  for (int room = fork; room >= 0; room = ground->parents[room]) chooser->spared[room] = true;
  return fork >= 0 && is_shut(chooser, pair[0]) && is_shut(chooser, pair[1]);
}

/** By room, whether a player must have been there to stand before this room. NULL if that takes a spent key or a
 * secret. */
static const bool *rooms_before(const DoorChooser *chooser, int room) {
  const UcGround *ground = chooser->ground;
  bool *listed = UC_NEW(chooser->arena, bool, chooser->skeleton->rooms.count);
  UcInts needed = needed_rooms(ground, ground->parents[room], listed);
  for (int i = 0; i < needed.count; i++) {
    const UcWay *way = uc_way_into(ground, needed.items[i]);
    if (way->spends || way->hidden || is_shut(chooser, needed.items[i])) return NULL;
  }
  return listed;
}

/** Where the first rooms don't branch: two doors, past locks whose keys are kept, of which neither hides the other. */
static bool offer_a_later_choice(DoorChooser *chooser) {
  enum { MOST_COMPARED = 16 };
  const UcGround *ground = chooser->ground;
  int rooms[MOST_COMPARED], count = 0, left = chooser->count - chooser->doors.count;
  const bool *before[MOST_COMPARED];
  UcInts places = {0};
  for (int i = 1; i < ground->order.count; i++) {
    int room = ground->order.items[i];
    if (is_shut(chooser, room) || is_good_branch(chooser, room)) UC_PUSH(chooser->arena, places, room);
  }
  uc_random_shuffle(chooser->random, places.items, places.count);
  for (int i = 0; i < uc_min(places.count, MOST_COMPARED); i++) {
    int room = rooms[count] = places.items[i];
    before[count] = rooms_before(chooser, room);
    if (!before[count]) continue;
    for (int k = 0; k < count; k++) {
      int new_doors = !is_shut(chooser, room) + !is_shut(chooser, rooms[k]);
      if (before[k][room] || before[count][rooms[k]] || new_doors > left) continue;
      take_entrance(chooser, room);
      take_entrance(chooser, rooms[k]);
      for (int n = 0; n < chooser->skeleton->rooms.count; n++) chooser->spared[n] |= before[k][n] || before[count][n];
      return true;
    }
    count++;
  }
  return false;
}

static int set_of(int *sets, int room) {
  while (sets[room] != room) room = sets[room] = sets[sets[room]];
  return room;
}

/** The open links within reach that are not taken, in random order. */
static UcInts links_left(DoorChooser *chooser) {
  UcInts left = {0};
  for (int i = 0; i < chooser->skeleton->links.count; i++) {
    const UcLink *link = &chooser->skeleton->links.items[i];
    bool in_reach = chooser->ground->ranks[link->a] >= 0 && chooser->ground->ranks[link->b] >= 0;
    if (link->kind == UC_OPEN && in_reach && !chooser->taken[i]) UC_PUSH(chooser->arena, left, i);
  }
  uc_random_shuffle(chooser->random, left.items, left.count);
  return left;
}

/** Open links that can all be shut without parting any rooms. */
static UcInts loop_links(DoorChooser *chooser) {
  UcInts links = links_left(chooser);
  int *sets = UC_NEW_RAW(chooser->arena, int, chooser->skeleton->rooms.count), kept = 0;
  for (int room = 0; room < chooser->skeleton->rooms.count; room++) sets[room] = room;
  for (int i = 0; i < links.count; i++) {
    const UcLink *link = &chooser->skeleton->links.items[links.items[i]];
    int a = set_of(sets, link->a), b = set_of(sets, link->b);
    if (a == b) links.items[kept++] = links.items[i];
    if (!link->when.count) sets[a] = b;
  }
  links.count = kept;
  return links;
}

UcSmallDoors uc_choose_small_doors(const UcGround *ground, UcRandom *random, int count, int last_room,
                                   bool needs_choice) {
  const UcSkeleton *skeleton = ground->puzzle.skeleton;
  UcArena *arena = ground->puzzle.arena;
  DoorChooser chooser = {ground, skeleton, arena, random, .count = count};
  chooser.taken = UC_NEW(arena, bool, skeleton->links.count);
  chooser.spared = uc_ways_to_spent_keys(ground);
  chooser.beyond = UC_NEW(arena, bool, skeleton->rooms.count);
  chooser.sizes = UC_NEW(arena, int, skeleton->rooms.count);
  if (last_room >= 0 && !shut_last_room(&chooser, last_room) && count > 1) return (UcSmallDoors){0};
  int size = uc_max(1, ground->order.count / (count + 1));
  if (!offer_a_choice(&chooser, size) && !offer_a_later_choice(&chooser) && needs_choice) return (UcSmallDoors){0};
  UcInts loops = loop_links(&chooser);
  int on_loops =
      uc_min((loops.count + 1) / 2, (count + uc_random_below(random, DOORS_PER_LOOP_DOOR)) / DOORS_PER_LOOP_DOOR);
  for (; size && chooser.doors.count < count - on_loops; size = 3 * size / 4)
    shut_branches(&chooser, size, count - on_loops);
  for (int i = 0; i < loops.count; i++) choose_link(&chooser, loops.items[i], false);
  // A door on a bridge can't bar the way back from a drop, as others may.
  for (int i = ground->order.count - 1; i > 0; i--) {
    int room = ground->order.items[i];
    if (ground->behind_bridge[room] && has_free_entrance(ground, room)) take_entrance(&chooser, room);
  }
  UcInts rest = chooser.doors.count < count ? links_left(&chooser) : (UcInts){0};
  for (int i = 0; i < rest.count; i++) choose_link(&chooser, rest.items[i], false);
  return chooser.doors;
}
