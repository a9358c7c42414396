// Formal placing, for `symmetry` and `centredDoors`. It stands in for the greedy search's usual way to settle a room:
// doors lie only at a few *stations* of a wall, rooms of an axis stand in a row, and twins are placed in one move.
#ifndef UC_GENERATE_PLACE_FORMAL_FORMAL_H
#define UC_GENERATE_PLACE_FORMAL_FORMAL_H

#include "generate/place/search.h"

typedef struct UcFormalRoom {
  UcSide heading; // the way that it is entered, which for a hub is the way of its axis
  int twin;       // or itself, also where chance has broken the pair
  bool mirrored;  // it stands on its axis, or as its twin's mirror image
} UcFormalRoom;

struct UcFormal {
  UcFormalRoom *rooms;
  bool lenient;  // a room that keeps failing gives up its symmetry, and then its stations
  bool straight; // the room being placed may have no bent corridor
  UC_LIST(struct UcStance) stances;
};

typedef struct UcAxis {
  bool known;
  UcSide heading;
  int line; // in half cells, across the heading
} UcAxis;

// ---- axes.c

/** Finds a plan's bearings and the widths that its links wish for, as far as the layout asks for them. */
void uc_plan_form(UcArena *arena, UcPlan *plan, const UcSkeleton *skeleton);
/** Draws the way of the main axis and the pairs that are broken, for a search in which nothing stands. */
void uc_begin_formally(UcSearch *search);
/** Known once one of its rooms stands. */
UcAxis uc_axis_of(const UcSearch *search, int hub);

/** The coordinate across a heading. */
static inline int uc_across(UcCell cell, UcSide heading) {
  return heading % 2 ? cell.y : cell.x;
}

static inline UcBox uc_reflected(UcBox box, UcAxis axis) {
  if (axis.heading % 2) {
    box.y = axis.line - box.y - box.h;
  } else {
    box.x = axis.line - box.x - box.w;
  }
  return box;
}

/** Whether one variant has the cells of another, mirrored about a line that runs this way. */
bool uc_is_reflection(UcSearch *search, const UcVariant *variant, const UcVariant *other, UcSide heading);

// ---- stations.c

/** The stations of a run are its middle, which may be two positions, and then its ends. */
enum { UC_MIDDLE_STATIONS = 2, UC_STATIONS = 4 };

/** The position of a station in a run, or -1 if the run lacks that one. */
int uc_station(const UcDoorRun *run, int nth);
/** Lists a room's ties, with the free stations of their rooms as ports. False if one has none. */
bool uc_find_stations(UcSearch *search, int room);
/**
 * Lists further ports after those of a room's only tie, where corridors that leave its stations across the axis would
 * turn to run along it. So two twins can lie between two rooms of the axis. The router finds the way again later.
 */
void uc_bend_stations(UcSearch *search, UcSide heading);
/** Whether a variant would keep its distance from all that stands. The room's ties must be listed. */
bool uc_has_ground(UcSearch *search, const UcVariant *variant, UcCell origin);

// ---- stances.c

/** One try at placing a room formally. */
typedef struct UcFormalTry {
  UcSearch *search;
  int room;
  UcAxis axis;
  bool on_axis, with_twin;
  int slack; // cells that its corridor would be longer than the shortest
} UcFormalTry;

/** Places in a row at which a variant meets a station, of which `origin` is the next to try. */
typedef struct UcStance {
  UcBox origins;
  UcCell origin;
  UcSide way; // in which the row runs, away from the station
  int entry, turn, cost;
} UcStance;

/** Adds the stances for one entry of the room's pool to the search's, each with this cost on top of its own. */
void uc_list_stances(const UcFormalTry *attempt, int entry, int cost);

// ---- formal.c

/** As uc_settle. It may place the room's twin too. */
bool uc_settle_formally(UcSearch *search, int room);

#endif
