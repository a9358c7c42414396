// A dungeon under construction: rooms that are attached door to door, and can be taken back.
//
// It is not a skeleton, because backtracking needs what a skeleton must not have: numbers that stay taken after a room
// is removed, the use of each attachment point, and an index of the cells. Every reader of a skeleton would have to
// skip the removed rooms. So the two meet only in uc_site_skeleton.
#ifndef UC_GENERATE_GROW_SITE_H
#define UC_GENERATE_GROW_SITE_H

#include "base/allowance.h"
#include "generate/grow/joins.h"
#include "model/job.h"
#include "model/occupancy.h"

typedef struct UcPiece {
  const UcVariant *variant;
  UcCell origin;
  int pool, entry, template_index, turn;
  int depth;       // links from the start: one more than its parent's
  int first_point; // its attachment points, one for each door run, are the site's from here on
  bool removed;
} UcPiece;

/** An attachment point. */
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

typedef struct UcSite {
  UcJob *job;
  const UcRecipe *recipe;
  UcArena *arena;
  UcRandom random;
  UcOccupancy occupancy;
  UcOccupants nearby;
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

UcSite uc_site_create(UcJob *job, int expected_rooms);
/** Clears the site for an attempt, and gives its effort, which is quick for the first `patience` attempts. */
UcEffort uc_site_begin(UcSite *site, const char *label, int attempt, int patience);
/** Whether the work so far is within what options, config or default allow. The default grows with the dungeon. */
bool uc_site_has_budget(const UcSite *site);
/** Whether enough of the budget is left to turn down a dungeon that is sound, but poor. */
bool uc_site_can_be_choosy(const UcSite *site);

static inline const UcDoorRun *uc_run_at(const UcSite *site, UcDoorway doorway) {
  return &site->pieces.items[doorway.piece].variant->runs.items[doorway.run];
}

static inline int *uc_join_at(const UcSite *site, UcDoorway doorway) {
  return &site->points.items[site->pieces.items[doorway.piece].first_point + doorway.run];
}

static inline int uc_point_count(const UcSite *site, int piece) {
  return site->pieces.items[piece].variant->runs.count;
}

/** The piece on the other side of a doorway, or -1. */
int uc_piece_beyond(const UcSite *site, UcDoorway doorway);
/** Sets `unused` to a piece's unused attachment points, in random order. */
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
/** Whether the dungeon stays within bounds with this box added. */
bool uc_site_has_space(UcSite *site, UcBox box);

/** Brings `depth` up to date after loops, and gives the pieces that stand, nearest first. */
UcInts uc_site_flood(UcSite *site);
/** The first of the deepest pieces. */
int uc_site_deepest(const UcSite *site);

/** The pieces that stand, renumbered. `goal` is a piece or -1. */
UcSkeleton uc_site_skeleton(const UcSite *site, UcArena *arena, int goal);
/** Records a small step, if steps are wanted. The label may have one %s, for the piece's template. */
void uc_site_step(UcSite *site, const char *label, int piece);
void uc_site_milestone(UcSite *site, const char *label, int goal);

#endif
