// Hidden doors in a grown dungeon.
#ifndef UC_GENERATE_GROW_SECRETS_H
#define UC_GENERATE_GROW_SECRETS_H

#include "model/job.h"

/** Hides some links that close a loop or lead to a dead end, the narrowest first. The goal needs none of them. */
void uc_hide_links(const UcJob *job, UcSkeleton *skeleton, UcRange count);

#endif
