// Added locks on random graphs, against a search of every state.
#include "base/error.h"
#include "generate/locks/locks.h"
#include "judge.h"
#include "model/locks.h"
#include "random_graph.h"
#include <criterion/criterion.h>

typedef struct Trial {
  const GraphMix *mix;
  int seed;
  int share; // of the most locks that a graph could take, in hundredths
  bool skipped;
} Trial;

static void check_added_locks(const UcSkeleton *before, const UcSkeleton *after, int count, int seed) {
  UcDungeon dungeon = graph_as_dungeon(after);
  const char *fault = judge_play(&dungeon);
  if (fault) cr_assert_fail("graph %d: %s", seed, fault);
  uint64_t used = 0;
  for (int i = 0; i < after->links.count; i++) {
    const UcLink *was = &before->links.items[i], *link = &after->links.items[i];
    if (was->kind == link->kind && was->keys.count == link->keys.count) continue;
    if (was->kind != UC_OPEN || link->keys.count != 1) cr_assert_fail("graph %d: link %d was not open", seed, i);
    used |= (uint64_t)1 << (link->keys.items[0] - before->keys.count);
  }
  if (after->keys.count != before->keys.count + count || used != ((uint64_t)1 << count) - 1) {
    cr_assert_fail("graph %d: there are not %d added locks", seed, count);
  }
}

static void *add_locks(UcContext *context, void *arguments) {
  Trial *trial = arguments;
  UcRandom random = uc_stream(2, "graph", trial->seed);
  UcSkeleton graph = random_graph(&context->keep, &random, trial->mix), before = graph;
  before.links.items = UC_COPY(&context->keep, graph.links.items, graph.links.count);
  UcDungeon dungeon = graph_as_dungeon(&graph);
  trial->skipped = judge_play(&dungeon) != NULL;
  if (trial->skipped) return trial;

  int count = uc_max(1, (graph.rooms.count - 1) * trial->share / 100);
  UcLockSettings settings = {.count = {count, count}, .kinds = {&(UcLockKind){0}, 1, 1}};
  UcRecipe recipe = {.locks = &settings};
  uc_add_locks(&(UcJob){.context = context, .recipe = &recipe, .seed = (uint64_t)trial->seed}, &graph);
  check_added_locks(&before, &graph, count, trial->seed);
  return trial;
}

/** Tries every way to give the open links from `link` on one of `count` added keys, or none. */
static bool any_doors_work(UcDungeon *dungeon, int link, int first_key, int count, unsigned used) {
  if (link == dungeon->links.count) return used == (1U << count) - 1 && !judge_play(dungeon);
  if (any_doors_work(dungeon, link + 1, first_key, count, used)) return true;
  UcLink *door = &dungeon->links.items[link], was = *door;
  bool works = false;
  for (int key = first_key; key < first_key + count && was.kind == UC_OPEN && !works; key++) {
    *door = (UcLink){.a = was.a, .b = was.b, .kind = UC_LOCKED, .keys = {&key, 1, 1}, .must_matter = true};
    works = any_doors_work(dungeon, link + 1, first_key, count, used | 1U << (key - first_key));
  }
  *door = was;
  return works;
}

static bool any_locks_work(UcArena *arena, UcDungeon dungeon, int first_key, int count) {
  int added = dungeon.keys.count - first_key;
  if (added == count) return any_doors_work(&dungeon, 0, first_key, count, 0);
  int room = added ? dungeon.keys.items[dungeon.keys.count - 1].room : 0;
  UC_PUSH(arena, dungeon.keys, (UcKey){0});
  for (; room < dungeon.rooms.count; room++) {
    dungeon.keys.items[dungeon.keys.count - 1].room = room;
    if (any_locks_work(arena, dungeon, first_key, count)) return true;
  }
  return false;
}

static void *find_locks_by_brute_force(UcContext *context, void *arguments) {
  Trial *trial = arguments;
  UcRandom random = uc_stream(2, "graph", trial->seed);
  UcSkeleton graph = random_graph(&context->keep, &random, trial->mix);
  int count = uc_max(1, (graph.rooms.count - 1) * trial->share / 100);
  return any_locks_work(&context->keep, graph_as_dungeon(&graph), graph.keys.count, count) ? trial : NULL;
}

typedef struct Tally {
  int met, refused;
} Tally;

/** Adds locks to those of the graphs that are sound. With `doubt`, brute force must confirm each refusal. */
static Tally tally(GraphMix mix, int share, int graphs, bool doubt) {
  Tally result = {0};
  for (int seed = 0; seed < graphs; seed++) {
    Trial trial = {&mix, seed, share, false};
    UcError *error = NULL;
    result.met += uc_call(NULL, &error, add_locks, &trial) && !trial.skipped;
    if (!error) continue;
    result.refused++;
    cr_assert_neq(error->code, UC_LIMIT, "graph %d: %s", seed, error->message);
    cr_assert(!doubt || !uc_call(NULL, NULL, find_locks_by_brute_force, &trial), "graph %d: %s", seed, error->message);
    uc_error_destroy(error);
  }
  cr_assert_gt(result.met, graphs / 4);
  return result;
}

Test(locks_random, open_graphs_take_any_count_up_to_one_for_each_room_but_the_start) {
  for (int share = 10; share <= 100; share += 30) {
    cr_assert_eq(tally((GraphMix){40, 0, 0, {1}}, share, 150, false).refused, 0);
    cr_assert_eq(tally((GraphMix){40, 5, 0, {1}}, share, 150, false).refused, 0);
    cr_assert_eq(tally((GraphMix){20, 40, 0, {1}}, share, 150, false).refused, 0);
  }
}

Test(locks_random, locks_among_other_kinds_of_link_are_sound) {
  Tally result = tally((GraphMix){24, 6, 3, {20, 2, 2, 1}}, 25, 1000, false);
  cr_assert_lt(result.refused, result.met / 10);
}

Test(locks_random, a_small_graph_is_refused_only_if_no_locks_fit) {
  cr_assert_gt(tally((GraphMix){8, 4, 2, {10, 2, 2, 1}}, 1, 3000, true).refused, 100);
  cr_assert_gt(tally((GraphMix){6, 3, 2, {10, 2, 2, 1}}, 50, 1000, true).refused, 50);
}
