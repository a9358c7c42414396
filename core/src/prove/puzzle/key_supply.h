// A quick argument that spares the proof from trying every order of spending keys.
#ifndef UC_PROVE_PUZZLE_KEY_SUPPLY_H
#define UC_PROVE_PUZZLE_KEY_SUPPLY_H

#include "prove/puzzle/drops.h"

/**
 * True only if a player who has yet to reach a safe room can always pay for any door before him, whichever doors he
 * opened. All plays then come to the same rooms. It needs every drop to be harmless, and false proves nothing.
 */
bool uc_keys_never_run_short(const UcDrops *drops);

#endif
