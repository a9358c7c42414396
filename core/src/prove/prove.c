#include "prove/prove.h"

void uc_prove(UcContext *context, const UcSkeleton *skeleton, UcInts *main_path, UcWalkthrough *walkthrough) {
  UcAdjacency adjacency = uc_adjacency(&context->scratch, skeleton->rooms.count, &skeleton->links);
  const int *depths = uc_depths(&context->scratch, &adjacency, skeleton->goal, NULL);
  *main_path = (UcInts){0};
  *walkthrough = (UcWalkthrough){0};
  int room = skeleton->start;
  if (depths[room] < 0) {
    uc_fail(context, UC_IMPOSSIBLE, NULL, "The goal cannot be reached.");
  }
  UC_PUSH(&context->keep, *main_path, room);
  while (room != skeleton->goal) {
    int exit = adjacency.first[room];
    while (depths[adjacency.rooms[exit]] >= depths[room]) {
      exit++;
    }
    room = adjacency.rooms[exit];
    UC_PUSH(&context->keep, *main_path, room);
  }
}
