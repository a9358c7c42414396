// The furnishings of a dungeon that grows. Each wing is furnished alone, as it is added, and then stays as it is. So a
// wing costs no more in a large dungeon, and the whole has just what was handed out piece by piece.
#ifndef UC_GENERATE_EDIT_LEDGER_H
#define UC_GENERATE_EDIT_LEDGER_H

#include "generate/edit/workshop.h"
#include "undercroft/edit.h"

typedef struct UcLedger UcLedger;

/** The workshop must still be as `dungeon` is, and know its furniture. The ledger is in its arena, and borrows from the
 * dungeon. */
UcLedger *uc_open_ledger(UcWorkshop *shop, const UcDungeon *dungeon);
/** Furnishes the wing that was just grown from `host`. The result is in the `keep` arena, and has no `doors`. */
UcWing uc_furnish_wing(UcLedger *ledger, int host);
int uc_ledger_room_count(const UcLedger *ledger);
/** What uc_outcome_of takes the furnishings from, in the `scratch` arena. */
const UcDungeon *uc_ledger_dungeon(const UcLedger *ledger);

#endif
