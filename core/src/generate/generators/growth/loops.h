// Extra links between rooms whose unused doors happen to meet.
#ifndef UC_GENERATE_GENERATORS_GROWTH_LOOPS_H
#define UC_GENERATE_GENERATORS_GROWTH_LOOPS_H

#include "generate/grow/site.h"

/** Gives each pair of unused doorways that face each other across free space this chance of a link. */
void uc_open_loops(UcSite *site, UcChance chance);

#endif
