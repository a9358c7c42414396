// The small result of a search: every choice that it made. A shared link carries it, and finish derives the rest.
#ifndef UC_MODEL_SKELETON_H
#define UC_MODEL_SKELETON_H

#include "model/authored.h"

typedef struct UcPlacedRoom {
  int pool;           // or -1 for a block
  const char *slot;   // a block's; other rooms take their pool's
  const char *tag;    // by place, in a cyclic dungeon; or NULL
  int grid_x, grid_y; // its node, in a cyclic dungeon
  bool placed;        // false only in steps and partial layouts
  int template_index; // or -1 for a block
  int turn;
  UcCell origin;
  UcCell size; // a block's
} UcPlacedRoom;

typedef enum UcRemnantOutcome {
  UC_REMNANT_NONE,   // not rolled, or the roll missed
  UC_REMNANT_PLACED, // it is the last room, on the last link, whose `a` is the host
  UC_REMNANT_NO_POOL,
  UC_REMNANT_NO_HOST,
} UcRemnantOutcome;

/** It lives in the context's `keep` arena, and the dungeon shares its links and keys. */
typedef struct UcSkeleton {
  const UcTopology *topology; // or NULL
  UC_LIST(UcPlacedRoom) rooms;
  UcLinks links;
  UcKeys keys;
  int start, goal; // -1 while not chosen, in steps
  UcRemnantOutcome remnant;
  const char *cycle; // a cyclic dungeon's major cycle, or NULL
  int attempts;      // how many tries it took, where the generator reports that; else 0
} UcSkeleton;

/** The authored node that a room stands for, or NULL. */
static inline const UcNode *uc_room_node(const UcSkeleton *skeleton, int room) {
  const UcTopology *topology = skeleton->topology;
  return topology && room < topology->nodes.count ? &topology->nodes.items[room] : NULL;
}

/** Whether a room is critical, given whether it is on the main path: its node may say otherwise. */
static inline bool uc_is_critical(const UcNode *node, bool on_main_path) {
  return node && node->overrides_critical ? node->critical : on_main_path;
}

/** For messages: the node's id, else "room 12". */
const char *uc_room_name(UcArena *arena, const UcSkeleton *skeleton, int room);
/** An authored graph with nothing placed. Links and keys are copies, and there is room for one more room and link. */
UcSkeleton uc_skeleton_of_topology(UcArena *arena, const UcTopology *topology);
/** A copy that shares nothing that a generator changes. */
UcSkeleton uc_skeleton_copy(UcArena *arena, const UcSkeleton *skeleton);

#endif
