// Why a puzzle is not sound, and what would mend it. Each fails with UC_IMPOSSIBLE.
#ifndef UC_PROVE_PUZZLE_REFUSALS_H
#define UC_PROVE_PUZZLE_REFUSALS_H

#include "prove/puzzle/plays.h"
#include "prove/puzzle/reach.h"

/** The room is out of even the most hopeful reach. */
_Noreturn void uc_refuse_out_of_reach(const UcPuzzle *puzzle, const UcReach *reach, int room);
/** Some room that is not optional is not among those `entered`. */
_Noreturn void uc_refuse_never_entered(const UcPuzzle *puzzle, const bool *entered, int room);
/** Tells the play as a story. */
_Noreturn void uc_refuse_losing_play(const UcPuzzle *puzzle, const UcLosingPlay *play);

#endif
