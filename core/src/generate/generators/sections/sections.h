// The sections generator: runs of rooms and of connectors, which branch until they are deep enough.
#ifndef UC_GENERATE_GENERATORS_SECTIONS_SECTIONS_H
#define UC_GENERATE_GENERATORS_SECTIONS_SECTIONS_H

#include "generate/generators/sections/settings.h"
#include "generate/grow/cast.h"
#include "model/job.h"

/** The least depth that a level takes, its stairs included. */
enum { UC_LEAST_LEVEL_DEPTH = 2 };

// The parts of its descriptor.
void *uc_sections_read(UcContext *context, UcRecipe *recipe, const UcJson *settings, bool chosen);
void uc_sections_check(UcContext *context, const UcRecipe *recipe);
UcSkeleton uc_sections_build(UcJob *job);

/** Fails with UC_IMPOSSIBLE if there provably is no dungeon. -1 stands for no boss. */
void uc_check_sections(UcJob *job, const UcCast *cast);
UcCast uc_sections_cast(UcJob *job);

#endif
