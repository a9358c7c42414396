// The stronger methods of placing, for graphs on which the greedy search stalls. A try begins with a rough drawing of
// the graph (draft.c). Rooms then get poses, by deduction where their doors are fixed (deduce.c), or else one by one.
// Poses may overlap and links may be unmet, each such fault at a price. A room with faults moves to its cheapest place
// (move.c), and where it has none cheaper, its faults get dearer (faults.c), until other rooms give way.
#ifndef UC_GENERATE_PLACE_REPAIR_REPAIR_H
#define UC_GENERATE_PLACE_REPAIR_REPAIR_H

#include "generate/place/search.h"

/** A fault's price is its weight times its size in cells. */
enum { UC_BASE_WEIGHT = 16 };

typedef struct UcPose {
  const UcVariant *variant; // NULL while the room has not come in
  int entry, turn;
  UcBox box;
} UcPose;

/** One way to make a link: a door run of the moving room, one of its neighbour, and the origins at which they meet. */
typedef struct UcJoint {
  UcBox origins;
  const UcDoorRun *run, *port;
} UcJoint;

/** A link from the moving room to one that stands. */
typedef struct UcTether {
  int link, room, weight;
  int first, end; // in `joints`
} UcTether;

typedef struct UcLinkState {
  int gap; // how far its rooms are from meeting
  int weight;
  UcBox corridor; // of width 0 if it has none
  // Where the gap is 0, the doors of a and b:
  const UcDoorRun *runs[2];
  int positions[2];
} UcLinkState;

typedef struct UcObstacle {
  UcBox box; // grown by the distance that the moving room must keep from it
  int owner, weight, margin;
} UcObstacle;

typedef struct UcRepair {
  UcSearch *search; // lends its rules, random stream and count of steps; what it has placed stays until a try succeeds
  UcArena *arena;   // for this try alone
  const UcPlan *plan;
  UcAssignment assignment;
  UcSkeleton arrived; // tells the assignment which rooms have come in
  UcRange lengths;    // of the corridors to consider on one level
  int widest_margin;
  int moves_since_easing;
  UcBox window;      // all rooms stay inside it
  UcOccupancy space; // owners are as in the search; then come the entrance's line, and the mask's boxes
  UcCell *draft;     // by room: its centre in a rough drawing, in half cells
  UcPose *poses;
  UcLinkState *links;
  uint16_t *pair_weights; // above the base, by a hash of two owners
  uint32_t pair_mask;
  UcBox entrance;    // the line before the start's door to the outside, or of width 0
  UcBox trodden;     // around all places that rooms have had
  int *band_weights; // by room
  UcInts banded;     // the rooms with a distance to keep from the start
  UcInts troubled;   // the rooms that may have a fault
  bool *is_troubled;
  int *order; // in which rooms come in
  // Working lists for one move:
  UC_LIST(UcTether) tethers;
  UC_LIST(UcJoint) joints;
  UC_LIST(UcObstacle) obstacles;
  UcOccupants found;
} UcRepair;

/** One try, which varies with `round`. If it succeeds, the search has all rooms placed. */
bool uc_repair_layout(UcSearch *search, int round, int64_t step_limit);

// ---- draft.c and deduce.c

/** Draws the graph so that distances on the map follow distances by links, inside the window. */
void uc_draft_layout(UcRepair *repair);
/** Evens out the crowds and gaps in the draft of one level. */
void uc_spread_draft(UcRepair *repair);
/**
 * Finds poses in which no rooms overlap and all links are met; corridors and bands are left to repair. The first room
 * to come in must have a pose. A `regular` search gives rooms its turn and size, where they can have them. NULL if it
 * fails.
 */
const UcPose *uc_deduce_layout(UcRepair *repair, bool regular, int64_t step_limit);

// ---- move.c and faults.c

/** Brings a room in, or moves it, to its cheapest place. False if that is no cheaper than where it stood. */
bool uc_move_room(UcRepair *repair, int room);
/** Brings a room in at a given pose, or moves it there. */
void uc_pose_room(UcRepair *repair, int room, const UcPose *pose);
/** Whether a room has a fault. Queues all rooms that share one, and with `raise` makes each dearer. */
bool uc_review_room(UcRepair *repair, int room, bool raise);
/** Lets all weights fall toward the base, so that faults long mended stop counting. */
void uc_ease_weights(UcRepair *repair);

// ---- adopt.c

/** Replaces what the search has placed by the poses. If the search refuses them, it is left with nothing placed. */
bool uc_adopt_layout(UcRepair *repair);

// ---- rules.c

/** Whether two linked rooms have the same template, and may not. */
bool uc_are_twins(const UcPlan *plan, int room, const UcPose *pose, int other, const UcPose *beside);
/** Appends the joints by which a room's variant could make a link with its neighbour. */
void uc_list_joints(UcRepair *repair, int link, int room, const UcPose *pose, const UcPose *beside);
/** The empty cells that two owners must keep between them. */
int uc_margin_between(const UcRepair *repair, int owner, int other);
/** Lists in `found` the rooms and corridors, but the start, that lie on a line before an entrance. */
void uc_find_on_entrance(UcRepair *repair, UcBox line);
/** By how many cells a room at this pose, and the start, miss its band. */
int uc_band_miss(const UcRepair *repair, int room, const UcPose *pose, const UcPose *start);

static inline int uc_entrance_owner(const UcRepair *repair) {
  return repair->plan->room_count + repair->plan->graph.edge_count;
}

static inline uint16_t *uc_pair_weight(const UcRepair *repair, int owner, int other) {
  uint32_t hash = (uint32_t)uc_min(owner, other) * 0x9e3779b1U + (uint32_t)uc_max(owner, other) * 0x6a09e667U;
  return &repair->pair_weights[(hash >> 8) & repair->pair_mask];
}

/** The least that one box must move on its level to leave the other. */
static inline int uc_overlap_depth(UcBox a, UcBox b) {
  return uc_boxes_overlap(a, b)
             ? uc_min(uc_min(a.x + a.w - b.x, b.x + b.w - a.x), uc_min(a.y + a.h - b.y, b.y + b.h - a.y))
             : 0;
}

#endif
