#include "generate/generators/topology/topology.h"

#include "base/json/fields.h"
#include "generate/generators/topology/remnant.h"
#include "generate/pins.h"
#include "generate/place/place.h"
#include "prove/prove.h"

void uc_topology_prepare(UcContext *context, UcRecipe *recipe, int64_t *planned_walls) {
  for (int i = 0; i < recipe->topology->graphs.count; i++) {
    UcTopology *graph = &recipe->topology->graphs.items[i];
    UcArenaMark mark = uc_arena_mark(&context->scratch);
    UcSkeleton skeleton = uc_skeleton_of_topology(&context->scratch, graph);
    uc_count_planned_walls(context, recipe, &skeleton, planned_walls);
    graph->plan = uc_plan_placement(&context->keep, recipe, &skeleton);
    uc_arena_rewind(&context->scratch, mark);
  }
}

static void *prove(UcContext *context, void *skeleton) {
  UcInts path = {0};
  UcWalkthrough walkthrough = {0};
  uc_prove(context, skeleton, &path, &walkthrough);
  return skeleton;
}

static void destroy_error(void *error) {
  uc_error_destroy(error);
}

static void check_graph(UcContext *context, const UcRecipe *recipe, UcSkeleton *skeleton) {
  bool all_open = true;
  for (int i = 0; i < skeleton->links.count; i++) {
    all_open &= skeleton->links.items[i].kind == UC_OPEN;
  }
  // The proof is a call of its own, so that its fault can be reported along with others.
  UcError *error = NULL;
  if (!all_open && !uc_try(context, &error, prove, skeleton)) {
    if (uc_error_code(error) != UC_IMPOSSIBLE) {
      uc_fail_with(context, error);
    }
    uc_on_failure(context, destroy_error, error);
    uc_adopt_faults(context, error);
    uc_on_failure(context, NULL, NULL);
    uc_error_destroy(error);
  }
  if (!skeleton->topology->plan) {
    uc_explain_impossible(context, recipe, skeleton);
  }
}

void uc_topology_check(UcContext *context, const UcRecipe *recipe) {
  for (int i = 0; i < recipe->topology->graphs.count; i++) {
    UcSkeleton skeleton = uc_skeleton_of_topology(&context->scratch, &recipe->topology->graphs.items[i]);
    check_graph(context, recipe, &skeleton);
  }
}

const UcTopology *uc_topology_pick(const UcJob *job) {
  const UcTopologySettings *settings = job->recipe->topology;
  bool hq = job->options.hq;
  const UcTopology *graphs = settings->graphs.items + (hq ? settings->standard_count : 0);
  int count = hq ? settings->graphs.count - settings->standard_count : settings->standard_count;
  if (!count) {
    uc_fail(job->context, UC_INVALID, settings->source, "%s",
            hq ? "An HQ dungeon needs a graph in \"topology.hq\", and this config has none."
               : "This config has only HQ graphs. Ask for an HQ dungeon, or add a graph to \"topology.standard\".");
  }
  if (!job->options.topology) {
    UcRandom random = uc_stream(job->seed, "topology", 0);
    return &graphs[uc_random_below(&random, count)];
  }
  UcNames names = {.arena = &job->context->scratch};
  for (int i = 0; i < count; i++) {
    uc_names_add(&names, graphs[i].name);
  }
  int index = uc_find_reference(job->context, uc_field(settings->source, hq ? "hq" : "standard"), job->options.topology,
                                &names, hq ? "HQ topology" : "standard topology");
  uc_fail_on_faults(job->context, UC_INVALID);
  return &graphs[index];
}

UcSkeleton uc_topology_build(UcJob *job) {
  UcContext *context = job->context;
  const UcTopology *graph = uc_topology_pick(job);
  UcSkeleton skeleton = uc_skeleton_of_topology(&context->keep, graph);
  check_graph(context, job->recipe, &skeleton);
  uc_fail_on_faults(context, UC_IMPOSSIBLE);

  uc_apply_pins(job, &skeleton);
  if (uc_place_with_remnant(job, &skeleton)) {
    return skeleton;
  }
  uc_require_fitting_pins(job, &skeleton);
  const UcPlan *plan = uc_plan_with_pins(job, &skeleton);
  if (!plan) {
    uc_explain_impossible(context, job->recipe, &skeleton);
    uc_fail_on_faults(context, UC_IMPOSSIBLE);
  }
  UcPlacement placement = uc_place(job, plan, &skeleton, 0, uc_placement_budget(job, skeleton.rooms.count));
  if (!placement.solved) {
    uc_give_up(job, &skeleton, &placement);
  }
  return skeleton;
}
