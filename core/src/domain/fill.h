// Filler and edge tiles around the rooms.
#ifndef UC_DOMAIN_FILL_H
#define UC_DOMAIN_FILL_H

#include "model/domain_settings.h"
#include "model/job.h"

/** Adds a layer for each level to be filled that has a room or a corridor. Its crossings are left to uc_fence_fields.
 */
void uc_lay_fill(UcJob *job, const UcDungeon *dungeon, UcDomain *domain);

#endif
