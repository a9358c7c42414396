// Rooms' titles. A room has a sequence of draws, and takes the first that no other room has.
#ifndef UC_FINISH_WORDS_TITLES_H
#define UC_FINISH_WORDS_TITLES_H

#include "finish/words/writer.h"
#include "model/dungeon.h"

/** Gives each room its title, and as its note the sentence that goes with that. */
void uc_title_rooms(UcWriter *writer, const UcRecipe *recipe, const UcSkeleton *skeleton, UcDungeon *dungeon);
/** Sets each room's `title_draw` to the one that gives the title that it has in the dungeon. */
void uc_recover_title_draws(UcContext *context, const UcRecipe *recipe, const UcDungeon *dungeon, UcSkeleton *skeleton);

#endif
