// A dungeon on its way to JavaScript. Building its many small objects from numbers is several times faster than
// parsing their JSON, so the usual ones travel as records and only the rest as text. unpack.js is the other half.
//
// A record has its fields in the order of the JSON, and an enum travels as its name. To add a field, add one line
// in pack.c and one in unpack.js, and raise the record's size. A rare field need not be packed at all: make its owner
// unusual (uc_room_is_usual and its like), and the owner travels as JSON.
#ifndef UC_WASM_PACK_H
#define UC_WASM_PACK_H

#include "base/context.h"
#include "model/dungeon.h"

/** 32-bit integers, of which the first is their count, then the JSON `[outline, strings, uids]`. Ends the call. */
UcBuffer *uc_pack_dungeon(UcContext *context, const UcDungeon *dungeon);

#endif
