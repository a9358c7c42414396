#include "config/art.h"

#include "base/allowance.h"
#include "base/limits.h"
#include "base/text.h"
#include "config/painted.h"
#include <stdlib.h>

static int required_art_int(UcContext *context, const UcJson *object, const char *key, int least, int most) {
  return uc_read_int(context, uc_required(context, object, key), least, most, least);
}

static UcTileImage read_art_image(UcContext *context, const UcJson *owner) {
  UcTileImage image = {uc_read_string(context, uc_required(context, owner, "image"), "")};
  image.box.w = required_art_int(context, owner, "imagewidth", 1, UC_MAX_ART_IMAGE_SIDE);
  image.box.h = required_art_int(context, owner, "imageheight", 1, UC_MAX_ART_IMAGE_SIDE);
  return image;
}

static void read_collected_image(UcContext *context, UcTileEntry *entry) {
  UcTileImage image = read_art_image(context, entry->source);
  entry->image = image.path;
  entry->box.x = uc_read_int(context, uc_field(entry->source, "x"), 0, UC_MAX_ART_IMAGE_SIDE, 0);
  entry->box.y = uc_read_int(context, uc_field(entry->source, "y"), 0, UC_MAX_ART_IMAGE_SIDE, 0);
  entry->box.w = uc_read_int(context, uc_field(entry->source, "width"), 1, UC_MAX_ART_IMAGE_SIDE, image.box.w);
  entry->box.h = uc_read_int(context, uc_field(entry->source, "height"), 1, UC_MAX_ART_IMAGE_SIDE, image.box.h);
}

static UcArtTileset read_art_tileset(UcContext *context, const UcJson *source) {
  UcArtTileset tileset = {source, uc_read_name(context, uc_required(context, source, "name"), "")};
  tileset.first = required_art_int(context, source, "firstgid", 1, UC_TILE_NUMBER);
  tileset.tile_w = required_art_int(context, source, "tilewidth", 1, UC_MAX_ART_TILE_SIDE);
  tileset.tile_h = required_art_int(context, source, "tileheight", 1, UC_MAX_ART_TILE_SIDE);
  tileset.margin = uc_read_int(context, uc_field(source, "margin"), 0, UC_MAX_ART_TILE_SIDE, 0);
  tileset.spacing = uc_read_int(context, uc_field(source, "spacing"), 0, UC_MAX_ART_TILE_SIDE, 0);
  if (uc_field(source, "image")) {
    tileset.image = read_art_image(context, source).path;
    tileset.columns = required_art_int(context, source, "columns", 1, UC_MAX_ART_IMAGE_SIDE);
    tileset.count = required_art_int(context, source, "tilecount", 1, UC_MAX_ART_TILES);
  }
  const UcJson *tiles = uc_field(source, "tiles");
  for (int i = 0, count = uc_read_array(context, tiles); i < count; i++) {
    if (!uc_read_object(context, &tiles->items[i], NULL)) continue;
    UcTileEntry entry = {required_art_int(context, &tiles->items[i], "id", 0, UC_MAX_ART_TILES), &tiles->items[i]};
    if (!tileset.image) {
      read_collected_image(context, &entry);
      tileset.count = uc_max(tileset.count, entry.id + 1);
    }
    UC_PUSH(&context->scratch, tileset.entries, entry);
  }
  if (tileset.entries.count) {
    qsort(tileset.entries.items, (size_t)tileset.entries.count, sizeof(UcTileEntry), uc_compare_tile_entries);
  }
  return tileset;
}

static void read_art_tilesets(UcContext *context, UcKit *kit, const UcJson *list, UcNames *names) {
  int count = uc_read_array(context, list), next = 1;
  if (count > UC_MAX_ART_TILESETS)
    uc_fail(context, UC_LIMIT, list, "Past the limit of %d tilesets.", UC_MAX_ART_TILESETS);
  for (int i = 0; i < count; i++) {
    if (!uc_read_object(context, &list->items[i], NULL)) continue;
    UcArtTileset tileset = read_art_tileset(context, &list->items[i]);
    if (tileset.first < next) {
      uc_fault(context, tileset.source, "\"firstgid\" must be %d or more, to follow the tileset before it.", next);
    }
    if (uc_names_add(names, tileset.name) < kit->tilesets.count) {
      uc_fault(context, tileset.source, "Two tilesets are named \"%s\".", tileset.name);
      continue;
    }
    next = tileset.first + tileset.count;
    UC_PUSH(&context->scratch, kit->tilesets, tileset);
  }
}

/** Groups nest no deeper than JSON may. */
static void read_art_layers(UcContext *context, UcKit *kit, const UcJson *list, int parent) {
  for (int i = 0, count = uc_read_array(context, list); i < count; i++) {
    const UcJson *source = &list->items[i];
    if (!uc_read_object(context, source, NULL)) continue;
    UcArtLayer layer = {source, uc_read_string(context, uc_required(context, source, "name"), ""), .parent = parent};
    layer.type = (UcArtLayerType)uc_read_choice(context, uc_field(source, "type"), uc_art_layer_types, UC_TILE_LAYER);
    uc_read_chance(context, uc_field(source, "opacity"), 0);
    uc_read_bool(context, uc_field(source, "visible"), true);
    const char *key = uc_read_string(context, uc_field(source, "key"), layer.name);
    if (uc_names_add(&kit->layer_keys, key) < kit->layers.count) {
      uc_fault(context, source, "Two layers have the key \"%s\". Give one another \"key\".", key);
      continue;
    }
    if (kit->layers.count == UC_MAX_ART_LAYERS) {
      uc_fail(context, UC_LIMIT, source, "Past the limit of %d layers.", UC_MAX_ART_LAYERS);
    }
    UC_PUSH(&context->scratch, kit->layers, layer);
    if (layer.type == UC_GROUP_LAYER) read_art_layers(context, kit, uc_field(source, "layers"), kit->layers.count - 1);
  }
}

static int find_art_layer(UcContext *context, const UcKit *kit, const UcJson *at, const char *key,
                          UcArtLayerType type) {
  int layer = uc_find_reference(context, at, key, &kit->layer_keys, "layer");
  if (layer < 0 || kit->layers.items[layer].type == type) return layer;
  uc_fault(context, at, "The layer \"%s\" is not of the type \"%s\".", key, uc_art_layer_types[type]);
  return -1;
}

static bool check_art_tile(UcContext *context, const UcKit *kit, const UcJson *at, double tile) {
  if (tile >= 0 && tile <= UINT32_MAX && uc_tileset_of(kit, (uint32_t)tile)) return true;
  uc_fault(context, at, "No tileset has the tile %.0f.", tile);
  return false;
}

static void read_tile_row(UcContext *context, const UcKit *kit, const UcJson *row, uint32_t *tiles) {
  uint64_t checked = 0;
  for (const char *c = row->string; *c; c += *c == ',') {
    uint64_t tile = 0;
    while (*c == ' ') c++;
    for (; uc_is_digit(*c) && tile <= UINT32_MAX; c++) tile = tile * 10 + (uint64_t)(*c - '0');
    if (*c && *c != ',') {
      uc_fault(context, row, "A row of tiles is whole numbers with commas between them.");
      return;
    }
    if (tile && tile != checked && !check_art_tile(context, kit, row, (double)tile)) return;
    checked = tile;
    *tiles++ = (uint32_t)tile;
  }
}

/** `box` grows to hold the rows. False if they are not all text. */
static bool measure_tile_rows(UcContext *context, const UcJson *rows, UcBox *box) {
  bool valid = uc_read_array(context, rows) > 0;
  for (int y = 0; valid && y < rows->count; y++) {
    const char *row = uc_read_string(context, &rows->items[y], NULL);
    int count = 1;
    for (const char *c = row; c && *c; c++) count += *c == ',';
    *box = (UcBox){box->x, box->y, 0, uc_max(box->w, count), uc_max(box->h, y + 1), 1};
    valid = row != NULL;
  }
  return valid;
}

/** The piece has at least the size of `box`. */
static UcArtPiece read_piece(UcContext *context, UcKit *kit, const UcJson *layers, UcBox box) {
  UcArtPiece piece = {box};
  bool *valid = UC_NEW(&context->scratch, bool, layers ? layers->count : 0);
  int count = uc_read_object(context, layers, NULL) ? layers->count : 0;
  for (int i = 0; i < count; i++) valid[i] = measure_tile_rows(context, &layers->items[i], &piece.box);
  kit->tiles_read += uc_box_volume(piece.box) * count;
  if (kit->tiles_read > UC_MAX_ART_TILES) {
    uc_fail(context, UC_LIMIT, layers, "The art is past the limit of %d tiles in all.", UC_MAX_ART_TILES);
  }
  uc_charge(context, uc_box_volume(piece.box) * count * (20 + kit->tilesets.count));
  for (int i = 0; i < count; i++) {
    const UcJson *rows = &layers->items[i];
    UcPieceLayer layer = {find_art_layer(context, kit, rows, rows->key, UC_TILE_LAYER)};
    if (layer.layer < 0 || !valid[i]) continue;
    layer.tiles = UC_NEW(&context->scratch, uint32_t, uc_box_volume(piece.box));
    for (int y = 0; y < rows->count; y++) read_tile_row(context, kit, &rows->items[y], &layer.tiles[y * piece.box.w]);
    UC_PUSH(&context->scratch, piece.layers, layer);
  }
  return piece;
}

/** `source` places the door, and `states` has its pieces. */
static UcDoorArt read_door_art(UcContext *context, UcKit *kit, const UcJson *source, const UcJson *states) {
  static const char *const names[UC_DOOR_STATES] = {"open", "locked", "hidden", "sealed"};
  UcDoorArt art = {.door.at = uc_read_cell(context, uc_field(source, "at"), 0, UC_MAX_TEMPLATE_SIDE)};
  art.door.side = (UcSide)uc_read_choice(context, uc_field(source, "side"), uc_side_names, UC_NORTH);
  art.door.width = uc_read_int(context, uc_field(source, "width"), 1, UC_MAX_DOOR_WIDTH, 1);
  art.door.type = uc_read_string(context, uc_unless_null(uc_field(source, "type")), NULL);
  for (int state = 0; state < UC_DOOR_STATES; state++) {
    const UcJson *json = uc_field(states, names[state]);
    if (!uc_read_object(context, json, "at layers")) continue;
    UcCell at = uc_read_cell(context, uc_field(json, "at"), -UC_MAX_TEMPLATE_SIDE, UC_MAX_TEMPLATE_SIDE);
    UcArtPiece piece = read_piece(context, kit, uc_required(context, json, "layers"), (UcBox){at.x, at.y});
    art.pieces[state] = UC_COPY(&context->scratch, &piece, 1);
  }
  return art;
}

static UcRoomArt read_floor_tiles(UcContext *context, UcKit *kit, const UcJson *art, const UcFloor *floor) {
  UcRoomArt room = {floor};
  if (!room.floor) return room;
  UcCell size = room.floor->size;
  kit->tiles_read += size.x * size.y;
  room.tiles = read_piece(context, kit, uc_field(art, "layers"), uc_box_at((UcCell){0}, size));
  if (!uc_cell_equal(uc_box_size(room.tiles.box), size)) {
    uc_fault(context, uc_field(art, "layers"), "The tiles cover %d by %d cells, but \"walls\" only %d by %d.",
             room.tiles.box.w, room.tiles.box.h, size.x, size.y);
  }
  return room;
}

static void read_art_objects(UcContext *context, const UcKit *kit, const UcJson *list, UcRoomArt *room) {
  find_art_layer(context, kit, list, list->key, UC_OBJECT_LAYER);
  for (int i = 0, count = uc_read_array(context, list); i < count; i++) {
    const UcJson *object = &list->items[i], *tile = uc_field(object, "gid");
    uc_read_object(context, object, NULL);
    if (!uc_is(uc_field(object, "x"), UC_JSON_NUMBER) || !uc_is(uc_field(object, "y"), UC_JSON_NUMBER)) {
      uc_fault(context, object, "An object needs an \"x\" and a \"y\", in pixels.");
    }
    // One with no id, or with another's, still takes a number.
    int id = uc_read_int(context, uc_field(object, "id"), 0, INT32_MAX, 0), number = room->object_count++;
    room->object_ids.arena = &context->scratch;
    if (uc_names_add(&room->object_ids, uc_format(&context->scratch, "%d", id)) < number) {
      uc_names_add(&room->object_ids, uc_format(&context->scratch, "#%d", number));
    }
    if (tile) check_art_tile(context, kit, tile, uc_is(tile, UC_JSON_NUMBER) ? tile->number : 0);
  }
}

static UcRoomArt read_room_art(UcContext *context, UcKit *kit, const UcJson *source, const UcFloor *floor) {
  const UcJson *art = uc_field(source, "art"), *doors = uc_field(source, "doors");
  if (uc_is(art, UC_JSON_OBJECT)) uc_read_object(context, art, "walls layers objects");
  UcRoomArt room = read_floor_tiles(context, kit, art, floor);
  room.objects = uc_field(art, "objects");
  for (int i = 0, count = uc_read_object(context, room.objects, NULL) ? room.objects->count : 0; i < count; i++) {
    read_art_objects(context, kit, &room.objects->items[i], &room);
  }
  for (int i = 0; uc_is(doors, UC_JSON_ARRAY) && i < doors->count; i++) {
    const UcJson *states = uc_field(&doors->items[i], "art");
    if (!uc_read_object(context, states, "open locked hidden sealed") && !floor) continue;
    UcDoorArt door = read_door_art(context, kit, &doors->items[i], states);
    UC_PUSH(&context->scratch, room.doors, door);
  }
  if (floor && kit->tile_w != kit->tile_h && uc_read_bool(context, uc_field(source, "rotate"), true)) {
    uc_fault(context, source, "Tiles of %d by %d pixels can't be turned. Set \"rotate\" to false.", kit->tile_w,
             kit->tile_h);
  }
  return room;
}

UcRoomArt uc_read_room_art(UcContext *context, UcKit *kit, const UcJson *source) {
  const UcJson *art = uc_read_object(context, source, NULL) ? uc_required(context, source, "art") : NULL;
  bool given = uc_read_object(context, art, NULL);
  return read_room_art(context, kit, source, given ? uc_read_floor(context, &context->scratch, art) : NULL);
}

/** The index of the item of `list` whose name `reference` holds, or -1. */
static int find_named_item(UcContext *context, const UcJson *reference, const UcJson *list, const char *what) {
  const char *name = uc_read_string(context, reference, NULL);
  for (int i = 0, count = uc_read_array(context, list); name && i < count; i++) {
    if (uc_same_string(uc_read_string(context, uc_field(&list->items[i], "name"), NULL), name)) return i;
  }
  if (name) uc_fault(context, reference, "Unknown %s \"%s\".", what, name);
  return -1;
}

static void read_art_terrain(UcContext *context, UcKit *kit, const UcJson *source, const UcNames *tilesets) {
  if (!uc_read_object(context, source, "layer tileset set floor wall")) return;
  const char *layer = uc_read_string(context, uc_required(context, source, "layer"), NULL);
  int tileset = uc_read_reference(context, uc_required(context, source, "tileset"), tilesets, "tileset");
  if (!layer || tileset < 0) return;
  UcArtTerrain terrain = {find_art_layer(context, kit, source, layer, UC_TILE_LAYER), &kit->tilesets.items[tileset]};
  const UcJson *sets = uc_field(terrain.tileset->source, "wangsets");
  int set = find_named_item(context, uc_required(context, source, "set"), sets, "terrain set");
  if (set < 0) return;
  terrain.set = &sets->items[set];
  const UcJson *colours = uc_field(terrain.set, "colors"), *tiles = uc_required(context, terrain.set, "wangtiles");
  terrain.floor = 1 + find_named_item(context, uc_field(source, "floor"), colours, "terrain");
  terrain.wall = 1 + find_named_item(context, uc_field(source, "wall"), colours, "terrain");
  if (uc_same_string(uc_read_string(context, uc_field(source, "floor"), NULL),
                     uc_read_string(context, uc_field(source, "wall"), NULL))) {
    uc_fault(context, source, "Name the terrain of the \"floor\", another for the \"wall\", or both.");
  }
  for (int i = 0, count = uc_read_array(context, tiles); i < count; i++) {
    uc_read_object(context, &tiles->items[i], NULL);
    int id = required_art_int(context, &tiles->items[i], "tileid", 0, terrain.tileset->count - 1);
    check_art_tile(context, kit, &tiles->items[i], terrain.tileset->first + id);
    uc_read_ints(context, uc_required(context, &tiles->items[i], "wangid"), 8, 8, 0, UINT8_MAX, (int[8]){0});
  }
  UC_PUSH(&context->scratch, kit->terrains, terrain);
}

static void read_corridor_art(UcContext *context, UcKit *kit, const UcJson *source, const UcNames *tilesets) {
  uc_read_object(context, source, "sample terrains");
  const UcJson *sample = uc_field(source, "sample"), *terrains = uc_field(source, "terrains");
  if (uc_read_object(context, sample, "walls layers rotate mirror")) {
    UcRoomArt art = read_floor_tiles(context, kit, sample, uc_read_floor(context, &context->scratch, sample));
    art.rotate = uc_read_bool(context, uc_field(sample, "rotate"), false) && kit->tile_w == kit->tile_h;
    art.mirror = uc_read_bool(context, uc_field(sample, "mirror"), false);
    kit->sample = UC_COPY(&context->scratch, &art, 1);
  }
  int count = uc_read_array(context, terrains);
  if (count > UC_MAX_ART_LAYERS)
    uc_fail(context, UC_LIMIT, terrains, "Past the limit of %d terrains.", UC_MAX_ART_LAYERS);
  for (int i = 0; i < count; i++) read_art_terrain(context, kit, &terrains->items[i], tilesets);
}

UcKit *uc_read_kit(UcContext *context, const UcJson *art) {
  UcKit *kit = UC_NEW(&context->scratch, UcKit, 1);
  UcNames tilesets = kit->layer_keys = (UcNames){.arena = &context->scratch};
  int size[2] = {1, 1};
  uc_read_object(context, art, "tileSize tilesets layers corridor doors properties backgroundcolor");
  uc_read_ints(context, uc_required(context, art, "tileSize"), 2, 2, 1, UC_MAX_ART_TILE_SIDE, size);
  kit->source = art;
  kit->tile_w = size[0];
  kit->tile_h = size[1];
  uc_read_array(context, uc_field(art, "properties"));
  uc_read_string(context, uc_field(art, "backgroundcolor"), NULL);
  read_art_tilesets(context, kit, uc_required(context, art, "tilesets"), &tilesets);
  read_art_layers(context, kit, uc_required(context, art, "layers"), -1);
  const UcJson *doors = uc_field(art, "doors");
  for (int i = 0, count = uc_read_array(context, doors); i < count; i++) {
    uc_read_object(context, &doors->items[i], "side width type open locked hidden sealed");
    UcDoorArt door = read_door_art(context, kit, &doors->items[i], &doors->items[i]);
    UC_PUSH(&context->scratch, kit->doors, door);
  }
  read_corridor_art(context, kit, uc_field(art, "corridor"), &tilesets);
  return kit;
}

void uc_check_art(UcContext *context, const UcRecipe *recipe) {
#ifdef UC_WITHOUT_SEARCH
  return; // a share link's art is checked when it is painted
#endif
  UcArenaMark mark = uc_arena_mark(&context->scratch);
  UcKit *kit = uc_read_kit(context, uc_field(recipe->source, "art"));
  for (int i = 0; i < recipe->template_names.list.count; i++) {
    const UcTemplate *room = &recipe->templates[i];
    read_room_art(context, kit, room->source, room->floor);
  }
  uc_arena_rewind(&context->scratch, mark);
}
