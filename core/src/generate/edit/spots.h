// Finding a template and a place for one lifted room, between the rooms that stand.
#ifndef UC_GENERATE_EDIT_SPOTS_H
#define UC_GENERATE_EDIT_SPOTS_H

#include "generate/edit/obstacles.h"
#include "generate/edit/router.h"

typedef enum UcLookChoice {
  UC_ANY_LOOK,      // a template from its pool, or else a block like another
  UC_SAME_TEMPLATE, // in any turn or size
  UC_SAME_LOOK,
} UcLookChoice;

typedef struct UcSeeking {
  int room;
  UcLookChoice look;
  UcLicence licence;
  int tries;
  const UcBox *near;        // the room lies as near to the middle of this as it can; or NULL for anywhere
  const UcPlacedRoom *shun; // how it must not stand; or NULL
  const UcDoorRuns *ways;   // where a neighbour's door may be, from that room's origin; or NULL for anywhere
  bool leads_on;            // it needs a door to spare
  bool crowded;             // it need not keep `spacing` or its pool's wishes
  bool spares_furniture;    // a neighbour's
  bool roams;               // by hand, it may lie well off `near`, and off the line of the door that it is reached by
  UcHindrance obstacle;     // is set to the first that was met
} UcSeeking;

/** Puts the room down and lays its links to the rooms that stand. False if it finds no way, and nothing has changed. */
bool uc_seek_spot(UcWorkshop *shop, UcSeeking *seeking);

#endif
