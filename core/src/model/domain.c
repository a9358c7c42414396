#include "model/domain.h"

#include "base/text.h"
#include <string.h>

const char *const uc_fill_kind_names[] = {"filler", "edge", NULL};
const char *const uc_edge_style_names[] = {"treeline", "cliff", "water", NULL};
const char *const uc_entity_kind_names[] = {"prop", "container", "spawner", NULL};

const UcDomain *uc_domain(const UcDungeon *dungeon) {
  static const UcDomain empty = {0};
  return dungeon->domain ? dungeon->domain : &empty;
}

const UcFillLayer *uc_fill_layer(const UcDungeon *dungeon, int level) {
  const UcDomain *domain = uc_domain(dungeon);
  for (int low = 0, high = domain->fill.count; low < high;) {
    int middle = (low + high) / 2;
    const UcFillLayer *layer = &domain->fill.items[middle];
    if (layer->box.z == level) {
      return layer;
    }
    if (layer->box.z < level) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return NULL;
}

const UcFillTile *uc_fill_at(const UcDungeon *dungeon, UcCell cell) {
  const UcFillLayer *layer = uc_fill_layer(dungeon, cell.z);
  int value = layer && uc_box_contains(layer->box, cell) ? layer->cells[uc_cell_index(layer->box, cell)] : 0;
  return value ? &layer->palette.items[value - 1] : NULL;
}

int uc_crossings_at(const UcFillLayer *layer, int x, int y) {
  if (!layer) return 0;
  x -= layer->box.x;
  y -= layer->box.y;
  return x >= 0 && x < layer->box.w && y >= 0 && y < layer->box.h ? layer->crossings[y * layer->box.w + x] : 0;
}

UcCrossing uc_crossing(const UcDungeon *dungeon, UcCell cell, UcSide side) {
  const UcFillLayer *layer = side < UC_UP ? uc_fill_layer(dungeon, cell.z) : NULL;
  int both = uc_crossings_at(layer, cell.x - (side == UC_WEST), cell.y - (side == UC_NORTH));
  return (UcCrossing)(side == UC_EAST || side == UC_WEST ? both % 4 : both / 4);
}

bool uc_is_road(const UcDungeon *dungeon, const UcLink *link) {
  return link->kind == UC_OPEN && (dungeon->rooms.items[link->a].open || dungeon->rooms.items[link->b].open);
}

UcBox uc_domain_bounds(const UcDungeon *dungeon) {
  const UcDomain *domain = uc_domain(dungeon);
  UcBox bounds = uc_dungeon_bounds(dungeon);
  for (int i = 0; i < domain->fill.count; i++) {
    bounds = uc_box_union(bounds, domain->fill.items[i].box);
  }
  return bounds;
}

const char *uc_landmark_config(const UcDungeon *dungeon, const UcLandmark *landmark) {
  const UcNamedJsons *configs = &uc_domain(dungeon)->configs;
  for (int i = 0; i < configs->count; i++) {
    if (uc_same_string(configs->items[i].name, landmark->config)) {
      return configs->items[i].json;
    }
  }
  return NULL;
}

UcMarkers uc_bare_markers(UcArena *arena, const UcDungeon *dungeon) {
  const UcDomain *domain = uc_domain(dungeon);
  UcNames used = {.arena = arena};
  uc_names_add(&used, "key"); // it only says where a key would lie
  for (int i = 0; i < domain->entities.count; i++) {
    if (domain->entities.items[i].marker) uc_names_add(&used, domain->entities.items[i].marker);
  }
  UcMarkers bare = {0};
  for (int i = 0; i < dungeon->markers.count; i++) {
    UcMarker marker = dungeon->markers.items[i];
    // Likewise where the room's switch stands.
    if (uc_same_string(marker.name, "switch") && dungeon->rooms.items[marker.room].switch_name) continue;
    if (uc_names_find(&used, marker.name) < 0) UC_PUSH(arena, bare, marker);
  }
  return bare;
}

int uc_compare_entities(const void *first, const void *second) {
  const UcEntity *a = first, *b = second;
  int order = uc_compare_cells(&a->at, &b->at);
  return order ? order : strcmp(a->name, b->name);
}

bool uc_is_among(const UcStrings *names, const char *name) {
  for (int i = 0; i < names->count; i++) {
    if (uc_same_string(names->items[i], name)) return true;
  }
  return false;
}

int64_t uc_search_work(const UcStrings *names, const char *name) {
  return name ? names->count * (6 + (int64_t)strlen(name)) : names->count;
}

void uc_check_entity_count(UcContext *context, int count, const UcJson *at) {
  if (count >= UC_MAX_ENTITIES) {
    uc_fail(context, UC_LIMIT, at, "There are more entities than the limit of %d.", UC_MAX_ENTITIES);
  }
}
