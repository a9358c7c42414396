// A dungeon whose keys may be spent or counted, and which may have shortcuts and switches, as numbers for the proof.
#ifndef UC_PROVE_PUZZLE_PUZZLE_H
#define UC_PROVE_PUZZLE_PUZZLE_H

#include "base/allowance.h"
#include "model/skeleton.h"

/** So many keys of one name. Only names that some door asks for are numbered. */
typedef struct UcKeyCount {
  int name, count;
} UcKeyCount;
typedef UC_LIST(UcKeyCount) UcKeyCounts;

static inline int uc_count_of(const UcKeyCounts *counts, int name) {
  for (int i = 0; i < counts->count; i++) {
    if (counts->items[i].name == name) return counts->items[i].count;
  }
  return 0;
}

/** A link, taken from one of its ends. */
typedef struct UcWay {
  int link, from, to;
  int back;           // the way that takes the same link from `to`
  UcKeyCounts needs;  // less what is held from the start and never spent
  uint32_t switches;  // a bit for each switch that it depends on
  uint32_t turned_on; // those of them that must be on
  int deed;           // for a door that stays open once it is opened; else -1
  bool opens;         // false if it can only be passed once its door was opened from the other end, or never
  bool spends, hidden, one_way;
  bool free; // any player can always take it
} UcWay;

/**
 * A player's progress is an array: a bit for each *deed*, which is a room's keys taken or a door opened for good, and
 * then the number of keys in hand for each name. A *position* is a room and the setting of all switches.
 */
typedef uint32_t UcProgress;

typedef struct UcPuzzle {
  UcContext *context;
  UcArena *arena;
  const UcSkeleton *skeleton;
  int room_count;
  const int *first_way; // room r has the ways from first_way[r] up to first_way[r + 1] - 1
  UcWay *ways;
  UcNames names, switches;
  bool *spent;            // by name
  int *key_names;         // by key of the skeleton; -1 where no door asks for it
  UcKeyCounts *room_keys; // by room
  int *room_deeds;        // by room; -1 if it has no key that a door asks for
  uint32_t *room_switch;  // by room: its switch's bit, or 0
  UcInts deed_rooms;      // by deed; -1 for a door
  int switch_count, deed_words, progress_words;
  UcProgress *start; // with the start room's keys taken
  bool has_one_ways, has_hidden, has_spent;
  bool finds_hidden; // which player is meant
  int64_t *steps_left;
} UcPuzzle;

/** Whether the skeleton needs more than the plain proof, in which each key lies in one room and opens locks for ever.
 */
bool uc_needs_puzzle(UcArena *arena, const UcSkeleton *skeleton);
/** Works in the context's scratch arena, and counts down `steps_left`. */
UcPuzzle uc_puzzle(UcContext *context, const UcSkeleton *skeleton, int64_t *steps_left);
_Noreturn void uc_fail_too_tangled(const UcPuzzle *puzzle);

static inline void uc_puzzle_spend(const UcPuzzle *puzzle, int64_t steps) {
  enum { STEP_WORK = 6 };
  uc_charge(puzzle->context, STEP_WORK * steps);
  if ((*puzzle->steps_left -= steps) < 0) uc_fail_too_tangled(puzzle);
}

// NOLINTBEGIN(bugprone-macro-parentheses): `way` is declared here
#define UC_EACH_WAY(way, puzzle, room)                                                                                 \
  for (const UcWay *way = (puzzle)->ways + (puzzle)->first_way[room],                                                  \
                   *way##_end = (puzzle)->ways + (puzzle)->first_way[(room) + 1];                                      \
       way < way##_end; way++)
// NOLINTEND(bugprone-macro-parentheses)

static inline int uc_position(const UcPuzzle *puzzle, int room, uint32_t setting) {
  return room << puzzle->switch_count | (int)setting;
}
static inline int uc_position_room(const UcPuzzle *puzzle, int position) {
  return position >> puzzle->switch_count;
}
static inline uint32_t uc_position_setting(const UcPuzzle *puzzle, int position) {
  return (uint32_t)position & ((1U << puzzle->switch_count) - 1);
}
/** Where a way leads from a position. */
static inline int uc_position_beyond(const UcPuzzle *puzzle, int position, const UcWay *way) {
  return uc_position(puzzle, way->to, uc_position_setting(puzzle, position));
}

/** A deed of -1 is never done, and NULL has none. */
static inline bool uc_is_done(const UcProgress *progress, int deed) {
  return deed >= 0 && progress && progress[deed >> 5] >> (deed & 31) & 1;
}
static inline void uc_set_deed(UcProgress *progress, int deed, bool done) {
  progress[deed >> 5] = (progress[deed >> 5] & ~(1U << (deed & 31))) | (uint32_t)done << (deed & 31);
}
static inline int uc_keys_in_hand(const UcPuzzle *puzzle, const UcProgress *progress, int name) {
  return (int)progress[puzzle->deed_words + name];
}

/** Whether this player could ever take the way, given every key and the right switches. */
static inline bool uc_may_lead(const UcPuzzle *puzzle, const UcWay *way) {
  return (way->opens || way->deed >= 0) && (!way->hidden || puzzle->finds_hidden);
}
static inline bool uc_switches_allow(const UcWay *way, uint32_t setting) {
  return (setting & way->switches) == way->turned_on;
}

/** A need of the way that the keys in hand don't meet, or NULL. */
const UcKeyCount *uc_unmet_need(const UcPuzzle *puzzle, const UcWay *way, const UcProgress *progress);
bool uc_can_take(const UcPuzzle *puzzle, const UcWay *way, uint32_t setting, const UcProgress *progress);
/** Opens the way's door if it stays open, pays for that, and takes the keys beyond. */
void uc_take_way(const UcPuzzle *puzzle, const UcWay *way, UcProgress *progress);
void uc_take_room_keys(const UcPuzzle *puzzle, int room, UcProgress *progress);
/** A copy in the puzzle's arena, or all zeros for NULL. */
UcProgress *uc_new_progress(const UcPuzzle *puzzle, const UcProgress *like);
void uc_copy_progress(const UcPuzzle *puzzle, UcProgress *to, const UcProgress *from);

#endif
