// Taking old furnishings out of the way of new doors, keys and roads.
#ifndef UC_FINISH_EDITED_CLEAR_WAYS_H
#define UC_FINISH_EDITED_CLEAR_WAYS_H

#include "finish/edited/things.h"
#include "model/job.h"

/**
 * Blanks each thing that stands on a fixture or cuts a part of its lot off. A marker's entity stays, and stops
 * blocking. `lots` has each thing's owner, or the number of owners plus its fill layer's index, or -1 to leave it
 * alone.
 */
void uc_clear_ways(const UcJob *job, const UcDungeon *dungeon, UcThings things, const int *lots);
/** Whether each thing stands in some lot, and uc_clear_ways would leave all as they are. */
bool uc_ways_are_clear(const UcJob *job, const UcDungeon *dungeon, UcThings things);
/** The lot of the filler at a cell, or -1 if there is none. */
int uc_filler_lot(const UcDungeon *dungeon, UcCell cell);

#endif
