// Which pools a grown dungeon draws from, and what pins ask of its two ends.
#ifndef UC_GENERATE_GROW_CAST_H
#define UC_GENERATE_GROW_CAST_H

#include "generate/pins.h"

enum { UC_START_PART, UC_BOSS_PART, UC_ROOM_PART, UC_CONNECTOR_PART, UC_STAIRS_PART, UC_PARTS };

typedef struct UcCast {
  int pools[UC_PARTS]; // -1 for a part that the dungeon lacks
  UcEndHolds holds;
  int levels; // 1 if the config leaves them open
} UcCast;

/** The pool of a goal that is attached as such, being a boss or pinned. -1 if it is just the deepest room. */
static inline int uc_goal_pool(const UcCast *cast) {
  return cast->pools[cast->pools[UC_BOSS_PART] < 0 && cast->holds.goal ? UC_ROOM_PART : UC_BOSS_PART];
}

#endif
