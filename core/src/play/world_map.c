// Reading a world map.
#include "play/game.h"

#include "base/limits.h"
#include "config/area.h"
#include "config/keys.h"
#include "generate/pipeline.h"

const char *const uc_node_kind_names[] = {"dungeon", "hq", "hub", NULL};

/** The map's `configs` are read as a config's are, so that their landmarks can name one another. */
static const UcRecipe *read_configs(UcContext *context, const UcJson *configs) {
  UcJson fields[] = {{.key = "configs", .type = UC_JSON_OBJECT},
                     {.key = "generator", .type = UC_JSON_STRING, .string = "cyclic"}};
  if (configs) fields[0] = *configs;
  UcJson holder = {.type = UC_JSON_OBJECT, .count = 2, .items = UC_COPY(&context->keep, fields, 2)};
  return uc_compile_in(context, UC_COPY(&context->keep, &holder, 1));
}

/** The fields that a domain sets and a node may override. */
static void read_overrides(UcContext *context, UcWorldMap *map, const UcJson *json, UcMapNode *node) {
  const UcJson *config = uc_field(json, "config"), *chance = uc_field(json, "remnantChance");
  const char *name = uc_read_name(context, config, NULL);
  if (name && uc_names_find(&map->recipe->config_names, name) < 0 && !uc_preset(name)) {
    uc_fault(context, config, "There is no config or preset called \"%s\".", name);
  }
  if (name) node->config = name;
  if (chance) node->options.remnant_chance = (double)uc_read_chance(context, chance, 0) / UC_CERTAIN;
  node->options.area = uc_read_area_fields(context, json, node->options.area);
  UcStrings holding = uc_read_key_names(context, uc_field(json, "holding"));
  if (holding.items) {
    node->options.holding = holding.items;
    node->options.holding_count = holding.count;
    map->has_holding = true;
  }
  uc_read_string(context, uc_field(json, "name"), NULL);
}

static const UcMapNode *read_domains(UcContext *context, UcWorldMap *map, const UcJson *domains) {
  int count = uc_read_object(context, domains, NULL) ? domains->count : 0;
  UcMapNode *defaults = UC_NEW(&context->scratch, UcMapNode, count + 1) + 1;
  for (int i = -1; i < count; i++) {
    defaults[i] = (UcMapNode){.domain = i, .options = uc_default_options()};
    if (i < 0) continue; // for nodes in no domain
    const UcJson *domain = &domains->items[i];
    uc_names_add(&map->domains, uc_checked_name(context, domain->key, "name of a domain"));
    uc_read_object(context, domain, "name config remnantChance encounter modifiers holding data");
    read_overrides(context, map, domain, &defaults[i]);
  }
  return defaults;
}

static UcMapNode read_map_node(UcContext *context, UcWorldMap *map, const UcJson *json, const UcMapNode *defaults) {
  uc_read_object(context, json, "id name kind domain config remnantChance encounter modifiers holding depth at data");
  const char *id = uc_read_name(context, uc_required(context, json, "id"), NULL);
  if (id && uc_names_find(&map->ids, id) >= 0) uc_fault(context, json, "Two nodes have the id \"%s\".", id);
  if (id) uc_names_add(&map->ids, id);
  int faults = uc_fault_count(context);
  UcMapNode node = defaults[uc_read_reference(context, uc_field(json, "domain"), &map->domains, "domain")];
  node.kind = (UcNodeKind)uc_read_choice(context, uc_field(json, "kind"), uc_node_kind_names, UC_NODE_DUNGEON);
  node.depth = uc_read_int(context, uc_field(json, "depth"), 0, UC_MAX_COUNT, -1);
  read_overrides(context, map, json, &node);
  uc_read_ints(context, uc_field(json, "at"), 2, 2, -UC_MAX_COORDINATE, UC_MAX_COORDINATE, (int[2]){0});
  if (id && faults == uc_fault_count(context) && node.kind != UC_NODE_HUB && !node.config) {
    uc_fault(context, json, "The node \"%s\" needs a \"config\", its own or its domain's.", id);
  }
  return node;
}

static void read_edges(UcContext *context, UcWorldMap *map, const UcJson *edges) {
  UcLinks links = {.count = uc_read_array(context, edges)};
  links.items = UC_NEW(&context->scratch, UcLink, links.count);
  for (int i = 0; i < links.count; i++) {
    const UcJson *edge = &edges->items[i];
    if (!uc_is(edge, UC_JSON_ARRAY) || edge->count != 2) {
      uc_fault(context, edge, "An edge must be a list of two ids.");
      continue;
    }
    links.items[i].a = uc_read_reference(context, &edge->items[0], &map->ids, "node");
    links.items[i].b = uc_read_reference(context, &edge->items[1], &map->ids, "node");
  }
  uc_fail_on_faults(context, UC_INVALID);
  map->adjacency = uc_adjacency(&context->keep, map->ids.list.count, &links);
}

static void read_map_graph(UcContext *context, UcWorldMap *map, const UcJson *json) {
  const UcMapNode *defaults = read_domains(context, map, uc_field(json, "domains"));
  const UcJson *nodes = uc_required(context, json, "nodes"), *start = uc_field(json, "start");
  int count = uc_load_count(context, nodes, UC_MAX_MAP_NODES);
  if (uc_is(nodes, UC_JSON_ARRAY) && !count) uc_fault(context, nodes, "A world map needs at least one node.");
  map->nodes = UC_NEW(&context->keep, UcMapNode, count);
  for (int i = 0; i < count; i++) map->nodes[i] = read_map_node(context, map, &nodes->items[i], defaults);
  map->start = start ? uc_read_reference(context, start, &map->ids, "node") : 0;
  read_edges(context, map, uc_field(json, "edges"));

  const int *depths = uc_depths(&context->scratch, &map->adjacency, map->start, NULL);
  for (int i = 0; i < count; i++) {
    if (depths[i] < 0) {
      uc_fault(context, &nodes->items[i], "No edges lead from the start to \"%s\".", map->ids.list.items[i]);
    }
    if (map->nodes[i].depth < 0) map->nodes[i].depth = depths[i];
  }
}

/** A copy in the `keep` arena, since recipes point into their trees. It is as deep as the parser allows. */
static void copy_tree(UcArena *arena, UcJson *value) {
  value->key = uc_arena_string(arena, value->key);
  if (value->type == UC_JSON_STRING) value->string = uc_arena_string(arena, value->string);
  if (value->type < UC_JSON_ARRAY) return;
  UcJson *items = UC_COPY(arena, value->items, value->count);
  value->items = items;
  for (int i = 0; i < value->count; i++) {
    items[i].parent = value;
    copy_tree(arena, &items[i]);
  }
}

void *uc_read_world_map(UcContext *context, void *arguments) {
  const UcMapSource *source = arguments;
  UcArena *keep = &context->keep;
  UcJson *json = UC_COPY(keep, source->map, 1);
  json->parent = NULL;
  copy_tree(keep, json);
  uc_load_format(context, uc_field(json, "format"), "world map", UC_FORMAT);
  uc_read_object(context, json, "format name start configs domains nodes edges data $schema");
  uc_read_string(context, uc_field(json, "name"), NULL);

  UcWorldMap *map = UC_NEW(keep, UcWorldMap, 1);
  map->ids.arena = map->domains.arena = keep;
  map->seed = uc_arena_string(keep, source->seed);
  map->text = uc_read_for_save(context, json);
  map->recipe = read_configs(context, uc_field(json, "configs"));
  read_map_graph(context, map, json);
  uc_fail_on_faults(context, UC_INVALID);
  map->memory = uc_arena_detach(keep);
  return map;
}
