// A quick argument that spares the proof from trying every order of spending keys.
#ifndef UC_PROVE_PUZZLE_KEY_SUPPLY_H
#define UC_PROVE_PUZZLE_KEY_SUPPLY_H

#include "prove/puzzle/drops.h"

/**
 * Tries to show that a player can always pay for any door before him, whichever doors he opened, until he has been in a
 * room from which he wins without paying again. All plays then come to the same rooms. It needs every drop to be
 * harmless. Gives those winning rooms, or NULL, which proves nothing.
 */
const bool *uc_keys_never_run_short(const UcDrops *drops);

#endif
