// What a skeleton from a link can still get wrong, though each of its choices is one that the recipe allows.
#ifndef UC_STORE_SHARE_CHECK_H
#define UC_STORE_SHARE_CHECK_H

#include "store/share/packing.h"

/** Overlaps, spacing and bounds, which finish takes on trust. */
void uc_check_space(const UcPacking *packing);
/** The config's other limits, on the finished dungeon. */
void uc_check_rules(const UcPacking *packing, const UcDungeon *dungeon);

#endif
