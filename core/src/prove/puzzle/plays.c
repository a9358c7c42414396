#include "prove/puzzle/plays.h"

#include "prove/puzzle/key_supply.h"
#include "prove/puzzle/witness.h"
#include <string.h>

/** The price in steps of remembering a play, which also bounds the memory that they take. */
enum { PLAY_STEPS = 24 };

typedef struct Play {
  const struct Play *before;
  UcMove move;          // with no way in the first play
  int last_drop;        // the number of the latest play that came by a drop
  UcProgress *progress; // once its circle is known
  struct Play *queued;
} Play;

/** A set of progress arrays, each with a number, as a tree on their digests. */
typedef struct Known {
  struct Known *branches[4];
  int number;
  const UcProgress *progress;
} Known;

typedef struct PlaySearch {
  const UcPuzzle *puzzle;
  UcDrops drops;
  UcCircle circle, way_back;
  UcProgress *watched;
  UcProgress *chosen; // the deeds that moves do: those watched, and the doors that spend keys
  UcProgress *spare;
  int *link_stamps;
  bool *entered;
  bool one_play_tells; // all plays end alike, so it goes deep and stops when all rooms are entered
  // Of one round:
  int unentered, drop_count;
  Known *circles, *choices;
  Play *first, *last;
} PlaySearch;

/** Gives the set's own copy, or NULL if it was there already. */
static UcProgress *remember(const UcPuzzle *puzzle, Known **set, int number, const UcProgress *progress) {
  uint64_t digest = (uint64_t)number;
  uc_puzzle_spend(puzzle, 4 + puzzle->progress_words);
  for (int i = 0; i < puzzle->progress_words; i++) digest = uc_digest_int(digest, progress[i]);
  size_t size = (size_t)puzzle->progress_words * sizeof *progress;
  for (digest = uc_mix(digest); *set; set = &(*set)->branches[digest & 3], digest >>= 2) {
    if ((*set)->number == number && memcmp((*set)->progress, progress, size) == 0) return NULL;
  }
  uc_puzzle_spend(puzzle, PLAY_STEPS);
  UcProgress *copy = uc_new_progress(puzzle, progress);
  *set = UC_NEW(puzzle->arena, Known, 1);
  **set = (Known){.number = number, .progress = copy};
  return copy;
}

// ---- Players who leave things behind

/** Whether the search's player did this in passing, so that a real one in his place may not have. */
static bool is_skippable(const PlaySearch *search, const UcProgress *progress, int deed) {
  return uc_is_done(progress, deed) && !uc_is_done(search->chosen, deed) && !uc_is_done(search->puzzle->start, deed);
}

/** The progress less all that may have been skipped. False if that leaves the same ways open. */
static bool without_skippable(const PlaySearch *search, const UcProgress *progress, UcProgress *least) {
  const UcPuzzle *puzzle = search->puzzle;
  bool closes_ways = false;
  uc_copy_progress(puzzle, least, progress);
  uc_puzzle_spend(puzzle, puzzle->deed_rooms.count);
  for (int deed = 0; deed < puzzle->deed_rooms.count; deed++) {
    if (!is_skippable(search, progress, deed)) continue;
    uc_set_deed(least, deed, false);
    int room = puzzle->deed_rooms.items[deed];
    closes_ways |= room < 0;
    for (int i = 0; room >= 0 && i < puzzle->room_keys[room].count; i++) {
      UcKeyCount keys = puzzle->room_keys[room].items[i];
      least[puzzle->deed_words + keys.name] =
          (UcProgress)uc_max(0, uc_keys_in_hand(puzzle, least, keys.name) - keys.count);
      closes_ways |= !puzzle->spent[keys.name];
    }
  }
  return closes_ways;
}

/** Watches the skippable shortcuts in a mask over progress, and the skippable rooms that hold its keys. */
static bool watch(PlaySearch *search, const UcProgress *progress, const UcProgress *mask) {
  const UcPuzzle *puzzle = search->puzzle;
  bool any = false;
  uc_puzzle_spend(puzzle, puzzle->deed_rooms.count);
  for (int deed = 0; deed < puzzle->deed_rooms.count; deed++) {
    int room = puzzle->deed_rooms.items[deed];
    bool matters = room < 0 && uc_is_done(mask, deed);
    for (int i = 0; room >= 0 && i < puzzle->room_keys[room].count; i++) {
      matters |= uc_keys_in_hand(puzzle, mask, puzzle->room_keys[room].items[i].name) != 0;
    }
    if (!matters || !is_skippable(search, progress, deed)) continue;
    uc_set_deed(search->watched, deed, true);
    uc_set_deed(search->chosen, deed, true);
    any = true;
  }
  return any;
}

/** Watches what a player who makes this drop could lose by having skipped it. False if there is nothing. */
static bool watch_for_drop(PlaySearch *search, const UcProgress *progress, UcMove drop) {
  const UcPuzzle *puzzle = search->puzzle;
  int landing = uc_position_beyond(puzzle, drop.position, drop.way);
  bool stays_in_circle = uc_in_circle(&search->circle, landing);
  if (!without_skippable(search, progress, search->spare) && stays_in_circle) return false;
  if (uc_roam(&search->way_back, landing, search->spare, NULL, drop.position)) return false;
  // What bars the way back may be all that needs watching.
  UcProgress *barring = memset(search->spare, 0, (size_t)puzzle->progress_words * sizeof(UcProgress));
  for (int i = 0; i < search->way_back.out.barred.count; i++) {
    const UcWay *way = search->way_back.out.barred.items[i].way;
    if (way->deed >= 0) uc_set_deed(barring, way->deed, true);
    for (int k = 0; k < way->needs.count; k++) barring[puzzle->deed_words + way->needs.items[k].name] = 1;
  }
  return watch(search, progress, barring) || watch(search, progress, uc_relevant_beyond(&search->drops, drop.way));
}

// ---- Plays

static bool opens_for_a_price(const UcWay *way, const UcProgress *progress) {
  return way->spends && !uc_is_done(progress, way->deed);
}

static void enqueue(PlaySearch *search, Play play, bool first) {
  uc_puzzle_spend(search->puzzle, PLAY_STEPS);
  Play *added = UC_COPY(search->puzzle->arena, &play, 1);
  if (!search->first) {
    search->first = search->last = added;
  } else if (first) {
    added->queued = search->first;
    search->first = added;
  } else {
    search->last = search->last->queued = added;
  }
}

/** Between two drops, the same choices in any order lead to the same circle. */
static bool is_new_choice(PlaySearch *search, const Play *play, const UcWay *way) {
  const UcPuzzle *puzzle = search->puzzle;
  UcProgress *choices = search->spare;
  uc_copy_progress(puzzle, choices, play->progress);
  uc_take_way(puzzle, way, choices);
  for (int i = 0; i < puzzle->progress_words; i++) choices[i] &= search->chosen[i];
  return remember(puzzle, &search->choices, play->last_drop, choices);
}

/** Taking a watched key is no step of a story, so it goes ahead of the plays that are a step longer. */
static void add_move(PlaySearch *search, const Play *play, UcMove move) {
  Play next = {.before = play, .move = move, .last_drop = play->last_drop};
  if (move.way->one_way) {
    next.last_drop = ++search->drop_count;
    enqueue(search, next, false);
  } else if (search->link_stamps[move.way->link] != search->circle.stamp) {
    search->link_stamps[move.way->link] = search->circle.stamp;
    bool first = search->one_play_tells || !opens_for_a_price(move.way, play->progress);
    if (is_new_choice(search, play, move.way)) enqueue(search, next, first);
  }
}

typedef enum Outcome { GOES_ON, ENDS, WATCHES_MORE } Outcome;

/** Queues the moves out of the play's circle. */
static Outcome branch(PlaySearch *search, const Play *play) {
  const UcPuzzle *puzzle = search->puzzle;
  Outcome outcome = ENDS;
  for (int i = 0; i < search->circle.positions.count; i++) {
    int position = search->circle.positions.items[i], room = uc_position_room(puzzle, position);
    UC_EACH_WAY(way, puzzle, room) {
      bool leaves = !uc_in_circle(&search->circle, uc_position_beyond(puzzle, position, way)) ||
                    (way->deed >= 0 && !uc_is_done(play->progress, way->deed));
      bool doubtful = search->drops.doubtful[way - puzzle->ways];
      if (!(leaves || doubtful) || !uc_can_take(puzzle, way, uc_position_setting(puzzle, position), play->progress)) {
        continue;
      }
      if (doubtful && watch_for_drop(search, play->progress, (UcMove){position, way})) return WATCHES_MORE;
      if (leaves) add_move(search, play, (UcMove){position, way});
      outcome = leaves ? GOES_ON : outcome;
    }
  }
  return outcome;
}

/** Makes the play's move and finds its circle. False if an earlier play came to the same. */
static bool arrive(PlaySearch *search, Play *play) {
  const UcPuzzle *puzzle = search->puzzle;
  const UcWay *way = play->move.way;
  UcProgress *progress = search->spare;
  uc_copy_progress(puzzle, progress, way ? play->before->progress : puzzle->start);
  if (way) uc_take_way(puzzle, way, progress);
  int position = way ? uc_position_beyond(puzzle, play->move.position, way) : play->move.position;
  uc_roam(&search->circle, position, progress, search->watched, -1);
  // Plays that differ only in what lies behind them for good are one from here on.
  const UcProgress *relevant = way && way->one_way ? uc_relevant_beyond(&search->drops, way) : NULL;
  for (int i = 0; relevant && i < puzzle->progress_words; i++) progress[i] &= relevant[i];
  for (int i = 0; i < search->circle.positions.count; i++) {
    int room = uc_position_room(puzzle, search->circle.positions.items[i]);
    position = uc_min(position, search->circle.positions.items[i]);
    search->unentered -= !search->entered[room] && !puzzle->skeleton->rooms.items[room].optional;
    search->entered[room] = true;
  }
  play->progress = remember(puzzle, &search->circles, position, progress);
  return play->progress;
}

/** One round of the search. It gives the play that ends in a trap, or NULL and whether to go round again. */
static const Play *search_round(PlaySearch *search, bool *again) {
  const UcPuzzle *puzzle = search->puzzle;
  search->circles = search->choices = NULL;
  search->first = NULL;
  enqueue(search, (Play){.move.position = uc_position(puzzle, puzzle->skeleton->start, 0)}, true);
  for (bool won = false; search->first && !(won && search->one_play_tells && search->unentered <= 0);) {
    Play *play = search->first;
    search->first = play->queued;
    if (!arrive(search, play)) continue;
    bool wins = uc_circle_has_room(&search->circle, puzzle->skeleton->goal);
    won |= wins;
    Outcome outcome = branch(search, play);
    *again = outcome == WATCHES_MORE;
    if (*again) return NULL;
    if (outcome == ENDS && !wins) return play;
  }
  return NULL;
}

static const UcLosingPlay *retrace(const PlaySearch *search, const Play *last) {
  const UcPuzzle *puzzle = search->puzzle;
  UcLosingPlay *losing = UC_NEW(puzzle->arena, UcLosingPlay, 1);
  UcProgress *avoided = uc_new_progress(puzzle, search->watched);
  for (const Play *play = last; play->before; play = play->before) {
    const UcWay *way = play->move.way;
    if (way->deed >= 0) uc_set_deed(avoided, way->deed, false);
    if (puzzle->room_deeds[way->to] >= 0) uc_set_deed(avoided, puzzle->room_deeds[way->to], false);
    if (way->one_way || opens_for_a_price(way, play->before->progress))
      UC_PUSH(puzzle->arena, losing->moves, play->move);
  }
  losing->avoided = avoided;
  return losing;
}

const UcLosingPlay *uc_search_plays(const UcPuzzle *puzzle, bool *entered) {
  PlaySearch search = {puzzle, uc_drops(puzzle), uc_circle_create(puzzle)};
  const bool *won = uc_keys_never_run_short(&search.drops);
  if (won && uc_find_witness(&search.drops, won, entered)) return NULL;
  search.one_play_tells = won;
  if (search.drops.any_doubtful) search.way_back = uc_circle_create(puzzle);
  search.watched = uc_new_progress(puzzle, NULL);
  search.chosen = uc_new_progress(puzzle, NULL);
  search.spare = uc_new_progress(puzzle, NULL);
  for (int i = 0; i < puzzle->first_way[puzzle->room_count]; i++) {
    if (puzzle->ways[i].spends && puzzle->ways[i].deed >= 0) uc_set_deed(search.chosen, puzzle->ways[i].deed, true);
  }
  search.link_stamps = UC_NEW(puzzle->arena, int, puzzle->skeleton->links.count);
  search.entered = entered ? entered : UC_NEW(puzzle->arena, bool, puzzle->room_count);
  for (int room = 0; entered && room < puzzle->room_count; room++) {
    search.unentered += !puzzle->skeleton->rooms.items[room].optional;
  }
  const Play *trap = NULL;
  for (bool again = true; again;) trap = search_round(&search, &again);
  return trap ? retrace(&search, trap) : NULL;
}
