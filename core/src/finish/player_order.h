// The order of a player's version. The generator's would tell which room is the goal, and which were added for keys.
#ifndef UC_FINISH_PLAYER_ORDER_H
#define UC_FINISH_PLAYER_ORDER_H

#include "model/domain.h"

/**
 * Numbers rooms by depth and then by place, and links and gates after them. `domain` is the map's own, or NULL.
 * `rooms` and `links` lead from the original's numbers to the map's, and are kept so.
 */
void uc_order_for_players(UcArena *arena, UcDungeon *map, UcDomain *domain, UcInts rooms, UcInts links);

#endif
