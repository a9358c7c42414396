#include "finish/domain/fill.h"

#include "base/allowance.h"
#include "finish/domain/ground.h"
#include "finish/domain/owners.h"

/** A level being filled, with a rim of one cell that stays empty, so that no step needs a bounds check. */
typedef struct Plot {
  UcBox box;
  int count;
  uint16_t *distance; // from the nearest room or corridor
} Plot;

enum {
  FAR = 2 * UC_MAX_FILL_RADIUS + 2,
  LEADS_OUTSIDE = 1 << 15, // added to the distance of a cell from which a walk leads out
};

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
      const uint16_t *behind = cell - way * w;
      int last = FAR;
      for (int left = w - 2; left > 0; left--, cell += way, behind += way) {
        last = uc_min(uc_min(uc_min(uc_min(behind[-1], behind[0]), behind[1]) + 1, *cell), last + 1);
        *cell = (uint16_t)last;
      }
    }
  }
}

static bool is_unmarked_beyond(int distance, int radius) {
  return distance > radius && distance < LEADS_OUTSIDE;
}

/** Marks every cell beyond the radius that a walk joins to the rim, a whole stretch of a row at a time. */
static void mark_outside(UcArena *arena, const Plot *plot, int radius) {
  uint16_t *distance = plot->distance;
  UcInts stack = {0};
  UC_PUSH(arena, stack, 0);
  while (stack.count) {
    // A stretch that runs off one side goes on along the rim of the other, which is outside too.
    int cell = stack.items[--stack.count];
    while (cell > 0 && is_unmarked_beyond(distance[cell], radius) && is_unmarked_beyond(distance[cell - 1], radius))
      cell--;
    bool was_open[2] = {false, false};
    for (; cell < plot->count && is_unmarked_beyond(distance[cell], radius); cell++) {
      distance[cell] |= LEADS_OUTSIDE;
      for (int below = 0; below < 2; below++) {
        int next = below ? cell + plot->box.w : cell - plot->box.w;
        bool open = next >= 0 && next < plot->count && is_unmarked_beyond(distance[next], radius);
        if (open && !was_open[below]) UC_PUSH(arena, stack, next);
        was_open[below] = open;
      }
    }
  }
}

/** The tiles of one kind, each with the highest roll that gives it. */
typedef struct Pool {
  uint32_t highest[UC_MAX_FILL_TILES];
  uint8_t values[UC_MAX_FILL_TILES];
  int count;
} Pool;

static Pool pool_of(const UcFillLayer *layer, const UcWeight *weights, UcFillKind kind) {
  Pool pool = {0};
  uint64_t sums[UC_MAX_FILL_TILES], total = 0;
  for (int i = 0; i < layer->palette.count; i++) {
    if (layer->palette.items[i].kind == kind && weights[i]) {
      sums[pool.count] = total += (uint64_t)weights[i];
      pool.values[pool.count++] = (uint8_t)(i + 1);
    }
  }
  // In two steps of 16 bits, since a sum may take 38.
  for (int i = 0; i < pool.count; i++) {
    uint64_t high = (sums[i] << 16) / total, low = ((sums[i] << 16) % total << 16) / total;
    pool.highest[i] = (uint32_t)((high << 16) + (high || low ? low - 1 : 0));
  }
  return pool;
}

/** Each cell rolls by its own place, so a wider field keeps the tiles of a narrower one. */
static uint8_t roll_tile(const Pool *pool, uint32_t seed, int x, int y, int z) {
  uint32_t roll = pool->count < 2 ? 0 : uc_cell_roll(seed, x, y, z);
  int index = 0;
  for (int i = 0; i < pool->count - 1; i++) index += roll > pool->highest[i];
  return pool->values[index];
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
  for (int i = 0; i < plot.count; i++) plot.distance[i] = owners[i] == UC_NO_OWNER ? FAR : 0;
  measure_distances(&plot);
  UcFillPolicy policy = layer->policy;
  if (policy.enclosed_gaps) mark_outside(spare, &plot, policy.radius);

  // A gap lies behind the rest of the field, so it brings no cell nearer: the edge is measured from content too.
  int field_reach = policy.enclosed_gaps ? LEADS_OUTSIDE - 1 : policy.radius;
  Pool filler = pool_of(layer, weights, UC_FILLER), edge = pool_of(layer, weights, UC_EDGE);
  uc_charge(arena->context, (int64_t)plot.count * (50 + layer->palette.count));
  for (UcCell cell = uc_box_origin(layer->box); cell.y < layer->box.y + layer->box.h; cell.y++) {
    cell.x = layer->box.x;
    for (int i = uc_cell_index(plot.box, cell); cell.x < layer->box.x + layer->box.w; cell.x++, i++, out++) {
      int distance = plot.distance[i];
      if (distance && (distance <= field_reach || distance % LEADS_OUTSIDE <= policy.radius + policy.border)) {
        *out = roll_tile(distance <= field_reach ? &filler : &edge, seed, cell.x, cell.y, cell.z);
      }
    }
  }
  uc_arena_rewind(spare, mark);
}

uint32_t uc_fill_seed(uint64_t dungeon_seed) {
  UcRandom random = uc_stream(dungeon_seed, "fill", 0);
  return uc_random_next(&random);
}

void uc_lay_fill(UcJob *job, const UcDungeon *dungeon, UcDomain *domain) {
  const UcFillSettings *fill = job->recipe->domain->fill;
  const UcBoxes *start = &dungeon->rooms.items[dungeon->start].boxes;
  int start_level = uc_boxes_bounds(start->items, start->count).z;
  UcInts levels = fill->has_levels ? fill->levels : (UcInts){&start_level, 1, 1};
  int64_t cells = 0, boxes = 0;
  for (int owner = 0; owner < uc_owner_count(dungeon); owner++) boxes += 1 + uc_owner_boxes(dungeon, owner)->count;
  for (int i = 0; i < levels.count; i++) {
    UcFillLayer layer = {fill->policy, .box = uc_fill_bounds(dungeon, levels.items[i], fill->policy)};
    layer.palette.items = fill->palette;
    uc_charge(job->context, boxes * 5);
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
  for (int i = 0; i < domain->fill.count; i++) {
    uc_fill_cells(&job->context->keep, dungeon, &domain->fill.items[i], fill->weights, uc_fill_seed(job->seed));
  }
}
