#include "finish/domain/ground.h"
#include "finish/domain/owners.h"
#include "render/tiles/sheet.h"

/** One level's cells as tiles, before anything lies between them. */
typedef struct Ground {
  UcSheet *sheet;
  UcBox box;
  const int *owners;
  uint16_t *tiles;
  uint16_t wall, fence;
} Ground;

static void lay_cells(Ground *ground) {
  UcSheet *sheet = ground->sheet;
  const UcFillLayer *layer = uc_fill_layer(sheet->dungeon, ground->box.z);
  uint16_t by_fill[UC_MAX_FILL_TILES + 1] = {0};
  for (int i = 0; layer && i < layer->palette.count; i++) {
    bool filler = layer->palette.items[i].kind == UC_FILLER;
    UcTile tile = {layer->palette.items[i].name, filler ? UC_TILE_FILLER : UC_TILE_EDGE, .walkable = filler};
    by_fill[i + 1] = uc_sheet_tile(sheet, tile);
  }
  uint16_t floor = uc_sheet_tile(sheet, (UcTile){"floor", UC_TILE_FLOOR, .walkable = true});
  uint16_t corridor = uc_sheet_tile(sheet, (UcTile){"corridor", UC_TILE_CORRIDOR, .walkable = true});
  uint16_t road = layer ? uc_sheet_tile(sheet, (UcTile){"road", UC_TILE_CORRIDOR, .walkable = true}) : corridor;
  for (int i = 0; i < ground->box.w * ground->box.h; i++) {
    UcCell cell = uc_index_cell(ground->box, i);
    if (ground->owners[i] != UC_NO_OWNER) {
      const UcLink *link = uc_owner_link(sheet->dungeon, ground->owners[i]);
      ground->tiles[i] = !link ? floor : uc_is_road(sheet->dungeon, link) ? road : corridor;
    } else {
      ground->tiles[i] =
          layer && uc_box_contains(layer->box, cell) ? by_fill[layer->cells[uc_cell_index(layer->box, cell)]] : 0;
    }
  }
}

/** The tile that shows where two meet. Later kinds cover earlier ones, but nothing walkable reaches into emptiness. */
static uint16_t upper(const Ground *ground, uint16_t a, uint16_t b) {
  const UcTile *palette = ground->sheet->palette.items;
  uint16_t top = palette[b].kind > palette[a].kind ? b : a;
  return (!a || !b) && palette[top].walkable ? 0 : top;
}

/** What lies on the north or the west side of a cell. */
static uint16_t seam(const Ground *ground, UcCell cell, UcSide side) {
  int here = uc_cell_index(ground->box, cell);
  int there = here - (side == UC_WEST ? 1 : ground->box.w);
  bool same_owner = ground->owners[here] == ground->owners[there];
  if (same_owner && (ground->owners[here] != UC_NO_OWNER || !(ground->tiles[here] | ground->tiles[there]))) {
    return ground->tiles[here];
  }
  UcCrossing crossing = uc_crossing(ground->sheet->dungeon, cell, side);
  if (crossing == UC_FENCED) {
    return ground->fence;
  }
  return same_owner || crossing == UC_CROSSABLE ? upper(ground, ground->tiles[here], ground->tiles[there])
                                                : ground->wall;
}

/** What lies on the north-west corner of a cell. */
static uint16_t corner_of(const Ground *ground, UcCell cell, uint16_t north, uint16_t west) {
  uint16_t going_west = seam(ground, uc_cell_step(cell, UC_WEST, 1), UC_NORTH);
  uint16_t going_north = seam(ground, uc_cell_step(cell, UC_NORTH, 1), UC_WEST);
  return upper(ground, upper(ground, north, west), upper(ground, going_west, going_north));
}

static bool is_owned_corner(const Ground *ground, UcCell cell) {
  const int *owner = &ground->owners[uc_cell_index(ground->box, cell)], *above = owner - ground->box.w;
  return uc_max(uc_max(owner[0], owner[-1]), uc_max(above[0], above[-1])) != UC_NO_OWNER;
}

/** At scale 1, a free cell takes the walls and fences at its corners. One between two fields goes to one side only. */
static uint16_t whole_cell(const Ground *ground, UcCell cell) {
  int index = uc_cell_index(ground->box, cell);
  uint16_t tile = ground->tiles[index];
  for (int i = 0; i < 4 && ground->owners[index] == UC_NO_OWNER; i++) {
    UcCell at = {cell.x + i % 2, cell.y + i / 2, cell.z};
    if (!is_owned_corner(ground, at) && (i < 3 || !tile)) continue;
    uint16_t corner = corner_of(ground, at, seam(ground, at, UC_NORTH), seam(ground, at, UC_WEST));
    if (corner == ground->wall) return corner;
    tile = corner == ground->fence ? corner : tile;
  }
  return tile;
}

/** A cell's inside, and its north side, west side and the corner between them. */
static void paint_cell(const Ground *ground, UcCell cell) {
  const UcSheet *sheet = ground->sheet;
  uint16_t inside = ground->tiles[uc_cell_index(ground->box, cell)];
  uint16_t north = seam(ground, cell, UC_NORTH), west = seam(ground, cell, UC_WEST);
  uint16_t corner = corner_of(ground, cell, north, west);
  int columns = cell.x < sheet->area.x + sheet->area.w ? sheet->scale : 1;
  int rows = cell.y < sheet->area.y + sheet->area.h ? sheet->scale : 1;
  uint16_t *row = uc_sheet_at(sheet, cell, 0, 0);
  for (int y = 0; y < rows; y++) {
    row[y * sheet->tiles.w] = y ? west : corner;
    for (int x = 1; x < columns; x++) {
      row[y * sheet->tiles.w + x] = y ? inside : north;
    }
  }
}

void uc_paint_ground(UcSheet *sheet) {
  UcBox area = sheet->area;
  Ground ground = {sheet, sheet->cells, .tiles = UC_NEW_RAW(sheet->arena, uint16_t, sheet->cells.w * sheet->cells.h)};
  ground.box.levels = 1;
  ground.wall = uc_sheet_tile(sheet, (UcTile){"wall", .kind = UC_TILE_WALL});
  ground.fence = uc_sheet_tile(sheet, (UcTile){"fence", .kind = UC_TILE_FENCE});
  for (; ground.box.z < area.z + area.levels; ground.box.z++) {
    ground.owners = &sheet->owners[uc_cell_index(sheet->cells, uc_box_origin(ground.box))];
    lay_cells(&ground);
    for (int y = area.y; y < area.y + area.h + (sheet->scale > 1); y++) {
      for (int x = area.x; x < area.x + area.w + (sheet->scale > 1); x++) {
        UcCell cell = {x, y, ground.box.z};
        if (sheet->scale > 1) {
          paint_cell(&ground, cell);
        } else {
          *uc_sheet_at(sheet, cell, 0, 0) = whole_cell(&ground, cell);
        }
      }
    }
  }
}
