// Filler and edge tiles around the rooms.
#ifndef UC_FINISH_DOMAIN_FILL_H
#define UC_FINISH_DOMAIN_FILL_H

#include "model/domain_settings.h"
#include "model/job.h"

/** The box that a level's fill takes up; all zeros if it has no room or corridor. */
UcBox uc_fill_bounds(const UcDungeon *dungeon, int level, UcFillPolicy policy);
/** The seed from which a dungeon's cells roll their tiles. */
uint32_t uc_fill_seed(uint64_t dungeon_seed);
/** Sets the `cells` of a layer that has its policy, box and palette. `weights` go with the palette. */
void uc_fill_cells(UcArena *arena, const UcDungeon *dungeon, UcFillLayer *layer, const UcWeight *weights,
                   uint32_t seed);
/** Adds a layer for each level to be filled that has a room or a corridor. Its crossings are left to uc_fence_fields.
 */
void uc_lay_fill(UcJob *job, const UcDungeon *dungeon, UcDomain *domain);

#endif
