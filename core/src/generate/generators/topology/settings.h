// The topology generator's settings. Its graphs are the recipe's.
#ifndef UC_GENERATE_GENERATORS_TOPOLOGY_SETTINGS_H
#define UC_GENERATE_GENERATORS_TOPOLOGY_SETTINGS_H

#include "generate/generators/topology/portal.h"
#include "generate/place/place.h"

typedef struct UcTopologySettings {
  const UcJson *source;
  UcPortalSettings portal;
  const UcPlan *
      *plans; // by graph: what every seed's search shares; NULL if the graph provably has no layout, or varies
} UcTopologySettings;

static inline const UcTopologySettings *uc_topology_settings(const UcRecipe *recipe) {
  return recipe->settings;
}

#endif
