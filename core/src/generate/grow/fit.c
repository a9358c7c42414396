#include "generate/grow/fit.h"

enum { QUICK_TRIES = 3 };

/** One template, turned one way, with one of its runs facing the doorway. */
typedef struct Pose {
  UcDoorway doorway;
  const UcDoorRun *outer, *inner; // the doorway's run, and the new room's
  const UcVariant *variant;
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
    if (uc_occupancy_hit(&site->occupancy, outside) < 0) return true;
  }
  return false;
}

static bool keeps_spacing(UcSite *site, const Pose *pose) {
  int spacing = site->recipe->layout.spacing;
  for (int i = 0; spacing && i < pose->variant->boxes.count; i++) {
    UcBox area = uc_box_grown(uc_box_moved(pose->variant->boxes.items[i], pose->origin), spacing);
    site->nearby.count = 0;
    uc_occupancy_collect(&site->occupancy, area, &site->nearby);
    uc_site_count_steps(site, 1 + (area.w >> site->occupancy.shift) * (area.h >> site->occupancy.shift));
    for (int j = 0; j < site->nearby.count; j++) {
      int piece = uc_piece_of_owner(site->nearby.items[j].owner);
      if (piece >= 0 && piece != pose->doorway.piece) return false;
    }
  }
  return true;
}

static bool corridor_is_free(const UcSite *site, const Pose *pose) {
  if (!pose->length) return true;
  UcBox corridor = uc_door_strip(pose->door.at, pose->door.side, pose->door.width, 1, pose->length);
  // A door in a recess may face another part of its own room.
  for (int i = 0; i < pose->variant->boxes.count; i++) {
    if (uc_boxes_overlap(corridor, uc_box_moved(pose->variant->boxes.items[i], pose->origin))) return false;
  }
  return uc_occupancy_hit(&site->occupancy, corridor) < 0;
}

/** `shift` is how far the new room's run starts past the doorway's. The door goes in the middle of what they share. */
static bool fits_at(UcSite *site, Pose *pose, int shift, int length) {
  int position = (uc_max(0, shift) + uc_min(pose->outer->count, shift + pose->inner->count) - 1) / 2;
  pose->door = uc_run_door(pose->outer, position, site->pieces.items[pose->doorway.piece].origin);
  pose->origin = uc_origin_facing(&pose->door, length, pose->inner, position - shift);
  pose->length = length;
  uc_site_count_steps(site, pose->variant->boxes.count);
  return uc_site_has_space(site, uc_box_at(pose->origin, pose->variant->size)) &&
         uc_occupancy_hit_variant(&site->occupancy, pose->variant, pose->origin) < 0 && corridor_is_free(site, pose) &&
         keeps_spacing(site, pose);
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

/** Each is a run times UC_TURNS, plus a turn. */
static void list_poses(UcSite *site, const UcTemplate *room_template, const UcDoorRun *outer) {
  UcSide side = uc_opposite(outer->side);
  site->poses.count = 0;
  for (int i = 0; i < room_template->turn_count; i++) {
    int turn = room_template->turns[i];
    const UcVariant *variant = &room_template->variants[turn];
    for (int run = variant->first_run[side]; run < variant->first_run[side + 1]; run++) {
      if (variant->runs.items[run].kind == outer->kind) UC_PUSH(site->arena, site->poses, run * UC_TURNS + turn);
    }
  }
  uc_site_count_steps(site, 1 + room_template->variants[0].runs.count / 16);
}

int uc_fit_piece(UcSite *site, UcDoorway doorway, UcPiece piece, UcEffort effort) {
  const UcTemplate *room_template = &site->recipe->templates[piece.template_index];
  Pose pose = {.doorway = doorway, .outer = uc_run_at(site, doorway)};
  list_poses(site, room_template, pose.outer);
  int *poses = site->poses.items;
  for (int left = site->poses.count; left > 0; left--) {
    int pick = uc_random_below(&site->random, left);
    int turn = poses[pick] % UC_TURNS, run = poses[pick] / UC_TURNS;
    poses[pick] = poses[left - 1];
    pose.variant = &room_template->variants[turn];
    pose.inner = &pose.variant->runs.items[run];
    if (!find_place(site, &pose, effort)) continue;

    piece.turn = uc_random_twin(room_template, turn, &site->random);
    piece.variant = &room_template->variants[piece.turn];
    piece.origin = pose.origin;
    piece.depth = site->pieces.items[doorway.piece].depth + 1;
    int index = uc_site_add(site, piece);
    uc_site_join(site, (UcJoin){.ends = {doorway, {index, run}}, .at = pose.door.at, .length = pose.length});
    return index;
  }
  return site->poses.count ? UC_NO_SPACE : UC_NO_OFFER;
}
