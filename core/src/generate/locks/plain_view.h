// Lets the search for zones, which knows only plain keys, read a dungeon that uses the other rules.
#ifndef UC_GENERATE_LOCKS_PLAIN_VIEW_H
#define UC_GENERATE_LOCKS_PLAIN_VIEW_H

#include "base/context.h"
#include "model/skeleton.h"

/**
 * A likeness in the scratch arena, with the same rooms and links. Each door that asks for anything is a lock, whose one
 * key lies where the last of those things is found. What holds for the likeness must still be proved of the dungeon.
 */
const UcSkeleton *uc_plain_view(UcContext *context, const UcSkeleton *skeleton);

#endif
