#include "finish/domain/ground.h"
#include "render/tiles/sheet.h"

/** The cell that a tile lies in, or on whose north or west side, and the tile's place there. */
typedef struct TileSpot {
  UcCell cell;
  int x, y;
} TileSpot;

/** The index in `cells` of one of the four that may touch a tile. A tile inside a cell gives that cell four times. */
static int touching(const UcSheet *sheet, TileSpot spot, int which) {
  if (sheet->scale == 1) return uc_cell_index(sheet->cells, spot.cell);
  return uc_cell_index(sheet->cells, spot.cell) - (which % 2 && !spot.x) - (which / 2 && !spot.y ? sheet->cells.w : 0);
}

/** At scale 1 a wall or a fence belongs to all that lies around it. */
static bool is_wall_of_rooms(const UcSheet *sheet, const UcReplacement *rule, UcCell cell) {
  if (sheet->scale > 1 || sheet->palette.items[*uc_sheet_at(sheet, cell, 0, 0)].kind < UC_TILE_FENCE) return false;
  for (int i = 0; i < 9; i++) {
    UcCell near = {cell.x + i % 3 - 1, cell.y + i / 3 - 1, cell.z};
    if (uc_replaces_in(rule, sheet->owners[uc_cell_index(sheet->cells, near)])) return true;
  }
  return false;
}

static bool is_in_rooms_of(const UcSheet *sheet, const UcReplacement *rule, TileSpot spot) {
  if (is_wall_of_rooms(sheet, rule, spot.cell)) return true;
  for (int which = 0; which < 4; which++) {
    if (uc_replaces_in(rule, sheet->owners[touching(sheet, spot, which)])) {
      return true;
    }
  }
  return false;
}

/** Shifted so that one tile of each cell falls on its very middle, which is where passes judge a whole cell. */
static int steps_into_cell(int tile, int scale) {
  return UC_CELL_STEPS / 2 + (tile - scale / 2) * UC_CELL_STEPS / scale;
}

/** A listed cell brings the tiles on all four of its sides. */
static bool is_picked(const UcSheet *sheet, const UcReplacement *rule, TileSpot spot) {
  for (int which = 1; which < 4 && rule->is_listed; which++) {
    if (uc_replaces_at(rule, uc_index_cell(sheet->cells, touching(sheet, spot, which)), 0, 0)) return true;
  }
  return uc_replaces_at(rule, spot.cell, steps_into_cell(spot.x, sheet->scale), steps_into_cell(spot.y, sheet->scale));
}

static void replace_by_rule(UcSheet *sheet, const UcReplacement *rule) {
  int count = sheet->palette.count;
  uint16_t *becomes = UC_NEW(sheet->arena, uint16_t, count);
  for (int i = 1; i < count; i++) {
    UcTile tile = sheet->palette.items[i];
    if (tile.kind < UC_TILE_DOOR && uc_is_among(&rule->from, tile.name)) {
      tile.name = rule->to;
      becomes[i] = uc_sheet_tile(sheet, tile);
    }
  }
  int scale = sheet->scale;
  for (int i = 0, total = (int)uc_box_volume(sheet->tiles); i < total; i++) {
    if (!becomes[sheet->data[i]]) {
      continue;
    }
    UcCell at = uc_index_cell(sheet->tiles, i);
    TileSpot spot = {{sheet->area.x + at.x / scale, sheet->area.y + at.y / scale, at.z}, at.x % scale, at.y % scale};
    if (is_in_rooms_of(sheet, rule, spot) && is_picked(sheet, rule, spot)) {
      sheet->data[i] = becomes[sheet->data[i]];
    }
  }
}

static bool is_among_blocked(const UcSheet *sheet, const bool *blocked, TileSpot spot) {
  for (int which = 0; which < 4; which++) {
    if (!blocked[touching(sheet, spot, which)]) {
      return false;
    }
  }
  return true;
}

/** Blocks a cell's inside and the tiles between it and other blocked cells. They are renamed if `name` is given. */
static void block_cell(UcSheet *sheet, bool *blocked, UcCell cell, const char *name) {
  if (!uc_box_contains(sheet->cells, cell) || blocked[uc_cell_index(sheet->cells, cell)]) {
    return;
  }
  blocked[uc_cell_index(sheet->cells, cell)] = true;
  int scale = sheet->scale;
  uint16_t last = 0, last_became = 0;
  for (int y = 0; y <= scale; y++) {
    for (int x = 0; x <= scale; x++) {
      uint16_t *at = uc_sheet_at(sheet, cell, x, y);
      TileSpot spot = {{cell.x + x / scale, cell.y + y / scale, cell.z}, x % scale, y % scale};
      UcTile tile = sheet->palette.items[at ? *at : 0];
      if (!at || !tile.walkable || tile.kind >= UC_TILE_DOOR || !is_among_blocked(sheet, blocked, spot)) {
        continue;
      }
      if (*at != last) {
        last = *at;
        last_became = uc_sheet_tile(sheet, (UcTile){name ? name : tile.name, .kind = tile.kind});
      }
      *at = last_became;
    }
  }
}

void uc_paint_decoration(UcSheet *sheet) {
  const UcDomain *domain = uc_domain(sheet->dungeon);
  bool *blocked = UC_NEW(sheet->arena, bool, uc_box_volume(sheet->cells));
  for (int k = 0; k < domain->replacements.count; k++) {
    const UcReplacement *rule = &domain->replacements.items[k];
    if (!rule->blocks) {
      replace_by_rule(sheet, rule);
    }
    for (int i = 0; i < rule->cells.count; i++) {
      block_cell(sheet, blocked, rule->cells.items[i], rule->to);
    }
  }
  for (int i = 0; i < domain->entities.count; i++) {
    if (domain->entities.items[i].blocks) {
      block_cell(sheet, blocked, domain->entities.items[i].at, NULL);
    }
  }
}
