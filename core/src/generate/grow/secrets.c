#include "generate/grow/secrets.h"

#include "base/limits.h"

void uc_hide_links(const UcJob *job, UcSkeleton *skeleton, UcRange count) {
  if (!count.max) return;
  UcArena *arena = &job->context->scratch;
  UcLink *links = skeleton->links.items;
  UcAdjacency adjacency = uc_adjacency(arena, skeleton->rooms.count, &skeleton->links);
  const int *depths = uc_depths(arena, &adjacency, skeleton->start, NULL);
  // Each room that leads on keeps one open link toward the start.
  bool *needed = UC_NEW(arena, bool, skeleton->links.count);
  for (int room = 0; room < skeleton->rooms.count; room++) {
    if (room == skeleton->start || (room != skeleton->goal && uc_degree(&adjacency, room) == 1)) continue;
    int at = adjacency.first[room];
    while (depths[adjacency.rooms[at]] >= depths[room]) at++;
    needed[adjacency.links[at]] = true;
  }
  UcInts spare = {0};
  for (int i = 0; i < skeleton->links.count; i++) {
    if (!needed[i]) UC_PUSH(arena, spare, i);
  }
  UcRandom random = uc_placement_stream(job, "secrets", 0);
  uc_random_shuffle(&random, spare.items, spare.count);
  for (int width = 1, left = uc_random_in(&random, count); left && width <= UC_MAX_DOOR_WIDTH; width++) {
    for (int i = 0; left && i < spare.count; i++) {
      if (links[spare.items[i]].doors[0].width != width) continue;
      links[spare.items[i]].kind = UC_HIDDEN;
      left--;
    }
  }
}
