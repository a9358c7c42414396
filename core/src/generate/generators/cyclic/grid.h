// A cyclic graph while it is drawn: rooms on the nodes of a grid, linked only to their neighbours there.
#ifndef UC_GENERATE_GENERATORS_CYCLIC_GRID_H
#define UC_GENERATE_GENERATORS_CYCLIC_GRID_H

#include "generate/generators/cyclic/lattice.h"

/** What a node holds, if not a room's index. */
enum { UC_FREE = -1, UC_OFF_GRID = -2 };

/** The room in which the two arcs end. It is the goal, or else the room before it. */
enum { UC_FAR_END = 1 };

typedef struct UcGridRoom {
  int node;
  int depth; // doors from the start, by the way that it was drawn
  int degree;
  bool on_cycle, locked, has_key;
} UcGridRoom;

typedef struct UcGrid {
  UcContext *context;
  const UcCyclicSettings *settings;
  UcRandom random;
  UcSkeleton skeleton;
  UcQuota quota;
  UcLattice lattice;
  int entrance_sides; // as the layout allows
  UcSide entrance;    // the nodes on that side of the start stay empty
  UcChance symmetry;  // as the layout asks
  bool axial;         // it has an axis, which leads away from `entrance`
  int loops;          // minor cycles so far
  // The grid has a border of UC_OFF_GRID, so that every real node has four neighbours.
  int stride, node_count;
  int steps[UC_WALL_SIDES]; // from a node to its neighbour on each side
  int *nodes;
  UcGridRoom *rooms; // numbered as the skeleton's
  UcInts arcs[3]; // the rooms between start and goal on the two ways of the major cycle, and on any twin of the second
} UcGrid;

UcGrid uc_empty_grid(const UcJob *job, UcQuota quota, UcLattice lattice, int attempt);

/** Whether some nodes may not be used, or the ends are not free to lie anywhere. */
static inline bool uc_grid_is_restricted(const UcGrid *grid) {
  return grid->lattice.usable || grid->entrance_sides;
}

static inline int uc_grid_rooms_left(const UcGrid *grid) {
  return grid->quota.target_rooms - grid->skeleton.rooms.count;
}

/** The rooms to leave for the shortcut, the secrets, and the minor cycles that are still owed once there are `loops`.
 */
static inline int uc_grid_rooms_promised(const UcGrid *grid, int loops) {
  return uc_rooms_for_loops(grid->settings, uc_max(0, grid->quota.least_loops - loops)) +
         (grid->quota.shortcut ? UC_SHORTCUT_ROOMS : 0) + grid->settings->secrets.min;
}

/** Whether there is a room, and no lock of the generator's shuts it in. */
static inline bool uc_grid_is_open(const UcGrid *grid, int room) {
  return room >= 0 && !grid->rooms[room].locked;
}

static inline int uc_grid_node(const UcGrid *grid, int x, int y) {
  return (y + 1) * grid->stride + x + 1;
}

int uc_grid_add_room(UcGrid *grid, int node);
/** The link's index. */
int uc_grid_link(UcGrid *grid, int a, int b, UcLinkKind kind);
/** A new room beyond an open link, locked in if `from` is. */
int uc_grid_extend(UcGrid *grid, int from, int node);
/** Links the start to the goal through new rooms. The list of their nodes becomes one of those rooms. */
void uc_grid_lay_arc(UcGrid *grid, UcInts *arc);
/** The room itself if it has at most `most_links`; else a new dead end beside it, if there is space for one. */
int uc_grid_step_aside(UcGrid *grid, int room, int most_links);
/** The room for a key that belongs in this one: itself, or a dead end beside it if key rooms have too few doors. */
int uc_grid_key_room(UcGrid *grid, int room);
/** Puts a new key in the room, and makes the link need it. */
void uc_grid_lock(UcGrid *grid, int link, UcLockKind kind, int key_room);

/** A random free neighbour of a node, or -1. */
int uc_grid_free_neighbour(UcGrid *grid, int node);
/** The room's tag, if it had this many links. */
UcPlace uc_grid_place(const UcGrid *grid, int room, int degree);
/** Whether the room may take one more link. The goal and the far end never do, so that nothing leads around their lock.
 */
bool uc_grid_can_branch(const UcGrid *grid, int room);

#endif
