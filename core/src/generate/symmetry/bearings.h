// Which rooms of a graph could mirror each other, and which lie on the axis between them.
#ifndef UC_GENERATE_SYMMETRY_BEARINGS_H
#define UC_GENERATE_SYMMETRY_BEARINGS_H

#include "model/skeleton.h"

/** An *axis* is a line through the middle of a room, its *hub*, the way that the hub is entered. */
typedef struct UcBearing {
  int twin;   // its mirror image, or itself
  int hub;    // of the axis that it lies on or is mirrored about; itself if it begins one
  int way_in; // the link by which it is first reached, or -1
} UcBearing;

/** By room. Twins that a generator made on purpose come first, and others are told by their slots and links. */
UcBearing *uc_find_bearings(UcArena *arena, const UcSkeleton *skeleton, const UcAdjacency *adjacency);

#endif
