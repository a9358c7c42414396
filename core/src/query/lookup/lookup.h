// The inside of a lookup, for code that keeps one in an arena of its own.
#ifndef UC_QUERY_LOOKUP_LOOKUP_H
#define UC_QUERY_LOOKUP_LOOKUP_H

#include "model/dungeon.h"
#include "undercroft/lookup.h"

/** As uc_lookup_create, inside a call. It is freed with the arena, and not by uc_lookup_destroy. */
UcLookup *uc_lookup_in(UcArena *arena, const UcDungeon *dungeon);

#endif
