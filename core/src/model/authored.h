// The graphs that a designer draws.
#ifndef UC_MODEL_AUTHORED_H
#define UC_MODEL_AUTHORED_H

#include "model/recipe.h"

typedef struct UcNode {
  const char *id, *data;
  const UcJson *source;
  UcRole role;
  int pool;
  bool overrides_critical, critical;
  bool has_level;
  int level;
} UcNode;

/** Node i becomes room i, edge i link i, and key i key i. */
typedef struct UcTopology {
  const char *name;
  const UcJson *source;
  bool hq;
  UcNames ids;
  UC_LIST(UcNode) nodes;
  UcLinks edges;
  UcKeys keys;
  int start, goal;
  const struct UcPlan *plan; // what every seed's search shares; NULL if the graph provably has no layout
} UcTopology;

struct UcTopologySettings {
  const UcJson *source;
  UC_LIST(UcTopology) graphs; // the standard ones, then the HQ ones
  int standard_count;
  int landmark_min_cells;
  UcChance remnant_chance;
  UcRange remnant_band; // max is UC_NO_MAX for none
  UcCell remnant_offset;
};

#endif
