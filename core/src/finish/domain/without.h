// A domain as it would be had some rooms and corridors never been, so that it doesn't give their places away.
#ifndef UC_FINISH_DOMAIN_WITHOUT_H
#define UC_FINISH_DOMAIN_WITHOUT_H

#include "model/domain.h"

/**
 * `filtered` has the rooms and links that stay, and `room_map` gives each original room its index there, or -1. It
 * keeps their order. The result borrows from the original.
 */
const UcDomain *uc_domain_without(UcArena *arena, const UcDungeon *original, const UcDungeon *filtered,
                                  const int *room_map);

#endif
