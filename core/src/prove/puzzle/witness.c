// He takes only steps that can be undone, so he can go on from any room that he has seen.
#include "prove/puzzle/witness.h"

#include <string.h>

typedef struct Witness {
  const UcDrops *drops;
  const bool *won;
  UcProgress *progress;
  bool *seen;
  UcInts rooms;
  UC_LIST(const UcWay *) waiting;
} Witness;

static void go_through(Witness *witness, const UcWay *way) {
  const UcPuzzle *puzzle = witness->drops->puzzle;
  uc_take_way(puzzle, way, witness->progress);
  witness->seen[way->to] = true;
  UC_PUSH(puzzle->arena, witness->rooms, way->to);
}

static void note_ways_on(Witness *witness, int room) {
  const UcPuzzle *puzzle = witness->drops->puzzle;
  UC_EACH_WAY(way, puzzle, room) {
    if (witness->seen[way->to] || !way->opens || !uc_may_lead(puzzle, way)) continue;
    if (way->one_way && !witness->drops->risky[way->to]) continue; // it may have no way back
    if (way->free) {
      go_through(witness, way);
    } else {
      UC_PUSH(puzzle->arena, witness->waiting, way);
    }
  }
}

/** Passes all the waiting ways that cost nothing, or else pays for one. */
static void go_on(Witness *witness) {
  const UcPuzzle *puzzle = witness->drops->puzzle;
  const UcWay *to_pay = NULL;
  int kept = 0, known = witness->rooms.count;
  uc_puzzle_spend(puzzle, witness->waiting.count);
  for (int i = 0; i < witness->waiting.count; i++) {
    const UcWay *way = witness->waiting.items[i];
    if (witness->seen[way->to]) continue;
    witness->waiting.items[kept++] = way;
    if (!uc_can_take(puzzle, way, 0, witness->progress)) continue;
    if (!way->spends) {
      go_through(witness, way);
    } else if (!to_pay || witness->won[to_pay->to]) {
      to_pay = way;
    }
  }
  witness->waiting.count = kept;
  if (to_pay && witness->rooms.count == known) go_through(witness, to_pay);
}

bool uc_find_witness(const UcDrops *drops, const bool *won, bool *entered) {
  const UcPuzzle *puzzle = drops->puzzle;
  const UcSkeleton *skeleton = puzzle->skeleton;
  if (puzzle->switch_count) return false;
  Witness witness = {drops, won, uc_new_progress(puzzle, puzzle->start),
                     UC_NEW(puzzle->arena, bool, puzzle->room_count)};
  uc_puzzle_spend(puzzle, puzzle->room_count + puzzle->first_way[puzzle->room_count]);
  witness.seen[skeleton->start] = true;
  UC_PUSH(puzzle->arena, witness.rooms, skeleton->start);
  for (int i = 0; i < witness.rooms.count; i++) {
    note_ways_on(&witness, witness.rooms.items[i]);
    if (i + 1 == witness.rooms.count) go_on(&witness);
  }
  for (int room = 0; entered && room < puzzle->room_count; room++) {
    if (!witness.seen[room] && !skeleton->rooms.items[room].optional) return false;
  }
  if (entered) memcpy(entered, witness.seen, (size_t)puzzle->room_count * sizeof *entered);
  return witness.seen[skeleton->goal];
}
