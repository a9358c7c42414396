// A handmade room, with every way to turn it worked out once.
#ifndef UC_MODEL_TEMPLATE_H
#define UC_MODEL_TEMPLATE_H

#include "base/json/value.h"
#include "base/random.h"
#include "model/floor.h"
#include "model/links.h"

/** A turn is quarter turns clockwise, plus UC_MIRRORED if the template is mirrored first. */
enum { UC_MIRRORED = 4, UC_TURNS = 8 };
/**
 * The search picks a variant by its number, which it calls a turn, and keeps sets of them as bits. A template that is
 * made for each seed has more than eight, which are its sizes: see sizes.h.
 */
enum { UC_MOST_VARIANTS = 31 };

/** Door positions along one straight wall. A fixed door is a run of one. */
typedef struct UcDoorRun {
  UcCell first; // the lowest position's `at`, from the variant's origin
  UcSide side;
  int count;
  int width;
  int kind;        // two doors can join if this is equal: it stands for width and type together
  int socket;      // or -1
  int around;      // how far clockwise along the outline `first` is, on one level; 0 where that is not known
  int type;        // one more than its number in the recipe's `door_types`; 0 for none
  uint8_t barred;  // a bit for each end of a link that it may not be: 1 for a, 2 for b
  uint8_t repeats; // how many runs just before it are the same wall, for narrower doors
} UcDoorRun;
typedef UC_LIST(UcDoorRun) UcDoorRuns;

/** A template turned one way, with its bounding box at 0, 0, 0. */
typedef struct UcVariant {
  UcCell size;
  UcBoxes boxes;
  UcDoorRuns runs;             // by side
  int first_run[UC_SIDES + 1]; // side s has the runs from first_run[s] up to first_run[s + 1] - 1
  int turn;                    // as the dungeon gives it
} UcVariant;

typedef struct UcMarker {
  const char *name;
  UcCell at;
  int room;         // in a dungeon
  const char *data; // or NULL
} UcMarker;
typedef UC_LIST(UcMarker) UcMarkers;

typedef struct UcMaking UcMaking;

typedef struct UcTemplate {
  const char *name;
  const UcJson *source;
  const UcMaking *making; // NULL unless it is made for each seed
  UcCell size;            // of such a one, no less than any variant's
  UcBoxes boxes;          // and these two are those of its smallest size
  int cell_count;
  UcMarkers markers;
  const UcFloor *floor; // NULL unless it is painted
  bool fixed_doors;
  UC_LIST(UcDoor) doors; // the fixed ones, or else one that gives the free doors' least width, type and data
  int margin;
  int max; // uses in one dungeon, over all slots
  bool rotate, mirror, open;
  int difficulty;
  UcStrings tags;
  const char *data;
  int variant_count;
  UcVariant *variants;             // by turn; only allowed turns are filled in
  uint8_t turns[UC_MOST_VARIANTS]; // the allowed turns that differ in cells or doors
  int turn_count;
  uint8_t twins[UC_MOST_VARIANTS]; // for each allowed turn, the one in `turns` that has the same cells and runs
} UcTemplate;

/** Whether the config lets the template be turned so. */
bool uc_may_turn(const UcTemplate *room_template, int turn);
/** Whether any room may take this variant. */
bool uc_turn_allowed(const UcTemplate *room_template, int turn);
/** Where a box lies once the box of `size` at 0, 0 that it is counted from has been turned and put back there. */
UcBox uc_turn_box(UcCell size, int turn, UcBox box);
UcSide uc_turn_side(int turn, UcSide side);
/** Where a cell of the template lies in the variant for `turn`. */
UcCell uc_turn_cell(const UcTemplate *room_template, int turn, UcCell cell);
/** Fills in `variants`, `turns` and `twins`, from the door runs of the unturned template. */
void uc_template_make_variants(UcArena *arena, UcTemplate *room_template, const UcDoorRuns *runs);
/** Any turn that fits just as this one does, so that markers and art face every way. Only its runs' sockets differ. */
int uc_random_twin(const UcTemplate *room_template, int turn, UcRandom *random);

/** A bit for each of the template's `turns`. */
static inline unsigned uc_distinct_turns(const UcTemplate *room_template) {
  unsigned turns = 0;
  for (int i = 0; i < room_template->turn_count; i++) turns |= 1U << room_template->turns[i];
  return turns;
}

/** Whether a door of the run may be the a (0) or the b (1) end of a link. */
static inline bool uc_run_may_be_end(const UcDoorRun *run, int end) {
  return !(run->barred >> end & 1);
}

/** Whether a door of the run keeps all that a link asks of that end. The other end must be of the same `kind`. */
static inline bool uc_run_suits(const UcDoorRun *run, const UcLink *link, int end) {
  return uc_run_may_be_end(run, end) && (end || !link->sides || link->sides >> run->side & 1) &&
         (!link->door_type || link->door_type == run->type);
}

/** The positions from 0 to `count` - 1, as `nth` goes over the same: the middle one first, and then outward. */
static inline int uc_from_middle(int count, int nth) {
  return (count - 1) / 2 + (nth % 2 ? (nth + 1) / 2 : -nth / 2);
}

/** The door at one position of a run, in a room placed at `origin`. */
static inline UcDoor uc_run_door(const UcDoorRun *run, int position, UcCell origin) {
  UcCell at = uc_cell_along(uc_cell_add(origin, run->first), run->side, position);
  return (UcDoor){.at = at, .side = run->side, .width = run->width, .socket = run->socket};
}

/** Whether a door starts at one of the positions of a run, in a room placed at `origin`. */
static inline bool uc_door_lies_on(const UcDoor *door, const UcDoorRun *run, UcCell origin) {
  UcBox wall = uc_door_strip(uc_cell_add(origin, run->first), run->side, run->count, 0, 0);
  return door->width && door->side == run->side && uc_box_contains(wall, door->at);
}

/** Where a variant must stand for a position of its run to face `door` across a straight corridor of `length`. */
static inline UcCell uc_origin_facing(const UcDoor *door, int length, const UcDoorRun *run, int position) {
  return uc_cell_sub(uc_cell_step(door->at, door->side, length + 1), uc_cell_along(run->first, run->side, position));
}

#endif
