// Choosing from a pool which template to attach.
#ifndef UC_GENERATE_GROW_ATTACH_H
#define UC_GENERATE_GROW_ATTACH_H

#include "generate/grow/fit.h"

/** What to do about templates that are short of their pool's `min`. */
typedef enum UcOwed { UC_OWED_ANY_TIME, UC_OWED_FIRST, UC_OWED_ONLY } UcOwed;

typedef struct UcRequest {
  int pool;
  UcEffort effort;
  UcOwed owed;
  bool by_difficulty; // after the first draw, go on with the templates nearest to it in difficulty
  bool must_lead_on;  // no template with a single attachment point
  const int *spent;   // pieces whose templates are left out
  int spent_count;
} UcRequest;

/** How many more rooms the pool's `min`s ask for. */
int uc_rooms_owed(const UcSite *site, int pool);
/** Needs an empty site, and a pool that has passed the checks in feasible.h. */
void uc_place_start(UcSite *site, int pool);
/** Draws templates by weight until one fits. Gives the new piece, UC_NO_SPACE or UC_NO_OFFER. */
int uc_attach(UcSite *site, UcDoorway doorway, const UcRequest *request);

/** The greatest depth of a dungeon whose boss lies at this depth, which is to be three quarters of it or more. */
static inline int uc_depth_allowed_by_boss(int boss_depth) {
  return boss_depth * 4 / 3;
}

/** Attaches the pool's one room to the last of the pieces where it fits. Gives the new piece, or -1. */
int uc_attach_boss(UcSite *site, int pool, UcInts pieces);
/** The same for pieces in order of depth, but each where the boss does not fit is taken back to make space. */
int uc_make_way_for_boss(UcSite *site, int pool, UcInts pieces);

#endif
