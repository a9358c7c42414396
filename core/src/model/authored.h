// The graphs that a designer draws.
#ifndef UC_MODEL_AUTHORED_H
#define UC_MODEL_AUTHORED_H

#include "base/json/value.h"
#include "base/names.h"
#include "base/random.h"
#include "model/links.h"

/** How far from the start a room must lie, in cells. */
typedef struct UcBand {
  UcRange cells;        // max is UC_NO_MAX for none
  const UcJson *source; // the setting that asks for it
} UcBand;

typedef struct UcNode {
  const char *id, *data;
  const UcJson *source; // NULL for one that a share link or a dungeon describes
  UcRole role;
  int pool;
  bool overrides_critical, critical;
  bool has_level;
  int level;
  const UcBand *band; // or NULL
  const char *switch_name;
  bool optional;
} UcNode;

typedef struct UcAuthoredGraph {
  const char *name;
  const UcJson *source;
  bool hq;
  UcNames ids;
  UC_LIST(UcNode) nodes;
  UcLinks edges;
  UcKeys keys;
  int start, goal;
} UcAuthoredGraph;
typedef UC_LIST(UcAuthoredGraph) UcAuthoredGraphs;

/** The one that a seed gets unless the options name another. There must be at least one. */
static inline const UcAuthoredGraph *uc_graph_of_seed(UcAuthoredGraphs graphs, uint64_t seed) {
  UcRandom random = uc_stream(seed, "topology", 0);
  return &graphs.items[uc_random_below(&random, graphs.count)];
}

#endif
