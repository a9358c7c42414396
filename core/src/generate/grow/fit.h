// Turning and sliding a template until it fits at a doorway.
#ifndef UC_GENERATE_GROW_FIT_H
#define UC_GENERATE_GROW_FIT_H

#include "generate/grow/site.h"

enum {
  UC_NO_SPACE = -1, // templates were tried, and none fits
  UC_NO_OFFER = -2, // no template is allowed there and has a matching door
};

/** Whether a variant can be entered by a door as wide as the main ways. */
bool uc_has_main_door(const UcSite *site, const UcVariant *variant);
/** A cheap test that rules out most doorways where nothing fits. */
bool uc_doorway_is_clear(UcSite *site, UcDoorway doorway);
/** Attaches the piece, of which only the pool, entry and template are set. Gives its number, or why not. `hold` may be
 * NULL. */
int uc_fit_piece(UcSite *site, UcDoorway doorway, UcPiece piece, UcEffort effort, const UcHold *hold);
/** Attaches a piece whose variant, place and join are all set. Gives its number, or UC_NO_SPACE. */
int uc_fit_exactly(UcSite *site, UcPiece piece, UcJoin join);

#endif
