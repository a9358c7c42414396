// Rebuilds the skeleton of a finished dungeon, so that a share link can be made from a dungeon file.
#ifndef UC_FINISH_RECOVER_H
#define UC_FINISH_RECOVER_H

#include "model/dungeon.h"

/**
 * A skeleton, in the `keep` arena, that finishes to this dungeon if the recipe made it. Fails with UC_INVALID if the
 * dungeon names a graph or a template that the recipe lacks.
 */
UcSkeleton uc_recover_skeleton(UcContext *context, const UcRecipe *recipe, const UcDungeon *dungeon);

#endif
