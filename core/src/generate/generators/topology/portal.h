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
bool uc_portal_is_due(const UcJob *job, const UcPortalSettings *settings);
/**
 * Rolls for it. True if the skeleton now has one and is all placed; else only its portal's outcome may have changed.
 * `plan` is the skeleton's own. Where the band alone is in the way it sets `out_of_band`, or fails if that is NULL.
 */
bool uc_place_with_portal(UcJob *job, const UcPortalSettings *settings, UcSkeleton *skeleton, const UcPlan *plan,
                          bool *out_of_band);

#endif
