// What lies at a cell of a dungeon, and where cells lie in a game's world.
#ifndef UNDERCROFT_LOOKUP_H
#define UNDERCROFT_LOOKUP_H

#include "undercroft.h"

#ifdef __cplusplus
extern "C" {
#endif

/** An index of a dungeon's cells. It borrows nothing and never changes, so threads may share it. */
typedef struct UcLookup UcLookup;

typedef enum UcCellKind { UC_CELL_EMPTY, UC_CELL_ROOM, UC_CELL_CORRIDOR, UC_CELL_DOORWAY } UcCellKind;

typedef struct UcCellContent {
  UcCellKind kind; // a doorway is the row of a block's corridor in which its door stands
  int room;        // or -1
  int link;        // whose corridor or doorway it is, or -1
} UcCellContent;

UcLookup *uc_lookup_create(const UcDungeon *dungeon, UcError **error);
/** Any cell may be asked for. */
UcCellContent uc_lookup_cell(const UcLookup *lookup, const int cell[3]);
void uc_lookup_destroy(UcLookup *lookup);

/** Where the grid lies in the world, whose axes are the grid's. Start from uc_default_world(). */
typedef struct UcWorld {
  double cell_size[3]; // the third is a level's height; a negative size turns an axis round
  double origin[3];    // the north-west corner of the floor of cell 0, 0, 0
} UcWorld;

/** One unit to a cell, from 0, 0, 0. */
UcWorld uc_default_world(void);
/** The middle of the cell's floor. */
void uc_cell_to_world(const UcWorld *world, const int cell[3], double position[3]);
/** The cell that holds the position. False if a number is not finite, a size is 0, or the cell is off the grid. */
bool uc_world_to_cell(const UcWorld *world, const double position[3], int cell[3]);

#ifdef __cplusplus
}
#endif

#endif
