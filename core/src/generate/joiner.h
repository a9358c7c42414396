// Joins two rooms of a dungeon that is already laid out, with doors and a corridor that obey its config.
#ifndef UC_GENERATE_JOINER_H
#define UC_GENERATE_JOINER_H

#include "base/context.h"
#include "model/skeleton.h"

typedef struct UcJoiner UcJoiner;

typedef struct UcRoomPair {
  int a, b; // a is the lower
} UcRoomPair;
typedef UC_LIST(UcRoomPair) UcRoomPairs;

/** Notes the cells and doors that are taken, in the scratch arena. All rooms must be placed, and must stay as they are.
 */
UcJoiner *uc_joiner(UcContext *context, const UcRecipe *recipe, const UcSkeleton *skeleton);
/** The rooms that are near enough to each other for a corridor, linked or not. */
UcRoomPairs uc_nearby_rooms(const UcJoiner *joiner);
/**
 * Gives the link from `a` to `b` its doors and, in the `keep` arena, a corridor with as few bends as it can, and two at
 * most. False if it finds none, or if the config keeps the two templates apart. It claims nothing.
 */
bool uc_find_passage(const UcJoiner *joiner, UcLink *link);
/** Marks a link's doors and corridor as taken. */
void uc_claim_passage(UcJoiner *joiner, const UcLink *link);
void uc_release_passage(UcJoiner *joiner, const UcLink *link);

#endif
