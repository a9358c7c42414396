// The config reader. Its parts note faults and carry on; what they make goes in the `keep` arena.
#ifndef UC_CONFIG_READ_H
#define UC_CONFIG_READ_H

#include "base/json/fields.h"
#include "model/recipe.h"

/** Fails unless the whole config, its `configs` included, is valid. The tree must live as long as the recipe. */
UcRecipe *uc_read_recipe(UcContext *context, const UcJson *config);
/** `generate`'s options as JSON. It notes faults, and borrows strings from the tree. */
UcOptions uc_read_options(UcContext *context, const UcJson *options);

/** Numbers the keys of an object that maps users' names to `what` ("templates"), and gives their count. */
int uc_read_named(UcContext *context, const UcJson *object, UcNames *names, int limit, const char *what);
/** What is left of the limits that the templates of a config and of all its `configs` share. */
typedef struct UcTemplateAllowance {
  int cells, parts;
} UcTemplateAllowance;

void uc_read_templates(UcContext *context, UcRecipe *recipe, const UcJson *templates, UcTemplateAllowance *allowance);
void uc_read_pools(UcContext *context, UcRecipe *recipe, const UcJson *pools);
/** A slot's pool, or -1 and a fault at `at` if it is missing or empty. `user` is "the growth generator" or the like. */
int uc_require_pool(UcContext *context, const UcRecipe *recipe, const UcJson *at, const char *slot, const char *user);

// These run after templates, pools, layout and the names of `configs` are read. A generator's `settings` is NULL if it
// is the chosen one and the config has none. It asks for its pools only if it is `recipe->generator`.
UcTopologySettings *uc_read_topology(UcContext *context, const UcRecipe *recipe, const UcJson *source);
const UcCyclicSettings *uc_read_cyclic(UcContext *context, const UcRecipe *recipe, const UcJson *settings);
const UcSectionsSettings *uc_read_sections(UcContext *context, const UcRecipe *recipe, const UcJson *settings);
const UcGrowthSettings *uc_read_growth(UcContext *context, const UcRecipe *recipe, const UcJson *settings);
const UcLockSettings *uc_read_locks(UcContext *context, const UcRecipe *recipe, const UcJson *settings);
/** Reads the config's `tag`, `fill`, `encounters`, `tiles` and `passes`, and its templates' `landmark` and `gated`. */
const UcDomainSettings *uc_read_domain(UcContext *context, const UcRecipe *recipe, const UcJson *config);

#endif
