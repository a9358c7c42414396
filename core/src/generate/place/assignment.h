// Each room is assigned a template by weight, such that all rooms together keep every `min` and `max`. A room
// that needs another template trades for it in a way that keeps those limits, so the search never has to check them,
// and the totals don't drift toward the templates that fit most easily.
#ifndef UC_GENERATE_PLACE_ASSIGNMENT_H
#define UC_GENERATE_PLACE_ASSIGNMENT_H

#include "generate/place/plan.h"

typedef struct UcAssignment {
  UcContext *context;
  const UcPlan *plan;
  int *entry_of;     // by room: an entry of its pool
  int *uses;         // by entry of all pools: how many rooms hold it
  int *next_in_pool; // by room: the next room of the same pool, in a ring
  // If some template has a `max` of its own, and else NULL:
  int *next_alike; // by entry of all pools: the next of the same template, in a ring over the pools that have rooms
  const UcPoolEntry **entries; // by the same number
  int *scratch;
  int64_t steps;
  // When no assignment keeps the limits:
  int stuck_room;     // the room left without a template, or some room of the pool
  int stuck_entry;    // the entry whose `min` can't be met, or -1
  int stuck_template; // the template whose own `max` is in the way, or -1
} UcAssignment;

UcAssignment uc_assignment_create(UcArena *arena, const UcPlan *plan);
/** Assigns every room anew. False only if no assignment keeps the limits. */
bool uc_assign_templates(UcAssignment *assignment, UcRandom *random);

enum { UC_NO_TRADE = -2, UC_TRADE_WITH_POOL = -1 };
/** How a room could get `entry`: a room not yet placed to swap templates with, or one of the values above. */
int uc_find_trade(UcAssignment *assignment, const UcSkeleton *skeleton, int room, int entry);
void uc_trade(UcAssignment *assignment, int room, int entry, int partner);

#endif
