// The proof against a search of every state.
#include "base/error.h"
#include "judge.h"
#include "prove/prove.h"
#include "random_graph.h"
#include <criterion/criterion.h>

typedef struct Trial {
  const UcSkeleton *graph;
  const char *walk_fault;
} Trial;

static void *prove(UcContext *context, void *arguments) {
  Trial *trial = arguments;
  UcDungeon dungeon = graph_as_dungeon(trial->graph);
  uc_prove(context, trial->graph, &dungeon.main_path, &dungeon.walkthrough);
  trial->walk_fault = judge_walk(&dungeon);
  return trial;
}

typedef struct Campaign {
  GraphMix mix;
  int graphs;
  bool generated_locks;
  int sound;
} Campaign;

static void *compare(UcContext *context, void *arguments) {
  Campaign *campaign = arguments;
  for (int seed = 0; seed < campaign->graphs; seed++) {
    UcArenaMark mark = uc_arena_mark(&context->scratch);
    UcRandom random = uc_stream(1, "graph", seed);
    UcSkeleton graph = random_graph(&context->scratch, &random, &campaign->mix);
    for (int i = 0; i < graph.links.count; i++) graph.links.items[i].must_matter = campaign->generated_locks;
    UcDungeon dungeon = graph_as_dungeon(&graph);
    const char *fault = judge_play(&dungeon);
    Trial trial = {.graph = &graph};
    UcError *error = NULL;
    campaign->sound += uc_call(NULL, &error, prove, &trial) != NULL;
    if (!error != !fault || trial.walk_fault || (error && error->code != UC_IMPOSSIBLE)) {
      cr_assert_fail("graph %d: the judge says %s; the proof says %s; its walk: %s", seed, fault ? fault : "sound",
                     error ? error->message : "sound", trial.walk_fault ? trial.walk_fault : "good");
    }
    uc_error_destroy(error);
    uc_arena_rewind(&context->scratch, mark);
  }
  return campaign;
}

static void agree_on(Campaign campaign) {
  cr_assert(uc_call(NULL, NULL, compare, &campaign));
  cr_assert(campaign.sound > campaign.graphs / 10, "only %d graphs are sound", campaign.sound);
  cr_assert(campaign.sound < campaign.graphs * 9 / 10, "all of %d graphs are sound", campaign.sound);
}

Test(prove_random, agrees_on_every_kind_of_link) {
  agree_on((Campaign){.mix = {10, 6, 4, {6, 3, 3, 1}}, .graphs = 8000});
}

Test(prove_random, agrees_where_every_move_can_be_undone) {
  agree_on((Campaign){.mix = {14, 4, 5, {8, 4, 0, 1}}, .graphs = 3000});
}

Test(prove_random, agrees_on_thickets_of_one_way_doors_and_locks) {
  agree_on((Campaign){.mix = {9, 14, 6, {1, 4, 6, 1}}, .graphs = 8000});
}

Test(prove_random, agrees_on_larger_graphs) {
  agree_on((Campaign){.mix = {24, 20, 8, {8, 3, 3, 1}}, .graphs = 2000});
}

Test(prove_random, agrees_on_which_locks_matter) {
  agree_on((Campaign){.mix = {9, 4, 3, {6, 3, 2, 1}}, .graphs = 6000, .generated_locks = true});
}
