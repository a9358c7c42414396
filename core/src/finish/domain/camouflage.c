// A pass chooses a filler cell by its tile and by the walls beside it, which together are the cell's *habitat*. A cell
// whose habitat has changed loses its entity, and copies what stands on a random cell that had the new habitat.
#include "finish/domain/camouflage.h"

#include "base/allowance.h"
#include "finish/domain/ground.h"
#include "finish/domain/owners.h"

enum { NO_HABITAT = 0, HABITATS = (UC_MAX_FILL_TILES + 1) << UC_WALL_SIDES };

typedef struct Habitat {
  int cell_count;
  UcInts entities;
} Habitat;

/** A layer, with each cell's habitat. One that is not filler, or that a rule blocks, has none. */
typedef struct Habitats {
  const UcFillLayer *layer;
  uint16_t *cells;
} Habitats;

/** 1 + the palette's index, or 0 for a cell that is not filler. */
static int filler_in(const UcFillLayer *layer, UcCell cell) {
  int tile = uc_box_contains(layer->box, cell) ? layer->cells[uc_cell_index(layer->box, cell)] : 0;
  return tile && layer->palette.items[tile - 1].kind == UC_FILLER ? tile : 0;
}

static Habitats find_habitats(UcArena *arena, const UcDomain *domain, const UcFillLayer *layer) {
  int count = layer->box.w * layer->box.h;
  uint16_t *cells = UC_NEW(arena, uint16_t, count);
  uc_charge(arena->context, 100 * (int64_t)count);
  for (int i = 0; i < count; i++) {
    UcCell cell = uc_index_cell(layer->box, i);
    int habitat = filler_in(layer, cell);
    for (UcSide side = UC_NORTH; habitat && side < UC_UP; side++) {
      habitat = habitat << 1 | !filler_in(layer, uc_cell_step(cell, side, 1));
    }
    cells[i] = (uint16_t)habitat;
  }
  for (int i = 0; i < domain->replacements.count; i++) {
    const UcCells *blocked = &domain->replacements.items[i].cells;
    for (int j = 0; j < blocked->count; j++) {
      if (filler_in(layer, blocked->items[j])) cells[uc_cell_index(layer->box, blocked->items[j])] = NO_HABITAT;
    }
  }
  return (Habitats){layer, cells};
}

static int habitat_at(Habitats habitats, UcCell cell) {
  UcBox box = habitats.layer->box;
  return uc_box_contains(box, cell) ? habitats.cells[uc_cell_index(box, cell)] : NO_HABITAT;
}

static int blocked_neighbours(UcBox box, const bool *blocked, UcCell cell) {
  int count = 0;
  for (UcSide side = UC_NORTH; side < UC_UP; side++) {
    UcCell next = uc_cell_step(cell, side, 1);
    count += uc_box_contains(box, next) && blocked[uc_cell_index(box, next)];
  }
  return count;
}

/**
 * A rule that blocks keeps only its cells, so its ponds would stop short at the old walls. Each new cell is therefore
 * blocked as often as the old ones are that have as many blocked neighbours. A few sweeps let the patches grow in.
 */
static void extend_blocking_rule(UcArena *arena, UcDomain *domain, int index, const UcFillLayer *old, Habitats now,
                                 UcRandom *random) {
  enum { SWEEPS = 8 };
  UcArena *spare = uc_spare_arena(arena);
  UcArenaMark mark = uc_arena_mark(spare);
  UcReplacement *rule = &domain->replacements.items[index];
  const UcFillLayer *layer = now.layer;
  bool *blocked = UC_NEW(spare, bool, layer->box.w * layer->box.h);
  for (int i = 0; i < rule->cells.count; i++) {
    if (filler_in(layer, rule->cells.items[i])) blocked[uc_cell_index(layer->box, rule->cells.items[i])] = true;
  }
  int seen[UC_WALL_SIDES + 1] = {0}, seen_blocked[UC_WALL_SIDES + 1] = {0};
  UcCells fresh = {0};
  for (int i = 0; i < layer->box.w * layer->box.h; i++) {
    if (!now.cells[i] && !blocked[i]) continue;
    UcCell cell = uc_index_cell(layer->box, i);
    const char *ground = uc_ground_at(domain, index, layer->palette.items[layer->cells[i] - 1].name, -1, cell);
    uc_charge(arena->context, 100 * (int64_t)(index + 1) + uc_search_work(&rule->from, ground));
    if (!uc_is_among(&rule->from, ground)) continue;
    if (filler_in(old, cell)) {
      int neighbours = blocked_neighbours(layer->box, blocked, cell);
      seen[neighbours]++;
      seen_blocked[neighbours] += blocked[i];
    } else {
      UC_PUSH(spare, fresh, cell);
    }
  }
  for (int i = 0; i < SWEEPS * fresh.count; i++) {
    UcCell cell = fresh.items[i % fresh.count];
    int neighbours = blocked_neighbours(layer->box, blocked, cell);
    blocked[uc_cell_index(layer->box, cell)] = uc_random_below(random, seen[neighbours]) < seen_blocked[neighbours];
  }
  for (int i = 0; i < fresh.count && rule->cells.count < UC_MAX_ENTITIES; i++) {
    int at = uc_cell_index(layer->box, fresh.items[i]);
    if (!blocked[at]) continue;
    UC_PUSH(arena, rule->cells, fresh.items[i]);
    now.cells[at] = NO_HABITAT;
  }
  uc_arena_rewind(spare, mark);
}

static const Habitat *take_census(UcArena *arena, const UcDomain *domain, Habitats habitats) {
  Habitat *census = UC_NEW(arena, Habitat, HABITATS);
  for (int i = 0; i < habitats.layer->box.w * habitats.layer->box.h; i++) census[habitats.cells[i]].cell_count++;
  for (int i = 0; i < domain->entities.count; i++) {
    Habitat *habitat = &census[habitat_at(habitats, domain->entities.items[i].at)];
    if (habitat != &census[NO_HABITAT]) UC_PUSH(arena, habitat->entities, i);
  }
  return census;
}

static void clear_changed_cells(UcDomain *domain, Habitats before, Habitats now) {
  int kept = 0;
  for (int i = 0; i < domain->entities.count; i++) {
    UcEntity entity = domain->entities.items[i];
    if (habitat_at(before, entity.at) == habitat_at(now, entity.at)) domain->entities.items[kept++] = entity;
  }
  domain->entities.count = kept;
}

void uc_camouflage(UcArena *arena, const UcDomain *old, const UcFillLayer *old_layer, UcDomain *domain,
                   const UcFillLayer *layer, UcRandom *random) {
  UcArena *spare = uc_spare_arena(arena);
  UcArenaMark mark = uc_arena_mark(spare);
  Habitats before = find_habitats(spare, old, old_layer), now = find_habitats(spare, domain, layer);
  for (int i = 0; i < domain->replacements.count; i++) {
    if (domain->replacements.items[i].cells.count) extend_blocking_rule(arena, domain, i, old_layer, now, random);
  }
  clear_changed_cells(domain, before, now);
  const Habitat *census = take_census(spare, old, before);
  for (int i = 0; i < layer->box.w * layer->box.h && domain->entities.count < UC_MAX_ENTITIES; i++) {
    UcCell cell = uc_index_cell(layer->box, i);
    const Habitat *habitat = &census[now.cells[i]];
    if (!habitat->entities.count || now.cells[i] == habitat_at(before, cell)) continue;
    int model = uc_random_below(random, habitat->cell_count);
    if (model < habitat->entities.count) {
      UcEntity entity = old->entities.items[habitat->entities.items[model]];
      entity.at = cell;
      entity.room = -1;
      UC_PUSH(arena, domain->entities, entity);
    }
  }
  uc_arena_rewind(spare, mark);
}
