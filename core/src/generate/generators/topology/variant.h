// One variant of a graph: its nodes left out or made into chains, and its injections grafted on.
#ifndef UC_GENERATE_GENERATORS_TOPOLOGY_VARIANT_H
#define UC_GENERATE_GENERATORS_TOPOLOGY_VARIANT_H

#include "generate/generators/topology/dice.h"
#include "model/skeleton.h"

/** A room that the variant must have. */
typedef struct UcWantedRoom {
  const UcNode *node;
  int copy, place;
  const char *id;
  UcBox box; // about where it is pinned
} UcWantedRoom;
typedef struct UcWantedRooms {
  UcWantedRoom *items;
  int count, capacity;
  bool only; // it has no others, as far as the graph allows
} UcWantedRooms;

typedef struct UcVariantDraw {
  UcSkeleton skeleton;         // in the `keep` arena, with nothing placed
  const UcInjection *homeless; // one that found no host, which voids the variant; else NULL
  int missing_host;            // among its hosts
  int64_t work;                // roughly, the rooms looked at
} UcVariantDraw;

UcVariantDraw uc_draw_variant(UcContext *context, const UcAuthoredGraph *graph, UcDice *dice, UcWantedRooms wanted);

#endif
