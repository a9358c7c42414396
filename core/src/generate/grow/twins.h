// `layout.symmetry` in a grown dungeon: branches that mirror each other about the axis of the room that they leave.
#ifndef UC_GENERATE_GROW_TWINS_H
#define UC_GENERATE_GROW_TWINS_H

#include "generate/grow/attach.h"

/** By chance, and if it fits, attaches the mirror image of the piece that was just attached. Gives that, or -1. */
int uc_attach_twin(UcSite *site, int piece);

#endif
