#include "generate/generators/growth/growth.h"

#include "base/limits.h"
#include "config/tuning.h"
#include "generate/grow/read_joins.h"

enum { DEFAULT_GROWTH_ROOMS = 30 };

void *uc_growth_read(UcContext *context, UcRecipe *recipe, const UcJson *settings, bool chosen) {
  UcGrowthSettings *growth = UC_NEW(&context->keep, UcGrowthSettings, 1);
  uc_read_object(context, settings, "rooms doorChance branching loopChance joins secrets goal");
  growth->source = settings;
  growth->rooms = uc_read_range(context, uc_field(settings, "rooms"), 1, UC_MAX_ROOMS,
                                (UcRange){DEFAULT_GROWTH_ROOMS, DEFAULT_GROWTH_ROOMS});
  growth->rooms = uc_sized_rooms(recipe, growth->rooms, UC_MAX_ROOMS);
  growth->door_chance = uc_read_chance(context, uc_field(settings, "doorChance"), UC_CERTAIN / 10 * 6);
  growth->branching = uc_read_chance(context, uc_field(settings, "branching"), UC_CERTAIN / 2);
  growth->loop_chance = uc_read_chance(context, uc_field(settings, "loopChance"), 0);
  growth->secrets = uc_read_range(context, uc_field(settings, "secrets"), 0, UC_MAX_ROOMS, (UcRange){0});
  growth->secrets = uc_sized_demand(recipe, growth->secrets);
  const UcJoinRules *joins = uc_read_joins(context, recipe, uc_field(settings, "joins"));
  if (chosen) recipe->joins = joins;
  const UcJson *goal = uc_field(settings, "goal");
  const char *goal_slot = uc_read_name(context, goal, NULL);
  growth->goal_pool = chosen && goal_slot ? uc_require_pool(context, recipe, goal, goal_slot, "the goal") : -1;
  if (chosen) {
    // Imported rooms that name no slot are all in this one pool.
    bool only_any =
        uc_field(recipe->source, "art") && recipe->slots.list.count == 1 && uc_find_pool(recipe, UC_SLOT_ANY) >= 0;
    growth->start_pool = uc_require_generator_pool(context, recipe, only_any ? UC_SLOT_ANY : UC_SLOT_START);
    growth->any_pool = uc_require_generator_pool(context, recipe, UC_SLOT_ANY);
  }
  return growth;
}
