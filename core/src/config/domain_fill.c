#include "base/limits.h"
#include "config/domain.h"

static const UcTableForm filler_form = {"tile", "tile weight spawns edgeKeys data", false};
static const UcTableForm edge_form = {"tile", "tile weight style edgeKeys data", false};

const char *uc_read_edge_keys(UcContext *context, const UcJson *keys) {
  if (!uc_read_object(context, keys, "north east south west")) {
    return NULL;
  }
  for (int i = 0; i < keys->count; i++) {
    uc_read_name(context, &keys->items[i], NULL);
  }
  return uc_read_data(context, keys);
}

UcFillPolicy uc_read_fill_policy(UcContext *context, const UcJson *fill) {
  UcFillPolicy policy = {.enclosed_gaps = uc_read_bool(context, uc_field(fill, "enclosedGaps"), true)};
  policy.radius = uc_read_size(context, uc_field(fill, "radius"), 0, UC_MAX_FILL_RADIUS, 0);
  policy.border = uc_read_size(context, uc_field(fill, "border"), 0, UC_MAX_FILL_RADIUS, 1);
  return policy;
}

static void add_tile(UcFillSettings *fill, UcFillTile tile, UcWeight weight, bool spawns) {
  fill->palette[fill->count] = tile;
  fill->weights[fill->count] = weight;
  fill->spawns[fill->count++] = spawns;
}

/** Adds the pool's tiles of the wanted style, or all of them if it has none such, or a plain tile if it is absent. */
static void read_pool(UcContext *context, const UcJson *pool, UcFillKind kind, UcEdgeStyle wanted,
                      UcFillSettings *fill) {
  UcTable table = uc_read_table(context, pool, kind == UC_EDGE ? &edge_form : &filler_form);
  UcEdgeStyle *styles = UC_NEW(&context->scratch, UcEdgeStyle, table.count);
  bool has_wanted = false;
  for (int i = 0; i < table.count; i++) {
    const UcJson *style = uc_field(uc_listed(pool, i), "style");
    styles[i] = (UcEdgeStyle)uc_read_choice(context, style, uc_edge_style_names, (int)wanted);
    has_wanted |= styles[i] == wanted && table.weights[i];
  }
  for (int i = 0; i < table.count; i++) {
    const UcJson *item = uc_listed(pool, i);
    const char *edge_keys = uc_read_edge_keys(context, uc_field(item, "edgeKeys"));
    bool spawns = uc_read_bool(context, uc_field(item, "spawns"), kind == UC_FILLER);
    UC_PUSH(&context->keep, fill->names, table.choices[i].name ? table.choices[i].name : "");
    if (table.choices[i].name && (styles[i] == wanted || !has_wanted)) {
      UcFillTile tile = {table.choices[i].name, kind, styles[i], edge_keys, table.choices[i].data};
      add_tile(fill, tile, table.weights[i], spawns);
    }
  }
  if (!table.count) {
    UcFillTile plain = {
        .name = kind == UC_EDGE ? uc_edge_style_names[wanted] : "ground", .kind = kind, .style = wanted};
    UC_PUSH(&context->keep, fill->names, plain.name);
    add_tile(fill, plain, UC_UNIT_WEIGHT, kind == UC_FILLER);
  }
}

static UcInts read_levels(UcContext *context, const UcJson *value) {
  bool listed[2 * UC_MAX_LEVEL + 1] = {0};
  for (int i = 0, count = uc_read_array(context, value); i < count; i++) {
    listed[UC_MAX_LEVEL + uc_read_int(context, &value->items[i], -UC_MAX_LEVEL, UC_MAX_LEVEL, 0)] = true;
  }
  UcInts levels = {0};
  for (int z = -UC_MAX_LEVEL; z <= UC_MAX_LEVEL; z++) {
    if (listed[UC_MAX_LEVEL + z]) {
      UC_PUSH(&context->keep, levels, z);
    }
  }
  return levels;
}

const UcFillSettings *uc_read_fill(UcContext *context, const UcJson *fill) {
  if (!uc_read_object(context, fill, "enclosedGaps radius border levels edgeStyle filler edge")) {
    return NULL;
  }
  UcFillSettings *settings = UC_NEW(&context->keep, UcFillSettings, 1);
  settings->source = fill;
  settings->policy = uc_read_fill_policy(context, fill);
  settings->has_levels = uc_field(fill, "levels") != NULL;
  settings->levels = read_levels(context, uc_field(fill, "levels"));

  const UcJson *filler = uc_field(fill, "filler"), *edge = uc_field(fill, "edge");
  int most = uc_max(1, filler ? filler->count : 0) + uc_max(1, edge ? edge->count : 0);
  if (most > UC_MAX_FILL_TILES) {
    uc_fail(context, UC_LIMIT, fill, "The filler and edge pools have %d tiles, past the limit of %d.", most,
            UC_MAX_FILL_TILES);
  }
  settings->palette = UC_NEW(&context->keep, UcFillTile, most);
  settings->weights = UC_NEW(&context->keep, UcWeight, most);
  settings->spawns = UC_NEW(&context->keep, bool, most);
  UcEdgeStyle style = (UcEdgeStyle)uc_read_choice(context, uc_field(fill, "edgeStyle"), uc_edge_style_names, 0);
  read_pool(context, filler, UC_FILLER, style, settings);
  read_pool(context, edge, UC_EDGE, style, settings);
  return settings;
}
