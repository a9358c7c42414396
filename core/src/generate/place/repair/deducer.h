// The state of one deduction, shared by its parts. A claim says that a room has one shape at one origin. A demand is
// the clause that if a claim holds, a neighbour of its room has one of the places beside it.
#ifndef UC_GENERATE_PLACE_REPAIR_DEDUCER_H
#define UC_GENERATE_PLACE_REPAIR_DEDUCER_H

#include "generate/place/repair/clauses.h"
#include "generate/place/repair/shapes.h"

enum { UC_FAR_HOPS = UINT8_MAX };

typedef struct UcStand {
  int room;
  UcCell centre; // scaled so that a link reaches about as far along each axis
  UcPose pose;
  int demands; // where in `demands` its links' clauses are, or -1 until it first holds
  int next;    // in its chain of the hash table
} UcStand;

/** A room that stands, in few bytes, as every new claim is tested against all of these. */
typedef struct UcStanding {
  UcCell centre;
  int room, claim;
} UcStanding;

typedef struct UcRoomBelief {
  int claim;       // that holds, or -1
  int parent;      // the first of its neighbours to stand, or -1
  int demand;      // the clause of its places beside that one
  int in_frontier; // its index there, or -1
  int last_claim;  // the last that held, or -1
  int activity, first_activity;
  UcMergedShapes shapes;
} UcRoomBelief;

typedef struct UcDeducer {
  UcRepair *repair;
  UcSearch *search;
  const UcPlan *plan;
  UcClauses logic;
  UC_LIST(UcStand) stands; // by claim
  int *table;
  uint32_t table_mask;
  UcInts demands, literals;
  UcRoomBelief *rooms;
  UcInts frontier; // the rooms that don't stand, beside one that does
  UcStanding *standing;
  int standing_count, visited; // `visited` of the trail
  uint8_t *hops;               // between each two rooms
  UcCell middle;               // centres are measured from here, to keep them small
  UcCell scale;                // of each axis
  int link_reach, touch_reach; // how far apart the centres of linked rooms can be, and of rooms in each other's way
  UcOccupancy mask;
  bool bounded;
  int bump;
} UcDeducer;

// ---- claims.c

/** The number of a claim, which is made if it is new. */
int uc_claim_for(UcDeducer *deducer, int room, UcPose pose);
/** Stores a claim's demand on the neighbour at this slot of its room. */
int uc_make_demand(UcDeducer *deducer, int claim, int slot);
/** The claim of the earliest standing room that rules this one out, or -1. */
int uc_first_objection(UcDeducer *deducer, int claim);
/** Denies the places in the frontier that a newly standing room rules out. */
void uc_exclude_around(UcDeducer *deducer, const UcStanding *standing);

// ---- hops.c

void uc_count_hops(UcDeducer *deducer);
/** Sets `scale`, `link_reach` and `touch_reach` from the rooms' shapes. */
void uc_measure_reach(UcDeducer *deducer);

static inline int uc_demand_of(const UcDeducer *deducer, const UcStand *stand, int slot) {
  return deducer->demands.items[stand->demands + slot - deducer->plan->adjacency.first[stand->room]];
}

#endif
