#include "domain/fill.h"

#include "domain/ground.h"
#include "domain/owners.h"

/** A level being filled, with a rim of one cell that stays empty, so that no step needs a bounds check. */
typedef struct Plot {
  UcBox box;
  int count;
  uint16_t *distance; // from content, and later from the field
} Plot;

enum { FAR = 2 * UC_MAX_FILL_RADIUS + 2, OUTSIDE = FAR + 1 };

UcBox uc_fill_bounds(const UcDungeon *dungeon, int level, UcFillPolicy policy) {
  UcBox bounds = {0};
  for (int owner = 0; owner < uc_owner_count(dungeon); owner++) {
    const UcBoxes *boxes = uc_owner_boxes(dungeon, owner);
    for (int i = 0; i < boxes->count; i++) {
      UcBox box = boxes->items[i];
      if (box.z <= level && level < box.z + box.levels) {
        bounds = uc_box_union(bounds, (UcBox){box.x, box.y, level, box.w, box.h, 1});
      }
    }
  }
  return bounds.w ? uc_box_grown(bounds, policy.radius + policy.border) : bounds;
}

/** One sweep forward and one back give each cell its distance in king's moves from the nearest 0. */
static void measure_distances(const Plot *plot) {
  int w = plot->box.w;
  for (int way = 1; way >= -1; way -= 2) {
    for (int row = 1; row < plot->box.h - 1; row++) {
      int first = row * w + 1;
      uint16_t *cell = &plot->distance[way > 0 ? first : plot->count - 1 - first];
      for (int left = w - 2; left > 0; left--, cell += way) {
        const uint16_t *behind = cell - way * w;
        int nearest = uc_min(uc_min(behind[-1], behind[0]), uc_min(behind[1], cell[-way]));
        *cell = (uint16_t)uc_min(*cell, nearest + 1);
      }
    }
  }
}

/** Takes every cell that no walk joins to the rim into the field, where the distance is 0. */
static void fill_enclosed_gaps(UcArena *arena, const Plot *plot) {
  const int steps[] = {-plot->box.w, -1, 1, plot->box.w};
  int *queue = UC_NEW_RAW(arena, int, plot->count);
  int count = 1;
  queue[0] = 0;
  plot->distance[0] = OUTSIDE;
  for (int head = 0; head < count; head++) {
    for (int side = 0; side < UC_WALL_SIDES; side++) {
      // A step off one side lands on the rim of the other, which is outside too.
      int next = queue[head] + steps[side];
      if (next >= 0 && next < plot->count && plot->distance[next] == FAR) {
        plot->distance[next] = OUTSIDE;
        queue[count++] = next;
      }
    }
  }
  for (int i = 0; i < plot->count; i++) {
    plot->distance[i] = plot->distance[i] == OUTSIDE ? FAR : 0;
  }
}

/** The palette's weights with 0 for tiles of the other kind. */
typedef struct Pool {
  UcWeight weights[UC_MAX_FILL_TILES];
  int count, choices;
} Pool;

static Pool pool_of(const UcFillLayer *layer, const UcWeight *weights, UcFillKind kind) {
  Pool pool = {0};
  for (int i = 0; i < layer->palette.count; i++) {
    if (layer->palette.items[i].kind == kind && weights[i]) {
      pool.weights[i] = weights[i];
      pool.count = i + 1;
      pool.choices++;
    }
  }
  return pool;
}

/** Each cell rolls by its own place, so a wider field keeps the tiles of a narrower one. */
static uint8_t roll_tile(const Pool *pool, uint32_t seed, UcCell cell) {
  if (pool->choices < 2) {
    return (uint8_t)pool->count;
  }
  UcRandom random = uc_cell_stream(seed, cell);
  return (uint8_t)(1 + uc_random_weighted(&random, pool->weights, pool->count));
}

static void measure_from_field(UcArena *arena, const Plot *plot, const int *owners, UcFillPolicy policy) {
  for (int i = 0; i < plot->count; i++) {
    plot->distance[i] = owners[i] == UC_NO_OWNER ? FAR : 0;
  }
  measure_distances(plot);
  for (int i = 0; i < plot->count; i++) {
    plot->distance[i] = plot->distance[i] <= policy.radius ? 0 : FAR;
  }
  if (policy.enclosed_gaps) {
    fill_enclosed_gaps(arena, plot);
  }
  measure_distances(plot);
}

void uc_fill_cells(UcArena *arena, const UcDungeon *dungeon, UcFillLayer *layer, const UcWeight *weights,
                   uint32_t seed) {
  uint8_t *out = layer->cells = UC_NEW(arena, uint8_t, uc_box_volume(layer->box));
  UcArena *spare = uc_spare_arena(arena);
  UcArenaMark mark = uc_arena_mark(spare);
  Plot plot = {.box = uc_box_grown(layer->box, 1)};
  plot.count = plot.box.w * plot.box.h;
  plot.distance = UC_NEW_RAW(spare, uint16_t, plot.count);
  const int *owners = uc_owners_in(spare, dungeon, plot.box);
  measure_from_field(spare, &plot, owners, layer->policy);

  Pool filler = pool_of(layer, weights, UC_FILLER), edge = pool_of(layer, weights, UC_EDGE);
  for (UcCell cell = uc_box_origin(layer->box); cell.y < layer->box.y + layer->box.h; cell.y++) {
    cell.x = layer->box.x;
    for (int i = uc_cell_index(plot.box, cell); cell.x < layer->box.x + layer->box.w; cell.x++, i++, out++) {
      if (owners[i] == UC_NO_OWNER && plot.distance[i] <= layer->policy.border) {
        *out = roll_tile(plot.distance[i] ? &edge : &filler, seed, cell);
      }
    }
  }
  uc_arena_rewind(spare, mark);
}

void uc_lay_fill(UcJob *job, const UcDungeon *dungeon, UcDomain *domain) {
  const UcFillSettings *fill = job->recipe->domain->fill;
  const UcBoxes *start = &dungeon->rooms.items[dungeon->start].boxes;
  int start_level = uc_boxes_bounds(start->items, start->count).z;
  UcInts levels = fill->has_levels ? fill->levels : (UcInts){&start_level, 1, 1};
  int64_t cells = 0;
  for (int i = 0; i < levels.count; i++) {
    UcFillLayer layer = {fill->policy, .box = uc_fill_bounds(dungeon, levels.items[i], fill->policy)};
    layer.palette.items = fill->palette;
    layer.palette.count = fill->count;
    cells += uc_box_volume(layer.box);
    if (cells > UC_MAX_FILL_CELLS) {
      uc_fail(job->context, UC_LIMIT, fill->source,
              "Filling %d by %d cells on level %d goes past the limit of %d cells in all. Use a smaller radius or "
              "fewer levels, or set layout.bounds.",
              layer.box.w, layer.box.h, layer.box.z, UC_MAX_FILL_CELLS);
    }
    if (layer.box.w) {
      UC_PUSH(&job->context->keep, domain->fill, layer);
    }
  }
  UcRandom random = uc_stream(job->seed, "fill", 0);
  uint32_t seed = uc_random_next(&random);
  for (int i = 0; i < domain->fill.count; i++) {
    uc_fill_cells(&job->context->keep, dungeon, &domain->fill.items[i], fill->weights, seed);
  }
}
