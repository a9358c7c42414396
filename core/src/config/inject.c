// Rooms and small graphs that are injected into authored graphs.
#include "config/graph.h"

#include "base/allowance.h"
#include "base/limits.h"

enum { MOST_INJECTIONS = 256, MOST_COPIES = 256 };

static void read_host(UcContext *context, const UcRecipe *recipe, const UcJson *source, UcInjection *injection) {
  uc_read_object(context, source, "id slots depth links apart injected");
  const UcJson *slots = uc_field(source, "slots"), *apart = uc_field(source, "apart");
  const UcRange any = {1, UC_NO_MAX};
  UcHost host = {.source = source ? source : injection->piece.source};
  host.depth = uc_read_range(context, uc_field(source, "depth"), 0, UC_MAX_ROOMS, any);
  host.links = uc_read_range(context, uc_field(source, "links"), 1, UC_MAX_ROOMS, any);
  host.apart = uc_read_range(context, apart, 1, UC_MAX_ROOMS, any);
  host.injected = uc_read_bool(context, uc_field(source, "injected"), false);
  if (apart && !injection->hosts.count) {
    uc_fault(context, apart, "\"apart\" is counted from the first host, so only a later one can have it.");
  }
  for (int i = 0, count = uc_read_array(context, slots); i < count; i++) {
    int pool = uc_read_reference(context, &slots->items[i], &recipe->slots, "slot");
    UC_PUSH(&context->keep, host.pools, pool);
  }
  UcNode node = {uc_read_name(context, uc_field(source, "id"), "host"), .source = host.source, .pool = -1};
  if (uc_names_add(&injection->piece.ids, node.id) < injection->hosts.count) {
    uc_fault(context, source, "Two hosts have the id \"%s\".", node.id);
    return;
  }
  UC_PUSH(&context->keep, injection->hosts, host);
  UC_PUSH(&context->keep, injection->piece.nodes, node);
}

static void read_injection(UcContext *context, const UcRecipe *recipe, const UcJson *source,
                           const UcKeyReader *elsewhere, UcInjection *injection) {
  uc_read_object(context, source, "name chance count twin graphs hosts nodes edges");
  injection->piece = (UcAuthoredGraph){.source = source, .ids.arena = &context->keep, .start = -1, .goal = -1};
  injection->piece.name = uc_read_name(context, uc_required(context, source, "name"), "");
  injection->chance = uc_read_chance(context, uc_field(source, "chance"), UC_CERTAIN);
  injection->count = uc_read_range(context, uc_field(source, "count"), 0, MOST_COPIES, (UcRange){1, 1});
  injection->twin = uc_read_chance(context, uc_field(source, "twin"), 0);
  const UcJson *hosts = uc_field(source, "hosts");
  int count = uc_read_array(context, hosts);
  if (count > UC_MOST_HOSTS) uc_fail(context, UC_LIMIT, hosts, "This is past the limit of %d hosts.", UC_MOST_HOSTS);
  for (int i = 0; i < uc_max(1, count); i++) read_host(context, recipe, count ? &hosts->items[i] : NULL, injection);
  uc_read_piece(context, recipe, injection, elsewhere);
}

static void note_keys_and_switches(UcKeyReader *known, const UcAuthoredGraph *graph) {
  for (int i = 0; i < graph->keys.count; i++) uc_names_add(&known->names, graph->keys.items[i].name);
  for (int i = 0; i < graph->nodes.count; i++) {
    if (graph->nodes.items[i].switch_name) uc_names_add(&known->switches, graph->nodes.items[i].switch_name);
  }
}

static void give_to_graphs(UcContext *context, const UcInjection *injection, UcAuthoredGraphs graphs,
                           const UcNames *names) {
  const UcJson *list = uc_field(injection->piece.source, "graphs");
  bool *named = UC_NEW(&context->scratch, bool, names->list.count);
  for (int i = 0, count = uc_read_array(context, list); i < count; i++) {
    int name = uc_read_reference(context, &list->items[i], names, "graph");
    if (name >= 0) named[name] = true;
  }
  uc_charge(context, 20 * (int64_t)graphs.count);
  for (int i = 0; i < graphs.count; i++) {
    if (list && !named[uc_names_find(names, graphs.items[i].name)]) continue;
    UC_PUSH(&context->keep, graphs.items[i].injections, injection);
    graphs.items[i].varies = true;
  }
}

UcInjections uc_read_injections(UcContext *context, const UcRecipe *recipe, const UcJson *list,
                                UcAuthoredGraphs graphs) {
  int count = uc_read_array(context, list);
  if (!count) return (UcInjections){0};
  if (count > MOST_INJECTIONS) {
    uc_fail(context, UC_LIMIT, list, "This list is past the limit of %d entries.", MOST_INJECTIONS);
  }
  UcInjections injections = {UC_NEW(&context->keep, UcInjection, count), count, count};
  UcKeyReader known = uc_key_reader(context, recipe, NULL);
  UcNames graph_names = {.arena = &context->scratch}, names = {.arena = &context->scratch};
  for (int i = 0; i < graphs.count; i++) {
    note_keys_and_switches(&known, &graphs.items[i]);
    uc_names_add(&graph_names, graphs.items[i].name);
  }
  int64_t parts = 0;
  for (int i = 0; i < count; i++) {
    const UcAuthoredGraph *piece = &injections.items[i].piece;
    read_injection(context, recipe, &list->items[i], &known, &injections.items[i]);
    if (*piece->name && uc_names_find(&names, piece->name) >= 0) {
      uc_fault(context, uc_field(piece->source, "name"), "Two entries of \"inject\" have the name \"%s\".",
               piece->name);
    }
    parts += (int64_t)graphs.count * (piece->nodes.count + piece->edges.count);
    if (parts > UC_MAX_CONFIG_VALUES) {
      uc_fail(context, UC_LIMIT, list, "This is past the limit of %d injected nodes and edges, summed over all graphs.",
              UC_MAX_CONFIG_VALUES);
    }
    uc_names_add(&names, piece->name);
    note_keys_and_switches(&known, piece);
    give_to_graphs(context, &injections.items[i], graphs, &graph_names);
  }
  return injections;
}
