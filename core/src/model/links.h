// Links and keys: what an authored graph, a skeleton and a dungeon have in common.
#ifndef UC_MODEL_LINKS_H
#define UC_MODEL_LINKS_H

#include "base/geometry.h"

enum { UC_LINK_KINDS = UC_SHORTCUT + 1 };
extern const char *const uc_role_names[];
extern const char *const uc_link_kind_names[];

typedef struct UcDoor {
  UcCell at;
  UcSide side;
  int width;               // 0 while the link is not placed
  int socket;              // its index among the template's fixed doors, or -1
  const char *type, *data; // finish copies these from the template
} UcDoor;

/** A switch, and how it must be set. */
typedef struct UcSwitchSetting {
  const char *name;
  bool on;
} UcSwitchSetting;
typedef UC_LIST(UcSwitchSetting) UcSwitchSettings;

/** Each of its keys stands for any key of that name, and one that is listed three times asks for three. */
typedef struct UcLink {
  int a, b;
  UcLinkKind kind; // a one-way link leads from a to b, and a shortcut opens from a
  UcInts keys;
  UcInts back_keys;      // that take a one-way link backwards
  UcSwitchSettings when; // in the order of their names; shared by copies, so never changed in place
  uint8_t sides;         // a bit for each side that a's door may face; 0 for any
  int door_type;         // that both doors must have, numbered as a door run's is; 0 for any
  UcDoor doors[2];       // a's, then b's
  UcBoxes corridor;
  bool must_matter; // a generator has just locked it, so the proof refuses a way around
  const char *lock; // the lock's kind, or NULL
  const char *data;
  // Derived by finish:
  const char *gate; // the open gate that stands in it, or NULL
  bool has_doorway; // the corridor holds one door, in its middle
  UcCell doorway;
  UcSide doorway_side; // the way from a to b
} UcLink;

typedef struct UcKey {
  const char *name;
  const char *kind; // or NULL
  int room;         // -1 if it is held, or is asked for but lies nowhere
  UcCell at;        // derived by finish
  bool spent;       // opening a door uses it up
  bool held;        // in hand at the start
} UcKey;

typedef UC_LIST(UcLink) UcLinks;
typedef UC_LIST(UcKey) UcKeys;

static inline bool uc_is_always_open(const UcLink *link) {
  return link->kind == UC_OPEN && !link->when.count;
}

/** Whether the link follows the rules of format 1, in which only a lock has keys. */
static inline bool uc_is_plain_link(const UcLink *link) {
  return link->kind != UC_SHORTCUT && !link->when.count && !link->back_keys.count &&
         (link->kind == UC_LOCKED || !link->keys.count);
}

/** Whether links and keys follow the rules of format 1: each key lies in one room, and is asked for once, for ever. */
bool uc_has_plain_rules(UcArena *arena, const UcLinks *links, const UcKeys *keys);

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
