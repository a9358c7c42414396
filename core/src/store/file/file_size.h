// The size of a dungeon's file, which limits what may be generated.
#ifndef UC_STORE_FILE_FILE_SIZE_H
#define UC_STORE_FILE_FILE_SIZE_H

#include "base/json/size.h"
#include "model/dungeon.h"

/** No less than the size of the dungeon's JSON, and much quicker to find. */
UcJsonSize uc_most_file_size(const UcDungeon *dungeon);
/** Fails with UC_LIMIT if the dungeon's file could not be read back, or is past the call's allowance. */
void uc_check_file_size(UcContext *context, const UcDungeon *dungeon);

#endif
