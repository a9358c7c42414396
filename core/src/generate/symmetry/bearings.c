// Two walks leave the start together. They part where a room has two like neighbours, and wherever they meet in one
// room again, that room lies on the axis.
#include "generate/symmetry/bearings.h"

#include "base/allowance.h"

// Pairing takes time with the cube of a room's links. A very long axis would make a long and narrow map.
enum { MOST_LINKS_PAIRED = 32, LONGEST_AXIS = 12 };

typedef struct Pairing {
  const UcSkeleton *skeleton;
  const UcAdjacency *adjacency;
  const int *to_goal; // by room, in links
  UcBearing *bearings;
  int *queue, count;
} Pairing;

static bool is_unseen(const Pairing *pairing, int room) {
  return pairing->bearings[room].hub < 0;
}

static uint64_t neighbourhood(const Pairing *pairing, int room) {
  const UcAdjacency *adjacency = pairing->adjacency;
  uint64_t sum = 0;
  for (int at = adjacency->first[room]; at < adjacency->first[room + 1]; at++) {
    int other = adjacency->rooms[at];
    sum += uc_mix(uc_digest_int((uint64_t)pairing->skeleton->rooms.items[other].pool, uc_degree(adjacency, other)));
  }
  return sum;
}

/** 0 if they can't be twins. */
static int likeness(const Pairing *pairing, int a, int b, bool siblings) {
  const UcPlacedRoom *rooms = pairing->skeleton->rooms.items;
  if (a == b || !is_unseen(pairing, a) || !is_unseen(pairing, b)) return 0;
  if (rooms[a].twin || rooms[b].twin) return 4 * (rooms[a].twin == b + 1);
  // Of two siblings, the one that leads on to the goal belongs on the axis.
  if (rooms[a].pool != rooms[b].pool || (siblings && pairing->to_goal[a] != pairing->to_goal[b])) return 0;
  return 1 + (uc_degree(pairing->adjacency, a) == uc_degree(pairing->adjacency, b)) +
         (neighbourhood(pairing, a) == neighbourhood(pairing, b));
}

/** `at` is the entry of the adjacency that leads to the room. */
static void give_bearing(Pairing *pairing, int at, int twin, int hub) {
  int room = pairing->adjacency->rooms[at];
  pairing->bearings[room] = (UcBearing){twin, hub, pairing->adjacency->links[at]};
  pairing->queue[pairing->count++] = room;
}

/** Makes twins of the likest neighbours of a room and of its twin. False if there are none left. */
static bool pair_neighbours(Pairing *pairing, int room) {
  const int *first = pairing->adjacency->first, *ends = pairing->adjacency->rooms;
  UcBearing own = pairing->bearings[room];
  int best = 0, near = 0, far = 0;
  for (int i = first[room]; i < first[room + 1]; i++) {
    for (int j = first[own.twin]; j < first[own.twin + 1]; j++) {
      if (own.twin != room && ends[i] == ends[j] && is_unseen(pairing, ends[i])) {
        give_bearing(pairing, i, ends[i], own.hub);
        return true;
      }
      int score = likeness(pairing, ends[i], ends[j], own.twin == room);
      if (score <= best) continue;
      best = score;
      near = i;
      far = j;
    }
  }
  if (!best) return false;
  give_bearing(pairing, near, ends[far], own.hub);
  give_bearing(pairing, far, ends[near], own.hub);
  return true;
}

/** Of the neighbours that have no twin, the one that leads to the goal carries the axis on. Others begin their own. */
static void follow_single_rooms(Pairing *pairing, int room) {
  const UcAdjacency *adjacency = pairing->adjacency;
  UcBearing own = pairing->bearings[room];
  bool open = own.twin == room && pairing->to_goal[own.hub] - pairing->to_goal[room] < LONGEST_AXIS;
  for (int at = adjacency->first[room]; at < adjacency->first[room + 1]; at++) {
    int next = adjacency->rooms[at], twin = pairing->skeleton->rooms.items[next].twin;
    if (!is_unseen(pairing, next)) continue;
    bool onward = twin ? twin == next + 1 && own.twin == room : open && pairing->to_goal[next] < pairing->to_goal[room];
    open &= !onward;
    give_bearing(pairing, at, next, onward ? own.hub : next);
  }
}

UcBearing *uc_find_bearings(UcArena *arena, const UcSkeleton *skeleton, const UcAdjacency *adjacency) {
  UcArena *scratch = &arena->context->scratch;
  int count = skeleton->rooms.count, start = skeleton->start;
  Pairing pairing = {skeleton,
                     adjacency,
                     uc_depths(scratch, adjacency, skeleton->goal, NULL),
                     UC_NEW_RAW(arena, UcBearing, count),
                     uc_new_ints(scratch, count, start),
                     1};
  for (int room = 0; room < count; room++) pairing.bearings[room] = (UcBearing){room, room == start ? start : -1, -1};
  for (int i = 0; i < pairing.count; i++) {
    int room = pairing.queue[i];
    int links = uc_max(uc_degree(adjacency, room), uc_degree(adjacency, pairing.bearings[room].twin));
    while (links <= MOST_LINKS_PAIRED && pair_neighbours(&pairing, room)) {
      uc_charge(arena->context, 100 * (int64_t)links * links);
    }
    follow_single_rooms(&pairing, room);
  }
  return pairing.bearings;
}
