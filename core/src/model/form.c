#include "model/form.h"

#include "base/allowance.h"
#include "model/cave.h"

enum { MOST_INSET = 3 };

int uc_turn_for_size(const UcTemplate *source, UcCell size, unsigned turns) {
  UcCell least = source->making->least, most = source->making->most;
  for (int turn = 0; turn < UC_TURNS; turn++) {
    int w = turn % 2 ? size.y : size.x, h = turn % 2 ? size.x : size.y;
    if (turns >> turn & 1 && uc_may_turn(source, turn) && size.z == most.z && w >= least.x && w <= most.x &&
        h >= least.y && h <= most.y) {
      return turn;
    }
  }
  return -1;
}

/** The cells at each end of a row whose middles lie outside the ellipse. The outermost rows and columns keep some. */
static int round_indent(UcCell size, int y) {
  int64_t w = size.x, h = size.y, down = 2 * y + 1 - h;
  int indent = 0;
  for (int64_t across = w - 1; across > 1 && down * down > 1; across -= 2, indent++) {
    if (across * across * h * h + down * down * w * w <= w * w * h * h) break;
  }
  return indent;
}

UcBoxes uc_form_cells(UcArena *arena, UcForm form, UcCell size) {
  UcBoxes boxes = {0};
  if (form != UC_FORM_ROUND) {
    boxes = (UcBoxes){UC_NEW_RAW(arena, UcBox, 1), 1, 1};
    boxes.items[0] = uc_box_at((UcCell){0}, size);
    return boxes;
  }
  uc_charge(arena->context, (int64_t)size.y * (20 + size.x));
  for (int y = 0; y < size.y; y++) {
    int indent = round_indent(size, y);
    if (boxes.count && boxes.items[boxes.count - 1].x == indent) {
      boxes.items[boxes.count - 1].h++;
    } else {
      UC_PUSH(arena, boxes, (UcBox){indent, y, 0, size.x - 2 * indent, 1, size.z});
    }
  }
  return boxes;
}

bool uc_has_form(UcArena *scratch, const UcTemplate *source, int turn, UcBoxes cells) {
  UcBox bounds = uc_boxes_bounds(cells.items, cells.count);
  if (!uc_cell_equal(uc_box_origin(bounds), (UcCell){0}) ||
      uc_turn_for_size(source, uc_box_size(bounds), 1U << turn) < 0) {
    return false;
  }
  if (uc_is_cave(source)) return uc_could_be_cave(scratch, cells, uc_box_size(bounds));
  UcBoxes wanted = uc_form_cells(scratch, source->making->form, uc_box_size(bounds));
  uc_charge(scratch->context, 20 * (int64_t)cells.count * (wanted.count + cells.count));
  int64_t count = uc_shared_cells(wanted, wanted);
  return uc_shared_cells(cells, cells) == count && uc_shared_cells(cells, wanted) == count;
}

/** The next straight piece of the outermost wall on a side, from `from` on along it. Empty if there is none. */
static UcRange next_flat(const UcVariant *variant, UcSide side, int from) {
  UcRange flat = {-1, -2};
  int rim = side == UC_EAST ? variant->size.x : side == UC_SOUTH ? variant->size.y : 0;
  for (bool longer = true; longer;) {
    UcRange first = {INT32_MAX, 0};
    for (int i = 0; i < variant->boxes.count; i++) {
      UcBox box = variant->boxes.items[i];
      int near = side % 2 ? box.x : box.y, depth = side % 2 ? box.w : box.h, start = side % 2 ? box.y : box.x;
      if (near + (rim ? depth : 0) == rim && start >= from && start < first.min) {
        first = (UcRange){start, start + (side % 2 ? box.h : box.w) - 1};
      }
    }
    longer = first.min < INT32_MAX && (flat.min < 0 || first.min == from);
    if (longer) flat = (UcRange){flat.min < 0 ? first.min : flat.min, first.max};
    from = flat.max + 1;
  }
  return flat;
}

static void add_flat_runs(UcArena *arena, const UcTemplate *source, UcVariant *variant, UcSide side, UcRange flat,
                          bool inset) {
  const UcDoorRuns *kinds = &source->making->door_kinds;
  UcCell size = variant->size;
  int length = flat.max - flat.min + 1;
  int margin = uc_max(source->margin, inset ? uc_min((length - kinds->items[0].width + 2) / 4, MOST_INSET) : 0);
  int along = flat.min + margin;
  int around[] = {along, size.x + along, 2 * size.x + size.y - 1 - along, 2 * (size.x + size.y) - 1 - along};
  for (int z = 0; z < size.z; z++) {
    for (int i = 0; i < kinds->count; i++) {
      UcDoorRun run = kinds->items[i];
      UcCell corner = {side == UC_EAST ? size.x - 1 : 0, side == UC_SOUTH ? size.y - 1 : 0, z};
      run.first = uc_cell_along(corner, side, along);
      run.side = side;
      run.count = length - 2 * margin - run.width + 1;
      run.around = size.z == 1 ? around[side] : 0;
      if (run.count > 0) UC_PUSH(arena, variant->runs, run);
    }
  }
}

UcVariant uc_made_variant(UcArena *arena, const UcTemplate *source, int turn, UcBoxes cells, bool inset) {
  UcVariant variant = {uc_box_size(uc_boxes_bounds(cells.items, cells.count)), cells, .turn = turn};
  for (UcSide side = UC_NORTH; side < UC_UP; side++) {
    for (UcRange flat = {0, -1}; (flat = next_flat(&variant, side, flat.max + 1)).min >= 0;) {
      uc_charge(arena->context, 20 * (int64_t)cells.count * uc_min(cells.count, flat.max - flat.min + 2));
      add_flat_runs(arena, source, &variant, side, flat, inset);
    }
    for (int later = (int)side + 1; later <= UC_SIDES; later++) variant.first_run[later] = variant.runs.count;
  }
  return variant;
}

static bool is_free_for_marker(const UcTemplate *one, UcCell cell) {
  for (int i = 0; i < one->markers.count; i++) {
    if (uc_cell_equal(one->markers.items[i].at, cell)) return false;
  }
  return uc_boxes_contain(one->boxes.items, one->boxes.count, cell);
}

/** Moves a cell to the nearest of the room's that has no marker. False if there is none. */
static bool find_marker_cell(UcContext *context, const UcTemplate *one, UcCell *cell) {
  for (int reach = 0; reach < one->size.x + one->size.y; reach++) {
    uc_charge(context, 12 * (int64_t)(1 + reach) * (one->markers.count + one->boxes.count));
    for (int i = 0; i < 2 * (2 * reach + 1); i++) {
      int east = i / 2 - reach, south = (reach - uc_abs(east)) * (i % 2 ? -1 : 1);
      UcCell near = {cell->x + east, cell->y + south, cell->z};
      if (!is_free_for_marker(one, near)) continue;
      *cell = near;
      return true;
    }
  }
  return false;
}

/** The first and the last cell stay the first and the last. */
static int scale_marker(int at, int from, int to) {
  return from > 1 ? (at * (to - 1) + (from - 1) / 2) / (from - 1) : 0;
}

static void place_made_markers(UcArena *arena, UcTemplate *one, int turn) {
  const UcMaking *making = one->making;
  UcBox largest = uc_turn_box(making->most, turn, uc_box_at((UcCell){0}, making->most));
  for (int i = 0; i < making->markers.count; i++) {
    UcMarker marker = making->markers.items[i];
    UcBox at = uc_turn_box(making->most, turn, uc_box_at(marker.at, (UcCell){1, 1, 1}));
    marker.at = (UcCell){scale_marker(at.x, largest.w, one->size.x), scale_marker(at.y, largest.h, one->size.y), at.z};
    if (find_marker_cell(arena->context, one, &marker.at)) UC_PUSH(arena, one->markers, marker);
  }
}

const UcTemplate *uc_template_of_one(UcArena *arena, const UcTemplate *source, int turn, UcBoxes cells) {
  UcTemplate *one = UC_COPY(arena, source, 1);
  one->variants = UC_NEW(arena, UcVariant, 1);
  one->variants[0] = uc_made_variant(arena, source, turn, cells, false);
  one->variant_count = one->turn_count = 1;
  one->size = one->variants[0].size;
  one->boxes = cells;
  one->cell_count = 0;
  for (int i = 0; i < cells.count; i++) one->cell_count += (int)uc_box_volume(cells.items[i]);
  one->markers = (UcMarkers){0};
  place_made_markers(arena, one, turn);
  return one;
}
