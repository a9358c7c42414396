#include "finish/domain/owners.h"
#include "finish/domain/stairs.h"
#include "model/mouths.h"
#include "render/tiles/sheet.h"

static UcPassage passage_of(UcLinkKind kind) {
  return (UcPassage)(UC_PASSAGE_OPEN + (int)kind);
}

/** At scale 1 a door in a wall takes the cells outside it, and one in a corridor's middle its own. */
static void paint_door_cells(const UcSheet *sheet, const UcDoor *door, uint16_t tile, bool only_in_walls) {
  if (only_in_walls && uc_crossing(sheet->dungeon, door->at, door->side) == UC_CROSSABLE) return;
  for (int i = 0; i < door->width; i++) {
    uint16_t *at =
        uc_sheet_at(sheet, uc_cell_step(uc_cell_along(door->at, door->side, i), door->side, only_in_walls), 0, 0);
    if (at && sheet->palette.items[*at].kind != UC_TILE_STAIRS) *at = tile;
  }
}

/** Puts `tile` along a door's side of its cells: everywhere, or only in place of a wall. */
static void paint_opening(const UcSheet *sheet, const UcDoor *door, uint16_t tile, bool only_in_walls) {
  int scale = sheet->scale;
  if (scale == 1) {
    paint_door_cells(sheet, door, tile, only_in_walls);
    return;
  }
  int across = door->side == UC_EAST || door->side == UC_SOUTH ? scale : 0;
  bool upright = door->side == UC_EAST || door->side == UC_WEST;
  for (int i = 1; i < door->width * scale; i++) {
    UcCell cell = uc_cell_along(door->at, door->side, i / scale);
    uint16_t *at = uc_sheet_at(sheet, cell, upright ? across : i % scale, upright ? i % scale : across);
    if (at && (!only_in_walls || sheet->palette.items[*at].kind == UC_TILE_WALL)) {
      *at = tile;
    }
  }
}

/** One end of a flight. The cell may hold the end of another, going the other way. */
static void paint_landing(UcSheet *sheet, UcCell cell, UcSide way, UcPassage passage) {
  if (!uc_box_contains(sheet->area, cell)) {
    return;
  }
  int inside = sheet->scale > 1;
  UcTile before = sheet->palette.items[*uc_sheet_at(sheet, cell, inside, inside)];
  UcTile stairs = {.kind = UC_TILE_STAIRS, .walkable = true};
  stairs.up = way == UC_UP ? passage : before.up;
  stairs.down = way == UC_DOWN ? passage : before.down;
  stairs.name = !stairs.down ? "stairsUp" : stairs.up ? "stairs" : "stairsDown";
  uint16_t tile = uc_sheet_tile(sheet, stairs);
  for (int y = inside; y < sheet->scale; y++) {
    for (int x = inside; x < sheet->scale; x++) {
      *uc_sheet_at(sheet, cell, x, y) = tile;
    }
  }
}

static void paint_flight(UcSheet *sheet, UcCell from, UcSide way, UcPassage passage) {
  paint_landing(sheet, from, way, passage);
  paint_landing(sheet, uc_cell_step(from, way, 1), uc_opposite(way), passage);
}

static void paint_mouths(UcSheet *sheet, const UcLink *link) {
  UcTile ground = link->corridor.count ? (UcTile){"corridor", UC_TILE_CORRIDOR, .walkable = true}
                                       : (UcTile){"floor", UC_TILE_FLOOR, .walkable = true};
  for (int end = 0; end < 2; end++) {
    UcDoor mouth = uc_link_opening(sheet->dungeon, link, end);
    paint_opening(sheet, &mouth, uc_sheet_tile(sheet, ground), true);
  }
}

static void paint_link(UcSheet *sheet, const UcLink *link) {
  static const char *const names[UC_LINK_KINDS] = {"door", "lockedDoor", "oneWayDoor", "hiddenDoor", "shortcutDoor"};
  if (uc_joins_caves(sheet->dungeon, link) && link->doors[0].side < UC_UP && link->doors[1].side < UC_UP) {
    paint_mouths(sheet, link);
    return;
  }
  UcPassage passage = passage_of(link->kind);
  bool switched = link->kind == UC_OPEN && link->when.count;
  uint16_t door = uc_sheet_tile(sheet, (UcTile){switched ? "switchDoor" : names[link->kind], UC_TILE_DOOR,
                                                link->kind == UC_OPEN && !switched, .door = passage});
  // A corridor with a door in its middle is open at its ends, unless they would give a secret away.
  bool bare_ends = link->has_doorway && link->doorway_side < UC_UP && link->kind != UC_HIDDEN;
  uint16_t ends = bare_ends ? uc_sheet_tile(sheet, (UcTile){"corridor", UC_TILE_CORRIDOR, .walkable = true}) : door;
  for (int end = 0; end < 2; end++) {
    if (link->doors[end].side < UC_UP) {
      paint_opening(sheet, &link->doors[end], ends, true);
    } else {
      paint_flight(sheet, link->doors[end].at, link->doors[end].side, passage);
    }
  }
  if (bare_ends) {
    UcDoor middle = {.at = link->doorway, .side = link->doorway_side, .width = link->doors[0].width};
    paint_opening(sheet, &middle, door, false);
  }
}

static void paint_gates(UcSheet *sheet, const UcSealedDoors *doors) {
  for (int i = 0; i < doors->count; i++) {
    const UcSealed *sealed = &doors->items[i];
    if (sealed->closed_by != UC_WALL && sealed->door.side < UC_UP) {
      uint16_t gate = uc_sheet_tile(sheet, (UcTile){uc_closure_names[sealed->closed_by], .kind = UC_TILE_WALL});
      paint_opening(sheet, &sealed->door, gate, true);
    }
  }
}

void uc_paint_passages(UcSheet *sheet) {
  const UcDungeon *dungeon = sheet->dungeon;
  for (int owner = 0; owner < uc_owner_count(dungeon); owner++) {
    const UcBoxes *boxes = uc_owner_boxes(dungeon, owner);
    if (uc_boxes_overlap(uc_boxes_bounds(boxes->items, boxes->count), sheet->area)) {
      UcCells stairs = uc_stairs_within(sheet->arena, boxes);
      for (int i = 0; i < stairs.count; i++) {
        paint_flight(sheet, stairs.items[i], UC_UP, UC_PASSAGE_OPEN);
      }
    }
  }
  for (int i = 0; i < dungeon->links.count; i++) {
    if (dungeon->links.items[i].doors[0].width) {
      paint_link(sheet, &dungeon->links.items[i]);
    }
  }
  if (dungeon->entrance.width) {
    UcTile entrance = {"entrance", UC_TILE_DOOR, .walkable = true, .door = UC_PASSAGE_OPEN};
    paint_opening(sheet, &dungeon->entrance, uc_sheet_tile(sheet, entrance), true);
  }
  paint_gates(sheet, &dungeon->sealed);
  paint_gates(sheet, &dungeon->closed_exits);
}
