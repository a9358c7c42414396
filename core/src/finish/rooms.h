// The part of finishing that a sketch shares: rooms, doors and keys as they stand, and their places in the graph.
#ifndef UC_FINISH_ROOMS_H
#define UC_FINISH_ROOMS_H

#include "finish/finish.h"

/** Fills in the dungeon's start, goal, rooms, links and keys. It shares the skeleton's links and keys. */
void uc_finish_rooms(UcJob *job, const UcSkeleton *skeleton, UcDungeon *dungeon);
/** Lists the templates' markers and unused fixed doors where they now stand. */
void uc_finish_fittings(UcJob *job, const UcSkeleton *skeleton, UcDungeon *dungeon);
/** Puts a gate in every doorway and closes the other exits, once `sealed` is listed. */
void uc_finish_gates(UcJob *job, const UcSkeleton *skeleton, UcDungeon *dungeon);
/** Copies the kit, and each painted template that is used, into the dungeon. */
void uc_finish_art(UcJob *job, const UcSkeleton *skeleton, UcDungeon *dungeon);

#endif
