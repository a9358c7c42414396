// Runs the config's passes over rooms, corridors and filler.
#ifndef UC_FINISH_DOMAIN_DECORATE_H
#define UC_FINISH_DOMAIN_DECORATE_H

#include "model/domain.h"
#include "model/job.h"

/** Adds the domain's entities and replacements. Encounters, fences and the density policy's spawners must be done. */
void uc_decorate(UcJob *job, const UcSkeleton *skeleton, const UcDungeon *dungeon, UcDomain *domain);

#endif
