// A skeleton in a link, as choices among what the recipe allows, so that most wrong dungeons can't even be written.
#ifndef UC_STORE_SHARE_PACKING_H
#define UC_STORE_SHARE_PACKING_H

#include "generate/generators/cyclic/settings.h"
#include "model/dungeon.h"
#include "model/job.h"
#include "store/share/text_codec.h"

/** Writing and reading both build `skeleton` from the coded values alone, in the `keep` arena. */
typedef struct UcPacking {
  UcCoder *coder;
  UcTextModel *text;
  const UcJob *job;
  const UcDungeon *given; // the dungeon to write; empty when reading
  UcSkeleton skeleton;
} UcPacking;

/** `given` is NULL when reading. */
UcPacking uc_packing(UcCoder *coder, const UcDungeon *given);
/** Codes, checks and finishes a skeleton. Writing does all that reading does, so what is written will open. */
UcDungeon *uc_code_skeleton(UcPacking *packing, const UcRecipe *recipe, const UcOptions *options);

/** Rooms with their slots, links with their kinds, and keys. */
void uc_code_graph(UcPacking *packing);
/** Templates, doors and corridors, and from those where each room stands. */
void uc_code_layout(UcPacking *packing);

// What to write, or a blank when there is none.
const UcRoom *uc_given_room(const UcPacking *packing, int index);
const UcLink *uc_given_link(const UcPacking *packing, int index);
/** The number of a name, or -1 if it is unknown or NULL. */
int uc_given_index(const UcNames *names, const char *name);

static inline bool uc_uses_blocks(const UcRecipe *recipe) {
  return recipe->generator == UC_CYCLIC && !recipe->cyclic->templates;
}

#endif
