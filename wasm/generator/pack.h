// A dungeon on its way to JavaScript. Building its many small objects from numbers is several times faster than
// parsing their JSON, so the usual ones travel as records and only the rest as text. unpack.js is the other half.
#ifndef UC_WASM_PACK_H
#define UC_WASM_PACK_H

#include "base/context.h"
#include "model/dungeon.h"

/** 32-bit integers, of which the first is their count, then the JSON `[outline, strings, uids]`. Ends the call. */
UcBuffer *uc_pack_dungeon(UcContext *context, const UcDungeon *dungeon);

#endif
