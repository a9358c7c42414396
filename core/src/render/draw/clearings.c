#include "render/draw/clearings.h"

#include "render/draw/map.h"
#include <math.h>

/** The grains under an area, which may reach outside the box. */
static UcBox grains_under(const UcClearings *clearings, UcArea area) {
  UcBox box = clearings->box;
  int x = (int)floor((area.left - box.x) * UC_GRAINS_PER_CELL), y = (int)floor((area.top - box.y) * UC_GRAINS_PER_CELL);
  return (UcBox){x,
                 y,
                 0,
                 (int)ceil((area.right - box.x) * UC_GRAINS_PER_CELL) - x,
                 (int)ceil((area.bottom - box.y) * UC_GRAINS_PER_CELL) - y,
                 1};
}

static UcBox all_grains(const UcClearings *clearings) {
  return (UcBox){0, 0, 0, clearings->box.w * UC_GRAINS_PER_CELL, clearings->box.h * UC_GRAINS_PER_CELL, 1};
}

void uc_take_clearing(UcClearings *clearings, UcArea area, int with) {
  UcBox all = all_grains(clearings), box = uc_box_common(grains_under(clearings, area), all);
  for (int y = box.y; y < box.y + box.h; y++) {
    for (int x = box.x; x < box.x + box.w; x++) clearings->grains[y * all.w + x] |= with;
  }
}

int uc_grain_at(const UcClearings *clearings, UcPoint at) {
  UcBox all = all_grains(clearings), box = grains_under(clearings, uc_area_between(at, at));
  return UC_IS_OVER(all, box) ? clearings->grains[box.y * all.w + box.x] : UC_HAS_WRITING;
}

bool uc_is_clear(const UcClearings *clearings, UcArea area, int owner, bool or_none) {
  UcBox all = all_grains(clearings), box = grains_under(clearings, area);
  if (!uc_box_holds(all, box)) return false;
  for (int y = box.y; y < box.y + box.h; y++) {
    for (int x = box.x; x < box.x + box.w; x++) {
      if (clearings->grains[y * all.w + x]) return false;
      if (owner < 0 || (x > box.x && x % UC_GRAINS_PER_CELL)) continue;
      UcPlanCell spot = uc_spot(&clearings->plan, clearings->box.x + x / UC_GRAINS_PER_CELL,
                                clearings->box.y + y / UC_GRAINS_PER_CELL);
      if (spot.owner != owner && (spot.owner || !or_none)) return false;
    }
  }
  return true;
}

/** A fill takes the box around each figure, and a stroke that around each piece. */
static void note_path(UcSurface *surface, const UcPath *path) {
  UcClearings *clearings = (UcClearings *)surface;
  UcArea area = {0};
  UcPoint last = {0};
  for (const float *n = path->numbers; n < path->numbers + path->count; n += uc_verb_size(n)) {
    UcVerb verb = (UcVerb)*n;
    if (verb == UC_CLOSE) continue;
    UcPoint at = {n[1], n[2]};
    bool goes_on = verb == UC_LINE || verb == UC_CURVE;
    if (!goes_on || path->width > 0) area = uc_area_between(goes_on ? last : at, at);
    if (verb == UC_CIRCLE) area = uc_area_grown(area, n[3]);
    if (verb == UC_RECT) at = uc_offset(at, n[3], n[4]);
    if (verb == UC_CURVE) {
      // A curve stays between its ends and the points halfway from them to its control.
      UcPoint to = {n[3], n[4]};
      area = uc_area_with(path->width > 0 ? uc_area_between(last, last) : area, uc_between(last, at, 0.5));
      area = uc_area_with(area, uc_between(to, at, 0.5));
      at = to;
    }
    area = uc_area_with(area, last = at);
    UcArea ink = uc_area_grown(area, path->width / 2);
    double cells = 1 / surface->scale, x = surface->shift.x, y = surface->shift.y;
    uc_take_clearing(
        clearings,
        (UcArea){(ink.left - x) * cells, (ink.top - y) * cells, (ink.right - x) * cells, (ink.bottom - y) * cells},
        UC_HAS_INK);
  }
}

/** Letters stand on a sign, which is noted. */
static void pass_over_label(UcSurface *surface, const UcLabel *label) {
  (void)surface;
  (void)label;
}

void uc_find_clearings(UcArena *arena, UcClearings *clearings, const UcSurface *like, const UcScene *scene, UcBox box) {
  UcPoint shift = {-box.x * like->scale, -box.y * like->scale};
  clearings->surface = (UcSurface){note_path, pass_over_label, like->scale, shift, like->ratio, uc_box_area(box)};
  clearings->box = box;
  clearings->grains = UC_NEW(arena, uint8_t, uc_box_volume(all_grains(clearings)));
  UcFloorPlan *plan = &clearings->plan;
  *plan = uc_plan(arena, &clearings->surface, scene);
  uc_survey_cells(arena, plan);
  uc_paint_roads(plan);
  uc_paint_woods(plan);
  uc_paint_furnishings(plan);
  uc_paint_walls(plan);
  uc_paint_doors(plan);
  uc_paint_signs(plan);
  uc_flush(plan->surface);
}
