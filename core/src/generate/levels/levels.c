#include "generate/levels/levels.h"

#include "base/text.h"

int uc_draw_level_count(const UcJob *job, int most, const char *why) {
  const UcLevelRules *rules = &job->recipe->layout.levels;
  most = uc_max(most, 1);
  if (rules->count.min > most) {
    uc_fail(job->context, UC_IMPOSSIBLE, rules->source, "\"levels\" asks for %d, but %s for only %d.", rules->count.min,
            why, most);
  }
  UcRandom random = uc_stream(uc_plan_seed(job), "levels", 0);
  return uc_random_in(&random, (UcRange){rules->count.min, uc_min(rules->count.max, most)});
}

int uc_stairs_pool(const UcJob *job) {
  const UcRecipe *recipe = job->recipe;
  int index = uc_find_pool(recipe, UC_SLOT_STAIRS);
  for (int i = 0; index >= 0 && i < recipe->pools[index].entries.count; i++) {
    if (recipe->templates[recipe->pools[index].entries.items[i].template_index].size.z == 2) return index;
  }
  uc_fail(job->context, UC_IMPOSSIBLE, recipe->layout.levels.source,
          "No template in \"" UC_SLOT_STAIRS "\" is two levels high, so none can join the \"levels\".");
}

/** The listed shares are spread evenly from the first level to the last. */
static int64_t weight_of_level(UcInts shares, int count, int level) {
  if (!shares.count || count == 1) return 1;
  int place = level * (shares.count - 1), index = place / (count - 1), past = place % (count - 1);
  return (int64_t)shares.items[index] * (count - 1 - past) + (int64_t)shares.items[index + (past > 0)] * past;
}

int uc_share_through(const UcRecipe *recipe, int count, int level, int total, int before, int least) {
  int64_t all = weight_of_level(recipe->layout.levels.shares, count, 0), through = all;
  for (int i = 1; i < count; i++) {
    all += weight_of_level(recipe->layout.levels.shares, count, i);
    if (i == level) through = all;
  }
  return uc_clamp((int)((through * total + all / 2) / all), before + least, total - least * (count - 1 - level));
}

int uc_first_level(const UcRecipe *recipe, int count) {
  UcBox frame = recipe->layout.frame;
  int lowest = frame.z + (recipe->layout.levels.way < 0 ? count - 1 : 0);
  return frame.w ? uc_clamp(0, lowest, lowest + frame.levels - count) : 0;
}
