// What waits in the rooms and on the filler, and the area's modifiers.
#ifndef UC_FINISH_DOMAIN_ENCOUNTERS_H
#define UC_FINISH_DOMAIN_ENCOUNTERS_H

#include "model/domain_settings.h"
#include "model/job.h"

/** Sets the domain's `encounter` and `modifiers`. They follow from the options alone, so no layout is needed. */
void uc_roll_area(UcJob *job, UcDomain *domain);
/** Sets each room's `encounter` and `gated`, and the domain's `encounter`, `loot` and `modifiers`. */
void uc_roll_encounters(UcJob *job, const UcSkeleton *skeleton, UcDungeon *dungeon, UcDomain *domain);
/** Adds the density policy's spawners to the entities. The fill must be laid. */
void uc_spread_spawners(UcJob *job, UcDomain *domain);

#endif
