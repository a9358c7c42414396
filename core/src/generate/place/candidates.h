// The places at which one template could stand.
#ifndef UC_GENERATE_PLACE_CANDIDATES_H
#define UC_GENERATE_PLACE_CANDIDATES_H

#include "generate/place/search.h"

/** One try at placing a room, with the template that is being tried. */
typedef struct UcAttempt {
  UcSearch *search;
  int room, template_index;
  const UcTemplate *source;
  unsigned turns; // a bit for each
  UcAim aim;
  int commits_left; // a retreat is cheaper than trying every place
} UcAttempt;

/** Places the room at the best of the places that meet one tie's ports, or two ties', at one of these corridor lengths.
 */
bool uc_try_ports(UcAttempt *attempt, const UcTie *first, const UcTie *second, UcRange lengths);

#endif
