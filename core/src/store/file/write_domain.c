#include "store/file/write_domain.h"

static void put_fill_tile(UcText *out, const UcFillTile *tile) {
  uc_put_open(out, NULL, '{');
  uc_put_string(out, "kind", uc_fill_kind_names[tile->kind]);
  uc_put_string(out, "tile", tile->name);
  uc_put_optional(out, "style", tile->kind == UC_EDGE ? uc_edge_style_names[tile->style] : NULL);
  uc_put_raw(out, "edgeKeys", tile->edge_keys);
  uc_put_raw(out, "data", tile->data);
  uc_put_close(out, '}');
}

/** There may be millions, so they are written in place. */
static void put_fill_cells(UcText *out, const UcFillLayer *layer) {
  size_t count = (size_t)uc_box_volume(layer->box);
  uc_put_open(out, "cells", '[');
  char *end = uc_text_reserve(out, count * (layer->palette.count < 10 ? 2 : 4));
  for (size_t i = 0; i < count; i++) {
    int value = layer->cells[i];
    if (value >= 100) {
      *end++ = (char)('0' + value / 100);
    }
    if (value >= 10) {
      *end++ = (char)('0' + value / 10 % 10);
      value %= 10;
    }
    *end++ = (char)('0' + value);
    *end++ = ',';
  }
  out->size = (size_t)(end - out->data) - 1;
  uc_put_close(out, ']');
}

static void put_layer(UcText *out, const UcFillLayer *layer) {
  uc_put_open(out, NULL, '{');
  uc_put_cell(out, "origin", uc_box_origin(layer->box));
  uc_put_ints(out, "size", (int[]){layer->box.w, layer->box.h}, 2);
  uc_put_int(out, "radius", layer->policy.radius);
  uc_put_int(out, "border", layer->policy.border);
  uc_put_bool(out, "enclosedGaps", layer->policy.enclosed_gaps);
  uc_put_open(out, "palette", '[');
  for (int i = 0; i < layer->palette.count; i++) {
    put_fill_tile(out, &layer->palette.items[i]);
  }
  uc_put_close(out, ']');
  put_fill_cells(out, layer);
  uc_put_open(out, "fences", '[');
  for (int i = 0; i < layer->fences.count; i++) {
    const UcFence *fence = &layer->fences.items[i];
    uc_put_open(out, NULL, '{');
    uc_put_cell(out, "at", fence->at);
    uc_put_string(out, "side", uc_side_names[fence->side]);
    uc_put_int(out, "width", fence->width);
    uc_put_close(out, '}');
  }
  uc_put_close(out, ']');
  uc_put_close(out, '}');
}

static void put_entity(UcText *out, const UcEntity *entity) {
  uc_put_open(out, NULL, '{');
  uc_put_string(out, "name", entity->name);
  uc_put_string(out, "kind", uc_entity_kind_names[entity->kind]);
  uc_put_cell(out, "at", entity->at);
  if (entity->room >= 0) {
    uc_put_int(out, "room", entity->room);
  } else {
    uc_put_raw(out, "room", "null");
  }
  uc_put_bool(out, "blocks", entity->blocks);
  uc_put_optional(out, "marker", entity->marker);
  uc_put_optional(out, "loot", entity->loot);
  uc_put_optional(out, "encounter", entity->encounter);
  uc_put_raw(out, "data", entity->data);
  uc_put_close(out, '}');
}

static void put_replacement(UcText *out, const UcReplacement *rule) {
  uc_put_open(out, NULL, '{');
  uc_put_open(out, "from", '[');
  for (int i = 0; i < rule->from.count; i++) {
    uc_put_string(out, NULL, rule->from.items[i]);
  }
  uc_put_close(out, ']');
  uc_put_string(out, "to", rule->to);
  if (rule->blocks || rule->is_listed) {
    const UcCells *cells = rule->blocks ? &rule->cells : &rule->picked;
    uc_put_open(out, rule->blocks ? "cells" : "picked", '[');
    for (int i = 0; i < cells->count; i++) {
      uc_put_cell(out, NULL, cells->items[i]);
    }
    uc_put_close(out, ']');
  } else {
    uc_put_number(out, "chance", (double)rule->chance / UC_CERTAIN);
    uc_put_int(out, "noise", rule->noise);
    uc_put_int(out, "seed", rule->seed);
    if (rule->filtered) {
      uc_put_ints(out, "rooms", rule->rooms.items, rule->rooms.count);
    }
  }
  uc_put_close(out, '}');
}

static void put_tiles(UcText *out, const UcDomain *domain) {
  uc_put_open(out, "tiles", '{');
  uc_put_int(out, "scale", domain->tile_scale ? domain->tile_scale : UC_DEFAULT_TILE_SCALE);
  uc_put_open(out, "replacements", '[');
  for (int i = 0; i < domain->replacements.count; i++) {
    put_replacement(out, &domain->replacements.items[i]);
  }
  uc_put_close(out, ']');
  uc_put_close(out, '}');
}

static void put_area(UcText *out, const UcDomain *domain) {
  uc_put_optional(out, "tag", domain->tag);
  uc_put_optional(out, "encounter", domain->encounter);
  uc_put_optional(out, "loot", domain->loot);
  if (domain->modifiers.count) {
    uc_put_open(out, "modifiers", '[');
    for (int i = 0; i < domain->modifiers.count; i++) {
      uc_put_open(out, NULL, '{');
      uc_put_string(out, "name", domain->modifiers.items[i].name);
      uc_put_raw(out, "data", domain->modifiers.items[i].json);
      uc_put_close(out, '}');
    }
    uc_put_close(out, ']');
  }
  if (domain->configs.count) {
    uc_put_open(out, "configs", '{');
    for (int i = 0; i < domain->configs.count; i++) {
      uc_put_name(out, domain->configs.items[i].name);
      uc_put_raw(out, NULL, domain->configs.items[i].json);
    }
    uc_put_close(out, '}');
  }
}

static void put_domain(UcText *out, const UcDomain *domain, bool outline) {
  put_area(out, domain);
  uc_put_open(out, "fill", '[');
  for (int i = 0; i < domain->fill.count; i++) {
    put_layer(out, &domain->fill.items[i]);
  }
  uc_put_close(out, ']');
  if (domain->fields.count) {
    uc_put_open(out, "fields", '[');
    for (int i = 0; i < domain->fields.count; i++) {
      uc_put_ints(out, NULL, domain->fields.items[i].items, domain->fields.items[i].count);
    }
    uc_put_close(out, ']');
  }
  uc_put_open(out, "entities", '[');
  for (int i = 0; i < domain->entities.count; i++) {
    if (outline && !domain->entities.items[i].data) {
      uc_put_int(out, NULL, 0);
    } else {
      put_entity(out, &domain->entities.items[i]);
    }
  }
  uc_put_close(out, ']');
  if (domain->tile_scale || domain->replacements.count) {
    put_tiles(out, domain);
  }
}

void uc_put_domain(UcText *out, const UcDungeon *dungeon) {
  put_domain(out, uc_domain(dungeon), false);
}

void uc_put_domain_outline(UcText *out, const UcDungeon *dungeon) {
  put_domain(out, uc_domain(dungeon), true);
}
