// All that takes up a cell, as one list: entities, and the cells of ground that can't be walked on.
#ifndef UC_FINISH_EDITED_THINGS_H
#define UC_FINISH_EDITED_THINGS_H

#include "model/domain.h"
#include "model/occupancy.h"

typedef struct UcThing {
  UcEntity entity; // ground has only a place, is in no room, and blocks
  int rule;        // the replacement that laid it, or -1 for an entity
} UcThing;
typedef UC_LIST(UcThing) UcThings;

UcThings uc_list_things(UcArena *arena, const UcDomain *domain);
/** Replaces the domain's things. One with neither a name nor a rule is left out. */
void uc_set_things(UcArena *arena, UcDomain *domain, UcThings things);
/** The room or corridor that it stands in, among those of uc_owners_occupancy; or -1. */
int uc_owner_of_thing(const UcOccupancy *owners, const UcThing *thing);

/** Numbers by digest. */
typedef struct UcDigests {
  uint64_t *digests;
  int *numbers;
  int size;
} UcDigests;

UcDigests uc_digests_create(UcArena *arena, int most);
/** Gives a digest the number, unless it has one or that is -1. The result is the number that it has, or -1. */
int uc_number_digest(const UcDigests *table, uint64_t digest, int number);
uint64_t uc_digest_cell(uint64_t digest, UcCell cell);

#endif
