// Links and keys: what an authored graph, a skeleton and a dungeon have in common.
#ifndef UC_MODEL_LINKS_H
#define UC_MODEL_LINKS_H

#include "base/geometry.h"

typedef enum UcRole { UC_NORMAL, UC_START, UC_TERMINAL } UcRole;
typedef enum UcLinkKind { UC_OPEN, UC_LOCKED, UC_ONE_WAY, UC_HIDDEN } UcLinkKind;
enum { UC_LINK_KINDS = UC_HIDDEN + 1 };
extern const char *const uc_role_names[];
extern const char *const uc_link_kind_names[];

typedef struct UcDoor {
  UcCell at;
  UcSide side;
  int width;               // 0 while the link is not placed
  int socket;              // its index among the template's fixed doors, or -1
  const char *type, *data; // finish copies these from the template
} UcDoor;

typedef struct UcLink {
  int a, b;
  UcLinkKind kind; // one way is from a to b
  UcInts keys;
  UcDoor doors[2]; // a's, then b's
  UcBoxes corridor;
  bool must_matter; // a generator has just locked it, so the proof refuses a way around
  const char *lock; // the lock's kind, or NULL
  const char *data;
  // Derived by finish:
  const char *gate; // the open gate that stands in it, or NULL
  bool has_doorway; // a block corridor holds one door, in its middle
  UcCell doorway;
  UcSide doorway_side; // the way from a to b
} UcLink;

typedef struct UcKey {
  const char *name;
  const char *kind; // or NULL
  int room;
  UcCell at; // derived by finish
} UcKey;

typedef UC_LIST(UcLink) UcLinks;
typedef UC_LIST(UcKey) UcKeys;

/** Room r's links are `links[first[r]]` up to `links[first[r + 1] - 1]`, in order, leading to the same `rooms[...]`. */
typedef struct UcAdjacency {
  int room_count;
  int *first, *links, *rooms;
} UcAdjacency;

UcAdjacency uc_adjacency(UcArena *arena, int room_count, const UcLinks *links);

static inline int uc_degree(const UcAdjacency *adjacency, int room) {
  return adjacency->first[room + 1] - adjacency->first[room];
}

/** Fewest links from `start`, whatever their kinds; -1 out of reach. `order`, if given, gets the rooms reached. */
int *uc_depths(UcArena *arena, const UcAdjacency *adjacency, int start, UcInts *order);

#endif
