// Corridors and bare rooms: floor on their cells, and walls on the empty cells around them.
#include "finish/domain/owners.h"
#include "render/paint/brushes.h"

const UcCell uc_pattern_steps[UC_AROUND + 1] = {{0, -1, 0}, {1, -1, 0}, {1, 0, 0},   {1, 1, 0}, {0, 1, 0},
                                                {-1, 1, 0}, {-1, 0, 0}, {-1, -1, 0}, {0, 0, 0}};

static UcCells plan_paths(UcStampedLevel *stamp) {
  const UcPainter *painter = stamp->painter;
  UcCells cells = {0};
  for (int owner = 0; owner < uc_owner_count(painter->shown); owner++) {
    if (owner < painter->shown->rooms.count && painter->art[owner]) continue;
    const UcBoxes *boxes = uc_owner_boxes(painter->shown, owner);
    for (int i = 0; i < boxes->count; i++) {
      UcBox box = uc_box_shared(boxes->items[i], stamp->known);
      UcCell cell = uc_box_origin(box);
      for (int left = box.w * box.h; left > 0; left--, uc_next_cell(&box, &cell)) {
        stamp->plan[uc_cell_index(stamp->known, cell)] = UC_PLAN_PATH;
        UC_PUSH(&painter->context->scratch, cells, cell);
      }
    }
  }
  return cells;
}

static bool is_corridor_of(const UcDungeon *dungeon, int owner, int room) {
  const UcLink *link = uc_owner_link(dungeon, owner);
  return link && (link->a == room || link->b == room);
}

/** A map in which one could walk past a lock is worse than none. */
static void check_path_is_walled(const UcStampedLevel *stamp, UcCell cell, UcCell next) {
  const UcDungeon *dungeon = stamp->painter->shown;
  int owner = stamp->owners[uc_cell_index(stamp->known, cell)],
      other = stamp->owners[uc_cell_index(stamp->known, next)];
  if (owner == other || is_corridor_of(dungeon, owner, other) || is_corridor_of(dungeon, other, owner)) return;
  uc_fail(
      stamp->painter->context, UC_INVALID, NULL,
      "There is no cell for a wall between [%d, %d, %d] and [%d, %d, %d]. Painting needs a \"layout.clearance\" and "
      "a \"layout.corridors.min\" of 1 or more.",
      cell.x, cell.y, cell.z, next.x, next.y, next.z);
}

/** Appends the rings' cells to those of the paths. */
static void plan_rings(UcStampedLevel *stamp, UcCells *cells) {
  for (int i = 0, count = cells->count; i < count; i++) {
    for (int place = 0; place < UC_AROUND; place++) {
      UcCell next = uc_cell_add(cells->items[i], uc_pattern_steps[place]);
      if (!uc_box_contains(stamp->known, next)) continue;
      uint8_t *plan = &stamp->plan[uc_cell_index(stamp->known, next)];
      if (*plan >= UC_PLAN_FLOOR && place % 2 == 0) check_path_is_walled(stamp, cells->items[i], next);
      if (*plan != UC_PLAN_EMPTY) continue;
      *plan = UC_PLAN_RING;
      UC_PUSH(&stamp->painter->context->scratch, *cells, next);
    }
  }
}

static void open_ring_at_entrance(UcStampedLevel *stamp) {
  const UcDoor *door = &stamp->painter->shown->entrance;
  for (int i = 0; i < door->width; i++) {
    UcCell cell = uc_cell_step(uc_cell_along(door->at, door->side, i), door->side, 1);
    if (uc_plan_at(stamp, cell) == UC_PLAN_RING) stamp->plan[uc_cell_index(stamp->known, cell)] = UC_PLAN_PATH;
  }
}

/** The start's, if that is painted, so that the player's version has the same. */
static const UcRoomArt *room_as_sample(const UcPainter *painter) {
  const UcRoomArt *art = painter->art[painter->shown->start];
  for (int i = 0; !art && i < painter->shown->rooms.count; i++) art = painter->art[i];
  return art;
}

/** The sample for walls (0) and for floor (1). It is NULL where the terrains do without. */
static void choose_samples(const UcPainter *painter, UcSampleBrush *samples[2]) {
  const UcKit *kit = painter->kit;
  UcArena *scratch = &painter->context->scratch;
  bool sampled[2] = {false, kit->sample != NULL}, covered[2] = {false, false};
  for (int i = 0; kit->sample && i < kit->sample->tiles.box.w * kit->sample->tiles.box.h; i++) {
    sampled[0] |= kit->sample->floor->cells[i] == UC_IN_WALL;
  }
  for (int i = 0; i < kit->terrains.count; i++) {
    covered[0] |= kit->terrains.items[i].wall != 0;
    covered[1] |= kit->terrains.items[i].floor != 0;
  }
  for (int floor = 0; floor < 2; floor++) {
    const UcRoomArt *art = sampled[floor] ? kit->sample : covered[floor] ? NULL : room_as_sample(painter);
    if (!art && !covered[floor]) {
      uc_fail(painter->context, UC_INVALID, NULL, "No room is painted, so the art needs a \"corridor\" with a %s.",
              floor ? "floor" : "wall");
    }
    samples[floor] = art ? uc_sample_brush(scratch, art, !sampled[floor]) : NULL;
  }
}

void uc_stamp_corridors(UcStampedLevel *stamp) {
  const UcKit *kit = stamp->painter->kit;
  UcArena *scratch = &stamp->painter->context->scratch;
  UcCells cells = plan_paths(stamp);
  if (!cells.count) return;
  plan_rings(stamp, &cells);
  open_ring_at_entrance(stamp);
  UcSampleBrush *samples[2];
  choose_samples(stamp->painter, samples);
  UcTerrainBrush **terrains = UC_NEW(scratch, UcTerrainBrush *, kit->terrains.count);
  for (int i = 0; i < kit->terrains.count; i++) terrains[i] = uc_terrain_brush(scratch, kit, &kit->terrains.items[i]);
  for (int i = 0; i < cells.count; i++) {
    UcCell cell = cells.items[i];
    int pattern = 0;
    for (int place = 0; place <= UC_AROUND; place++) {
      pattern |= (uc_plan_at(stamp, uc_cell_add(cell, uc_pattern_steps[place])) >= UC_PLAN_FLOOR) << place;
    }
    // By position and not by seed, which a player's map must not tell.
    UcRandom random = {uc_digest_int(uc_digest_int(uc_digest_int(0, cell.x), cell.y), cell.z)};
    UcSampleBrush *sample = samples[pattern >> UC_AROUND];
    if (sample) uc_brush_sample(sample, stamp, cell, pattern, &random);
    for (int j = 0; j < kit->terrains.count; j++) uc_brush_terrain(terrains[j], stamp, cell, pattern, &random);
  }
}
