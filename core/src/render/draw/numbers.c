#include "render/draw/numbers.h"

#include "finish/player.h"
#include <stdlib.h>

/** Which ways a party takes first. The order depends on nothing that a player's version lacks, up to SECRET_WAY. */
typedef enum WayKind { OPEN_WAY, STAIRWAY, SHUT_WAY, SECRET_WAY, WAY_KINDS } WayKind;

static int lowest_level(const UcDungeon *dungeon, int room) {
  const UcBoxes *boxes = &dungeon->rooms.items[room].boxes;
  return uc_boxes_bounds(boxes->items, boxes->count).z;
}

/** Whether it has no two by two cells anywhere. */
static bool is_narrow_passage(const UcBoxes *boxes) {
  enum { MOST_BOXES = 16 };
  if (boxes->count > MOST_BOXES) return false;
  for (int i = 0; i < boxes->count; i++) {
    UcBox box = boxes->items[i];
    if (box.w > 1 && box.h > 1) return false;
    for (int j = 0; j < i; j++) {
      UcBox other = boxes->items[j];
      int along = uc_max(uc_min(box.x + box.w, other.x + other.w) - uc_max(box.x, other.x),
                         uc_min(box.y + box.h, other.y + other.h) - uc_max(box.y, other.y));
      if (along > 1 && uc_boxes_overlap(uc_box_grown(box, 1), other)) return false;
    }
  }
  return true;
}

typedef struct WayOut {
  UcCell corner; // of the room beyond; first, for uc_compare_cells
  int room, link;
} WayOut;

/** A room's ways, by the places of the rooms beyond, since a player's version has its links in another order. */
static const WayOut *ways_out(UcArena *arena, const UcDungeon *dungeon, const UcAdjacency *adjacency, int room) {
  int count = uc_degree(adjacency, room), first = adjacency->first[room];
  WayOut *ways = UC_NEW(arena, WayOut, count);
  for (int i = 0; i < count; i++) {
    const UcBoxes *boxes = &dungeon->rooms.items[adjacency->rooms[first + i]].boxes;
    UcCell corner = boxes->count ? uc_box_origin(boxes->items[0]) : (UcCell){i};
    ways[i] = (WayOut){corner, adjacency->rooms[first + i], adjacency->links[first + i]};
  }
  if (count) qsort(ways, (size_t)count, sizeof *ways, uc_compare_cells);
  return ways;
}

/** Returns how many of the rooms come before the first secret one. */
static int explore_rooms(UcArena *arena, const UcDungeon *dungeon, UcInts *met) {
  UcAdjacency adjacency = uc_adjacency(arena, dungeon->rooms.count, &dungeon->links);
  bool *is_met = UC_NEW(arena, bool, dungeon->rooms.count), has_secrets = false;
  for (int i = 0; i < dungeon->links.count; i++) has_secrets |= dungeon->links.items[i].kind == UC_HIDDEN;
  const int *depths = uc_player_depths(arena, dungeon);
  UcInts ahead[WAY_KINDS] = {0};
  int plain = 0;
  if (dungeon->start >= 0) UC_PUSH(arena, ahead[OPEN_WAY], dungeon->start);
  for (int kind = 0; kind < WAY_KINDS; kind++) {
    if (!ahead[kind].count) continue;
    int room = ahead[kind].items[--ahead[kind].count];
    if (!is_met[room]) {
      is_met[room] = true;
      UC_PUSH(arena, *met, room);
      if (!has_secrets || depths[room] >= 0) plain = met->count;
      const WayOut *ways = ways_out(arena, dungeon, &adjacency, room);
      for (int i = uc_degree(&adjacency, room) - 1; i >= 0; i--) {
        const UcLink *link = &dungeon->links.items[ways[i].link];
        int next = ways[i].room;
        WayKind way = link->kind == UC_HIDDEN || (has_secrets && depths[next] < 0)                ? SECRET_WAY
                      : !uc_is_always_open(link) && (link->kind != UC_ONE_WAY || link->b == room) ? SHUT_WAY
                      : lowest_level(dungeon, next) != lowest_level(dungeon, room)                ? STAIRWAY
                                                                                                  : OPEN_WAY;
        if (!is_met[next]) UC_PUSH(arena, ahead[way], next);
      }
    }
    kind = -1;
  }
  for (int i = 0; i < dungeon->rooms.count; i++) {
    if (!is_met[i]) UC_PUSH(arena, *met, i);
  }
  return plain;
}

static void give_number(UcArena *arena, UcRoomNumbers *numbers, int room) {
  UC_PUSH(arena, numbers->rooms, room);
  numbers->of_room[room] = numbers->rooms.count;
}

UcRoomNumbers uc_room_numbers(UcArena *arena, const UcDungeon *dungeon) {
  int count = dungeon->rooms.count;
  UcRoomNumbers numbers = {uc_new_ints(arena, count, 0)};
  UcInts met = {0};
  int plain = explore_rooms(arena, dungeon, &met), *levels = uc_new_ints(arena, count, 0);
  bool *waits = UC_NEW(arena, bool, count), *matters = UC_NEW(arena, bool, count);
  for (int i = 0; i < count; i++) {
    const UcRoom *room = &dungeon->rooms.items[i];
    levels[i] = lowest_level(dungeon, i);
    waits[i] = i == dungeon->start || !is_narrow_passage(&room->boxes);
    matters[i] = waits[i] || i == dungeon->goal || room->switch_name || room->encounter;
  }
  for (int i = 0; i < dungeon->keys.count; i++) {
    if (dungeon->keys.items[i].room >= 0) matters[dungeon->keys.items[i].room] = true;
  }
  // The first room that still waits brings the rest of its level with it.
  for (int first = 0; first < plain; first++) {
    if (!waits[met.items[first]]) continue;
    for (int i = first; i < plain; i++) {
      int room = met.items[i];
      if (!waits[room] || levels[room] != levels[met.items[first]]) continue;
      waits[room] = false;
      give_number(arena, &numbers, room);
    }
  }
  for (int i = 0; i < count; i++) {
    if (matters[met.items[i]] && !numbers.of_room[met.items[i]]) give_number(arena, &numbers, met.items[i]);
  }
  return numbers;
}
