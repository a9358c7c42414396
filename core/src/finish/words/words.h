// The dungeon's title and story, and each room's title and note.
#ifndef UC_FINISH_WORDS_WORDS_H
#define UC_FINISH_WORDS_WORDS_H

#include "finish/finish.h"

/** Runs last, since a note tells what the other steps have put in its room. The recipe must have words. */
void uc_finish_words(UcJob *job, const UcSkeleton *skeleton, UcDungeon *dungeon);

#endif
