#include "generate/siting/off_limits.h"

#include "base/allowance.h"

UcOffLimits uc_off_limits_create(UcArena *arena, const UcRecipe *recipe) {
  enum { MOST_SQUARE_SIDE = 8 };
  const UcLayoutRules *layout = &recipe->layout;
  UcOffLimits limits = {layout, layout->frame, .masked.arena = arena};
  if (!layout->masked.count) return limits;
  int squares = (int)(uc_box_volume(layout->frame) / MOST_SQUARE_SIDE / MOST_SQUARE_SIDE);
  limits.masked = uc_occupancy_create(arena, layout->masked.count + squares, MOST_SQUARE_SIDE / 2);
  for (int i = 0; i < layout->masked.count; i++) uc_occupancy_add(&limits.masked, layout->masked.items[i], i);
  return limits;
}

bool uc_shape_is_off_limits(const UcOffLimits *limits, UcBoxes shape, UcCell origin) {
  for (int i = 0; uc_has_off_limits(limits) && i < shape.count; i++) {
    if (uc_is_off_limits(limits, uc_box_moved(shape.items[i], origin))) return true;
  }
  return false;
}

static void add_no_mans_land(UcArena *arena, UcBox box, UcOccupants *found) {
  if (box.w > 0 && box.h > 0 && box.levels > 0) UC_PUSH(arena, *found, (UcOccupant){.box = box, .owner = UC_NOBODY});
}

void uc_collect_outside(UcArena *arena, UcCell low, UcCell high, UcBox a, UcOccupants *found) {
  add_no_mans_land(arena, (UcBox){a.x, a.y, a.z, low.x - a.x, a.h, a.levels}, found);
  add_no_mans_land(arena, (UcBox){a.x, a.y, a.z, a.w, low.y - a.y, a.levels}, found);
  add_no_mans_land(arena, (UcBox){a.x, a.y, a.z, a.w, a.h, low.z - a.z}, found);
  add_no_mans_land(arena, (UcBox){high.x, a.y, a.z, a.x + a.w - high.x, a.h, a.levels}, found);
  add_no_mans_land(arena, (UcBox){a.x, high.y, a.z, a.w, a.y + a.h - high.y, a.levels}, found);
  add_no_mans_land(arena, (UcBox){a.x, a.y, high.z, a.w, a.h, a.z + a.levels - high.z}, found);
}

void uc_collect_off_limits(const UcOffLimits *limits, UcBox area, UcOccupants *found) {
  UcArena *arena = limits->masked.arena;
  if (limits->entrance_line.w) add_no_mans_land(arena, uc_box_common(limits->entrance_line, area), found);
  if (!limits->frame.w) return;
  UcCell corner = uc_box_origin(limits->frame);
  uc_collect_outside(arena, corner, uc_cell_add(corner, uc_box_size(limits->frame)), area, found);
  if (!limits->layout->masked.count) return;
  int known = found->count;
  uc_occupancy_collect(&limits->masked, area, found);
  for (; known < found->count; known++) found->items[known].owner = UC_NOBODY;
}

static UcCell draw_cell_in(UcRandom *random, UcBox box) {
  UcCell cell = uc_box_origin(box);
  cell.x += uc_random_below(random, box.w);
  cell.y += uc_random_below(random, box.h);
  cell.z += uc_random_below(random, box.levels);
  return cell;
}

/** In reading order, and from the last cell to the first. */
static UcCell next_cell_in(UcBox box, UcCell cell) {
  if (++cell.x < box.x + box.w) return cell;
  if (++cell.y < box.y + box.h) return (UcCell){box.x, cell.y, cell.z};
  return (UcCell){box.x, box.y, cell.z + 1 < box.z + box.levels ? cell.z + 1 : box.z};
}

bool uc_draw_origin(const UcOffLimits *limits, const UcVariant *variant, UcBox origins, const UcCell *cover,
                    UcRandom *random, UcCell *origin, int64_t *steps) {
  enum { RANDOM_DRAWS = 16, BOX_WORK = 20 };
  if (limits->frame.w) origins = uc_box_common(origins, uc_origins_within(limits->frame, variant->size));
  if (origins.w <= 0 || origins.h <= 0 || origins.levels <= 0) return false;
  // Where a few draws miss, there are few such places, and only a sweep is sure to find one.
  for (int64_t tried = 0; tried < RANDOM_DRAWS + uc_box_volume(origins); tried++) {
    *origin = tried < RANDOM_DRAWS ? draw_cell_in(random, origins) : next_cell_in(origins, *origin);
    *steps += variant->boxes.count;
    uc_charge(limits->masked.arena->context, BOX_WORK * (int64_t)variant->boxes.count);
    if ((!cover || uc_boxes_contain(variant->boxes.items, variant->boxes.count, uc_cell_sub(*cover, *origin))) &&
        !uc_shape_is_off_limits(limits, variant->boxes, *origin)) {
      return true;
    }
  }
  return false;
}
