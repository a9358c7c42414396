// Where one can walk in a painted room, whose cells include its walls.
#ifndef UC_MODEL_FLOOR_H
#define UC_MODEL_FLOOR_H

#include "base/geometry.h"

/** A pocket can be walked on, but is cut off from the floor. */
typedef enum UcFooting { UC_OFF_ROOM, UC_IN_WALL, UC_IN_POCKET, UC_ON_FLOOR } UcFooting;

typedef struct UcFloor {
  UcCell size;
  uint8_t *cells; // a UcFooting for each, row by row
  UcBox widest;   // the largest box of floor; of width 0 if there is no floor
} UcFloor;

static inline UcFooting uc_footing(const UcFloor *floor, UcCell cell) {
  bool inside = cell.x >= 0 && cell.y >= 0 && cell.x < floor->size.x && cell.y < floor->size.y;
  return inside ? (UcFooting)floor->cells[cell.y * floor->size.x + cell.x] : UC_OFF_ROOM;
}

/** Turns the largest of the pockets into the floor, and finds `widest`. */
void uc_settle_floor(UcArena *scratch, UcFloor *floor);
/** How many cells of wall lie between the outline at a door's cell and the floor. -1 if the floor is not behind them.
 */
int uc_wall_depth(const UcFloor *floor, UcCell cell, UcSide side);
/** Where the start or the goal stands: just south of the middle, which keys take. */
UcCell uc_standing_cell(const UcFloor *floor);

#endif
