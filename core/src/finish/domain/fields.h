// Where one can walk outdoors. Rooms that open links join form a zone, each filler cell goes to the zone whose open
// room or road is the shortest walk away, and a fence runs wherever two zones meet.
#ifndef UC_FINISH_DOMAIN_FIELDS_H
#define UC_FINISH_DOMAIN_FIELDS_H

#include "base/context.h"
#include "model/domain.h"

/** Works out each layer's crossings and fences, and the domain's fields, from the layers' cells and the dungeon. */
void uc_fence_fields(UcArena *arena, const UcDungeon *dungeon, UcDomain *domain);

#endif
