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

static UcBox content_on(const UcDungeon *dungeon, int level) {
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
  return bounds;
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

/** Each cell rolls by its own place, so a wider field keeps the tiles of a narrower one. */
static uint8_t roll_tile(const UcFillSettings *fill, UcFillKind kind, uint32_t seed, UcCell cell) {
  int first = kind == UC_FILLER ? 0 : fill->filler_count;
  int count = kind == UC_FILLER ? fill->filler_count : fill->count - first;
  if (count == 1) {
    return (uint8_t)(1 + first);
  }
  UcRandom random = uc_cell_stream(seed, cell);
  return (uint8_t)(1 + first + uc_random_weighted(&random, fill->weights + first, count));
}

static void fill_layer(UcJob *job, const UcDungeon *dungeon, UcFillLayer *layer) {
  const UcFillSettings *fill = job->recipe->domain->fill;
  UcArena *scratch = &job->context->scratch;
  UcArenaMark mark = uc_arena_mark(scratch);
  Plot plot = {.box = uc_box_grown(layer->box, 1)};
  plot.count = plot.box.w * plot.box.h;
  plot.distance = UC_NEW_RAW(scratch, uint16_t, plot.count);
  const int *owners = uc_owners_in(scratch, dungeon, plot.box);
  for (int i = 0; i < plot.count; i++) {
    plot.distance[i] = owners[i] == UC_NO_OWNER ? FAR : 0;
  }
  measure_distances(&plot);
  for (int i = 0; i < plot.count; i++) {
    plot.distance[i] = plot.distance[i] <= fill->radius ? 0 : FAR;
  }
  if (fill->enclosed_gaps) {
    fill_enclosed_gaps(scratch, &plot);
  }
  measure_distances(&plot);

  UcRandom random = uc_stream(job->seed, "fill", 0);
  uint32_t seed = uc_random_next(&random);
  uint8_t *out = layer->cells = UC_NEW(&job->context->keep, uint8_t, uc_box_volume(layer->box));
  for (UcCell cell = uc_box_origin(layer->box); cell.y < layer->box.y + layer->box.h; cell.y++) {
    cell.x = layer->box.x;
    for (int i = uc_cell_index(plot.box, cell); cell.x < layer->box.x + layer->box.w; cell.x++, i++, out++) {
      if (owners[i] == UC_NO_OWNER && plot.distance[i] <= fill->border) {
        *out = roll_tile(fill, plot.distance[i] ? UC_EDGE : UC_FILLER, seed, cell);
      }
    }
  }
  uc_arena_rewind(scratch, mark);
}

void uc_lay_fill(UcJob *job, const UcDungeon *dungeon, UcDomain *domain) {
  const UcFillSettings *fill = job->recipe->domain->fill;
  const UcBoxes *start = &dungeon->rooms.items[dungeon->start].boxes;
  int start_level = uc_boxes_bounds(start->items, start->count).z;
  UcInts levels = fill->has_levels ? fill->levels : (UcInts){&start_level, 1, 1};
  int64_t cells = 0;
  for (int i = 0; i < levels.count; i++) {
    UcBox content = content_on(dungeon, levels.items[i]);
    if (!content.w) {
      continue;
    }
    UcFillLayer layer = {.box = uc_box_grown(content, fill->radius + fill->border)};
    layer.palette.items = fill->palette;
    layer.palette.count = fill->count;
    cells += uc_box_volume(layer.box);
    if (cells > UC_MAX_FILL_CELLS) {
      uc_fail(job->context, UC_LIMIT, fill->source,
              "Filling %d by %d cells on level %d goes past the limit of %d cells in all. Use a smaller radius or "
              "fewer levels, or set layout.bounds.",
              layer.box.w, layer.box.h, layer.box.z, UC_MAX_FILL_CELLS);
    }
    UC_PUSH(&job->context->keep, domain->fill, layer);
  }
  for (int i = 0; i < domain->fill.count; i++) {
    fill_layer(job, dungeon, &domain->fill.items[i]);
  }
}
