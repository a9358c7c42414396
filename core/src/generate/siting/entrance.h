// The start room's door to the outside, from which a straight line passes all rooms and corridors.
#ifndef UC_GENERATE_SITING_ENTRANCE_H
#define UC_GENERATE_SITING_ENTRANCE_H

#include "generate/siting/off_limits.h"

/** Whether the variant has a door that could be the entrance, with nothing else around. True if none is asked for. */
bool uc_may_have_entrance(const UcLayoutRules *layout, const UcVariant *variant);
/** The cells that must stay empty before an entrance. With a clearance, they leave space for walls on both sides. */
UcBox uc_entrance_line(const UcLayoutRules *layout, const UcDoor *door);

/** The start room, among all that stands. */
typedef struct UcEntranceSite {
  const UcVariant *variant;
  UcCell origin;
  const UcOccupancy *space; // in which the start is `owner`
  int owner;
  UcBox extent;   // of all that stands
  bool short_way; // prefer the side on which the frame ends soonest
  bool anywhere;  // along its wall, as rooms that are pinned in its way may be yet to come
  bool axial;     // prefer the middle of the room, on this side
  UcSide side;
} UcEntranceSite;

/** Chooses the entrance and puts its line off limits. Gives a width of 0 if no door has a free line. */
UcDoor uc_open_entrance(UcOffLimits *limits, const UcEntranceSite *site, UcRandom *random);

#endif
