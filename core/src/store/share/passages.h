// Doors and corridors in a share link. Only the start's position is stored: each link says where its rooms stand from
// each other.
#ifndef UC_STORE_SHARE_PASSAGES_H
#define UC_STORE_SHARE_PASSAGES_H

#include "store/share/packing.h"

typedef struct UcPassageCodec UcPassageCodec;
struct UcPassageCodec {
  UcPacking *packing;
  int most_bends;
  /** Codes a door of a room that has a shape of its own, as uc_code_door_on does for a template's. */
  UcDoor (*code_shape_door)(UcPassageCodec *codec, const UcPlacedRoom *room, const UcDoor *given, int end, int facing);
  void *user;
  UcNumberModel run[2], position, legs, length, side, origin;
};

/**
 * Codes a door as a position on one of `runs`. Both `given` and the result are measured from the room's origin, and
 * `end` is 0 for a link's first door.
 */
UcDoor uc_code_door_on(UcPassageCodec *codec, UcDoorRuns runs, const UcDoor *given, int end);
/** Codes every link's doors and corridor, and places the rooms, whose templates or shapes must be known. */
void uc_code_passages(UcPassageCodec *codec);
/** Codes the start's entrance, once the rooms are placed. */
void uc_code_entrance(UcPassageCodec *codec);
/** No fewer than the bends of any corridor. */
int uc_most_bends(const UcLinks *links);

#endif
