// What furnishings must leave clear: doors, stairs, keys, switches and markers.
#ifndef UC_FINISH_DOMAIN_FIXTURES_H
#define UC_FINISH_DOMAIN_FIXTURES_H

#include "finish/domain/lot.h"
#include "model/job.h"

typedef struct UcFixtures {
  const UcJob *job;
  const UcDungeon *dungeon;
  UcAdjacency adjacency;
  int *first_key, *next_key, *first_marker, *next_marker; // those of each room, as chains that end in -1
} UcFixtures;

// Both results are in the scratch arena.
UcFixtures uc_index_fixtures(const UcJob *job, const UcDungeon *dungeon);
/** The lot of a room or a corridor, with the cells of its fixtures reserved. */
UcLot uc_lot_with_fixtures(const UcFixtures *fixtures, int owner);

#endif
