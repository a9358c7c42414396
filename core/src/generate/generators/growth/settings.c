#include "generate/generators/growth/settings.h"

#include "base/limits.h"
#include "generate/grow/read_joins.h"

enum { DEFAULT_ROOMS = 30 };

const UcGrowthSettings *uc_read_growth(UcContext *context, const UcRecipe *recipe, const UcJson *settings) {
  UcGrowthSettings *growth = UC_NEW(&context->keep, UcGrowthSettings, 1);
  uc_read_object(context, settings, "rooms doorChance branching loopChance joins");
  growth->source = settings;
  growth->rooms =
      uc_read_range(context, uc_field(settings, "rooms"), 1, UC_MAX_ROOMS, (UcRange){DEFAULT_ROOMS, DEFAULT_ROOMS});
  growth->door_chance = uc_read_chance(context, uc_field(settings, "doorChance"), UC_CERTAIN / 10 * 6);
  growth->branching = uc_read_chance(context, uc_field(settings, "branching"), UC_CERTAIN / 2);
  growth->loop_chance = uc_read_chance(context, uc_field(settings, "loopChance"), 0);
  growth->joins = uc_read_joins(context, recipe, uc_field(settings, "joins"));
  if (recipe->generator == UC_GROWTH) {
    const UcJson *at = uc_field(recipe->source, "pools");
    at = at ? at : recipe->source;
    growth->start_pool = uc_require_pool(context, recipe, at, UC_SLOT_START, "the growth generator");
    growth->any_pool = uc_require_pool(context, recipe, at, UC_SLOT_ANY, "the growth generator");
  }
  return growth;
}
