#include "generate/generators/topology/topology.h"

#include "base/error.h"
#include "base/json/fields.h"
#include "generate/demands.h"
#include "generate/generators/topology/varied.h"
#include "generate/holding.h"
#include "generate/levels/cut.h"
#include "generate/locks/locks.h"
#include "generate/pins.h"
#include "generate/place/place.h"
#include "prove/prove.h"

void uc_topology_prepare(UcContext *context, UcRecipe *recipe, int64_t *planned_walls) {
  UcTopologySettings *settings = recipe->settings;
  settings->plans = UC_NEW(&context->keep, const UcPlan *, recipe->graphs.count);
  for (int i = 0; i < recipe->graphs.count; i++) {
    UcArenaMark mark = uc_arena_mark(&context->scratch);
    UcSkeleton skeleton = uc_skeleton_of_graph(&context->scratch, &recipe->graphs.items[i]);
    uc_count_planned_walls(context, recipe, &skeleton, planned_walls);
    if (!skeleton.graph->varies) settings->plans[i] = uc_plan_placement(&context->keep, recipe, &skeleton);
    uc_arena_rewind(&context->scratch, mark);
  }
}

static const UcPlan *plan_of(const UcRecipe *recipe, const UcAuthoredGraph *graph) {
  return uc_topology_settings(recipe)->plans[graph - recipe->graphs.items];
}

static void *prove(UcContext *context, void *skeleton) {
  uc_prove(context, skeleton, NULL, NULL);
  return skeleton;
}

bool uc_is_all_open(const UcLinks *links) {
  for (int i = 0; i < links->count; i++) {
    if (!uc_is_always_open(&links->items[i])) return false;
  }
  return true;
}

void uc_check_graph(UcContext *context, const UcRecipe *recipe, UcSkeleton *skeleton, const UcPlan *plan) {
  // The proof is a call of its own, so that its fault can be reported along with others.
  UcError *error = NULL;
  if (!uc_is_all_open(&skeleton->links) && !uc_try(context, &error, prove, skeleton)) {
    if (uc_error_code(error) != UC_IMPOSSIBLE) {
      uc_fail_with(context, error);
    }
    uc_on_failure(context, uc_release_error, error);
    uc_adopt_faults(context, error);
    uc_on_failure(context, NULL, NULL);
    uc_error_destroy(error);
  }
  if (!plan) {
    uc_explain_impossible(context, recipe, skeleton);
  }
}

void uc_topology_check(UcContext *context, const UcRecipe *recipe) {
  for (int i = 0; i < recipe->graphs.count; i++) {
    const UcAuthoredGraph *graph = &recipe->graphs.items[i];
    if (graph->varies) {
      uc_check_varied(context, recipe, graph);
      continue;
    }
    UcSkeleton skeleton = uc_skeleton_of_graph(&context->scratch, graph);
    uc_hand_out_keys(context, recipe, NULL, &skeleton);
    int faults = uc_fault_count(context);
    uc_check_graph(context, recipe, &skeleton, plan_of(recipe, graph));
    if (uc_fault_count(context) == faults) uc_check_graph_locks(context, recipe, &skeleton);
  }
}

/** The graph that the options name, or else the seed picks. */
static const UcAuthoredGraph *pick_graph(const UcJob *job) {
  const UcJson *source = uc_topology_settings(job->recipe)->source;
  bool hq = job->options.hq;
  UcAuthoredGraphs graphs = uc_graphs_for(job->recipe, hq);
  if (!graphs.count) {
    uc_fail(job->context, UC_INVALID, source, "%s",
            hq ? "An HQ dungeon needs a graph in \"topology.hq\", and this config has none."
               : "This config has only HQ graphs. Ask for an HQ dungeon, or add a graph to \"topology.standard\".");
  }
  if (!job->options.topology) {
    return uc_graph_of_seed(graphs, job->seed);
  }
  UcNames names = {.arena = &job->context->scratch};
  for (int i = 0; i < graphs.count; i++) {
    uc_names_add(&names, graphs.items[i].name);
  }
  int index = uc_find_reference(job->context, uc_field(source, hq ? "hq" : "standard"), job->options.topology, &names,
                                hq ? "HQ topology" : "standard topology");
  uc_fail_on_faults(job->context, UC_INVALID);
  return &graphs.items[index];
}

UcSkeleton uc_topology_build(UcJob *job) {
  UcContext *context = job->context;
  const UcAuthoredGraph *graph = pick_graph(job);
  if (graph->varies) return uc_build_varied(job, graph);
  UcSkeleton skeleton = uc_skeleton_of_graph(&context->keep, graph);
  uc_hand_out_keys(context, job->recipe, &job->options, &skeleton);
  const UcPlan *plan = uc_cut_into_levels(job, &skeleton) ? uc_plan_placement(&context->scratch, job->recipe, &skeleton)
                                                          : plan_of(job->recipe, graph);
  uc_check_graph(context, job->recipe, &skeleton, plan);
  uc_fail_on_faults(context, UC_IMPOSSIBLE);
  return uc_place_graph(job, skeleton, plan);
}

UcSkeleton uc_place_graph(UcJob *job, UcSkeleton skeleton, const UcPlan *plan) {
  UcContext *context = job->context;
  uc_apply_pins(job, &skeleton);
  if (uc_place_with_portal(job, &uc_topology_settings(job->recipe)->portal, &skeleton, plan, NULL)) {
    return skeleton;
  }
  uc_require_fitting_pins(job, &skeleton);
  plan = uc_plan_with_pins(job, &skeleton, plan);
  if (!plan) {
    uc_explain_impossible(context, job->recipe, &skeleton);
    uc_fail_on_faults(context, UC_IMPOSSIBLE);
  }
  uc_require_places(job, &skeleton);
  UcPlacement placement = uc_place(job, plan, &skeleton, 0, uc_placement_budget(job, skeleton.rooms.count));
  if (!placement.solved) {
    uc_give_up(job, &skeleton, &placement);
  }
  return skeleton;
}
