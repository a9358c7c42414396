// Furnishes the filler that took the place of secret rooms, where a bare patch or a ring of props would show them.
#ifndef UC_FINISH_DOMAIN_CAMOUFLAGE_H
#define UC_FINISH_DOMAIN_CAMOUFLAGE_H

#include "base/random.h"
#include "model/domain.h"

/**
 * `layer` of `domain` was refilled from `old_layer` of `old`, and lies within it. The domain has the old one's rules,
 * and those of its entities that still have ground to stand on. A dungeon doesn't keep its passes, so this imitates
 * them.
 */
void uc_camouflage(UcArena *arena, const UcDomain *old, const UcFillLayer *old_layer, UcDomain *domain,
                   const UcFillLayer *layer, UcRandom *random);

#endif
