// How much of everything one seed's dungeon gets, and the proof that a config asks for more than fits.
#ifndef UC_GENERATE_GENERATORS_CYCLIC_QUOTA_H
#define UC_GENERATE_GENERATORS_CYCLIC_QUOTA_H

#include "generate/generators/cyclic/settings.h"
#include "model/job.h"

/** The same in every attempt, so that retries do not skew the odds toward what is easy to draw. */
typedef struct UcQuota {
  UcRange rooms; // a graph outside it is dropped
  int target_rooms;
  int min_goal_distance;
  int loops, least_loops; // minor cycles to try, and those without which a graph is dropped
  UcCycleType cycle;
  bool shortcut;
} UcQuota;

/** The recipe must have passed uc_check_quota. */
UcQuota uc_draw_quota(const UcJob *job);

/** The side rooms that can bring a shortcut about beside any straight stretch of a cycle. */
enum { UC_SHORTCUT_ROOMS = 2 };

/** The rooms to set aside for so many minor cycles. Places for the very shortest are scarce. */
static inline int uc_rooms_for_loops(const UcCyclicSettings *settings, int loops) {
  return loops * uc_clamp(2, settings->minor_length.min, settings->minor_length.max);
}
/** Fails if no graph can have the counts that the config states. */
void uc_check_quota(UcContext *context, const UcRecipe *recipe);

#endif
