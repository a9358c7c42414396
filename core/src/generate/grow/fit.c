#include "generate/grow/fit.h"

#include "base/limits.h"
#include "generate/grow/ends.h"
#include "generate/grow/storey.h"
#include "generate/siting/doors.h"
#include "model/sizes.h"

enum { QUICK_TRIES = 3 };

/** One template, turned one way, with one of its runs facing the doorway. */
typedef struct Pose {
  UcDoorway doorway;
  const UcDoorRun *outer, *inner; // the doorway's run, and the new room's
  const UcVariant *variant;
  const UcHold *hold; // or NULL
  bool choosy;        // no corridor joins rooms that touch
  bool stairs;
  // The place last tried:
  UcDoor door;
  UcCell origin;
  int length;
} Pose;

bool uc_doorway_is_clear(UcSite *site, UcDoorway doorway) {
  const UcDoorRun *run = uc_run_at(site, doorway);
  int reach = uc_corridor_lengths(site, run->side).min + 1;
  for (int position = 0; position < run->count; position++) {
    UcDoor door = uc_run_door(run, position, site->pieces.items[doorway.piece].origin);
    UcBox outside = uc_door_strip(door.at, door.side, door.width, 1, reach);
    uc_site_count_steps(site, 1);
    if (!uc_site_has_space(site, outside)) return false;
    if (uc_site_is_free(site, outside)) return true;
  }
  return false;
}

static bool pose_keeps_distances(UcSite *site, const Pose *pose) {
  int clearance = site->recipe->layout.clearance, spacing = uc_max(site->recipe->layout.spacing, clearance);
  for (int i = 0; spacing && i < pose->variant->boxes.count; i++) {
    UcBox box = uc_box_moved(pose->variant->boxes.items[i], pose->origin), area = uc_box_grown(box, spacing);
    site->nearby.count = 0;
    uc_occupancy_collect(&site->occupancy, area, &site->nearby);
    uc_site_count_steps(site, 1 + (area.w >> site->occupancy.shift) * (area.h >> site->occupancy.shift));
    for (int j = 0; j < site->nearby.count; j++) {
      int piece = uc_piece_of_owner(site->nearby.items[j].owner);
      if (piece >= 0 ? piece != pose->doorway.piece
                     : uc_boxes_overlap(uc_box_grown(box, clearance), site->nearby.items[j].box))
        return false;
    }
  }
  return true;
}

static bool corridor_is_free(UcSite *site, const Pose *pose) {
  if (!pose->length) return true;
  UcBox corridor = uc_door_strip(pose->door.at, pose->door.side, pose->door.width, 1, pose->length);
  UcFootprint room = {pose->variant->boxes, pose->origin};
  // A door in a recess may face another part of its own room.
  return !uc_footprint_overlaps(room, corridor) && uc_site_is_free(site, corridor) &&
         (!site->levelled || uc_suits_storey(site, (UcFootprint){{&corridor, 1, 1}}, false)) &&
         !(pose->choosy && uc_footprints_touch(room, uc_piece_footprint(site, pose->doorway.piece))) &&
         uc_site_corridor_has_clearance(site, pose->doorway.piece, &pose->door, pose->length, -1, room);
}

static bool cells_are_free(const UcSite *site, const Pose *pose) {
  for (int i = 0; i < pose->variant->boxes.count; i++) {
    if (!uc_site_is_free(site, uc_box_moved(pose->variant->boxes.items[i], pose->origin))) return false;
  }
  return true;
}

static bool pose_fits(UcSite *site, const Pose *pose) {
  uc_site_count_steps(site, pose->variant->boxes.count);
  return (!pose->hold || uc_lies_as_held(pose->hold, pose->variant, pose->origin)) &&
         uc_site_has_space(site, uc_box_at(pose->origin, pose->variant->size)) && cells_are_free(site, pose) &&
         (!site->levelled || uc_suits_storey(site, (UcFootprint){pose->variant->boxes, pose->origin}, pose->stairs)) &&
         corridor_is_free(site, pose) && pose_keeps_distances(site, pose);
}

/** `shift` is how far the new room's run starts past the doorway's. */
static bool fits_at(UcSite *site, Pose *pose, int shift, int length) {
  UcRange shared = {uc_max(0, shift), uc_min(pose->outer->count, shift + pose->inner->count) - 1};
  int position = uc_centred_position(shared, 2 * shift + pose->inner->count - 1, pose->outer->count - 1);
  pose->door = uc_run_door(pose->outer, position, site->pieces.items[pose->doorway.piece].origin);
  pose->origin = uc_origin_facing(&pose->door, length, pose->inner, position - shift);
  pose->length = length;
  return pose_fits(site, pose);
}

/** The part of `range` in which so many steps that way lead from `from` into the box. */
static UcRange steps_into(UcBox box, UcCell from, UcCell way, UcRange range) {
  UcCell low = uc_cell_sub(uc_box_origin(box), from),
         high = {low.x + box.w - 1, low.y + box.h - 1, low.z + box.levels - 1};
  int one = low.x * way.x + low.y * way.y + low.z * way.z, other = high.x * way.x + high.y * way.y + high.z * way.z;
  return (UcRange){uc_max(range.min, uc_min(one, other)), uc_min(range.max, uc_max(one, other))};
}

/** Tries only the places that put the room near its anchor. */
static bool find_held_place(UcSite *site, Pose *pose) {
  UcSide side = pose->outer->side;
  UcDoor first = uc_run_door(pose->outer, 0, site->pieces.items[pose->doorway.piece].origin);
  UcCell flush = uc_origin_facing(&first, 0, pose->inner, 0);
  UcBox origins = uc_held_origins(pose->hold, pose->variant);
  UcRange lengths = steps_into(origins, flush, uc_side_steps[side], uc_corridor_lengths(site, side));
  UcRange shifts = steps_into(origins, flush, uc_cell_along((UcCell){0}, side, 1),
                              (UcRange){1 - pose->inner->count, pose->outer->count - 1});
  for (int length = lengths.min; length <= lengths.max && uc_site_has_budget(site); length++) {
    for (int i = 0, count = shifts.max - shifts.min + 1; i < count; i++) {
      if (fits_at(site, pose, shifts.min + uc_from_middle(count, i), length)) return true;
    }
  }
  return false;
}

/** Good looks give way on the way to a pinned goal, and where attempts keep failing. */
static bool is_formal(const UcSite *site) {
  enum { FORMAL_ATTEMPTS = 64 };
  return site->attempt < FORMAL_ATTEMPTS && !uc_seeks_goal(site);
}

static int draw_shift(UcSite *site, const Pose *pose) {
  int outer = uc_random_below(&site->random, pose->outer->count);
  return outer - uc_random_below(&site->random, pose->inner->count);
}

static bool find_place(UcSite *site, Pose *pose, UcEffort effort) {
  UcRange lengths = uc_corridor_lengths(site, pose->outer->side);
  int shifts = pose->outer->count + pose->inner->count - 1, spread = lengths.max - lengths.min + 1;
  // Rooms above each other touch if they can, since a shaft skips whole levels.
  bool shortest = effort == UC_TIGHT || pose->outer->side >= UC_UP;
  if (site->recipe->layout.centred_doors && effort != UC_TIGHT && is_formal(site)) {
    // The shortest corridors keep rooms in rows, and leave the longer ones to loops.
    for (int i = 0; i < uc_min(spread, QUICK_TRIES); i++) {
      if (fits_at(site, pose, (pose->outer->count - pose->inner->count) / 2, lengths.min + i)) return true;
    }
    if (effort == UC_QUICK) return false;
  }
  if (effort == UC_QUICK && shifts * spread > QUICK_TRIES) {
    for (int i = 0; i < QUICK_TRIES; i++) {
      int length = shortest ? lengths.min : uc_random_in(&site->random, lengths);
      if (fits_at(site, pose, draw_shift(site, pose), length)) return true;
    }
    return false;
  }
  int first_length = shortest ? 0 : uc_random_below(&site->random, spread);
  int flush = uc_random_below(&site->random, 2) * (pose->outer->count - pose->inner->count);
  int lowest = 1 - pose->inner->count, first_shift = (effort == UC_TIGHT ? flush : draw_shift(site, pose)) - lowest;
  for (int i = 0; i < spread && uc_site_has_budget(site); i++) {
    for (int j = 0; j < shifts; j++) {
      if (fits_at(site, pose, lowest + (first_shift + j) % shifts, lengths.min + (first_length + i) % spread)) {
        return true;
      }
    }
  }
  return false;
}

bool uc_has_main_door(const UcSite *site, const UcVariant *variant) {
  int width = site->recipe->layout.door_widths[UC_MAIN_WAY];
  for (int i = 0; width && i < variant->runs.count; i++) {
    if (variant->runs.items[i].width == width && uc_run_may_be_end(&variant->runs.items[i], 1)) return true;
  }
  return false;
}

/** Each is a run times UC_MOST_VARIANTS, plus a turn; all that times UC_MAX_DOOR_WIDTH, plus which of the wall's widths
 * it meets. */
static void list_poses(UcSite *site, const UcTemplate *room_template, unsigned turns, UcDoorway doorway) {
  for (site->poses.count = 0;; doorway.run++) {
    const UcDoorRun *outer = uc_run_at(site, doorway);
    UcSide side = uc_opposite(outer->side);
    for (int turn = 0; turns >> turn; turn++) {
      const UcVariant *variant = &room_template->variants[turn];
      // A room that can lie on a main way does, so that those ways hang together.
      if (turns >> turn & 1 && outer->width != site->recipe->layout.door_widths[UC_MAIN_WAY] && is_formal(site) &&
          uc_has_main_door(site, variant))
        continue;
      for (int run = variant->first_run[side]; turns >> turn & 1 && run < variant->first_run[side + 1]; run++) {
        if (variant->runs.items[run].kind == outer->kind && uc_run_may_be_end(&variant->runs.items[run], 1)) {
          UC_PUSH(site->arena, site->poses, (run * UC_MOST_VARIANTS + turn) * UC_MAX_DOOR_WIDTH + outer->repeats);
        }
      }
    }
    uc_site_count_steps(site, 1 + room_template->variants[0].runs.count / 16);
    if (doorway.run + 1 == uc_point_count(site, doorway.piece) || !outer[1].repeats) return;
  }
}

static int add_joined(UcSite *site, UcPiece piece, UcJoin join) {
  piece.depth = site->pieces.items[join.ends[0].piece].depth + 1;
  piece.entered = uc_run_at(site, join.ends[0])->side;
  join.ends[1].piece = uc_site_add(site, piece);
  uc_site_join(site, join);
  return join.ends[1].piece;
}

int uc_fit_exactly(UcSite *site, UcPiece piece, UcJoin join) {
  const UcDoorRun *run = uc_run_at(site, join.ends[0]);
  Pose pose = {join.ends[0], .variant = piece.variant, .door = {join.at, run->side, run->width}, piece.origin,
               join.length};
  return pose_fits(site, &pose) ? add_joined(site, piece, join) : UC_NO_SPACE;
}

static int fit_turns(UcSite *site, UcDoorway doorway, UcPiece piece, UcEffort effort, const UcHold *hold,
                     unsigned turns) {
  const UcTemplate *room_template = &site->recipe->templates[piece.template_index];
  Pose pose = {.doorway = doorway, .hold = hold, .choosy = effort == UC_QUICK};
  pose.stairs = piece.pool == site->cast.pools[UC_STAIRS_PART];
  list_poses(site, room_template, turns, doorway);
  int *poses = site->poses.items;
  for (int left = site->poses.count; left > 0; left--) {
    int pick = uc_random_below(&site->random, left), inner = poses[pick] / UC_MAX_DOOR_WIDTH;
    int turn = inner % UC_MOST_VARIANTS, run = inner / UC_MOST_VARIANTS;
    pose.doorway.run = doorway.run + poses[pick] % UC_MAX_DOOR_WIDTH;
    poses[pick] = poses[left - 1];
    pose.outer = uc_run_at(site, pose.doorway);
    pose.variant = &room_template->variants[turn];
    pose.inner = &pose.variant->runs.items[run];
    if (!(uc_is_anchored(hold) ? find_held_place(site, &pose) : find_place(site, &pose, effort))) continue;

    piece.turn = hold ? turn : uc_random_twin(room_template, turn, &site->random);
    piece.variant = &room_template->variants[piece.turn];
    piece.origin = pose.origin;
    return add_joined(site, piece, (UcJoin){{pose.doorway, {.run = run}}, pose.door.at, pose.length});
  }
  return site->poses.count ? UC_NO_SPACE : UC_NO_OFFER;
}

int uc_fit_piece(UcSite *site, UcDoorway doorway, UcPiece piece, UcEffort effort, const UcHold *hold) {
  enum { QUICK_SIZES = 2, THOROUGH_SIZES = 5, SHRINKING = 6 };
  const UcTemplate *room_template = &site->recipe->templates[piece.template_index];
  unsigned turns =
      hold ? uc_turns_for_hold(site->recipe, hold, piece.template_index) : uc_distinct_turns(room_template);
  if (!room_template->making || hold) return fit_turns(site, doorway, piece, effort, hold, turns);
  // A few sizes, each likely smaller than the last. One that lacks the door doesn't count.
  int outcome = UC_NO_OFFER;
  for (int tried = 0; turns && outcome < 0 && tried < (effort == UC_QUICK ? QUICK_SIZES : THOROUGH_SIZES);) {
    unsigned size = 1U << uc_draw_size(turns, uc_site_squeeze(site) + SHRINKING * tried * tried, &site->random);
    int result = fit_turns(site, doorway, piece, effort, NULL, size);
    turns &= ~size;
    tried += result != UC_NO_OFFER;
    outcome = result == UC_NO_OFFER ? outcome : result;
  }
  return outcome;
}
