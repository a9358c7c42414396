// Finishing a dungeon that was edited. Gates and passes draw by index and by depth, which an edit changes far from what
// it names. So what is still there takes its gates, entities and ground from the dungeon before the edit.
//
// This is not frozen: a share link holds its result.
#ifndef UC_FINISH_EDITED_EDITED_H
#define UC_FINISH_EDITED_EDITED_H

#include "finish/finish.h"

/** As uc_finish. Rooms are known by their uids. The result borrows nothing from `earlier` but what the skeleton does.
 */
UcDungeon *uc_finish_edited(UcJob *job, const UcSkeleton *skeleton, const UcDungeon *earlier);

#endif
