#include "finish/domain/without.h"

#include "finish/domain/camouflage.h"
#include "finish/domain/fields.h"
#include "finish/domain/fill.h"
#include "finish/domain/owners.h"

/** How often each tile occurs, since a dungeon doesn't keep the weights. Index 0 is for no tile. */
static void count_uses(const UcFillLayer *layer, UcWeight *uses) {
  bool kind_occurs[2] = {false, false};
  for (int i = 0; i < layer->box.w * layer->box.h; i++) uses[layer->cells[i]]++;
  for (int i = 0; i < layer->palette.count; i++)
    kind_occurs[layer->palette.items[i].kind == UC_EDGE] |= uses[i + 1] > 0;
  for (int i = 0; i < layer->palette.count; i++) uses[i + 1] += !kind_occurs[layer->palette.items[i].kind == UC_EDGE];
}

/** Cells keep their tile if they keep their kind. The rest roll as their neighbours did, so that no patch stands out.
 */
static void refill(UcArena *arena, const UcDungeon *filtered, const UcFillLayer *old, uint32_t seed, UcDomain *domain) {
  UcFillLayer layer = {old->policy, .box = uc_box_shared(old->box, uc_fill_bounds(filtered, old->box.z, old->policy))};
  if (!layer.box.w) {
    return;
  }
  layer.palette = old->palette;
  UcWeight uses[UC_MAX_FILL_TILES + 1] = {0};
  count_uses(old, uses);
  uc_fill_cells(arena, filtered, &layer, uses + 1, seed);
  for (int i = 0; i < layer.box.w * layer.box.h; i++) {
    uint8_t was = old->cells[uc_cell_index(old->box, uc_index_cell(layer.box, i))];
    if (was && layer.cells[i] && old->palette.items[was - 1].kind == old->palette.items[layer.cells[i] - 1].kind) {
      layer.cells[i] = was;
    }
  }
  UC_PUSH(arena, domain->fill, layer);
}

typedef struct Survivors {
  const UcDungeon *original;
  UcDungeon filtered;
  UcOccupancy content;
} Survivors;

/** Whether a cell is still the room, corridor or filler that it was. */
static bool survives(const Survivors *survivors, UcCell cell) {
  if (!uc_fill_at(survivors->original, cell)) {
    return uc_occupancy_hit(&survivors->content, uc_box_at(cell, (UcCell){1, 1, 1})) >= 0;
  }
  const UcFillTile *tile = uc_fill_at(&survivors->filtered, cell);
  return tile && tile->kind == UC_FILLER;
}

static UcReplacement narrowed(UcArena *arena, const Survivors *survivors, const UcReplacement *old,
                              const int *room_map) {
  UcReplacement rule = *old;
  rule.rooms = (UcInts){0};
  rule.cells = (UcCells){0};
  for (int i = 0; i < old->rooms.count; i++) {
    if (room_map[old->rooms.items[i]] >= 0) {
      UC_PUSH(arena, rule.rooms, room_map[old->rooms.items[i]]);
    }
  }
  for (int i = 0; i < old->cells.count; i++) {
    if (survives(survivors, old->cells.items[i])) {
      UC_PUSH(arena, rule.cells, old->cells.items[i]);
    }
  }
  return rule;
}

const UcDomain *uc_domain_without(UcArena *arena, const UcDungeon *original, const UcDungeon *filtered,
                                  const int *room_map) {
  const UcDomain *old = uc_domain(original);
  if (uc_owner_count(original) == uc_owner_count(filtered) ||
      !(old->fill.count || old->entities.count || old->replacements.count)) {
    return old;
  }
  UcDomain *domain = UC_NEW(arena, UcDomain, 1);
  *domain =
      (UcDomain){old->tag, old->encounter, old->loot, old->modifiers, old->configs, .tile_scale = old->tile_scale};
  uint64_t seed = uc_digest_string(0, original->options.seed);
  for (int i = 0; i < old->fill.count; i++) {
    refill(arena, filtered, &old->fill.items[i], uc_fill_seed(seed), domain);
  }
  uc_fence_fields(arena, filtered, domain);

  Survivors survivors = {original, *filtered, uc_owners_occupancy(arena, filtered)};
  survivors.filtered.domain = domain;
  for (int i = 0; i < old->entities.count; i++) {
    UcEntity entity = old->entities.items[i];
    if (entity.room < 0 ? survives(&survivors, entity.at) : room_map[entity.room] >= 0) {
      entity.room = entity.room < 0 ? -1 : room_map[entity.room];
      UC_PUSH(arena, domain->entities, entity);
    }
  }
  for (int i = 0; i < old->replacements.count; i++) {
    UcReplacement rule = narrowed(arena, &survivors, &old->replacements.items[i], room_map);
    UC_PUSH(arena, domain->replacements, rule);
  }
  UcRandom random = uc_stream(seed, "camouflage", 0);
  for (int i = 0; i < domain->fill.count; i++) {
    const UcFillLayer *layer = &domain->fill.items[i];
    uc_camouflage(arena, old, uc_fill_layer(original, layer->box.z), domain, layer, &random);
  }
  return domain;
}
