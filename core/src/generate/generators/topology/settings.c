#include "generate/generators/topology/topology.h"

#include "base/limits.h"
#include "config/graph.h"
#include "config/tuning.h"

static void band_slot(UcContext *context, const UcRecipe *recipe, UcAuthoredGraphs graphs, UcInjections injections,
                      const char *slot, UcBand band) {
  uc_band_slot(context, recipe, graphs, slot, band);
  for (int i = 0; i < injections.count; i++) {
    uc_band_slot(context, recipe, (UcAuthoredGraphs){&injections.items[i].piece, 1, 1}, slot, band);
  }
}

void *uc_topology_read(UcContext *context, UcRecipe *recipe, const UcJson *settings, bool chosen) {
  UcTopologySettings *topology = UC_NEW(&context->keep, UcTopologySettings, 1);
  topology->source = settings;
  int faults = uc_fault_count(context);
  uc_read_object(context, settings, "standard hq inject landmarkMinCells remnant");
  UcAuthoredGraphs graphs = {0};
  uc_read_graphs(context, recipe, uc_field(settings, "standard"), false, &graphs);
  uc_read_graphs(context, recipe, uc_field(settings, "hq"), true, &graphs);
  if (!graphs.count && chosen && uc_fault_count(context) == faults) {
    uc_fault(context, settings ? settings : recipe->source,
             "The topology generator needs a graph in \"topology\", under \"standard\" or \"hq\".");
  }
  UcInjections injections = uc_read_injections(context, recipe, uc_field(settings, "inject"), graphs);
  if (uc_fault_count(context) == faults) uc_tune_graphs(context, recipe, graphs, injections);
  for (int i = 0; i < graphs.count; i++) uc_check_variants(context, &graphs.items[i]);
  const UcJson *least = uc_field(settings, "landmarkMinCells");
  UcBand far_out = {{uc_read_int(context, least, 0, UC_MAX_PIN_COORDINATE, 0), UC_NO_MAX}, least};
  band_slot(context, recipe, graphs, injections, UC_SLOT_LANDMARK, far_out);
  topology->portal = uc_read_portal(context, uc_field(settings, "remnant"));
  band_slot(context, recipe, graphs, injections, UC_SLOT_PORTAL, topology->portal.band);
  recipe->graphs = chosen ? graphs : recipe->graphs;
  return topology;
}

const char *uc_topology_lacks(const UcRecipe *recipe, bool hq) {
  return uc_graphs_for(recipe, hq).count ? NULL : hq ? "HQ graph" : "standard graph";
}
