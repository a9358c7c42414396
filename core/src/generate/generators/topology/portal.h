// A portal room, which is grafted by chance onto a plain room of the road, which becomes a junction.
#ifndef UC_GENERATE_GENERATORS_TOPOLOGY_PORTAL_H
#define UC_GENERATE_GENERATORS_TOPOLOGY_PORTAL_H

#include "generate/place/place.h"

typedef struct UcPortalSettings {
  const UcJson *source;
  UcChance chance;
  UcBand band;
  UcCell offset;
} UcPortalSettings;

UcPortalSettings uc_read_portal(UcContext *context, const UcJson *source);
/**
 * Rolls for it. True if the skeleton now has one and is all placed; else only its portal's outcome may have changed.
 * `plan` is the skeleton's own.
 */
bool uc_place_with_portal(UcJob *job, const UcPortalSettings *settings, UcSkeleton *skeleton, const UcPlan *plan);

#endif
