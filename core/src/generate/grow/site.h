// A dungeon under construction: rooms that are attached door to door, and can be taken back.
//
// It is not a skeleton, because backtracking needs what a skeleton must not have: numbers that stay taken after a room
// is removed, the use of each attachment point, and an index of the cells. Every reader of a skeleton would have to
// skip the removed rooms. So the two meet only in uc_site_skeleton.
#ifndef UC_GENERATE_GROW_SITE_H
#define UC_GENERATE_GROW_SITE_H

#include "base/allowance.h"
#include "generate/grow/cast.h"
#include "generate/grow/joins.h"
#include "generate/siting/clearance.h"
#include "model/job.h"
#include "model/occupancy.h"

/** An axis. A cell's coordinate across it and its image's add up to one less than `sum`. */
typedef struct UcMirror {
  bool flips_x;
  int sum;
} UcMirror;

typedef struct UcPiece {
  const UcVariant *variant;
  UcCell origin;
  int pool, entry, template_index, turn;
  int depth;       // links from the start: one more than its parent's
  int first_point; // its attachment points, one for each door run, are the site's from here on
  UcSide entered;  // the way that its parent's door faces
  int twin;        // its image in `mirror`; or 0, as the start has none
  UcMirror mirror;
  bool removed;
} UcPiece;

/** An attachment point. Runs that repeat a wall share the point of its first. */
typedef struct UcDoorway {
  int piece, run;
} UcDoorway;
typedef UC_LIST(UcDoorway) UcDoorways;

/** Two doors that face each other across a straight corridor of `length`, which may be 0. */
typedef struct UcJoin {
  UcDoorway ends[2]; // the parent's first
  UcCell at;         // of the first door
  int length;
  bool removed;
} UcJoin;

/** How hard to look for a place along two walls. */
typedef enum UcEffort {
  UC_QUICK,    // a few places at random
  UC_THOROUGH, // every place, from a random one on
  UC_TIGHT,    // every place, from the one that wastes least
} UcEffort;

/** The level that is being grown: see storey.h. */
typedef struct UcStorey {
  int index, z;
  int root;                      // the piece that it grows from
  int first_piece, rooms_before; // the pieces from that number on are its own, and so many others stand
} UcStorey;

typedef struct UcSite {
  UcJob *job;
  const UcRecipe *recipe;
  UcArena *arena;
  UcRandom random;
  UcCast cast;
  UcStorey storey;
  bool levelled;              // the config chooses the levels
  const UcHold *landing_hold; // the goal's pin, if the dungeon is grown without it and then moved there; or NULL
  int reach;                  // from the axis to the rim of floors that stack; 0 for no rim
  int attempt, typical_side;
  int goal;            // the piece, once one is attached as such or as the storey's stairs; else -1
  int deepest_goal;    // the greatest depth that it may have
  int goal_entry;      // of which one use is kept for it, or -1
  UcBox goal_cells;    // that are kept for it; of width 0 if there are none
  UcBox goal_approach; // where growth heads for, to reach those
  UcDoor entrance;
  int entrance_run; // the start's attachment point that has it, or -1
  UcOffLimits off_limits;
  UcOccupancy occupancy;
  UcOccupants nearby, crowd;
  UC_LIST(UcPiece) pieces;
  UC_LIST(UcJoin) joins;
  UcInts points;  // the join at each attachment point, or -1
  int *uses;      // by pool entry
  int room_count; // the pieces that are not removed
  int most_rooms; // the highest count in any attempt
  bool bounded;
  UcBox extent;     // too large, at worst
  int stale_extent; // pieces removed since it was measured
  int64_t steps;
  int64_t first_pass_steps; // 0 until the first miss
  bool smallest_first;      // small templates go first, whatever their weights
  // Working space:
  UcWeight *weights; // twice the entries of any pool
  UcInts poses, unused;
} UcSite;

/** Counts steps against the search's budget and the call's allowance. */
static inline void uc_site_count_steps(UcSite *site, int64_t steps) {
  enum { STEP_WORK = 60 };
  site->steps += steps;
  uc_charge(site->arena->context, steps * STEP_WORK);
}

UcSite uc_site_create(UcJob *job, UcCast cast, int expected_rooms);
/** Clears the site for an attempt, and gives its effort, which is quick for the first `patience` attempts. */
UcEffort uc_site_begin(UcSite *site, const char *label, int attempt, int patience);
/** Whether the work so far is within what options, config or default allow. The default grows with the dungeon. */
bool uc_site_has_budget(const UcSite *site);
/** Whether enough of the budget is left to turn down a dungeon that is sound, but poor. */
bool uc_site_can_be_choosy(const UcSite *site);

/** How hard to lean to small sizes of rooms: more with each attempt that has failed within bounds. */
static inline int uc_site_squeeze(const UcSite *site) {
  enum { FREE_ATTEMPTS = 1, MOST_SQUEEZE = 200 };
  return site->bounded && site->attempt > FREE_ATTEMPTS ? uc_min(site->attempt * site->attempt / 4, MOST_SQUEEZE) : 0;
}

static inline const UcDoorRun *uc_run_at(const UcSite *site, UcDoorway doorway) {
  return &site->pieces.items[doorway.piece].variant->runs.items[doorway.run];
}

static inline int *uc_join_at(const UcSite *site, UcDoorway doorway) {
  return &site->points
              .items[site->pieces.items[doorway.piece].first_point + doorway.run - uc_run_at(site, doorway)->repeats];
}

static inline bool uc_is_unused(const UcSite *site, UcDoorway doorway) {
  return *uc_join_at(site, doorway) < 0 &&
         (doorway.piece || doorway.run - uc_run_at(site, doorway)->repeats != site->entrance_run);
}

static inline bool uc_on_last_storey(const UcSite *site) {
  return site->storey.index + 1 == site->cast.levels;
}

/** Whether a doorway leads to the level that is being grown. */
static inline bool uc_opens_on_storey(const UcSite *site, UcDoorway doorway) {
  const UcDoorRun *run = uc_run_at(site, doorway);
  return !site->levelled ||
         (run->side < UC_UP && site->pieces.items[doorway.piece].origin.z + run->first.z == site->storey.z);
}

static inline UcFootprint uc_piece_footprint(const UcSite *site, int piece) {
  return (UcFootprint){site->pieces.items[piece].variant->boxes, site->pieces.items[piece].origin};
}

static inline int uc_point_count(const UcSite *site, int piece) {
  return site->pieces.items[piece].variant->runs.count;
}

/** The piece on the other side of a doorway, or -1. */
int uc_piece_beyond(const UcSite *site, UcDoorway doorway);
/** Sets `unused` to a piece's unused attachment points that may lead on, in random order. */
void uc_unused_points(UcSite *site, int piece, UcInts *unused);
bool uc_may_join(const UcSite *site, int template_a, int template_b);
/** The lengths that a corridor from a door on this side may have. */
UcRange uc_corridor_lengths(const UcSite *site, UcSide side);

/** Rooms own even numbers in the occupancy, and corridors odd ones. */
static inline int uc_piece_of_owner(int owner) {
  return owner % 2 ? -1 : owner / 2;
}

/** Adds a piece that is known to fit. */
int uc_site_add(UcSite *site, UcPiece piece);
void uc_site_join(UcSite *site, UcJoin join);
/** Takes a piece out, with its joins. Its number stays taken. */
void uc_site_remove(UcSite *site, int index);
/** Frees the numbers of the removed pieces at the end. No doorway of theirs may be held. */
void uc_site_trim(UcSite *site);
/** Takes back the piece that was just attached, as if it had never been. `extent` is the one from before. */
void uc_site_undo(UcSite *site, UcBox extent);
/** Whether the dungeon stays within bounds with this box added. */
bool uc_site_has_space(UcSite *site, UcBox box);
/** Whether a box has no cell that is taken, off limits or kept for the goal. */
static inline bool uc_site_is_free(const UcSite *site, UcBox box) {
  return uc_occupancy_hit(&site->occupancy, box) < 0 && !uc_is_off_limits(&site->off_limits, box) &&
         !(site->goal_cells.w && uc_boxes_overlap(site->goal_cells, box));
}
/** Whether a straight corridor from a door of a piece keeps the clearance. `far` is the piece `far_piece`, or -1 for
 * one to come. */
bool uc_site_corridor_has_clearance(UcSite *site, int piece, const UcDoor *door, int length, int far_piece,
                                    UcFootprint far);

/** Brings `depth` up to date after loops, and gives the pieces that stand, nearest first. */
UcInts uc_site_flood(UcSite *site);
/** The first of the storey's deepest pieces. */
int uc_site_deepest(const UcSite *site);

/** The pieces that stand, renumbered. `goal` is a piece or -1. */
UcSkeleton uc_site_skeleton(const UcSite *site, UcArena *arena, int goal);
/** Records a small step, if steps are wanted. The label may have one %s, for the piece's template. */
void uc_site_step(UcSite *site, const char *label, int piece);
void uc_site_milestone(UcSite *site, const char *label, int goal);

#endif
