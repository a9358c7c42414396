// Each room is dealt a template by weight, such that all the cards together keep every pool's limits. The search may
// only trade cards in ways that keep that true, so limits hold by construction and weights do not drift.
#ifndef UC_GENERATE_PLACE_ASSIGNMENT_H
#define UC_GENERATE_PLACE_ASSIGNMENT_H

#include "generate/place/plan.h"

typedef struct UcAssignment {
  UcContext *context;
  const UcPlan *plan;
  int *entry_of;     // by room: an entry of its pool
  int *uses;         // by entry of all pools: how many rooms hold it
  int *next_in_pool; // by room: the next room of the same pool, in a ring
  int *scratch;
  int64_t steps;
  // When there is no deal:
  int stuck_room;  // the room with no card, or some room of the pool
  int stuck_entry; // the entry whose `min` can't be met, or -1
} UcAssignment;

UcAssignment uc_assignment_create(UcArena *arena, const UcPlan *plan);
/** Deals afresh. False only if no deal keeps the limits. */
bool uc_assign_templates(UcAssignment *assignment, UcRandom *random);

enum { UC_NO_TRADE = -2, UC_TRADE_WITH_POOL = -1 };
/** With whom a room could trade its card for `entry`: a room that is not placed, or one of the above. */
int uc_find_trade(UcAssignment *assignment, const UcSkeleton *skeleton, int room, int entry);
void uc_trade(UcAssignment *assignment, int room, int entry, int partner);

#endif
