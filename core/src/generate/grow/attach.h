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
  bool as_goal;       // the room becomes the goal, and keeps its pin
  const int *spent;   // pieces whose templates are left out
  int spent_count;
} UcRequest;

/** How many more rooms the pool's `min`s ask for. */
int uc_rooms_owed(const UcSite *site, int pool);
/** Whether an entry's `max`, and its template's, leave a use once each `min` and the goal have theirs. */
bool uc_entry_has_use_left(const UcSite *site, int pool, int entry);
/** A piece with only its pool, entry and template. */
UcPiece uc_piece_of(const UcSite *site, int pool, int entry);
/** Draws templates by weight until one fits. Gives the new piece, UC_NO_SPACE or UC_NO_OFFER. */
int uc_attach(UcSite *site, UcDoorway doorway, const UcRequest *request);

/** The greatest depth of a dungeon whose boss lies at this depth, which is to be three quarters of it or more. */
static inline int uc_depth_allowed_by_boss(int boss_depth) {
  return boss_depth * 4 / 3;
}

/** Attaches the goal, or the stairs that end a storey, at a doorway, or at any of a piece's for a `run` of -1. Gives
 * the new piece, or -1. */
int uc_attach_goal(UcSite *site, UcDoorway doorway);
/** Attaches the goal to the last of the pieces where it fits. Gives the new piece, or -1. */
int uc_attach_boss(UcSite *site, UcInts pieces);
/** The same for pieces in order of depth, but each where the boss does not fit is taken back to make space. */
int uc_make_way_for_boss(UcSite *site, UcInts pieces);

#endif
