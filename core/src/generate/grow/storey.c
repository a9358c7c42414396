#include "generate/grow/storey.h"

#include "generate/grow/ends.h"
#include "generate/levels/levels.h"

void uc_cast_levels(UcJob *job, UcCast *cast, int most, const char *why) {
  cast->pools[UC_STAIRS_PART] = -1;
  cast->levels = 1;
  if (!uc_has_levels(job->recipe)) return;
  const UcLevelRules *rules = &job->recipe->layout.levels;
  cast->levels = uc_draw_level_count(job, most, why);
  if (uc_is_anchored(cast->holds.start) && uc_is_anchored(cast->holds.goal)) {
    cast->levels = 1 + rules->way * (uc_anchor_of(cast->holds.goal).z - uc_anchor_of(cast->holds.start).z);
    if (cast->levels < rules->count.min || cast->levels > uc_min(rules->count.max, uc_max(most, 1))) {
      uc_fail(job->context, UC_IMPOSSIBLE, rules->source,
              "The pins on \"start\" and \"terminal\" don't lie on the first and the last of the \"levels\".");
    }
  }
  if (cast->levels > 1) cast->pools[UC_STAIRS_PART] = uc_stairs_pool(job);
}

int uc_start_level(const UcSite *site) {
  return site->goal_cells.w ? site->goal_cells.z - site->recipe->layout.levels.way * (site->cast.levels - 1)
                            : uc_first_level(site->recipe, site->cast.levels);
}

void uc_begin_storey(UcSite *site, int root) {
  uc_site_trim(site);
  int index = root ? site->storey.index + 1 : 0;
  int z = site->pieces.items[0].origin.z + index * site->recipe->layout.levels.way;
  site->storey = (UcStorey){index, z, root, site->pieces.count, site->room_count};
  site->goal = -1;
  if (root) uc_provide_for_goal(site);
}

void uc_clear_storey(UcSite *site) {
  for (int piece = site->pieces.count - 1; piece >= site->storey.first_piece; piece--) {
    if (!site->pieces.items[piece].removed) uc_site_remove(site, piece);
  }
  uc_site_trim(site);
  uc_provide_for_goal(site);
}

UcInts uc_flood_storey(UcSite *site) {
  UcInts all = uc_site_flood(site), own = {all.items};
  for (int i = 0; i < all.count; i++) {
    if (all.items[i] == site->storey.root || all.items[i] >= site->storey.first_piece)
      own.items[own.count++] = all.items[i];
  }
  return own;
}

static bool has_floor_beneath(UcSite *site, UcFootprint cells) {
  int64_t area = 0, held = 0;
  for (int i = 0; i < cells.boxes.count; i++) {
    UcBox box = uc_box_moved(cells.boxes.items[i], cells.origin);
    if (box.z != site->storey.z) continue;
    box.z--;
    box.levels = 1;
    area += uc_box_volume(box);
    site->crowd.count = 0;
    uc_occupancy_collect(&site->occupancy, box, &site->crowd);
    uc_site_count_steps(site, 1 + site->crowd.count / 2);
    for (int j = 0; j < site->crowd.count; j++) held += uc_box_volume(uc_box_common(box, site->crowd.items[j].box));
  }
  return held * UC_CERTAIN >= area * site->recipe->layout.levels.stack;
}

/** To the box's middle, in half cells. A start that is entered from outside lies at the rim, so the axis is then that
 * of the room behind it. */
static UcCell from_axis(const UcSite *site, UcBox box) {
  const UcPiece *heart = &site->pieces.items[site->entrance_run >= 0 && site->pieces.count > 1];
  return (UcCell){2 * (box.x - heart->origin.x) + box.w - heart->variant->size.x,
                  2 * (box.y - heart->origin.y) + box.h - heart->variant->size.y, 0};
}

void uc_set_rim(UcSite *site, int rooms) {
  int side = 1;
  while (side * side < rooms * 7) side++;
  site->reach = site->recipe->layout.levels.stack
                    ? side * (site->typical_side + site->recipe->layout.corridor.min) / 4 + site->attempt / 4
                    : 0;
}

static bool is_within_rim(const UcSite *site, UcBox box) {
  UcCell way = from_axis(site, box);
  return !site->reach || site->pieces.count < 2 ||
         uc_max(uc_abs(way.x) + box.w, uc_abs(way.y) + box.h) <= 2 * site->reach;
}

bool uc_suits_storey(UcSite *site, UcFootprint cells, bool stairs) {
  const UcLevelRules *rules = &site->recipe->layout.levels;
  UcBox box = uc_box_moved(uc_boxes_bounds(cells.boxes.items, cells.boxes.count), cells.origin);
  // A room may be tall toward the levels that are still to come.
  int nearest = rules->way > 0 ? box.z : box.z + box.levels - 1;
  return nearest == site->storey.z && site->storey.index + box.levels <= site->cast.levels &&
         (!stairs || box.levels == 2) &&
         (!rules->stack || (site->storey.index ? has_floor_beneath(site, cells) : is_within_rim(site, box)));
}

int64_t uc_distance_from_axis(const UcSite *site, UcDoorway doorway) {
  const UcDoorRun *run = uc_run_at(site, doorway);
  UcCell at = uc_run_door(run, run->count / 2, site->pieces.items[doorway.piece].origin).at;
  UcCell way = from_axis(site, uc_box_at(at, (UcCell){1, 1, 1}));
  return (int64_t)way.x * way.x + (int64_t)way.y * way.y;
}
