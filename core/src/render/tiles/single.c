// One tile for each cell. Walls then stand in the empty cells around rooms and corridors, and doors in corridors' ends.
#include "base/text.h"
#include "finish/domain/owners.h"
#include "render/tiles/sheet.h"

static const char *tile_owner_name(const UcSheet *sheet, int owner) {
  int rooms = sheet->dungeon->rooms.count;
  return owner < rooms ? uc_format(sheet->arena, "room %d", owner)
                       : uc_format(sheet->arena, "the corridor of link %d", owner - rooms);
}

/** Whether a corridor's cell may lie beside a room's: only at their door, or at a corner of that. */
static bool meets_at_door(const UcLink *link, int room, UcCell in_corridor, UcCell in_room) {
  if (!link || (link->a != room && link->b != room)) return false;
  const UcDoor *door = &link->doors[link->b == room];
  bool diagonal = in_corridor.x != in_room.x && in_corridor.y != in_room.y;
  return diagonal || (uc_box_contains(uc_door_strip(door->at, door->side, door->width, 0, 0), in_room) &&
                      uc_cell_equal(uc_cell_step(in_room, door->side, 1), in_corridor));
}

void uc_require_wall_cells(const UcSheet *sheet) {
  static const UcCell onward[] = {{1, 0, 0}, {-1, 1, 0}, {0, 1, 0}, {1, 1, 0}};
  for (int i = 0, count = (int)uc_box_volume(sheet->cells); i < count; i++) {
    int owner = sheet->owners[i];
    for (int way = 0; owner != UC_NO_OWNER && way < 4; way++) {
      UcCell cell = uc_index_cell(sheet->cells, i), next = uc_cell_add(cell, onward[way]);
      int other = uc_box_contains(sheet->cells, next) ? sheet->owners[uc_cell_index(sheet->cells, next)] : UC_NO_OWNER;
      if (other == UC_NO_OWNER || other == owner ||
          meets_at_door(uc_owner_link(sheet->dungeon, owner), other, cell, next) ||
          meets_at_door(uc_owner_link(sheet->dungeon, other), owner, next, cell)) {
        continue;
      }
      uc_fail(
          sheet->arena->context, UC_INVALID, NULL,
          "At scale 1 each wall and door needs a cell of its own, but %s touches %s at [%d, %d, %d]. Generate with a "
          "\"layout.clearance\" and a \"layout.corridors.min\" of 1 or more, or use a larger scale.",
          tile_owner_name(sheet, owner), tile_owner_name(sheet, other), cell.x, cell.y, cell.z);
    }
  }
}
