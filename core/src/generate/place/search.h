// The state of one search, shared by its parts. plan.h explains blocks, ears and strides.
#ifndef UC_GENERATE_PLACE_SEARCH_H
#define UC_GENERATE_PLACE_SEARCH_H

#include "base/allowance.h"
#include "generate/place/assignment.h"
#include "generate/place/stripes.h"
#include "generate/place/vector.h"
#include "generate/siting/clearance.h"
#include "generate/siting/off_limits.h"

typedef struct UcRoomProgress {
  const UcVariant *variant; // NULL while it is not placed
  UcBox box;
  int pending;  // its links that are not made yet
  int setbacks; // recent failures and lifts; the more it has, the more freely it strays from its aim
  int failures; // in all, to name the rooms in trouble
  int stamp;
} UcRoomProgress;

typedef struct UcBlockProgress {
  int placed;   // of its rooms
  int failures; // since it was last planned
  int plans;
  bool mirrored; // it follows the mirror image of its drawing
} UcBlockProgress;

/** Door positions in a row on a placed room, with free space outside them. */
typedef struct UcOpening {
  UcDoorRun run; // in world cells
  int places;    // how many rooms could stand along it
  int middle;    // the position in the middle of its whole wall, times two
} UcOpening;
typedef UC_LIST(UcOpening) UcOpenings;

/** A link from the room being placed to a placed one. Its ports are the openings there that the link may use. */
typedef struct UcTie {
  int link, room;
  int first, end; // in the search's `ports`
} UcTie;

typedef struct UcFormal UcFormal;

typedef struct UcSearch {
  UcArena *arena;
  const UcPlan *plan;
  const UcLayoutRules *layout;
  UcSkeleton *skeleton;
  UcSchedule schedule;
  UcArenaMark schedule_mark; // in the snapshots' arena, where a later schedule goes
  UcAssignment assignment;
  UcRandom random;
  UcOccupancy space; // a room owns its boxes; link i's corridor is owned by room_count + i
  UcOffLimits off_limits;
  UcStripes *stripes; // the same boxes again, or NULL once they are too many
  UcRoomProgress *rooms;
  UcBlockProgress *blocks;
  UcFormal *formal;   // while it places rooms formally; else NULL
  int *around;        // by half of a link that is made: how far around its room the door is
  uint64_t *unplaced; // a bit for each position in the order
  int placed_count;
  int64_t placed_cells;
  UcBox extent;
  bool extent_is_stale, bounded;
  bool choosy; // it still turns down links that only look poor
  bool hasty;  // it does not watch the space of other rooms, until a branch fails
  int curl;    // the way that branches bend: 1 left, -1 right
  int farthest_probe;
  int restarts, stamp;
  int64_t steps; // each is about as much work as testing a few boxes
  // Working lists, kept between calls:
  UcOccupants nearby, obstacles, touched, crowd;
  UcOpenings ports, openings;
  UC_LIST(UcTie) ties;
  UC_LIST(UcRange) spans;
  UC_LIST(struct UcCandidate) candidates;
  UcInts lifted;
  struct UcRouter *router;
} UcSearch;

/** Counts steps against the search's budget and the call's allowance. */
static inline void uc_count_steps(UcSearch *search, int64_t steps) {
  enum { STEP_WORK = 20 };
  search->steps += steps;
  uc_charge(search->arena->context, steps * STEP_WORK);
}

// ---- site.c: changing what stands

void uc_put_room(UcSearch *search, int room, int template_index, int turn, UcCell origin);
/** Makes a link whose doors are set, with these boxes as its corridor. */
void uc_put_link(UcSearch *search, int link, const UcBox *corridor, int count);
void uc_lift_link(UcSearch *search, int index);
/** Takes a room away with the links that it has. */
void uc_lift_room(UcSearch *search, int room);
void uc_lift_all_rooms(UcSearch *search);
UcBox uc_extent(UcSearch *search);
/** All boxes in an area, and those of UC_NOBODY where the bounds end or cells are off limits. */
void uc_gather(UcSearch *search, UcBox area, UcOccupants *found);

static inline UcFootprint uc_footprint_of(const UcSearch *search, int room) {
  return (UcFootprint){search->rooms[room].variant->boxes, uc_box_origin(search->rooms[room].box)};
}

// ---- anchors.c: rooms that are placed against no other

/** The template, turn and origin of a pinned room. What its pin leaves open is drawn anew at each call. */
UcPlacedRoom uc_pinned_pose(UcSearch *search, const UcAssignment *assignment, int room);
/** Draws a place for the first room. False if the frame has none. */
bool uc_draw_root_origin(UcSearch *search, int room, const UcVariant *variant, UcCell *origin);

// ---- openings.c: where doors can still go

/** Appends the openings of a placed room that the link at this entry of its adjacency may use. */
void uc_find_ports(UcSearch *search, int room, int slot, UcOpenings *found);
/** Whether every room near a new one still has space for its links. */
bool uc_leaves_space(UcSearch *search, int room);
/** The first value from `from`, going by `step` (1 or -1), that is in none of the search's `spans`. */
int uc_skip_spans(const UcSearch *search, int from, int step);

// ---- connect.c and route.c: doors and corridors

/** Sets a room's end of a link, at a position of a run in world cells. */
void uc_set_door(UcSearch *search, int link, int room, const UcDoorRun *run, int position);
/** Joins a placed room to a tie's, as directly as it can. */
bool uc_connect(UcSearch *search, int room, const UcTie *tie);
/** As that, with no bends. Its doors lean to the middle of their walls, and touch no others if they can. */
bool uc_connect_straight(UcSearch *search, int room, const UcTie *tie);
/** Two pinned rooms can't move, so once the search has been stuck their doors must. True for about half the calls. */
bool uc_doors_must_vary(UcSearch *search, int room, const UcTie *tie);
/** Whether a free door of a link that is made lies right beside another door of its room. */
bool uc_doors_touch(const UcSearch *search, int link);
/** As that, with bends. */
bool uc_route(UcSearch *search, int room, const UcTie *tie);
/** Whether a corridor between these doors of two placed rooms, in any order, keeps the clearance. */
bool uc_corridor_has_clearance(UcSearch *search, const int rooms[2], const UcDoor doors[2], const UcBox *legs,
                               int count);

// ---- aim.c and heading.c: where a room would best lie

typedef struct UcAim {
  UcCell centre; // in half cells
  UcCell onward; // where the next room would lie
  int noise;
  int growth_penalty; // added to a place's score for each cell by which it widens the layout
} UcAim;

UcAim uc_aim(UcSearch *search, int room, int from);

/** A direction in which what hangs from `room` has space to grow, seen from its placed neighbour. */
UcCell uc_open_heading(UcSearch *search, int room, int from);

// ---- settle.c, commit.c and retreat.c

/** Places a room against all its neighbours that stand, or changes nothing. */
bool uc_settle(UcSearch *search, int room);
/** Lists a room's ties with their ports. False if one has none. */
bool uc_find_ties(UcSearch *search, int room);
/** Whether an owner is the room of one of the ties that are listed. */
bool uc_is_tied_to(const UcSearch *search, int owner);
/** Whether `distinctNeighbours` bars a template beside the rooms of those ties. */
bool uc_repeats_neighbour(const UcSearch *search, int room, int template_index);
/** Puts a room on free cells, and takes it away again unless all its ties can be made and all rules hold. */
bool uc_commit(UcSearch *search, int room, int template_index, int turn, UcCell origin);
/** The empty cells that a room about to be placed must leave between itself and an owner, tied to it or not. */
static inline int uc_margin_from(const UcSearch *search, int owner, bool tied) {
  const UcLayoutRules *layout = search->layout;
  if (owner >= search->plan->room_count) return owner == UC_NOBODY ? 0 : layout->clearance;
  if (!tied) return uc_max(layout->spacing, layout->clearance);
  return layout->corridor.min && search->plan->flat ? layout->clearance : 0;
}
/** Whether a variant at `origin` has a distance from the start that its room allows. */
bool uc_in_band(UcSearch *search, int room, const UcVariant *variant, UcCell origin);

enum { UC_RETREAT_LEVELS = 24, UC_MOST_SETBACKS = 22 };

/** One scale of retreat. It is taken when so many failures pass with no new record of rooms placed. */
typedef struct UcRetreat {
  int record, failures, stuck_room;
} UcRetreat;

/** Lifts rooms after one has failed. False if it is time to start over. */
bool uc_retreat(UcSearch *search, UcRetreat *levels, int room);

#endif
