// Chooses the links that become doors for small keys.
#ifndef UC_GENERATE_LOCKS_SMALL_DOORS_H
#define UC_GENERATE_LOCKS_SMALL_DOORS_H

#include "generate/locks/ground.h"

typedef struct UcSmallDoor {
  int link;
  bool refunds; // it is the only way into a branch before the last door, so a key may lie behind it
} UcSmallDoor;
typedef UC_LIST(UcSmallDoor) UcSmallDoors;

/** The rooms that a player can't win without, from the goal back, whose entrances are open. At most `count`. */
UcInts uc_last_door_rooms(const UcGround *ground, int count);
/**
 * Up to `count` open links, the best first. Unless `last_room` is -1, the list begins with the doors that shut that
 * room off, and the others keep off the way from there to the goal. It is empty if that room has too many doors, or if
 * it `needs_choice` and no two doors can both be a player's first.
 */
UcSmallDoors uc_choose_small_doors(const UcGround *ground, UcRandom *random, int count, int last_room,
                                   bool needs_choice);

#endif
