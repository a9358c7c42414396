// The proof and added locks under all the rules, against a search of every state.
#include "base/error.h"
#include "generate/locks/locks.h"
#include "judge.h"
#include "model/locks.h"
#include "prove/prove.h"
#include "random_graph.h"
#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

static const GraphMix tangled = {10, 3, 5, {6, 5, 1, 1}}, mostly_open = {14, 4, 3, {24, 2, 2, 2}};

static void *compare_verdicts(UcContext *context, void *seed) {
  UcRandom random = uc_stream(3, "puzzle", *(int *)seed);
  UcSkeleton graph = random_puzzle(&context->keep, &random, &tangled);
  UcDungeon dungeon = graph_as_dungeon(&graph);
  const char *fault = judge_play(&dungeon);
  bool proved = uc_is_provable(context, &graph, &(int64_t){1 << 24});
  if (proved != !fault) cr_assert_fail("graph %d: %s", *(int *)seed, fault ? fault : "it is sound, but refused");
  if (!proved) return NULL;
  uc_prove(context, &graph, &dungeon.main_path, &dungeon.walkthrough);
  fault = judge_walk(&dungeon);
  if (fault) cr_assert_fail("graph %d: %s", *(int *)seed, fault);
  return seed;
}

Test(puzzles_random, the_proof_gives_the_verdict_of_a_full_search) {
  int sound = 0;
  for (int seed = 0; seed < 6000; seed++) sound += uc_call(NULL, NULL, compare_verdicts, &seed) != NULL;
  cr_assert(sound > 1000 && sound < 5000, "%d are sound", sound);
}

static void *add_mixed_locks(UcContext *context, void *arguments) {
  int seed = *(int *)arguments;
  UcRandom random = uc_stream(4, "puzzle", seed);
  UcSkeleton graph = random_puzzle(&context->keep, &random, &mostly_open);
  UcDungeon dungeon = graph_as_dungeon(&graph);
  if (graph.rooms.count < 8 || judge_play(&dungeon)) return NULL;
  UcLockKind kinds[] = {{"door", "small", true}, {"door", "small", true}, {"gap", "dash"}};
  UcLockSettings settings = {.count = {3, 4}, .kinds = {kinds, 3, 3}, .doors_per_key = {1, 3}, .shortcuts = {0, 1}};
  int own_keys = graph.keys.count;
  uc_add_locks(&(UcJob){.context = context, .recipe = &(UcRecipe){.locks = &settings}, .seed = (uint64_t)seed}, &graph);
  dungeon = graph_as_dungeon(&graph);
  const char *fault = judge_play(&dungeon);
  if (fault) cr_assert_fail("graph %d: %s", seed, fault);
  if (graph.keys.count < own_keys + 3) cr_assert_fail("graph %d has too few locks", seed);
  return arguments;
}

Test(puzzles_random, locks_added_to_a_puzzle_keep_it_sound) {
  int met = 0, refused = 0;
  for (int seed = 0; seed < 500; seed++) {
    UcError *error = NULL;
    met += uc_call(NULL, &error, add_mixed_locks, &seed) != NULL;
    refused += error != NULL;
    cr_assert(!error || error->code != UC_LIMIT, "graph %d", seed);
    uc_error_destroy(error);
  }
  cr_assert(met > 100 && refused < met / 8, "%d met, %d refused", met, refused);
}

Test(puzzles_random, generated_dungeons_take_small_keys_an_ability_and_shortcuts) {
  static const char *const generators[] = {
      "\"generator\":\"growth\",\"growth\":{\"rooms\":22,\"loopChance\":0.2}",
      "\"generator\":\"cyclic\",\"cyclic\":{\"targetRooms\":20}",
  };
  for (int i = 0; i < 2; i++) {
    char config[1024];
    snprintf(config, sizeof config,
             "{%s,\"templates\":{\"t\":{\"size\":[6,5],\"doors\":{\"width\":2}}},"
             "\"pools\":{\"Room.Start\":[\"t\"],\"Room.Any\":[\"t\"]},"
             "\"layout\":{\"corridors\":{\"max\":9,\"bends\":2}},\"keyKinds\":{\"small key\":{\"spent\":true}},"
             "\"locks\":{\"count\":3,\"kinds\":[\"small key\",\"dash\"],\"doorsPerKey\":[2,3],\"shortcuts\":[0,2]}}",
             generators[i]);
    UcRecipe *recipe = uc_compile(config, strlen(config), NULL, NULL);
    cr_assert(recipe);
    int shortcuts = 0;
    for (int seed = 0; seed < 12; seed++) {
      char text[16];
      snprintf(text, sizeof text, "%d", seed);
      UcOptions options = uc_default_options();
      options.seed = text;
      UcError *error = NULL;
      UcDungeon *dungeon = uc_generate(recipe, &options, &error);
      cr_assert(dungeon, "config %d, seed %d: %s", i, seed, error ? error->message : "");
      const char *fault = judge_dungeon(recipe, dungeon);
      cr_assert(!fault, "config %d, seed %d: %s", i, seed, fault);
      for (int k = 0; k < dungeon->links.count; k++) shortcuts += dungeon->links.items[k].kind == UC_SHORTCUT;
      uc_dungeon_destroy(dungeon);
    }
    cr_assert_gt(shortcuts, 3);
    uc_recipe_destroy(recipe);
  }
}
