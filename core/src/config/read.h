// The config reader. Its parts note faults and carry on; what they make goes in the `keep` arena.
#ifndef UC_CONFIG_READ_H
#define UC_CONFIG_READ_H

#include "base/json/fields.h"
#include "model/recipe.h"

const UcJson *uc_parse_config(UcArena *arena, const char *text, size_t size);
/**
 * Fails unless the whole config, its `configs` included, is valid. The tree must live as long as the recipe.
 * `generators` ends in NULL.
 */
UcRecipe *uc_read_recipe(UcContext *context, const UcJson *config, const UcGenerator *const *generators);
/** `generate`'s options as JSON. It notes faults, and borrows strings from the tree. */
UcOptions uc_read_options(UcContext *context, const UcJson *options);
/** Fails unless the recipe can take these options, which may come from C. */
void uc_check_options(UcContext *context, const UcRecipe *recipe, const UcOptions *options);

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

/** As uc_require_pool, for a pool that a generator always needs. */
int uc_require_generator_pool(UcContext *context, const UcRecipe *recipe, const char *slot);

// These run after templates, pools, layout and the names of `configs` are read.
/** Appends a list of authored graphs. */
void uc_read_graphs(UcContext *context, const UcRecipe *recipe, const UcJson *list, bool hq, UcAuthoredGraphs *graphs);
/** Narrows the distance from the start of every node with this slot. */
void uc_band_slot(UcContext *context, const UcRecipe *recipe, UcAuthoredGraphs graphs, const char *slot, UcBand band);
/** Reads the fields `gates` and `decorateChance` of a generator's settings. */
const UcGateSettings *uc_read_gates(UcContext *context, const UcJson *settings);
const UcLockSettings *uc_read_locks(UcContext *context, const UcRecipe *recipe, const UcJson *settings);
/** Reads the config's `tag`, `fill`, `encounters`, `tiles` and `passes`, and its templates' `landmark` and `gated`. */
const UcDomainSettings *uc_read_domain(UcContext *context, const UcRecipe *recipe, const UcJson *config);

#endif
