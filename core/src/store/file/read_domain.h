// The domain's fields in a dungeon file.
#ifndef UC_STORE_FILE_READ_DOMAIN_H
#define UC_STORE_FILE_READ_DOMAIN_H

#include "base/json/fields.h"
#include "model/domain.h"

/**
 * Sets the dungeon's `domain`, in the `keep` arena and borrowing nothing from `root`. Rooms and links must be read and
 * valid, since fences and fields are worked out from them again. Fails with UC_INVALID or UC_LIMIT.
 */
void uc_load_domain(UcContext *context, const UcJson *root, UcDungeon *dungeon);

#endif
