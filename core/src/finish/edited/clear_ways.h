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

#endif
