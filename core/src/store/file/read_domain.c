#include "store/file/read_domain.h"

#include "base/limits.h"
#include "config/domain.h"
#include "finish/domain/fields.h"
#include "finish/domain/stairs.h"
#include "store/file/read_values.h"

static const char *copy_name(UcContext *context, const UcJson *value) {
  return uc_arena_string(&context->keep, uc_read_name(context, value, NULL));
}

static const char *optional_name(UcContext *context, const UcJson *object, const char *key) {
  return copy_name(context, uc_unless_null(uc_field(object, key)));
}

static void load_area(UcContext *context, const UcJson *root, UcDomain *domain) {
  domain->tag = optional_name(context, root, "tag");
  domain->encounter = optional_name(context, root, "encounter");
  domain->loot = optional_name(context, root, "loot");
  const UcJson *modifiers = uc_field(root, "modifiers"), *configs = uc_field(root, "configs");
  for (int i = 0, count = uc_load_count(context, modifiers, UC_MAX_TABLE_ENTRIES); i < count; i++) {
    const UcJson *item = &modifiers->items[i];
    uc_read_object(context, item, NULL);
    UcNamedJson modifier = {.name = copy_name(context, uc_required(context, item, "name"))};
    modifier.json = uc_read_data(context, uc_field(item, "data"));
    UC_PUSH(&context->keep, domain->modifiers, modifier);
  }
  for (int i = 0, count = uc_read_object(context, configs, NULL) ? configs->count : 0; i < count; i++) {
    uc_read_object(context, &configs->items[i], NULL);
    UcNamedJson config = {.name = uc_arena_string(&context->keep, configs->items[i].key)};
    config.json = uc_read_data(context, &configs->items[i]);
    UC_PUSH(&context->keep, domain->configs, config);
  }
}

static UcFillTile load_fill_tile(UcContext *context, const UcJson *value) {
  uc_read_object(context, value, NULL);
  UcFillTile tile = {.name = copy_name(context, uc_required(context, value, "tile"))};
  tile.kind = (UcFillKind)uc_read_choice(context, uc_required(context, value, "kind"), uc_fill_kind_names, UC_FILLER);
  tile.style = (UcEdgeStyle)uc_read_choice(context, uc_field(value, "style"), uc_edge_style_names, UC_TREELINE);
  tile.edge_keys = uc_read_edge_keys(context, uc_field(value, "edgeKeys"));
  tile.data = uc_read_data(context, uc_field(value, "data"));
  return tile;
}

static UcFillLayer load_layer(UcContext *context, const UcJson *value, int *cells_left) {
  uc_read_object(context, value, NULL);
  int size[2] = {1, 1};
  uc_read_ints(context, uc_required(context, value, "size"), 2, 2, 1, UC_MAX_FILL_CELLS, size);
  UcCell origin = uc_load_cell(context, uc_required(context, value, "origin"));
  UcFillLayer layer = {.box = uc_box_at(origin, (UcCell){size[0], size[1], 1})};
  layer.policy = uc_read_fill_policy(context, value);
  const UcJson *palette = uc_required(context, value, "palette"), *cells = uc_required(context, value, "cells");
  for (int i = 0, count = uc_load_count(context, palette, UC_MAX_FILL_TILES); i < count; i++) {
    UcFillTile tile = load_fill_tile(context, &palette->items[i]);
    UC_PUSH(&context->keep, layer.palette, tile);
  }
  int count = uc_load_count(context, cells, *cells_left);
  *cells_left -= count;
  if (uc_is(cells, UC_JSON_ARRAY) && count != uc_box_volume(layer.box)) {
    uc_fault(context, cells, "There are %d cells, which is not %d by %d.", count, size[0], size[1]);
  }
  layer.cells = UC_NEW_RAW(&context->keep, uint8_t, count);
  for (int i = 0; i < count; i++) {
    layer.cells[i] = (uint8_t)uc_read_int(context, &cells->items[i], 0, layer.palette.count, 0);
  }
  return layer;
}

static void load_fill(UcContext *context, const UcJson *fill, UcDomain *domain) {
  int cells_left = UC_MAX_FILL_CELLS;
  for (int i = 0, count = uc_load_count(context, fill, 2 * UC_MAX_LEVEL + 1); i < count; i++) {
    UcFillLayer layer = load_layer(context, &fill->items[i], &cells_left);
    if (i && layer.box.z <= domain->fill.items[i - 1].box.z) {
      uc_fault(context, &fill->items[i], "The fill's levels must rise, but %d comes after %d.", layer.box.z,
               domain->fill.items[i - 1].box.z);
    }
    UC_PUSH(&context->keep, domain->fill, layer);
  }
}

static UcEntity load_entity(UcContext *context, const UcJson *value, int room_count) {
  uc_read_object(context, value, NULL);
  UcEntity entity = {.name = copy_name(context, uc_required(context, value, "name"))};
  entity.kind = (UcEntityKind)uc_read_choice(context, uc_field(value, "kind"), uc_entity_kind_names, UC_PROP);
  entity.at = uc_load_cell(context, uc_required(context, value, "at"));
  entity.room = uc_read_int(context, uc_unless_null(uc_field(value, "room")), 0, room_count - 1, -1);
  entity.blocks = uc_read_bool(context, uc_field(value, "blocks"), false);
  entity.marker = optional_name(context, value, "marker");
  entity.loot = optional_name(context, value, "loot");
  entity.encounter = optional_name(context, value, "encounter");
  entity.data = uc_read_data(context, uc_field(value, "data"));
  return entity;
}

static void load_rule(UcContext *context, const UcJson *value, int room_count, UcReplacement *rule) {
  rule->chance = uc_read_chance(context, uc_required(context, value, "chance"), 0);
  rule->noise = uc_read_size(context, uc_field(value, "noise"), 0, UC_MAX_NOISE_SIZE, 0);
  rule->seed = uc_load_seed(context, uc_required(context, value, "seed"));
  const UcJson *rooms = uc_field(value, "rooms");
  rule->filtered = rooms != NULL;
  for (int i = 0, count = uc_load_count(context, rooms, room_count); rooms && i < count; i++) {
    int least = i ? rule->rooms.items[i - 1] + 1 : 0;
    int room = uc_read_int(context, &rooms->items[i], least, room_count - 1, least);
    UC_PUSH(&context->keep, rule->rooms, room);
  }
}

static void load_picked(UcContext *context, const UcJson *list, UcReplacement *rule) {
  rule->is_listed = true;
  for (int i = 0, count = uc_load_count(context, list, UC_MAX_FILL_CELLS); i < count; i++) {
    UcCell cell = uc_load_cell(context, &list->items[i]);
    if (i && uc_compare_cells(&rule->picked.items[i - 1], &cell) >= 0) {
      uc_fault(context, &list->items[i], "\"picked\" must be in order of level, row and column.");
    }
    UC_PUSH(&context->keep, rule->picked, cell);
  }
}

static UcReplacement load_replacement(UcContext *context, const UcJson *value, int room_count) {
  uc_read_object(context, value, NULL);
  UcReplacement rule = {0};
  const UcJson *from = uc_required(context, value, "from");
  for (int i = 0, count = uc_load_count(context, from, UC_MAX_TABLE_ENTRIES + UC_MAX_FILL_TILES); i < count; i++) {
    const char *name = copy_name(context, &from->items[i]);
    UC_PUSH(&context->keep, rule.from, name);
  }
  rule.to = copy_name(context, uc_required(context, value, "to"));
  const UcJson *cells = uc_field(value, "cells"), *picked = uc_field(value, "picked");
  if (picked) {
    load_picked(context, picked, &rule);
    return rule;
  }
  if (!cells) {
    load_rule(context, value, room_count, &rule);
    return rule;
  }
  rule.blocks = true;
  for (int i = 0, count = uc_load_count(context, cells, UC_MAX_ENTITIES); i < count; i++) {
    UcCell cell = uc_load_cell(context, &cells->items[i]);
    UC_PUSH(&context->keep, rule.cells, cell);
  }
  return rule;
}

static void load_tiles(UcContext *context, const UcJson *tiles, int room_count, UcDomain *domain) {
  if (!uc_read_object(context, tiles, NULL)) {
    return;
  }
  domain->tile_scale =
      uc_read_size(context, uc_field(tiles, "scale"), UC_MIN_TILE_SCALE, UC_MAX_TILE_SCALE, UC_DEFAULT_TILE_SCALE);
  const UcJson *replacements = uc_field(tiles, "replacements");
  for (int i = 0, count = uc_load_count(context, replacements, UC_MAX_PASSES); i < count; i++) {
    UcReplacement rule = load_replacement(context, &replacements->items[i], room_count);
    UC_PUSH(&context->keep, domain->replacements, rule);
  }
}

void uc_load_domain(UcContext *context, const UcJson *root, UcDungeon *dungeon) {
  uc_limit_tall_spans(context, dungeon);
  UcDomain *domain = UC_NEW(&context->keep, UcDomain, 1);
  load_area(context, root, domain);
  load_fill(context, uc_field(root, "fill"), domain);
  const UcJson *entities = uc_field(root, "entities");
  int count = uc_load_count(context, entities, UC_MAX_ENTITIES);
  UC_RESERVE(&context->keep, domain->entities, count);
  for (int i = 0; i < count; i++) {
    UcEntity entity = load_entity(context, &entities->items[i], dungeon->rooms.count);
    UC_PUSH(&context->keep, domain->entities, entity);
  }
  load_tiles(context, uc_field(root, "tiles"), dungeon->rooms.count, domain);
  uc_fail_on_faults(context, UC_INVALID);
  dungeon->domain = domain;
  uc_fence_fields(&context->keep, dungeon, domain);
}
