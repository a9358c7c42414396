// The way back from a dungeon to the choices that it was finished from.
#ifndef UC_FINISH_RECOVER_H
#define UC_FINISH_RECOVER_H

#include "model/dungeon.h"

/**
 * A skeleton, in the `keep` arena, that finishes to this dungeon if the recipe made it. Fails with UC_INVALID if the
 * dungeon names a graph or a template that the recipe lacks.
 */
UcSkeleton uc_recover_skeleton(UcContext *context, const UcRecipe *recipe, const UcDungeon *dungeon);

#endif
