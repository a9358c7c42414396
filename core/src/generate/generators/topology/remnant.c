#include "generate/generators/topology/remnant.h"

#include "base/json/fields.h"
#include "base/text.h"
#include "generate/pins.h"
#include "generate/place/place.h"
#include "prove/prove.h"

// Planning for a host costs time for each room, so a large graph gets to try fewer hosts.
enum { MOST_PLANNED_ROOMS = 400000, ROUNDS = 3, ROUND_GROWTH = 8 };

typedef struct Hosting {
  UcJob *job;
  const UcSkeleton *plain;
  UcInts hosts;
  const int *templates; // by room: those that all but the host must keep; or NULL
  int64_t budget;
  int planned_rooms;
  UcSkeleton result;
} Hosting;

/** Critical ones first; each group in the graph's order, from a place that the stream picks. */
static UcInts find_hosts(UcJob *job, const UcSkeleton *skeleton, UcRandom *random) {
  UcArena *scratch = &job->context->scratch;
  UcAdjacency adjacency = uc_adjacency(scratch, skeleton->rooms.count, &skeleton->links);
  int combat = uc_find_pool(job->recipe, UC_SLOT_COMBAT);
  UcInts hosts = {0}, main_path = {0};
  UcWalkthrough walkthrough = {0};
  uc_prove(job->context, skeleton, &main_path, &walkthrough);
  bool *on_main_path = UC_NEW(scratch, bool, skeleton->rooms.count);
  for (int i = 0; i < main_path.count; i++) {
    on_main_path[main_path.items[i]] = true;
  }
  for (int critical = 1; critical >= 0; critical--) {
    UcInts group = {0};
    for (int room = 0; room < skeleton->rooms.count; room++) {
      const UcNode *node = uc_room_node(skeleton, room);
      if (node->role == UC_NORMAL && node->pool == combat && uc_degree(&adjacency, room) == 2 &&
          uc_is_critical(node, on_main_path[room]) == critical) {
        UC_PUSH(scratch, group, room);
      }
    }
    for (int i = 0, first = uc_random_below(random, group.count); i < group.count; i++) {
      UC_PUSH(scratch, hosts, group.items[(first + i) % group.count]);
    }
  }
  return hosts;
}

/** Each room's template in the dungeon that a miss would give, or NULL if a miss would give none. */
static const int *templates_without_remnant(const Hosting *hosting) {
  UcJob job = *hosting->job;
  UcContext *context = job.context;
  job.options.steps = false;
  if (uc_misfit_pin(job.recipe, hosting->plain) >= 0) return NULL;
  int *templates = UC_NEW_RAW(&context->scratch, int, hosting->plain->rooms.count);
  UcArenaMark kept = uc_arena_mark(&context->keep), scratch = uc_arena_mark(&context->scratch);
  UcSkeleton skeleton = uc_skeleton_copy(&context->keep, hosting->plain);
  const UcPlan *plan = uc_plan_with_pins(&job, &skeleton);
  bool solved = plan && uc_place(&job, plan, &skeleton, 0, hosting->budget).solved;
  for (int room = 0; room < skeleton.rooms.count; room++) templates[room] = skeleton.rooms.items[room].template_index;
  uc_forget_steps(hosting->job);
  uc_arena_rewind(&context->keep, kept);
  uc_arena_rewind(&context->scratch, scratch);
  return solved ? templates : NULL;
}

typedef enum Outcome { PLACED, IMPOSSIBLE, EXHAUSTED } Outcome;

static Outcome try_host(Hosting *hosting, UcJob *job, int host, int attempt, int64_t budget) {
  UcContext *context = job->context;
  UcArenaMark kept = uc_arena_mark(&context->keep), scratch = uc_arena_mark(&context->scratch);
  UcSkeleton skeleton = uc_skeleton_copy(&context->keep, hosting->plain);
  skeleton.remnant = UC_REMNANT_PLACED;
  for (int room = 0; hosting->templates && room < skeleton.rooms.count; room++) {
    if (room != host) skeleton.rooms.items[room].template_index = hosting->templates[room];
  }
  skeleton.rooms.items[host].pool = uc_find_pool(job->recipe, UC_SLOT_JUNCTION);
  UC_PUSH(&context->keep, skeleton.links, (UcLink){.a = host, .b = skeleton.rooms.count});
  UC_PUSH(&context->keep, skeleton.rooms,
          (UcPlacedRoom){.pool = uc_find_pool(job->recipe, UC_SLOT_REMNANT), .template_index = -1});
  hosting->planned_rooms += skeleton.rooms.count;

  const UcPlan *plan =
      uc_misfit_pin(job->recipe, &skeleton) < 0 ? uc_plan_placement(&context->scratch, job->recipe, &skeleton) : NULL;
  if (plan && uc_place(job, plan, &skeleton, attempt, budget).solved) {
    hosting->result = skeleton;
    return PLACED;
  }
  uc_forget_steps(job);
  uc_arena_rewind(&context->keep, kept);
  uc_arena_rewind(&context->scratch, scratch);
  return plan ? EXHAUSTED : IMPOSSIBLE;
}

/** Every host gets a little of the budget before any gets much. Hosts that are proved impossible drop out. */
static Outcome try_hosts(Hosting *hosting, UcJob *job, int rounds) {
  UcInts hosts = hosting->hosts;
  hosts.items = UC_COPY(&job->context->scratch, hosts.items, hosts.count);
  int64_t share = hosting->budget / ROUND_GROWTH / ROUND_GROWTH / ROUND_GROWTH;
  hosting->planned_rooms = 0;
  for (int round = 0; round < rounds; round++, share *= ROUND_GROWTH) {
    int left = 0, searched = 0;
    for (int i = 0; i < hosts.count; i++) {
      // The last round has a search for a few hosts only.
      bool affordable = hosting->planned_rooms < MOST_PLANNED_ROOMS && searched * share < hosting->budget / 4;
      Outcome outcome = affordable
                            ? try_host(hosting, job, hosts.items[i], round, share + hosting->plain->rooms.count * 50)
                            : EXHAUSTED;
      if (outcome == PLACED) {
        return PLACED;
      }
      if (outcome == EXHAUSTED) {
        hosts.items[left++] = hosts.items[i];
        searched++;
      }
    }
    hosts.count = left;
  }
  return hosts.count ? EXHAUSTED : IMPOSSIBLE;
}

static _Noreturn void fail_on_band(Hosting *hosting, Outcome outcome) {
  UcJob *job = hosting->job;
  UcArena *scratch = &job->context->scratch;
  const UcTopologySettings *settings = job->recipe->topology;
  UcStrings ids = {0};
  for (int i = 0; i < hosting->hosts.count; i++) {
    UC_PUSH(scratch, ids, uc_room_node(hosting->plain, hosting->hosts.items[i])->id);
    uc_blame_node(job->context, ids.items[i]);
  }
  UcRange band = settings->remnant_band;
  const char *distance = band.max == UC_NO_MAX ? uc_format(scratch, "at least %d", band.min)
                                               : uc_format(scratch, "%d to %d", band.min, band.max);
  if (outcome == EXHAUSTED) {
    job->attach_partial(job, &hosting->result);
  }
  uc_fail(job->context, outcome == IMPOSSIBLE ? UC_IMPOSSIBLE : UC_EXHAUSTED, uc_field(settings->source, "remnant"),
          "No host %s the remnant room's band, %s cells from the start. The hosts in \"%s\" are %s. Widen the band "
          "(\"minCells\" and \"maxCells\").",
          outcome == IMPOSSIBLE ? "can reach" : "was found, within the budget, to reach", distance,
          hosting->plain->topology->name, uc_quoted_list(scratch, ids.items, ids.count));
}

bool uc_place_with_remnant(UcJob *job, UcSkeleton *skeleton) {
  const UcRecipe *recipe = job->recipe;
  double given = job->options.remnant_chance;
  UcRandom random = uc_stream(job->seed, "remnant", 0);
  if (!uc_random_chance(&random, given < 0 ? recipe->topology->remnant_chance : uc_to_chance(given))) {
    return false;
  }
  if (uc_find_pool(recipe, UC_SLOT_REMNANT) < 0 || uc_find_pool(recipe, UC_SLOT_JUNCTION) < 0) {
    skeleton->remnant = UC_REMNANT_NO_POOL;
    return false;
  }
  Hosting hosting = {.job = job, .plain = skeleton, .hosts = find_hosts(job, skeleton, &random)};
  hosting.budget = uc_placement_budget(job, skeleton->rooms.count);
  hosting.templates = hosting.hosts.count ? templates_without_remnant(&hosting) : NULL;
  Outcome outcome = try_hosts(&hosting, job, ROUNDS);
  // Other templates are a lesser harm than no remnant room, or no dungeon.
  if (outcome != PLACED && hosting.templates) {
    hosting.templates = NULL;
    outcome = try_hosts(&hosting, job, ROUNDS);
  }
  if (outcome == PLACED) {
    *skeleton = hosting.result;
    return true;
  }

  // If some host works with no band, the band is at fault, and it is never relaxed.
  UcTopologySettings settings = *recipe->topology;
  UcRecipe unbanded = *recipe;
  UcJob trial = *job;
  bool banded = settings.remnant_band.min || settings.remnant_band.max != UC_NO_MAX;
  settings.remnant_band = (UcRange){0, UC_NO_MAX};
  unbanded.topology = &settings;
  trial.recipe = &unbanded;
  trial.options.steps = false;
  if (banded && try_hosts(&hosting, &trial, ROUNDS - 1) == PLACED) {
    fail_on_band(&hosting, outcome);
  }
  skeleton->remnant = UC_REMNANT_NO_HOST;
  return false;
}
