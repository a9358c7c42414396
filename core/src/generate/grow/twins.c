#include "generate/grow/twins.h"

static UcCell mirrored_origin(UcMirror mirror, UcBox box) {
  return (UcCell){mirror.flips_x ? mirror.sum - box.x - box.w : box.x,
                  mirror.flips_x ? box.y : mirror.sum - box.y - box.h, box.z};
}

/** The axis along which a piece is entered. */
static UcMirror own_axis(const UcSite *site, int index) {
  const UcPiece *piece = &site->pieces.items[index];
  bool flips_x = (index ? piece->entered : site->entrance.side) % 2 == 0;
  return (UcMirror){flips_x, flips_x ? 2 * piece->origin.x + piece->variant->size.x
                                     : 2 * piece->origin.y + piece->variant->size.y};
}

/** The run of a variant at `origin` that has the door and is of that kind, or -1. */
static int run_with_door(const UcVariant *variant, UcCell origin, const UcDoor *door, int kind, int end) {
  for (int i = variant->first_run[door->side]; i < variant->first_run[door->side + 1]; i++) {
    const UcDoorRun *run = &variant->runs.items[i];
    if (run->kind == kind && uc_run_may_be_end(run, end) && uc_door_lies_on(door, run, origin)) return i;
  }
  return -1;
}

/** Gives the twin a turn in which it has the door, the true mirror image if it can. Gives that door's run, or -1. */
static int turn_twin(const UcSite *site, UcPiece *twin, const UcDoor *door, int kind) {
  const UcTemplate *source = &site->recipe->templates[twin->template_index];
  if (source->making) return run_with_door(twin->variant, twin->origin, door, kind, 1);
  int image = ((twin->mirror.flips_x ? 4 : 6) - twin->turn % UC_MIRRORED) % 4 + (~twin->turn & UC_MIRRORED);
  for (int i = 0; i < 4; i++) {
    twin->turn = image ^ (i % 2 * UC_MIRRORED + i / 2 * 2);
    twin->variant = &source->variants[twin->turn];
    int run = uc_may_turn(source, twin->turn) ? run_with_door(twin->variant, twin->origin, door, kind, 1) : -1;
    if (run >= 0) return run;
  }
  return -1;
}

int uc_attach_twin(UcSite *site, int piece) {
  UcChance chance = site->recipe->layout.symmetry;
  if (!chance || site->goal >= piece || !uc_random_chance(&site->random, chance)) return -1;
  UcJoin join = site->joins.items[site->joins.count - 1];
  const UcDoorRun *run = uc_run_at(site, join.ends[0]);
  const UcPiece *parent = &site->pieces.items[join.ends[0].piece];
  UcPiece twin = site->pieces.items[piece];
  twin.mirror = parent->twin ? parent->mirror : own_axis(site, join.ends[0].piece);
  twin.origin = mirrored_origin(twin.mirror, uc_box_at(twin.origin, twin.variant->size));
  twin.twin = piece;
  if (parent->twin) join.ends[0].piece = parent->twin;
  join.at = mirrored_origin(twin.mirror, uc_door_strip(join.at, run->side, run->width, 0, 0));
  bool turns_round = run->side < UC_UP && run->side % 2 == twin.mirror.flips_x;
  UcDoor near = {join.at, turns_round ? uc_opposite(run->side) : run->side, run->width};
  UcDoor far = {uc_cell_step(near.at, near.side, join.length + 1), uc_opposite(near.side), near.width};
  const UcPiece *host = &site->pieces.items[join.ends[0].piece];
  join.ends[0].run = run_with_door(host->variant, host->origin, &near, run->kind, 0);
  join.ends[1].run = turn_twin(site, &twin, &far, run->kind);
  if (join.ends[0].run < 0 || join.ends[1].run < 0 || !uc_is_unused(site, join.ends[0]) ||
      !uc_entry_has_use_left(site, twin.pool, twin.entry - site->recipe->pools[twin.pool].first_entry))
    return -1;
  int index = uc_fit_exactly(site, twin, join);
  if (index >= 0) {
    site->pieces.items[piece].twin = index;
    site->pieces.items[piece].mirror = twin.mirror;
  }
  return index;
}
