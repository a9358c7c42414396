// What the search knows of a graph before it starts: what each room may be, where it may lie, and in what order to go.
//
// The graph is split into blocks: sets of loops that share links, or single links that are in no loop. A block is
// placed ear by ear, where an ear is a chain of rooms that leaves the placed ones and comes back to them. A flat
// drawing is a way to draw a block with no crossing; it fixes the order of the links around each room. A long graph has
// a spine, the way that leads to most of its rooms. A stride is the usual distance between two linked rooms.
#ifndef UC_GENERATE_PLACE_PLAN_H
#define UC_GENERATE_PLACE_PLAN_H

#include "generate/graph/graph.h"
#include "generate/place/place.h"
#include "generate/symmetry/bearings.h"

/** The free space outside a door that any template of a room would take: `width` across, rows `from` to `to` out. */
typedef struct UcProbe {
  int width, from, to;
} UcProbe;

typedef struct UcRoomPlan {
  const UcPool *pool;
  const UcTemplate *made; // its own, if it is pinned with cells that were made for a seed
  uint32_t *turns;        // for each entry of its pool, a bit for each turn that it may take
  UcProbe probe;
  int stride;        // its usual distance from a neighbour, centre to centre, in half cells
  int span;          // the most that a way through it and one corridor can cover
  int side;          // the longest side of its templates
  int rise;          // the most levels by which a neighbour's origin can lie above its own
  UcRange levels;    // where its origin can lie
  UcRange band;      // the distance from the start that the config asks of it
  UcRange reachable; // its distances from the start from which every band can still be met
  UcRange wanted;    // those from which they are easy to meet
  UcCell grid;
  bool pinned;   // it stands where its pin says
  bool loose;    // its pin leaves some of that open, as uc_pinned_pose draws it
  bool distinct; // its template differs from its neighbours', which does not hold between flights of one stairwell
} UcRoomPlan;

/** A room's part in the order of placing. */
typedef struct UcGuide {
  int position;  // in the order
  int up;        // the room to lift when it won't fit, or -1
  int block;     // or -1 for a root
  int weight;    // the rooms that hang from it, itself included
  bool on_spine; // it leads to most of a long graph
  // In a loop, it is part of an ear: a chain that leaves the placed rooms and comes back to `target`.
  int target, links_left;
  int length_left; // the sum of the strides from here to the target
  int reach;       // the farthest that it can be from the target
  int rise_left;   // the most levels that the rest of the ear can climb
  int bulge;       // the side of the ear that faces outward: 1 left, -1 right, 0 either
  int ranked_by;   // the block that orders its links, or -1
} UcGuide;

typedef struct UcSchedule {
  UcBlocks blocks;
  int *block_position; // by block: where its rooms begin in the order
  int *order;
  UcGuide *guides;
  /** By entry of the adjacency: the clockwise order of a room's links in a flat drawing. -1 may go anywhere. */
  int *ranks;
} UcSchedule;

struct UcPlan {
  const UcRecipe *recipe;
  int room_count, start, goal;
  UcGraph graph;
  UcAdjacency adjacency;
  UcRoomPlan *rooms;
  int pin_count;
  int64_t usual_cells; // that all rooms cover, roughly
  bool flat;           // every room lies on one and the same level
  bool from_start;     // bands or levels are measured from the start, so it is placed first
  bool banded;
  bool picky_links;    // some link can use only certain doors, by their side, type or use
  bool several_widths; // some wall takes doors of more than one
  bool in_frame; // the search works in the frame itself; else the frame only bounds a layout that is moved into it
  bool on_grid;  // its rooms come with places on a grid, which is a flat drawing of the whole graph
  const UcBearing *bearings; // by room, for a formal layout; else NULL
  const int *wished_widths;  // by link, or NULL
  UcSchedule schedule;
};

/** A plan in the making. With a `report` context, each proof that there is no layout is noted there as a fault. */
typedef struct UcPlanner {
  UcArena *arena, *scratch;
  UcContext *report;
  const UcSkeleton *skeleton;
  UcPlan *plan;
  bool refuted;
} UcPlanner;

/** Marks the graph as impossible, and says whether to go on and explain why. */
bool uc_refute(UcPlanner *planner);
/** Blames a room, and gives its name. */
const char *uc_accuse(UcPlanner *planner, int room);
/** Blames rooms, and gives their names as a list. */
const char *uc_accuse_all(UcPlanner *planner, UcInts rooms);
/** Where in the config to point for a room, or for -1 the whole graph. */
const UcJson *uc_place_of(const UcPlanner *planner, int room);

/** Narrows each room's templates and turns to those whose doors and size could work. */
void uc_plan_choices(UcPlanner *planner);
/** Sets the rooms' levels and distances, and checks that pins, levels and bands can be reached. */
void uc_plan_reach(UcPlanner *planner);
/** Looks for a loop of links whose sides all lead one way. */
void uc_plan_sides(UcPlanner *planner);
/** Looks for a crossing, an odd loop, too little space, or pool limits that can't be met. */
void uc_plan_refutations(UcPlanner *planner);

/** A small graph can afford to try for a compact shape, and to start over. */
static inline bool uc_is_small(const UcPlan *plan) {
  return plan->room_count <= 128;
}

static inline int64_t uc_usual_cells(const UcRoomPlan *room) {
  return ((int64_t)room->stride * room->stride + 3) / 4;
}

static inline const UcTemplate *uc_entry_template(const UcPlan *plan, int room, int entry) {
  const UcRoomPlan *own = &plan->rooms[room];
  const UcTemplate *source = &plan->recipe->templates[own->pool->entries.items[entry].template_index];
  return own->made && own->made->making == source->making ? own->made : source;
}

/** The entry of the adjacency for the same link, at its other room. */
static inline int uc_slot_back(const UcPlan *plan, int slot) {
  int back = plan->adjacency.first[plan->adjacency.rooms[slot]];
  while (plan->adjacency.links[back] != plan->adjacency.links[slot]) {
    back++;
  }
  return back;
}

// NOLINTBEGIN(bugprone-macro-parentheses): these arguments are the names of variables to declare.
/** Each template that a room may take, as `source`, with its index in the pool as `entry`. */
#define UC_FOR_CHOICES(plan, room, entry, source)                                                                      \
  for (int entry = 0; entry < (plan)->rooms[room].pool->entries.count; entry++)                                        \
    for (const UcTemplate *source = (plan)->rooms[room].turns[entry] ? uc_entry_template(plan, room, entry) : NULL;    \
         source; source = NULL)

/** Each of a room's entries in the adjacency, as `at`. */
#define UC_FOR_LINKS(plan, room, at)                                                                                   \
  for (int at = (plan)->adjacency.first[room]; at < (plan)->adjacency.first[(room) + 1]; at++)
// NOLINTEND(bugprone-macro-parentheses)

bool uc_has_door_of_width(const UcVariant *variant, int width);

#endif
