#include "generate/generators/growth/loops.h"

#include "generate/grow/storey.h"
#include "generate/siting/doors.h"

static int dot(UcCell a, UcCell b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

static bool pieces_are_linked(const UcSite *site, int piece, int other) {
  uc_charge(site->arena->context, 5 * (int64_t)uc_point_count(site, piece));
  for (int run = 0; run < uc_point_count(site, piece); run++) {
    if (uc_piece_beyond(site, (UcDoorway){piece, run}) == other) return true;
  }
  return false;
}

/** Sets the join's door and length, if its two ends face each other and the way between them is free. */
static bool find_loop_passage(UcSite *site, UcJoin *join) {
  const UcDoorRun *near = uc_run_at(site, join->ends[0]), *far = uc_run_at(site, join->ends[1]);
  UcCell from = uc_cell_add(site->pieces.items[join->ends[0].piece].origin, near->first);
  UcCell to = uc_cell_add(site->pieces.items[join->ends[1].piece].origin, far->first);
  UcCell apart = uc_cell_sub(to, from);
  int shift = near->side < UC_UP ? dot(apart, uc_cell_along((UcCell){0}, near->side, 1)) : 0;
  uc_charge(site->arena->context, 30);
  join->length = dot(apart, uc_side_steps[near->side]) - 1;
  UcRange lengths = uc_corridor_lengths(site, near->side);
  if (near->kind != far->kind || join->length < lengths.min || join->length > lengths.max ||
      !uc_cell_equal(uc_cell_step(uc_cell_along(from, near->side, shift), near->side, join->length + 1), to)) {
    return false;
  }
  int first = uc_max(0, shift), shared = uc_min(near->count, shift + far->count) - first;
  UcFootprint beyond = uc_piece_footprint(site, join->ends[1].piece);
  if (shared <= 0 || (join->length && uc_footprints_touch(uc_piece_footprint(site, join->ends[0].piece), beyond)))
    return false;
  int wish = uc_centred_position((UcRange){first, first + shared - 1}, near->count - 1, 2 * shift + far->count - 1);
  for (int i = 0; i < shared; i++) {
    join->at = uc_cell_along(from, near->side, first + (wish - first + i) % shared);
    UcDoor door = {join->at, near->side, near->width};
    UcBox corridor = uc_door_strip(join->at, near->side, near->width, 1, join->length);
    if (!join->length ||
        (uc_site_is_free(site, corridor) &&
         (!site->levelled || uc_suits_storey(site, (UcFootprint){{&corridor, 1, 1}}, false)) &&
         uc_site_corridor_has_clearance(site, join->ends[0].piece, &door, join->length, join->ends[1].piece, beyond))) {
      return true;
    }
  }
  return false;
}

/**
 * Turns the join to lead from the room that is reached first. False if its doors forbid that. Where doors have a
 * direction, a loop may bring no room nearer to the start, as that could turn other links around.
 */
static bool lead_outward(const UcSite *site, UcJoin *join) {
  int climb = site->pieces.items[join->ends[1].piece].depth - site->pieces.items[join->ends[0].piece].depth;
  if (climb < 0) {
    UcCell at = uc_cell_step(join->at, uc_run_at(site, join->ends[0])->side, join->length + 1);
    *join = (UcJoin){{join->ends[1], join->ends[0]}, at, join->length};
  }
  return !site->recipe->directed_doors || (uc_abs(climb) <= 1 && uc_run_may_be_end(uc_run_at(site, join->ends[0]), 0) &&
                                           uc_run_may_be_end(uc_run_at(site, join->ends[1]), 1));
}

/** Only the box that holds the far door counts, so that a room of several boxes gets one chance. */
static bool try_loop(UcSite *site, UcDoorway doorway, UcOccupant neighbour, UcChance chance) {
  int other = uc_piece_of_owner(neighbour.owner);
  if (other <= doorway.piece || other == site->goal || pieces_are_linked(site, doorway.piece, other)) return false;
  const UcPiece *pieces = site->pieces.items;
  if (!uc_may_join(site, pieces[doorway.piece].template_index, pieces[other].template_index)) return false;
  UcSide side = uc_run_at(site, doorway)->side;
  const int *runs = &pieces[other].variant->first_run[uc_opposite(side)];
  for (int run = runs[0]; run < runs[1]; run++) {
    UcJoin join = {.ends = {doorway, {other, run}}};
    // Two walls get one chance, however many widths they share.
    const UcDoorRun *near = uc_run_at(site, doorway), *far = uc_run_at(site, join.ends[1]);
    if (near->repeats && far->repeats && near[-1].kind == far[-1].kind) continue;
    if (uc_is_unused(site, join.ends[1]) && find_loop_passage(site, &join) &&
        uc_box_contains(neighbour.box, uc_cell_step(join.at, side, join.length + 1)) && lead_outward(site, &join) &&
        uc_random_chance(&site->random, chance)) {
      uc_site_join(site, join);
      uc_site_step(site, "Open a loop to %s", other);
      return true;
    }
  }
  return false;
}

void uc_open_loops(UcSite *site, UcChance chance) {
  for (int piece = site->storey.root; chance && piece < site->pieces.count; piece++) {
    for (UcDoorway doorway = {piece, 0}; doorway.run < uc_point_count(site, piece); doorway.run++) {
      if (piece == site->goal || site->pieces.items[piece].removed || !uc_is_unused(site, doorway) ||
          !uc_opens_on_storey(site, doorway))
        continue;
      const UcDoorRun *run = uc_run_at(site, doorway);
      UcRange lengths = uc_corridor_lengths(site, run->side);
      UcCell first = uc_cell_add(site->pieces.items[piece].origin, run->first);
      UcBox ahead = uc_door_strip(first, run->side, run->count, lengths.min + 1, lengths.max + 1);
      site->nearby.count = 0;
      uc_occupancy_collect(&site->occupancy, ahead, &site->nearby);
      for (int i = 0; i < site->nearby.count; i++) {
        if (try_loop(site, doorway, site->nearby.items[i], chance)) break;
      }
    }
  }
}
