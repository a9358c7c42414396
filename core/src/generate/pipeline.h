// The pipeline's entry points, for code that is inside a call already. Results go in the context's `keep` arena.
#ifndef UC_GENERATE_PIPELINE_H
#define UC_GENERATE_PIPELINE_H

#include "config/read.h"
#include "model/dungeon.h"
#include "model/job.h"

/** The tree must live as long as the recipe. */
UcRecipe *uc_compile_in(UcContext *context, const UcJson *config);
UcDungeon *uc_generate_in(UcContext *context, const UcRecipe *recipe, const UcOptions *options);

#endif
