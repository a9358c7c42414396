// The last part of finishing: encounters, landmarks, fill and passes. It is frozen for each format, as the rest is.
#ifndef UC_FINISH_DOMAIN_DOMAIN_H
#define UC_FINISH_DOMAIN_DOMAIN_H

#include "model/domain.h"
#include "model/job.h"

/** Sets the dungeon's `domain` and each room's `encounter`, `gated` and `landmark`. All else must be finished. */
UcDomain *uc_finish_domain(UcJob *job, const UcSkeleton *skeleton, UcDungeon *dungeon);

#endif
