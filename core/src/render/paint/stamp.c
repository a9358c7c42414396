#include "render/paint/stamp.h"

#include "finish/domain/owners.h"

enum { KNOWN_MARGIN = 2, MOST_STAMPED_TILES = 1 << 27 };

void uc_stamp_stack(UcStampedLevel *stamp, UcCell cell, const UcArtPiece *piece, int index, int turn) {
  for (int i = 0; i < piece->layers.count; i++) {
    const UcPieceLayer *layer = &piece->layers.items[i];
    uc_stamp_tile(stamp, layer->layer, cell, uc_turn_tile(layer->tiles[index], turn));
  }
}

bool uc_layer_is_bare(const UcStampedLevel *stamp, int layer) {
  for (int i = 0; i < stamp->box.w * stamp->box.h; i++) {
    if (stamp->tiles[layer][i]) return false;
  }
  return true;
}

static bool has_large_tiles(const UcKit *kit) {
  for (int i = 0; i < kit->tilesets.count; i++) {
    const UcArtTileset *tileset = &kit->tilesets.items[i];
    if (tileset->tile_w > kit->tile_w || tileset->tile_h > kit->tile_h) return true;
  }
  return false;
}

/** A tile of several cells hangs from the bottom left one, which is another once it is turned. */
static void rehang_large_tiles(UcStampedLevel *stamp, int room, const UcPieceLayer *layer) {
  const UcPainter *painter = stamp->painter;
  const UcKit *kit = painter->kit;
  UcCell size = painter->art[room]->floor->size, origin = painter->shown->rooms.items[room].origin;
  int turn = uc_painted_turn(painter, room);
  const uint32_t *stamped = stamp->tiles[layer->layer];
  for (int i = 0; stamped && i < size.x * size.y; i++) {
    uint32_t tile = layer->tiles[i];
    if (!tile) continue;
    UcBox pixels = uc_tile_image(kit, tile).box;
    int w = pixels.w / kit->tile_w, h = pixels.h / kit->tile_h;
    if (w * h <= 1) continue;
    UcCell at = {i % size.x, i / size.x, 0}, span = tile & UC_FLIP_DIAGONAL ? (UcCell){h, w, 1} : (UcCell){w, h, 1};
    UcBox box = uc_turn_box(size, turn, (UcBox){at.x, at.y + 1 - span.y, 0, span.x, span.y, 1});
    UcCell to = uc_cell_add(origin, (UcCell){box.x, box.y + box.h - 1, 0});
    bool taken = uc_box_contains(stamp->box, to) && stamped[uc_cell_index(stamp->box, to)];
    if (taken || !uc_stamp_owns(stamp, room, to)) continue;
    uc_stamp_tile(stamp, layer->layer, uc_painted_cell(painter, room, at), 0);
    uc_stamp_tile(stamp, layer->layer, to, uc_turn_tile(tile, turn));
  }
}

static void stamp_room(UcStampedLevel *stamp, int room) {
  const UcPainter *painter = stamp->painter;
  const UcRoomArt *art = painter->art[room];
  int turn = uc_painted_turn(painter, room);
  UcCell size = art->floor->size, row = uc_painted_cell(painter, room, (UcCell){0});
  UcCell across = uc_side_steps[uc_turn_side(turn, UC_EAST)], down = uc_side_steps[uc_turn_side(turn, UC_SOUTH)];
  for (int y = 0, index = 0; y < size.y; y++, row = uc_cell_add(row, down)) {
    UcCell cell = row;
    for (int x = 0; x < size.x; x++, index++, cell = uc_cell_add(cell, across)) {
      if (!uc_stamp_owns(stamp, room, cell)) continue;
      bool walkable = art->floor->cells[index] >= UC_IN_POCKET;
      stamp->plan[uc_cell_index(stamp->known, cell)] = walkable ? UC_PLAN_FLOOR : UC_PLAN_WALL;
      uc_stamp_stack(stamp, cell, &art->tiles, index, turn);
    }
  }
}

static void take_tile_layers(UcStampedLevel *stamp, UcArena *arena) {
  const UcPainter *painter = stamp->painter;
  const UcKit *kit = painter->kit;
  int64_t cells = uc_box_volume(stamp->known), count = 0;
  for (int i = 0; i < kit->layers.count; i++) count += kit->layers.items[i].type == UC_TILE_LAYER;
  if (cells > UC_MAX_TILES || cells * count > MOST_STAMPED_TILES) {
    uc_fail(painter->context, UC_LIMIT, NULL,
            "A map of %d by %d cells is past the limit of %d cells, or of %d tiles in all layers.", stamp->box.w,
            stamp->box.h, UC_MAX_TILES, MOST_STAMPED_TILES);
  }
  stamp->tiles = UC_NEW(&painter->context->scratch, uint32_t *, kit->layers.count);
  for (int i = 0; i < kit->layers.count; i++) {
    if (kit->layers.items[i].type != UC_TILE_LAYER || !uc_shows_layer(painter, i)) continue;
    stamp->tiles[i] = UC_NEW(arena, uint32_t, uc_box_volume(stamp->box));
  }
}

UcStampedLevel uc_stamp_level(const UcPainter *painter, UcBox box, UcArena *arena) {
  UcArena *scratch = &painter->context->scratch;
  UcStampedLevel stamp = {painter, box, uc_box_grown(box, KNOWN_MARGIN)};
  take_tile_layers(&stamp, arena);
  stamp.owners = uc_owners_in(scratch, painter->shown, stamp.known);
  stamp.plan = UC_NEW(scratch, uint8_t, uc_box_volume(stamp.known));
  bool large = has_large_tiles(painter->kit);
  for (int i = 0; i < painter->shown->rooms.count; i++) {
    const UcBoxes *boxes = &painter->shown->rooms.items[i].boxes;
    const UcRoomArt *art = painter->art[i];
    if (!art || !uc_boxes_overlap(stamp.known, uc_boxes_bounds(boxes->items, boxes->count))) continue;
    stamp_room(&stamp, i);
    for (int layer = 0; large && uc_painted_turn(painter, i) && layer < art->tiles.layers.count; layer++) {
      rehang_large_tiles(&stamp, i, &art->tiles.layers.items[layer]);
    }
  }
  uc_cut_doors(&stamp);
  uc_stamp_corridors(&stamp);
  uc_stamp_door_art(&stamp);
  return stamp;
}
