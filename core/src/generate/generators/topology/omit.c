#include "generate/generators/topology/omit.h"

#include "base/allowance.h"

typedef struct Omission {
  UcContext *context;
  UcLink *links;
  UcAdjacency adjacency; // its `links` follow the joins, and its `rooms` don't
  bool *dropped;         // by link
} Omission;

static int far_end(const UcLink *link, int room) {
  return link->a == room ? link->b : link->a;
}

/** Where a room's list has its link to another, or NULL. */
static int *link_between(const Omission *omission, int room, int other) {
  const UcAdjacency *adjacency = &omission->adjacency;
  uc_charge(omission->context, 2 * (int64_t)uc_degree(adjacency, room));
  for (int at = adjacency->first[room]; at < adjacency->first[room + 1]; at++) {
    int link = adjacency->links[at];
    if (!omission->dropped[link] && far_end(&omission->links[link], room) == other) return &adjacency->links[at];
  }
  return NULL;
}

/** How much would be lost with a link. */
static int worth(const UcLink *link) {
  return uc_is_always_open(link) ? link->data || link->sides || link->door_type : 2;
}

static bool omit_room(Omission *omission, int room) {
  const UcAdjacency *adjacency = &omission->adjacency;
  int own[2], count = 0;
  for (int at = adjacency->first[room]; at < adjacency->first[room + 1] && count < 2; at++) {
    if (!omission->dropped[adjacency->links[at]]) own[count++] = adjacency->links[at];
  }
  if (count == 2) {
    bool second = worth(&omission->links[own[1]]) > worth(&omission->links[own[0]]);
    UcLink *kept = &omission->links[own[second]], *lost = &omission->links[own[!second]];
    int neighbour = far_end(lost, room);
    if (!link_between(omission, neighbour, far_end(kept, room))) {
      if (!uc_is_always_open(lost)) return false;
      *link_between(omission, neighbour, room) = own[second];
      *(kept->a == room ? &kept->a : &kept->b) = neighbour;
      omission->dropped[own[!second]] = true;
      return true;
    }
  }
  for (int i = 0; i < count; i++) omission->dropped[own[i]] = true;
  return true;
}

void uc_omit_rooms(UcContext *context, UcSkeleton *skeleton, UcInts rooms) {
  if (!rooms.count) return;
  UcArena *scratch = &context->scratch;
  Omission omission = {context, skeleton->links.items, uc_adjacency(scratch, skeleton->rooms.count, &skeleton->links),
                       UC_NEW(scratch, bool, skeleton->links.count)};
  int *numbers = UC_NEW(scratch, int, skeleton->rooms.count);
  for (int i = 0; i < rooms.count; i++) numbers[rooms.items[i]] = omit_room(&omission, rooms.items[i]) ? -1 : 0;
  int rooms_left = 0, links_left = 0;
  for (int room = 0; room < skeleton->rooms.count; room++) {
    if (numbers[room] < 0) continue;
    numbers[room] = rooms_left;
    skeleton->rooms.items[rooms_left++] = skeleton->rooms.items[room];
  }
  for (int i = 0; i < skeleton->links.count; i++) {
    if (!omission.dropped[i]) skeleton->links.items[links_left++] = skeleton->links.items[i];
  }
  skeleton->rooms.count = rooms_left;
  skeleton->links.count = links_left;
  uc_renumber_rooms(skeleton, numbers);
}
