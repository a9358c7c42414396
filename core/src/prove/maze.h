// A dungeon as a player meets it: rooms, links and keys, with no geometry.
#ifndef UC_PROVE_MAZE_H
#define UC_PROVE_MAZE_H

#include "base/context.h"
#include "model/skeleton.h"
#include "prove/multimap.h"

/** A set of keys is an array of these, with a bit for each key. */
typedef uint32_t UcKeyWord;

typedef struct UcMaze {
  UcContext *context;
  UcArena *arena;
  const UcSkeleton *skeleton;
  const UcLink *links;
  int room_count;
  int key_words;
  UcAdjacency adjacency;
  UcMultimap room_keys, key_links; // the keys in each room, and the locks that need each key
  int kind_counts[UC_LINK_KINDS];
  bool finds_hidden;         // which player is meant
  const UcKeyWord *withheld; // keys that cannot be picked up, or NULL
  int64_t *steps_left;
} UcMaze;

/** Works in the context's scratch arena, and counts down `steps_left`. */
UcMaze uc_maze(UcContext *context, const UcSkeleton *skeleton, int64_t *steps_left);
/** The steps that a proof may take. */
int64_t uc_proof_budget(int room_count);
/** Fails with UC_LIMIT once the budget is spent. */
void uc_spend(const UcMaze *maze, int64_t steps);

/** Runs `exit` over the room's entries in the maze's adjacency. */
// NOLINTBEGIN(bugprone-macro-parentheses): `exit` is declared here
#define UC_EACH_EXIT(exit, maze, room)                                                                                 \
  for (int exit = (maze)->adjacency.first[room]; exit < (maze)->adjacency.first[(room) + 1]; exit++)
// NOLINTEND(bugprone-macro-parentheses)

static inline const UcLink *uc_exit_link(const UcMaze *maze, int exit) {
  return &maze->links[maze->adjacency.links[exit]];
}

static inline int uc_other_end(const UcLink *link, int room) {
  return link->a == room ? link->b : link->a;
}
static inline int uc_key_room(const UcMaze *maze, int key) {
  return maze->skeleton->keys.items[key].room;
}
static inline int uc_keys_needed(const UcLink *link) {
  return link->kind == UC_LOCKED ? link->keys.count : 0;
}
static inline bool uc_has_key(const UcKeyWord *keys, int key) {
  return keys && keys[key >> 5] >> (key & 31) & 1;
}
static inline void uc_give_key(UcKeyWord *keys, int key) {
  keys[key >> 5] |= 1U << (key & 31);
}

/** Whether the player could leave `from` by this link, given every key. */
static inline bool uc_leads(const UcMaze *maze, const UcLink *link, int from) {
  switch (link->kind) {
  case UC_LOCKED: return link->keys.count > 0;
  case UC_ONE_WAY: return link->a == from;
  case UC_HIDDEN: return maze->finds_hidden;
  default: return true;
  }
}

UcKeyWord *uc_no_keys(const UcMaze *maze);
/** A key that the link needs and `held` lacks, or -1. NULL holds nothing. */
int uc_missing_key(const UcMaze *maze, const UcLink *link, const UcKeyWord *held);
/** Adds the key to `held`, unless it is there already, is withheld or opens nothing. */
bool uc_pick_up(const UcMaze *maze, UcKeyWord *held, int key);

static inline bool uc_can_pass(const UcMaze *maze, const UcLink *link, int from, const UcKeyWord *held) {
  return uc_leads(maze, link, from) && (link->kind != UC_LOCKED || uc_missing_key(maze, link, held) < 0);
}

#endif
