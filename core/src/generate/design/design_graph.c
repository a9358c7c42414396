// The dungeon's rooms, links and keys as an authored graph.
#include "generate/design/design.h"

#include "finish/edited/things.h"
#include "store/file/write.h"

typedef struct GraphWriter {
  const UcDesign *design;
  const char **ids;             // by room
  const UcAuthoredGraph *stock; // of the graph that the dungeon was made from, or NULL
  UcDigests edges;              // the stock's, by their ends
  bool has_levels;
} GraphWriter;

static const char **name_nodes(const UcDesign *design) {
  const UcDungeon *dungeon = design->dungeon;
  const char **ids = UC_NEW(design->scratch, const char *, dungeon->rooms.count);
  UcNames taken = {.arena = design->scratch};
  for (int named = 1; named >= 0; named--) {
    for (int i = 0; i < dungeon->rooms.count; i++) {
      const char *node = dungeon->rooms.items[i].node;
      if ((node != NULL) == named)
        ids[i] = uc_add_fresh_name(&taken, node ? node : uc_format(design->scratch, UC_UNNAMED_ROOM, i));
    }
  }
  return ids;
}

static bool pool_may_climb(const UcRecipe *recipe, const UcPool *pool) {
  for (int i = 0; i < pool->entries.count; i++) {
    const UcTemplate *source = &recipe->templates[pool->entries.items[i].template_index];
    for (int k = 0; k < source->doors.count; k++) {
      if (source->size.z > 1 || (source->fixed_doors && source->doors.items[k].side >= UC_UP)) return true;
    }
  }
  return false;
}

/** Nodes name their levels unless every layout would lie on level 0 anyway. */
static bool needs_levels(const UcDesign *design) {
  const UcDungeon *dungeon = design->dungeon;
  UcBox bounds = uc_dungeon_bounds(dungeon);
  bool needs = bounds.z || bounds.levels > 1;
  for (int i = 0; i < dungeon->sealed.count; i++) needs |= dungeon->sealed.items[i].door.side >= UC_UP;
  bool *judged = design->recipe ? UC_NEW(design->scratch, bool, design->recipe->slots.list.count) : NULL;
  for (int i = 0; judged && !needs && i < dungeon->rooms.count; i++) {
    int pool = design->skeleton->rooms.items[i].pool;
    if (pool < 0 || judged[pool]) continue;
    judged[pool] = true;
    needs = pool_may_climb(design->recipe, &design->recipe->pools[pool]);
  }
  return needs;
}

static void put_key_names(const UcDesign *design, const char *field, UcInts keys) {
  if (!keys.count) return;
  uc_put_open(design->out, field, '[');
  for (int i = 0; i < keys.count; i++)
    uc_put_string(design->out, NULL, design->dungeon->keys.items[keys.items[i]].name);
  uc_put_close(design->out, ']');
}

static void put_design_node(const GraphWriter *writer, int index, UcInts keys, bool on_main_path) {
  const UcDesign *design = writer->design;
  const UcRoom *room = &design->dungeon->rooms.items[index];
  const UcNode *node = design->skeleton ? uc_room_node(design->skeleton, index) : NULL;
  UcText *out = design->out;
  uc_put_open(out, NULL, '{');
  uc_put_string(out, "id", writer->ids[index]);
  if (index == design->dungeon->start || index == design->dungeon->goal)
    uc_put_string(out, "role", uc_role_names[index == design->dungeon->start ? UC_START : UC_TERMINAL]);
  uc_put_string(out, "slot", uc_design_slot(room));
  uc_put_optional(out, "tag", room->tag);
  if (writer->has_levels) uc_put_int(out, "level", room->origin.z);
  put_key_names(design, "keys", keys);
  uc_put_optional(out, "switch", room->switch_name);
  if (room->optional) uc_put_bool(out, "optional", true);
  if (room->critical != on_main_path || (node && node->overrides_critical))
    uc_put_bool(out, "critical", room->critical);
  // An edit may have moved the room out of its band.
  const UcJson *distance = node && !design->dungeon->edited ? uc_field(node->source, "distance") : NULL;
  if (distance) uc_put_json(out, "distance", distance);
  uc_put_raw(out, "data", room->data);
  uc_put_close(out, '}');
}

static void put_design_nodes(const GraphWriter *writer) {
  const UcDesign *design = writer->design;
  const UcDungeon *dungeon = design->dungeon;
  UcInts *keys = UC_NEW(design->scratch, UcInts, dungeon->rooms.count);
  bool *on_main_path = UC_NEW(design->scratch, bool, dungeon->rooms.count);
  for (int i = 0; i < dungeon->keys.count; i++) {
    if (dungeon->keys.items[i].room >= 0) UC_PUSH(design->scratch, keys[dungeon->keys.items[i].room], i);
  }
  for (int i = 0; i < dungeon->main_path.count; i++) on_main_path[dungeon->main_path.items[i]] = true;
  uc_put_open(design->out, "nodes", '[');
  for (int i = 0; i < dungeon->rooms.count; i++) put_design_node(writer, i, keys[i], on_main_path[i]);
  uc_put_close(design->out, ']');
}

static int node_in_stock(const GraphWriter *writer, int room) {
  const char *id = writer->design->dungeon->rooms.items[room].node;
  return id ? uc_find_origin(writer->design->scratch, writer->stock, id).node : -1;
}

/** The edge that the link was made from, whose host in an injection is -1; or NULL. */
static const UcLink *edge_in_stock(const GraphWriter *writer, const UcLink *link) {
  if (!writer->stock) return NULL;
  int a = node_in_stock(writer, link->a), b = node_in_stock(writer, link->b);
  const UcCell ends[] = {{a, b, 0}, {-1, b, 0}, {a, -1, 0}};
  for (int i = 0; i < 3 && a >= 0 && b >= 0; i++) {
    int edge = uc_number_digest(&writer->edges, uc_digest_cell(0, ends[i]), -1);
    if (edge >= 0) return &writer->stock->edges.items[edge];
  }
  return NULL;
}

static void put_door_sides(UcText *out, unsigned sides) {
  uc_put_open(out, "side", '[');
  for (int side = 0; side < UC_SIDES; side++) {
    if (sides >> side & 1) uc_put_string(out, NULL, uc_side_names[side]);
  }
  uc_put_close(out, ']');
}

static void put_design_edge(const GraphWriter *writer, const UcLink *link) {
  const UcDesign *design = writer->design;
  UcText *out = design->out;
  // A dungeon does not say what was asked of its doors. That is kept as far as they still do it.
  const UcLink *edge = edge_in_stock(writer, link);
  unsigned sides = edge && edge->sides >> link->doors[0].side & 1 ? edge->sides : 0;
  const char *type = edge && edge->door_type ? link->doors[0].type : NULL;
  bool is_pair = uc_is_always_open(link) && !link->data && !sides && !type;
  uc_put_open(out, NULL, is_pair ? '[' : '{');
  uc_put_string(out, is_pair ? NULL : "from", writer->ids[link->a]);
  uc_put_string(out, is_pair ? NULL : "to", writer->ids[link->b]);
  if (link->kind != UC_OPEN) uc_put_string(out, "kind", uc_link_kind_names[link->kind]);
  if (link->kind != UC_OPEN) uc_put_optional(out, "lock", link->lock);
  put_key_names(design, "keys", link->keys);
  put_key_names(design, "backKeys", link->back_keys);
  if (link->when.count) uc_put_switch_settings(out, "when", link->when);
  if (sides) put_door_sides(out, sides);
  uc_put_optional(out, "doorType", type);
  uc_put_raw(out, "data", link->data);
  uc_put_close(out, is_pair ? ']' : '}');
}

/** Besides the config's, each key is declared that is spent or that lies nowhere. */
static void put_design_keys(const UcDesign *design) {
  const UcKeys *keys = &design->dungeon->keys;
  const UcJson *given = uc_design_field(design, "keyKinds");
  UcNames declared = {.arena = design->scratch};
  UcInts held = {0}, to_declare = {0};
  for (int i = 0; i < keys->count; i++) {
    const UcKey *key = &keys->items[i];
    if (key->held) UC_PUSH(design->scratch, held, i);
    if ((key->spent || (key->room < 0 && !key->held)) && !uc_field(given, key->name) &&
        uc_names_add(&declared, key->name) == to_declare.count)
      UC_PUSH(design->scratch, to_declare, i);
  }
  put_key_names(design, "holding", held);
  if (!given && !to_declare.count) return;
  uc_put_open(design->out, "keyKinds", '{');
  uc_put_other_fields(design->out, given, "");
  for (int i = 0; i < to_declare.count; i++) {
    uc_put_name(design->out, keys->items[to_declare.items[i]].name);
    uc_put_raw(design->out, NULL, keys->items[to_declare.items[i]].spent ? "{\"spent\":true}" : "{}");
  }
  uc_put_close(design->out, '}');
}

void uc_put_design_graph(const UcDesign *design) {
  const UcDungeon *dungeon = design->dungeon;
  UcText *out = design->out;
  GraphWriter writer = {design, .ids = name_nodes(design), .has_levels = needs_levels(design)};
  if (design->skeleton && design->skeleton->graph) {
    writer.stock = uc_stock_of(design->scratch, design->skeleton->graph);
    writer.edges = uc_digests_create(design->scratch, writer.stock->edges.count);
    for (int i = 0; i < writer.stock->edges.count; i++) {
      const UcLink *edge = &writer.stock->edges.items[i];
      uc_number_digest(&writer.edges, uc_digest_cell(0, (UcCell){edge->a, edge->b, 0}), i);
    }
  }
  uc_put_open(out, "topology", '{');
  uc_put_open(out, dungeon->options.hq ? "hq" : "standard", '[');
  uc_put_open(out, NULL, '{');
  uc_put_string(out, "name", dungeon->topology ? dungeon->topology : "design");
  bool ends_in_boss = uc_same_string(dungeon->rooms.items[dungeon->goal].slot, UC_SLOT_BOSS);
  if (ends_in_boss != dungeon->options.hq) uc_put_bool(out, "anyTerminal", true);
  put_design_nodes(&writer);
  uc_put_open(out, "edges", '[');
  for (int i = 0; i < dungeon->links.count; i++) put_design_edge(&writer, &dungeon->links.items[i]);
  uc_put_close(out, ']');
  uc_put_close(out, '}');
  uc_put_close(out, ']');
  const UcJson *far_out = uc_field(uc_design_field(design, "topology"), "landmarkMinCells");
  if (far_out && writer.stock && !dungeon->edited) uc_put_json(out, "landmarkMinCells", far_out);
  uc_put_close(out, '}');
  put_design_keys(design);
}
