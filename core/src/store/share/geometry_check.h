// What a share link's coding can't rule out by itself.
#ifndef UC_STORE_SHARE_GEOMETRY_CHECK_H
#define UC_STORE_SHARE_GEOMETRY_CHECK_H

#include "store/share/packing.h"

/** Fails if rooms or corridors overlap, or a door is not in its room's wall, is used twice or joins two types. */
void uc_check_geometry(const UcPacking *packing);

#endif
