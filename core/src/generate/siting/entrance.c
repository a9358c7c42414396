#include "generate/siting/entrance.h"

#include "base/allowance.h"
#include "base/limits.h"
#include "generate/siting/clearance.h"

static UcBox line_from_door(const UcDoor *door, int margin) {
  return uc_door_strip(uc_cell_along(door->at, door->side, -margin), door->side, door->width + 2 * margin, 1,
                       UC_MAX_COORDINATE);
}

UcBox uc_entrance_line(const UcLayoutRules *layout, const UcDoor *door) {
  return line_from_door(door, layout->clearance > 0);
}

/** It is gone in by, as a link's b end is. */
static bool may_be_entrance(const UcLayoutRules *layout, const UcDoorRun *run) {
  return layout->entrance >> run->side & 1 && uc_run_may_be_end(run, 1);
}

bool uc_may_have_entrance(const UcLayoutRules *layout, const UcVariant *variant) {
  for (int i = 0; layout->entrance && i < variant->runs.count; i++) {
    const UcDoorRun *run = &variant->runs.items[i];
    for (int position = 0; may_be_entrance(layout, run) && position < run->count; position++) {
      UcDoor door = uc_run_door(run, position, (UcCell){0});
      if (!uc_footprint_overlaps((UcFootprint){variant->boxes}, line_from_door(&door, 0))) return true;
    }
  }
  return !layout->entrance;
}

static bool has_free_line(const UcOffLimits *limits, const UcEntranceSite *site, const UcDoor *door,
                          UcOccupants *found) {
  UcBox line = uc_entrance_line(limits->layout, door);
  uc_charge(site->space->arena->context, 20 + 6 * (int64_t)site->variant->boxes.count);
  return !uc_footprint_overlaps((UcFootprint){site->variant->boxes, site->origin}, line_from_door(door, 0)) &&
         (!uc_boxes_overlap(line, site->extent) ||
          uc_holds_only(site->space, uc_box_common(line, site->extent), site->owner, site->owner, found));
}

/** The door nearest to the middle of the run whose line is free, unless any will do; of width 0 if there is none. */
static UcDoor entrance_on(const UcOffLimits *limits, const UcEntranceSite *site, const UcDoorRun *run, UcRandom *random,
                          UcOccupants *found) {
  int first = site->anywhere ? uc_random_below(random, run->count) : 0;
  for (int i = 0; i < run->count; i++) {
    UcDoor door = uc_run_door(run, uc_from_middle(run->count, (first + i) % run->count), site->origin);
    if (has_free_line(limits, site, &door, found)) return door;
  }
  return (UcDoor){0};
}

/** How far a door is from the one that the layout wishes for. The side counts most, and the width least. */
static int entrance_flaws(const UcLayoutRules *layout, const UcEntranceSite *site, const UcDoor *door) {
  UcCell at = uc_cell_sub(door->at, site->origin), size = site->variant->size;
  bool centred = (door->side % 2 ? 2 * at.y - size.y : 2 * at.x - size.x) + door->width == 0;
  int width = layout->door_widths[UC_MAIN_WAY];
  return (site->axial ? 4 * (door->side != site->side) + 2 * !centred : 0) + (width && door->width != width);
}

UcDoor uc_open_entrance(UcOffLimits *limits, const UcEntranceSite *site, UcRandom *random) {
  enum { LUCK = 8 };
  UcOccupants found = {0};
  UcDoor best = {0};
  int64_t best_score = INT64_MAX;
  for (int i = 0; i < site->variant->runs.count; i++) {
    const UcDoorRun *run = &site->variant->runs.items[i];
    UcDoor door = may_be_entrance(limits->layout, run) ? entrance_on(limits, site, run, random, &found) : (UcDoor){0};
    if (!door.width) continue;
    int64_t score = uc_random_next(random) >> LUCK;
    if (site->short_way && limits->frame.w) {
      UcBox way = uc_box_common(line_from_door(&door, 0), limits->frame);
      score += (int64_t)(door.side % 2 ? way.w : way.h) << (32 - LUCK);
    }
    score += (int64_t)entrance_flaws(limits->layout, site, &door) << 44;
    if (score < best_score) {
      best = door;
      best_score = score;
    }
  }
  limits->entrance_line = best.width ? uc_entrance_line(limits->layout, &best) : (UcBox){0};
  return best;
}
