#include "model/links.h"

#include "base/names.h"

const char *const uc_role_names[] = {"normal", "start", "terminal", NULL};
const char *const uc_link_kind_names[] = {"open", "locked", "oneWay", "hidden", "shortcut", NULL};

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

bool uc_has_plain_rules(UcArena *arena, const UcLinks *links, const UcKeys *keys) {
  UcNames names = {.arena = arena};
  for (int i = 0; i < keys->count; i++) {
    const UcKey *key = &keys->items[i];
    int known = names.list.count;
    // A generator names its keys last, and each differently.
    if (key->spent || key->room < 0 || (key->name && *key->name && uc_names_add(&names, key->name) < known))
      return false;
  }
  int *asked_by = keys->count ? uc_new_ints(arena, keys->count, -1) : NULL;
  for (int i = 0; i < links->count; i++) {
    const UcLink *link = &links->items[i];
    if (!uc_is_plain_link(link)) return false;
    for (int k = 0; asked_by && k < link->keys.count; k++) {
      if (asked_by[link->keys.items[k]] == i) return false;
      asked_by[link->keys.items[k]] = i;
    }
  }
  return true;
}
