#include "render/tiles/tiles.h"

#include "base/limits.h"
#include "base/text.h"
#include "finish/domain/owners.h"
#include "render/tiles/sheet.h"
#include <string.h>

typedef struct OwnedTiles {
  UcTiles tiles; // first, so that a pointer to it is one to the whole
  UcArena memory;
} OwnedTiles;

typedef struct TilesRequest {
  const UcDungeon *dungeon;
  UcTileOptions options;
} TilesRequest;

const char *uc_tile_kind_name(UcTileKind kind) {
  static const char *const names[] = {"empty", "filler", "corridor", "floor", "edge",
                                      "fence", "wall",   "door",     "stairs"};
  return (unsigned)kind <= UC_TILE_STAIRS ? names[kind] : NULL;
}

static void check_tile_count(UcContext *context, const UcDungeon *dungeon, UcBox area, int scale) {
  int rules = uc_domain(dungeon)->replacements.count;
  int most = uc_min(UC_MAX_TILES, UC_MAX_REPLACED_TILES / uc_max(rules, 1));
  int64_t width = uc_tiles_across(area.w, scale), height = uc_tiles_across(area.h, scale);
  if (width > most / area.levels / height) {
    uc_fail(context, UC_LIMIT, NULL,
            "%d by %d cells on %d level%s at scale %d are past the limit of %d tiles. Ask for a smaller area or scale.",
            area.w, area.h, area.levels, uc_plural(area.levels), scale, most);
  }
}

UcTiles uc_build_tiles(UcArena *arena, const UcDungeon *dungeon, UcBox area, int scale) {
  scale = scale ? scale : uc_domain(dungeon)->tile_scale;
  scale = scale ? scale : UC_DEFAULT_TILE_SCALE;
  // At scale 1 the outermost walls stand in the cells around the dungeon.
  area = area.w ? area : uc_box_grown(uc_domain_bounds(dungeon), scale == 1);
  area.levels = uc_max(area.levels, 1);
  check_tile_count(arena->context, dungeon, area, scale);

  UcSheet sheet = {arena, dungeon, area, scale, .cells = uc_box_grown(area, 1), .descriptions.arena = arena};
  sheet.tiles =
      (UcBox){0, 0, area.z, (int)uc_tiles_across(area.w, scale), (int)uc_tiles_across(area.h, scale), area.levels};
  sheet.data = UC_NEW_RAW(arena, uint16_t, uc_box_volume(sheet.tiles));
  sheet.owners = uc_owners_in(arena, dungeon, sheet.cells);
  if (scale == 1) uc_require_wall_cells(&sheet);
  uc_sheet_tile(&sheet, (UcTile){.name = "empty"});
  uc_paint_ground(&sheet);
  uc_paint_passages(&sheet);
  uc_paint_decoration(&sheet);
  return (UcTiles){
      {area.x, area.y, area.z}, scale, sheet.tiles.w, sheet.tiles.h, area.levels, sheet.data, sheet.palette.items,
      sheet.palette.count};
}

UcBox uc_checked_area(UcContext *context, const int values[6]) {
  for (int i = 0; i < 6; i++) {
    if (values[i] < (i < 3 ? -UC_MAX_COORDINATE : 1) || values[i] > UC_MAX_COORDINATE) {
      uc_fail(context, UC_INVALID, NULL,
              "The area must be [x, y, z, w, h, levels], each size from 1, and all within %d.", UC_MAX_COORDINATE);
    }
  }
  return (UcBox){values[0], values[1], values[2], values[3], values[4], values[5]};
}

static void *create_tiles(UcContext *context, void *arguments) {
  const TilesRequest *request = arguments;
  int scale = request->options.scale;
  if (scale && (scale < UC_MIN_TILE_SCALE || scale > UC_MAX_TILE_SCALE)) {
    uc_fail(context, scale > UC_MAX_TILE_SCALE ? UC_LIMIT : UC_INVALID, NULL,
            "The scale must be from %d to %d, not %d.", UC_MIN_TILE_SCALE, UC_MAX_TILE_SCALE, scale);
  }
  bool whole = memcmp(request->options.area, (int[6]){0}, sizeof request->options.area) == 0;
  UcBox area = whole ? (UcBox){0} : uc_checked_area(context, request->options.area);
  OwnedTiles *owned = UC_NEW(&context->keep, OwnedTiles, 1);
  owned->tiles = uc_build_tiles(&context->keep, request->dungeon, area, scale);
  owned->memory = uc_arena_detach(&context->keep);
  return owned;
}

UcTiles *uc_tiles_create(const UcDungeon *dungeon, const UcTileOptions *options, UcError **error) {
  TilesRequest request = {dungeon, options ? *options : (UcTileOptions){0}};
  return uc_call(&dungeon->memory.allocator, error, create_tiles, &request);
}

void uc_tiles_destroy(UcTiles *tiles) {
  if (tiles) {
    uc_arena_free(((OwnedTiles *)tiles)->memory);
  }
}
