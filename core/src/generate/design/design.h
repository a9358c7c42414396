// Turning a dungeon into a config whose one authored graph is that dungeon's.
#ifndef UC_GENERATE_DESIGN_DESIGN_H
#define UC_GENERATE_DESIGN_DESIGN_H

#include "base/json/fields.h"
#include "base/json/write.h"
#include "model/domain.h"

typedef struct UcDesign {
  UcArena *scratch;
  const UcDungeon *dungeon;
  const UcRecipe *recipe;     // that made it, or NULL
  const UcSkeleton *skeleton; // NULL without a recipe
  UcText *out;
  const char **templates; // by room: the name of the one that it has in the config
} UcDesign;

/** The config as JSON, in the `keep` arena. `recipe` may be NULL. */
UcText uc_design_config(UcContext *context, const UcRecipe *recipe, const UcDungeon *dungeon);

// Each of these puts fields of the config.
/** The recipe's templates, and those that are made from rooms. It sets the design's `templates`. */
void uc_put_design_templates(UcDesign *design);
void uc_put_design_pools(const UcDesign *design);
/** `topology`, `keyKinds` and `holding`. */
void uc_put_design_graph(const UcDesign *design);

/** Puts an object's fields, but for those named in `except`, which has a space before and after each. */
void uc_put_other_fields(UcText *out, const UcJson *object, const char *except);
/** Adds a name that is not yet among `names`: the wanted one, or else that with a number. */
const char *uc_add_fresh_name(UcNames *names, const char *wanted);

static inline const char *uc_design_slot(const UcRoom *room) {
  return room->slot && *room->slot ? room->slot : "Room.Any";
}

/** A field of the config that made the dungeon, or NULL. */
static inline const UcJson *uc_design_field(const UcDesign *design, const char *key) {
  return design->recipe ? uc_field(design->recipe->source, key) : NULL;
}

#endif
