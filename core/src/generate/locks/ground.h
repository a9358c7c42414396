// How a player first comes to each room of a dungeon, under any of the rules.
#ifndef UC_GENERATE_LOCKS_GROUND_H
#define UC_GENERATE_LOCKS_GROUND_H

#include "prove/puzzle/dominators.h"
#include "prove/puzzle/reach.h"

/** With more doors that spend keys, the proof is quick only if its bound on the supply of keys holds. */
enum { UC_MOST_DOORS_TO_SEARCH = 10 };

typedef struct UcGround {
  UcPuzzle puzzle;
  UcInts order;        // the rooms within reach; a door is opened only when nothing else is left to see
  int *ranks;          // each room's place in `order`, or -1
  int *entrances;      // the link by which each room was found; -1 for the start and for those out of reach
  int *parents;        // the room from which it was found; likewise
  bool *behind_bridge; // no loop passes its entrance, so one door can shut it off
  int *zones;          // rooms between which anyone can walk have the same
  UcDominators tree;   // of the zones
  UcInts *key_rooms;   // by name of the puzzle, the room of each key in the order found; the start for one that is held
  int *switch_rooms;   // by bit, the first room with that switch
} UcGround;

/** For a player who finds hidden doors, but takes them last. It works in the scratch arena. */
UcGround uc_survey_ground(UcContext *context, const UcSkeleton *skeleton);
/** The latest room that must be visited before the way can be taken; the start if there is none, or -1 if it never can.
 */
int uc_room_needed_for(const UcGround *ground, const UcWay *way);
/** The way by which a room other than the start was found. */
const UcWay *uc_way_into(const UcGround *ground, int room);
/** By room, whether a lock on its entrance would part a spent key from the rooms between which it lies now. */
bool *uc_ways_to_spent_keys(const UcGround *ground);
/** By room, whether no loop passes its entrance. `order` has each room after the one from which it was found. */
bool *uc_find_bridges(UcArena *arena, const UcSkeleton *skeleton, UcInts order, const int *entrances);

/** Whether anyone can pass the link, both ways. */
static inline bool uc_is_free_link(const UcLink *link) {
  return link->kind == UC_OPEN && !link->when.count;
}

#endif
