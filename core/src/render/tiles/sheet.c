#include "render/tiles/sheet.h"

#include "base/limits.h"
#include <stdio.h>

uint16_t uc_sheet_tile(UcSheet *sheet, UcTile tile) {
  char description[UC_MAX_NAME_BYTES + 8];
  (void)snprintf(description, sizeof description, "%d%d%d%d%d%s", tile.kind, tile.walkable, tile.door, tile.up,
                 tile.down, tile.name);
  int index = uc_names_find(&sheet->descriptions, description);
  if (index >= 0) {
    return (uint16_t)index;
  }
  if (sheet->palette.count == UINT16_MAX) {
    uc_fail(sheet->arena->context, UC_LIMIT, NULL, "There are more kinds of tile than the limit of %d.", UINT16_MAX);
  }
  UC_PUSH(sheet->arena, sheet->palette, tile);
  return (uint16_t)uc_names_add(&sheet->descriptions, uc_arena_string(sheet->arena, description));
}

uint16_t *uc_sheet_at(const UcSheet *sheet, UcCell cell, int x, int y) {
  if (!uc_box_contains(sheet->cells, cell)) {
    return NULL;
  }
  UcCell tile = {(cell.x - sheet->area.x) * sheet->scale + x, (cell.y - sheet->area.y) * sheet->scale + y, cell.z};
  return uc_box_contains(sheet->tiles, tile) ? &sheet->data[uc_cell_index(sheet->tiles, tile)] : NULL;
}
