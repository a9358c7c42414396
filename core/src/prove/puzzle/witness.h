// One thrifty play, which settles a puzzle whose keys never run short.
#ifndef UC_PROVE_PUZZLE_WITNESS_H
#define UC_PROVE_PUZZLE_WITNESS_H

#include "prove/puzzle/drops.h"

/**
 * Whether a player who opens the `won` rooms last, and pays for no door that leads nowhere new, reaches the goal. With
 * `entered`, he must also enter every room that is not optional, and marks them there. No drop may be doubtful, and
 * false proves nothing.
 */
bool uc_find_witness(const UcDrops *drops, const bool *won, bool *entered);

#endif
