// The reverse of pack.h, for editing: a dungeon whose many small parts come as integers, since reading them as JSON
// would take several times as long as the edit. wasm/js/records.js writes them.
#ifndef UC_WASM_RECORDS_H
#define UC_WASM_RECORDS_H

#include "model/dungeon.h"

/**
 * A dungeon with all that an edit reads of it. `json` is a list of its outline and its strings. A failure does not say
 * what is wrong; reading the whole as JSON does.
 */
UcDungeon *uc_load_records(UcContext *context, const UcJson *json, const int *records, int count);

#endif
