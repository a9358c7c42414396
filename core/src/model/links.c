#include "model/links.h"

const char *const uc_role_names[] = {"normal", "start", "terminal", NULL};
const char *const uc_link_kind_names[] = {"open", "locked", "oneWay", "hidden", NULL};

UcAdjacency uc_adjacency(UcArena *arena, int room_count, const UcLinks *links) {
  UcAdjacency adjacency = {.room_count = room_count};
  int *first = adjacency.first = UC_NEW(arena, int, room_count + 2);
  adjacency.links = UC_NEW_RAW(arena, int, 2 * links->count);
  adjacency.rooms = UC_NEW_RAW(arena, int, 2 * links->count);
  // Counted two places ahead and filled one place ahead, so that each entry ends up where its room's links begin.
  for (int i = 0; i < links->count; i++) {
    first[links->items[i].a + 2]++;
    first[links->items[i].b + 2]++;
  }
  for (int room = 0; room < room_count; room++) {
    first[room + 2] += first[room + 1];
  }
  for (int i = 0; i < links->count; i++) {
    int ends[2] = {links->items[i].a, links->items[i].b};
    for (int end = 0; end < 2; end++) {
      int at = first[ends[end] + 1]++;
      adjacency.links[at] = i;
      adjacency.rooms[at] = ends[!end];
    }
  }
  return adjacency;
}

int *uc_depths(UcArena *arena, const UcAdjacency *adjacency, int start, UcInts *order) {
  int *depths = uc_new_ints(arena, adjacency->room_count, -1);
  int *queue = UC_NEW_RAW(arena, int, adjacency->room_count);
  int count = 0;
  if (start >= 0) {
    depths[start] = 0;
    queue[count++] = start;
  }
  for (int next = 0; next < count; next++) {
    int room = queue[next];
    for (int i = adjacency->first[room]; i < adjacency->first[room + 1]; i++) {
      if (depths[adjacency->rooms[i]] < 0) {
        depths[adjacency->rooms[i]] = depths[room] + 1;
        queue[count++] = adjacency->rooms[i];
      }
    }
  }
  if (order) {
    *order = (UcInts){queue, count, adjacency->room_count};
  }
  return depths;
}
