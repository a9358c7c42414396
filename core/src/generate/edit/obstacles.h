// What keeps a room from standing where it is, and how to say so.
#ifndef UC_GENERATE_EDIT_OBSTACLES_H
#define UC_GENERATE_EDIT_OBSTACLES_H

#include "generate/edit/workshop.h"

typedef enum UcHindranceKind {
  UC_NO_OBSTACLE,
  UC_OVERLAP,
  UC_TOO_NEAR,
  UC_OFF_FRAME,
  UC_IN_ENTRANCE,
  UC_PAST_BOUNDS,
  UC_OUT_OF_BAND,
  UC_NO_ENTRANCE,
} UcHindranceKind;

typedef struct UcHindrance {
  UcHindranceKind kind;
  int owner; // of what is overlapped, too near or out of its band
} UcHindrance;

/** For a lifted room. `spaced` adds the rules that a search keeps and a designer's hand need not. */
UcHindrance uc_find_obstacle(UcWorkshop *shop, int room, bool spaced);
/** For one leg of a corridor between two rooms, which it may come near. */
UcHindrance uc_find_leg_obstacle(UcWorkshop *shop, UcBox leg, int a, int b);
/** Gives the start, which has just been put down, its entrance: the old one if it can. False if there is none. */
bool uc_reopen_entrance(UcWorkshop *shop);

/** The name of a room or a corridor for a message, which also lists it in the coming error. */
const char *uc_blamed_owner(const UcWorkshop *shop, int owner);
/** The end of a sentence about a room, such as "would overlap room 3". It blames what it names. */
const char *uc_obstacle_words(const UcWorkshop *shop, UcHindrance obstacle);

#endif
