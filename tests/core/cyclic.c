// Cyclic dungeons under the judge, and the cost of proving them, in steps.
#include "judge.h"
#include "prove/maze.h"
#include "prove/prove.h"
#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

static UcRecipe *compile(const char *config) {
  UcError *error = NULL;
  UcRecipe *recipe = uc_compile(config, strlen(config), NULL, &error);
  cr_assert(recipe, "%s: %s", config, error ? uc_error_message(error) : "");
  return recipe;
}

static UcDungeon *generate(const UcRecipe *recipe, int number) {
  char seed[16];
  snprintf(seed, sizeof seed, "%d", number);
  UcOptions options = uc_default_options();
  options.seed = seed;
  options.hq = number % 4 == 3;
  UcError *error = NULL;
  UcDungeon *dungeon = uc_generate(recipe, &options, &error);
  if (!dungeon) cr_assert_fail("seed %d: %s", number, uc_error_message(error));
  return dungeon;
}

static void judge_seeds(const char *config, int seeds) {
  UcRecipe *recipe = compile(config);
  for (int seed = 0; seed < seeds; seed++) {
    UcDungeon *dungeon = generate(recipe, seed);
    const char *fault = judge_dungeon(recipe, dungeon);
    if (fault) cr_assert_fail("seed %d: %s, in %.400s", seed, fault, config);
    uc_dungeon_destroy(dungeon);
  }
  uc_recipe_destroy(recipe);
}

Test(cyclic, keep_is_sound) {
  judge_seeds(uc_preset("keep@1"), 500);
}

Test(cyclic, temple_is_sound) {
  judge_seeds(uc_preset("temple"), 100);
}

Test(cyclic, random_settings_are_sound) {
  for (int round = 0; round < 150; round++) {
    UcRandom random = uc_stream(3, "settings", round);
    static const UcRange ranges[] = {{2, 8}, {2, 8}, {4, 50}, {0, 5}, {1, 5}, {0, 10}, {0, 10},
                                     {1, 3}, {2, 4}, {4, 9},  {1, 3}, {1, 2}, {0, 4}};
    int n[sizeof ranges / sizeof *ranges];
    for (size_t i = 0; i < sizeof n / sizeof *n; i++) n[i] = uc_random_in(&random, ranges[i]);
    char config[512];
    snprintf(
        config, sizeof config,
        "{\"format\":1,\"generator\":\"cyclic\",\"cyclic\":{\"grid\":[%d,%d],\"targetRooms\":[4,%d],\"minorCycles\":"
        "{\"count\":[0,%d],\"length\":[1,%d],\"lockChance\":%de-1,\"oneWayChance\":%de-1},\"maxAttempts\":%d,"
        "\"blocks\":"
        "{\"roomSize\":[%d,%d],\"corridorLength\":%d,\"corridorWidth\":%d}},\"locks\":{\"count\":[0,%d]}}",
        n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8], n[9], n[10], n[11], n[12]);
    judge_seeds(config, 4);
  }
}

typedef struct Cost {
  const UcSkeleton *skeleton;
  int64_t steps_left;
} Cost;

static void *prove(UcContext *context, void *arguments) {
  Cost *cost = arguments;
  return uc_is_provable(context, cost->skeleton, &cost->steps_left) ? cost : NULL;
}

static int proof_steps_per_room(int rooms, int locks) {
  char config[128];
  snprintf(config, sizeof config,
           "{\"format\":1,\"generator\":\"cyclic\",\"cyclic\":{\"targetRooms\":%d},\"locks\":{\"count\":%d}}", rooms,
           locks);
  UcRecipe *recipe = compile(config);
  UcDungeon *dungeon = generate(recipe, 1);
  cr_assert_gt(dungeon->keys.count, locks + rooms / 100);
  Cost cost = {dungeon->skeleton, uc_proof_budget(rooms)};
  cr_assert(uc_call(NULL, NULL, prove, &cost));
  uc_dungeon_destroy(dungeon);
  uc_recipe_destroy(recipe);
  return (int)((uc_proof_budget(rooms) - cost.steps_left) / rooms);
}

Test(cyclic, the_proof_is_linear_up_to_the_largest_grid) {
  cr_assert_lt(proof_steps_per_room(500, 0), 50);
  cr_assert_lt(proof_steps_per_room(16000, 0), 50);
}

Test(cyclic, fifty_added_locks_among_one_way_doors_need_no_search_of_key_sets) {
  cr_assert_lt(proof_steps_per_room(1000, 50), 200);
}
