#include "prove/puzzle/judge.h"

#include "prove/puzzle/refusals.h"
#include "prove/story.h"

/** The first room that is neither optional nor among those found, or -1. */
static int first_missing(const UcPuzzle *puzzle, const bool *found) {
  for (int room = 0; room < puzzle->room_count; room++) {
    if (!found[room] && !puzzle->skeleton->rooms.items[room].optional) return room;
  }
  return -1;
}

static void rule_out_traps(const UcPuzzle *puzzle, bool *entered) {
  UcArenaMark before = uc_arena_mark(puzzle->arena);
  const UcLosingPlay *play = uc_search_plays(puzzle, entered);
  if (play) uc_refuse_losing_play(puzzle, play);
  uc_arena_rewind(puzzle->arena, before);
}

/** A generated lock whose key is never spent must shut some room off. One that spends a key may lie on a loop. */
static void rule_out_idle_locks(const UcPuzzle *puzzle, bool *vital) {
  for (int i = 0; i < puzzle->skeleton->links.count; i++) {
    const UcLink *link = &puzzle->skeleton->links.items[i];
    int name = link->must_matter && link->keys.count ? puzzle->key_names[link->keys.items[0]] : -1;
    if (name < 0 || puzzle->spent[name] || vital[name]) continue;
    UcArenaMark before = uc_arena_mark(puzzle->arena);
    vital[name] = first_missing(puzzle, uc_reach(puzzle, name).found) >= 0;
    uc_arena_rewind(puzzle->arena, before);
    if (!vital[name]) uc_refuse_idle_lock(puzzle->context, puzzle->skeleton, link);
  }
}

void uc_judge_puzzle(UcPuzzle *puzzle) {
  int goal = puzzle->skeleton->goal;
  puzzle->finds_hidden = false;
  UcReach reach = uc_reach(puzzle, -1);
  if (!reach.found[goal]) uc_refuse_out_of_reach(puzzle, &reach, goal);
  puzzle->finds_hidden = true;
  reach = puzzle->has_hidden ? uc_reach(puzzle, -1) : reach;
  int missing = first_missing(puzzle, reach.found);
  if (missing >= 0) uc_refuse_out_of_reach(puzzle, &reach, missing);
  rule_out_idle_locks(puzzle, reach.vital);

  puzzle->finds_hidden = false;
  if (puzzle->has_hidden) rule_out_traps(puzzle, NULL);
  puzzle->finds_hidden = true;
  bool *entered = UC_NEW(puzzle->arena, bool, puzzle->room_count);
  rule_out_traps(puzzle, entered);
  missing = first_missing(puzzle, entered);
  if (missing >= 0) uc_refuse_never_entered(puzzle, entered, missing);
  puzzle->finds_hidden = false;
}
