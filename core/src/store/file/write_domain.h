// The domain's fields in the dungeon format.
#ifndef UC_STORE_FILE_WRITE_DOMAIN_H
#define UC_STORE_FILE_WRITE_DOMAIN_H

#include "base/json/write.h"
#include "model/domain.h"

/** Adds `fill` and `entities` to the open object, and whichever of the domain's other fields have a value. */
void uc_put_domain(UcText *out, const UcDungeon *dungeon);
/** As uc_put_domain, but each entity without `data` is left as a 0. */
void uc_put_domain_outline(UcText *out, const UcDungeon *dungeon);

#endif
