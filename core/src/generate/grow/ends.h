// The two ends of a grown dungeon: where the start stands, and the way to a goal that a pin holds in one place.
#ifndef UC_GENERATE_GROW_ENDS_H
#define UC_GENERATE_GROW_ENDS_H

#include "generate/grow/attach.h"

/**
 * Needs an empty site, and a cast that has passed the checks in feasible.h. `path_rooms` is a good number of rooms to
 * have on the way to the goal. False if no start was found.
 */
bool uc_place_start(UcSite *site, int path_rooms);
#define UC_NO_START "the start room found no place that keeps its pin and the entrance, clear of the goal's pin"

/** Whether growth must still find its way to a pinned goal. */
static inline bool uc_seeks_goal(const UcSite *site) {
  return site->goal < 0 && uc_on_last_storey(site) && uc_is_anchored(site->cast.holds.goal);
}
/** Keeps the goal's cells and template from other rooms. Call it again if the goal is taken back. */
void uc_provide_for_goal(UcSite *site);
int uc_distance_to_goal(UcSite *site, UcDoorway doorway);
/**
 * As uc_attach, while growth seeks the goal. It attaches the goal itself if it can; or else, if `rooms_left` allows,
 * the one of several rooms that comes nearest, and the goal to that if it can.
 */
int uc_attach_toward_goal(UcSite *site, UcDoorway doorway, const UcRequest *request, int rooms_left);

#endif
