// Where a dungeon can take locks.
//
// Added locks cut the rooms into numbered zones. Every open link between two zones gets the lock of the later one, and
// each key lies in a zone before its own. Other links cannot be locked, so they limit which zones their rooms may have.
#ifndef UC_GENERATE_LOCKS_TERRAIN_H
#define UC_GENERATE_LOCKS_TERRAIN_H

#include "prove/tour.h"

typedef struct UcTerrainRoom {
  int parent;         // the room from which the tour found this one; -1 for the start
  int floor;          // the first room after the last one-way or hidden link on the way here
  int unit;           // rooms of one unit must share a zone
  int detour;         // links from the nearest room on a direct way from start to goal
  bool leads_to_goal; // the tour's way to the goal passes it, or ends here
  bool past_goal;     // it is the goal, or was found through it
  bool behind_bridge; // no loop passes its entrance, so one door can shut it off
} UcTerrainRoom;

typedef struct UcTerrain {
  UcMaze maze;
  int reading;
  UcTour tour;
  UcTerrainRoom *spots; // by room
  UcMultimap no_later;  // room to the rooms whose zones may not be earlier than its own
  UcMultimap members;   // unit to rooms
  UcInts units;         // in an order that zones can follow, with the way to the goal as late as it can be
} UcTerrain;

/** Ways to read a dungeon. No one of them finds every place, so attempts take turns. */
enum {
  UC_JOIN_LANDINGS = 1, // no lock parts the rooms in which one-way doors land on a floor
  UC_FOLLOW_KEYS = 2,   // what lies behind a lock shares the zone of its key, if that is found later than its door
  UC_ANY_FIRST_CUT = 4, // the first lock need not bar the way to the goal
  UC_READINGS = 8,
  UC_ONLY_BRIDGES = 8, // no zone begins on a loop
};

/** The dungeon must be sound. */
UcTerrain uc_survey_terrain(UcContext *context, const UcSkeleton *skeleton, int reading, int64_t *steps_left);

#endif
