// What a room's faults would cost at each place, during one move.
#ifndef UC_GENERATE_PLACE_REPAIR_PRICES_H
#define UC_GENERATE_PLACE_REPAIR_PRICES_H

#include "generate/place/repair/repair.h"

enum { UC_LONGEST_LINE = 32 };

typedef struct UcRoomMove {
  UcRepair *repair;
  int room;
  UcPose pose; // being priced
  UcPose best;
  int64_t best_price;
  int ties;      // how many places have had the best price
  int surcharge; // for the pose's template
  UcCell aim;    // in half cells
  int pull;      // the price of each half cell from the aim
  int level_gap; // what a level counts in a gap
  int work;
} UcRoomMove;

void uc_add_obstacle(UcRoomMove *move, UcBox box, int owner);
/** Prices a row or column of origins for the pose's variant, and keeps the cheapest so far as `best`. */
void uc_weigh_line(UcRoomMove *move, UcBox line);
/** Sets the gaps, doors and corridors of the pose's links, and the start's entrance. */
void uc_set_links(UcRoomMove *move);

#endif
