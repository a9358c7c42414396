// Proofs that a config has no dungeon.
#include "base/json/fields.h"
#include "generate/demands.h"
#include "generate/generators/cyclic/cyclic.h"
#include "generate/generators/cyclic/quota.h"

/** What holds for all templates that a dungeon may use. */
typedef struct CyclicStock {
  bool walls_only, flat;
  int64_t rooms; // that the templates' own `max` allow
} CyclicStock;

static CyclicStock cyclic_stock(UcJob *job, int goal_pool) {
  const UcRecipe *recipe = job->recipe;
  bool *counted = UC_NEW(&job->context->scratch, bool, recipe->template_names.list.count);
  CyclicStock stock = {true, true};
  for (int place = 0; place < UC_PLACES; place++) {
    const UcPool *pool = &recipe->pools[place == UC_PLACE_GOAL ? goal_pool : uc_cyclic_settings(recipe)->pools[place]];
    for (int i = 0; i < pool->entries.count; i++) {
      int index = pool->entries.items[i].template_index;
      const UcTemplate *source = &recipe->templates[index];
      stock.walls_only &= source->variants[0].first_run[UC_UP] == source->variants[0].runs.count;
      stock.flat &= stock.walls_only && source->size.z == 1;
      stock.rooms += counted[index] ? 0 : source->max;
      counted[index] = true;
    }
  }
  return stock;
}

static void check_cyclic_templates(UcJob *job, UcEndHolds holds) {
  const UcCyclicSettings *settings = uc_cyclic_settings(job->recipe);
  int goal_pool = job->options.hq ? uc_find_pool(job->recipe, UC_SLOT_BOSS) : settings->pools[UC_PLACE_GOAL];
  uc_require_ends(job, holds, settings->pools[UC_PLACE_START], goal_pool);
  CyclicStock stock = cyclic_stock(job, goal_pool);
  if (stock.walls_only) uc_require_corridors_for_clearance(job);
  int rooms = settings->states_rooms ? settings->target_rooms.min : UC_SMALLEST_CYCLE;
  if (stock.rooms < rooms) {
    uc_fail(job->context, UC_IMPOSSIBLE, uc_field(job->recipe->source, "templates"),
            "The templates' \"max\" counts allow only %d of the %d rooms. Raise a \"max\", or add a template.",
            (int)stock.rooms, rooms);
  }
  if (stock.flat && uc_is_anchored(holds.start) && uc_is_anchored(holds.goal) &&
      uc_anchor_of(holds.start).z != uc_anchor_of(holds.goal).z) {
    uc_fail(job->context, UC_IMPOSSIBLE, NULL,
            "The pins on \"start\" and \"terminal\" lie on two levels, but no template leads up or down. Move a pin, "
            "or add such a template.");
  }
}

void uc_check_cyclic_job(UcJob *job, UcEndHolds holds) {
  const UcCyclicSettings *settings = uc_cyclic_settings(job->recipe);
  if (job->options.hq && settings->templates && uc_find_pool(job->recipe, UC_SLOT_BOSS) < 0) {
    uc_fail(job->context, UC_INVALID, NULL, "The option \"hq\" needs templates in the pool \"%s\".", UC_SLOT_BOSS);
  }
  uc_check_quota(job->context, job->recipe);
  uc_fail_on_faults(job->context, UC_IMPOSSIBLE);
  uc_require_pins_apart(job, holds);
  if (settings->templates) check_cyclic_templates(job, holds);
}

void uc_cyclic_check(UcContext *context, const UcRecipe *recipe) {
  uc_check_cyclic_job(&(UcJob){.context = context, .recipe = recipe}, (UcEndHolds){0});
}
