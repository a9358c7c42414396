// A skeleton in a share link. It is described in full, and the recipe serves only to guess what comes next.
#ifndef UC_STORE_SHARE_PACKING_H
#define UC_STORE_SHARE_PACKING_H

#include "model/dungeon.h"
#include "model/job.h"
#include "store/share/text_codec.h"

/** Writing and reading both build `skeleton` from the coded values alone, in the `keep` arena. */
typedef struct UcPacking {
  UcCoder *coder;
  UcTextModel *text;
  const UcRecipe *recipe;
  const UcOptions *options;
  const UcSkeleton *given;        // the one to write; empty when reading
  const UcDungeon *given_dungeon; // whose skeleton that is; NULL when reading
  UcSkeleton skeleton;
} UcPacking;

/** `given` is NULL when reading, and so is `recipe` until the config is read. */
UcPacking uc_packing(UcCoder *coder, const UcRecipe *recipe, const UcSkeleton *given);

/** Rooms with their slots and identities, keys, and links with their kinds. */
void uc_code_graph(UcPacking *packing);
/** Templates or shapes, doors and corridors, and from those where each room stands. */
void uc_code_layout(UcPacking *packing);
/** An edited dungeon's gates, entities and ground, where they differ from those just derived. It is a UcRefurnish. */
void uc_code_furnishings(UcJob *job, const void *packing, UcDungeon *dungeon, UcDomain *domain);

// What to write, or a blank when reading.
const UcPlacedRoom *uc_given_room(const UcPacking *packing, int index);
const UcLink *uc_given_link(const UcPacking *packing, int index);
const UcKey *uc_given_key(const UcPacking *packing, int index);

#endif
