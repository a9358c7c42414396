#include "prove/maze.h"

#include "base/allowance.h"

enum { BASE_PROOF_STEPS = 30000000, STEPS_PER_ROOM = 1000, STEP_WORK = 12 };

UcMaze uc_maze(UcContext *context, const UcSkeleton *skeleton, int64_t *steps_left) {
  UcArena *arena = &context->scratch;
  UcMaze maze = {.context = context, .arena = arena, .skeleton = skeleton, .links = skeleton->links.items};
  maze.steps_left = steps_left;
  maze.room_count = skeleton->rooms.count;
  maze.key_words = (skeleton->keys.count + 31) / 32;
  maze.adjacency = uc_adjacency(arena, maze.room_count, &skeleton->links);
  maze.room_keys = uc_multimap(arena, maze.room_count);
  maze.key_links = uc_multimap(arena, skeleton->keys.count);
  for (int key = skeleton->keys.count - 1; key >= 0; key--) {
    uc_multimap_add(&maze.room_keys, uc_key_room(&maze, key), key);
  }
  for (int i = skeleton->links.count - 1; i >= 0; i--) {
    const UcLink *link = &maze.links[i];
    maze.kind_counts[link->kind]++;
    for (int k = 0; k < uc_keys_needed(link); k++) uc_multimap_add(&maze.key_links, link->keys.items[k], i);
  }
  return maze;
}

int64_t uc_proof_budget(int room_count) {
  return BASE_PROOF_STEPS + (int64_t)STEPS_PER_ROOM * room_count;
}

void uc_spend(const UcMaze *maze, int64_t steps) {
  uc_charge(maze->context, steps * STEP_WORK);
  *maze->steps_left -= steps;
  if (*maze->steps_left >= 0) return;
  const UcAuthoredGraph *topology = maze->skeleton->graph;
  uc_fail(maze->context, UC_LIMIT, topology ? topology->source : NULL,
          "The dungeon's %d keys and %d one-way doors are too tangled to prove within the proof's budget.",
          maze->skeleton->keys.count, maze->kind_counts[UC_ONE_WAY]);
}

UcKeyWord *uc_no_keys(const UcMaze *maze) {
  return UC_NEW(maze->arena, UcKeyWord, maze->key_words);
}

int uc_missing_key(const UcMaze *maze, const UcLink *link, const UcKeyWord *held) {
  int i = 0, count = uc_keys_needed(link);
  while (i < count && uc_has_key(held, link->keys.items[i])) i++;
  uc_spend(maze, 1 + i / 8);
  return i < count ? link->keys.items[i] : -1;
}

bool uc_pick_up(const UcMaze *maze, UcKeyWord *held, int key) {
  uc_spend(maze, 1);
  if (uc_has_key(held, key) || uc_has_key(maze->withheld, key) || maze->key_links.heads[key] < 0) return false;
  uc_give_key(held, key);
  return true;
}
