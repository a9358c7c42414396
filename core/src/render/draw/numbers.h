// The numbers by which a game master's notes refer to rooms.
#ifndef UC_RENDER_DRAW_NUMBERS_H
#define UC_RENDER_DRAW_NUMBERS_H

#include "model/dungeon.h"

typedef struct UcRoomNumbers {
  int *of_room; // from 1; 0 for a passage one cell wide that holds no key, switch, encounter or goal
  UcInts rooms; // the room that has each number, from 1
} UcRoomNumbers;

/**
 * From the start, as a party would explore: one branch to its end, open doors before shut ones, and level by level.
 * What a player's version leaves out comes last, so that version has the same numbers and no gaps.
 */
UcRoomNumbers uc_room_numbers(UcArena *arena, const UcDungeon *dungeon);

#endif
