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

typedef struct UcInjection UcInjection;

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
  const char *tag; // or NULL
  bool optional;
  UcChance absence;             // how often a variant leaves it out
  UcRange chain;                // how many rooms in a row it becomes
  int onward_edge;              // the edge that leaves from the last of those
  const UcInjection *injection; // the one that it is part of, or NULL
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
  bool varies;
  UC_LIST(const UcInjection *) injections;
} UcAuthoredGraph;
typedef UC_LIST(UcAuthoredGraph) UcAuthoredGraphs;

enum { UC_MOST_HOSTS = 8 };

/** Which of a graph's rooms an injection may be joined to. */
typedef struct UcHost {
  const UcJson *source;
  UcInts pools; // empty for any
  UcRange depth, links;
  UcRange apart; // in links, from the injection's first host
  bool injected; // it may be a room that was injected earlier
} UcHost;

/** Rooms that variants of a graph get on top of its own. */
struct UcInjection {
  UcAuthoredGraph piece; // its first nodes stand for the hosts
  UC_LIST(UcHost) hosts;
  UcChance chance;
  UcRange count;
  UcChance twin; // that a copy has a mirror image; if there is any, those are the copies of even number
};
typedef UC_LIST(UcInjection) UcInjections;

static inline bool uc_node_varies(const UcNode *node) {
  return node->absence || node->chain.max > 1;
}

static inline int uc_longest_chain(const UcNode *node) {
  return uc_max(1, node->chain.max);
}

/** The numbers that one copy takes: its own, and any twin's. */
static inline int uc_copy_numbers(const UcInjection *injection) {
  return injection->twin ? 2 : 1;
}

static inline int uc_most_copies(const UcNode *node) {
  return node->injection ? uc_max(1, node->injection->count.max) * uc_copy_numbers(node->injection) : 1;
}

/** Adds the keys of a part whose rooms have moved up by `room_shift`. One that lies nowhere stays so. */
void uc_append_keys(UcArena *arena, UcKeys *keys, UcKeys more, int room_shift);
/** A link for a list of keys in which its own begin at `first_key`. */
UcLink uc_link_with_keys_from(UcArena *arena, UcLink link, int first_key);

/** A graph's *stock*: its nodes, keys and edges, and then those of its injections, in which a host is -1. */
const UcAuthoredGraph *uc_stock_of(UcArena *arena, const UcAuthoredGraph *graph);

/** What a room of a variant was made from. */
typedef struct UcOrigin {
  int node;        // in the stock, or -1
  int copy, place; // of the injection, and in the chain; both from 1
} UcOrigin;

/** "hall", "hall 2" further along a chain, and "hall #2" in an injection's second copy. */
const char *uc_varied_id(UcArena *arena, const char *id, int copy, int place);
/** The node for such a room. */
UcNode uc_repeat_node(UcArena *arena, const UcNode *node, int copy, int place);
UcOrigin uc_find_origin(UcArena *arena, const UcAuthoredGraph *stock, const char *id);
/** As uc_find_origin, but it passes over a node that has the very id. */
UcOrigin uc_find_repeated_node(UcArena *arena, const UcAuthoredGraph *stock, const char *id);

/** The one that a seed gets unless the options name another. There must be at least one. */
static inline const UcAuthoredGraph *uc_graph_of_seed(UcAuthoredGraphs graphs, uint64_t seed) {
  UcRandom random = uc_stream(seed, "topology", 0);
  return &graphs.items[uc_random_below(&random, graphs.count)];
}

#endif
