// The sub-dungeons behind rooms.
#ifndef UC_FINISH_DOMAIN_LANDMARKS_H
#define UC_FINISH_DOMAIN_LANDMARKS_H

#include "model/domain_settings.h"
#include "model/job.h"

/** Sets `landmark` in each room whose template has one, and copies the configs that they lead to into the domain. */
void uc_attach_landmarks(UcJob *job, const UcSkeleton *skeleton, UcDungeon *dungeon, UcDomain *domain);

#endif
