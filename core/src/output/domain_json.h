// The domain's fields in the dungeon format.
#ifndef UC_OUTPUT_DOMAIN_JSON_H
#define UC_OUTPUT_DOMAIN_JSON_H

#include "model/domain.h"
#include "json/write.h"

/** Adds `fill` and `entities` to the open object, and whichever of the domain's other fields have a value. */
void uc_put_domain(UcText *out, const UcDungeon *dungeon);
/** As uc_put_domain, but each entity without `data` is left as a 0. */
void uc_put_domain_outline(UcText *out, const UcDungeon *dungeon);

#endif
