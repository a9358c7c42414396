// One level as a Tiled map (.tmj), with all that Phaser needs too: an embedded tileset, and data that isn't compressed.
#include "render/export/tiled.h"

static void begin_property(UcText *out, const char *name, const char *type) {
  uc_put_open(out, NULL, '{');
  uc_put_string(out, "name", name);
  uc_put_string(out, "type", type);
}

void uc_tiled_string(UcText *out, const char *name, const char *value) {
  if (!value) return;
  begin_property(out, name, "string");
  uc_put_string(out, "value", value);
  uc_put_close(out, '}');
}

void uc_tiled_int(UcText *out, const char *name, int value) {
  begin_property(out, name, "int");
  uc_put_int(out, "value", value);
  uc_put_close(out, '}');
}

void uc_tiled_bool(UcText *out, const char *name, bool value) {
  begin_property(out, name, "bool");
  uc_put_bool(out, "value", value);
  uc_put_close(out, '}');
}

void uc_tiled_begin_layer(UcTiledMap *map, const char *name, const char *type) {
  UcText *out = map->out;
  uc_put_open(out, NULL, '{');
  uc_put_int(out, "id", ++map->layers);
  uc_put_string(out, "name", name);
  uc_put_string(out, "type", type);
  uc_text_add(out, ",\"x\":0,\"y\":0,\"opacity\":1");
  // Outlines and pins would cover a user's art.
  uc_put_bool(out, "visible", !map->stamp);
}

/** The tile buffer's last column and row lie in the frame's margin, and without them the map is the frame's size. */
static void put_size(UcText *out, const UcTiles *tiles) {
  uc_put_int(out, "width", tiles->width - (tiles->scale > 1));
  uc_put_int(out, "height", tiles->height - (tiles->scale > 1));
}

/** `kinds` has a bit for each UcTileKind that belongs to the layer. */
static void put_tile_layer(UcTiledMap *map, const char *name, unsigned kinds) {
  const UcTiles *tiles = &map->tileset->tiles;
  UcText *out = map->out;
  uc_tiled_begin_layer(map, name, "tilelayer");
  put_size(out, tiles);
  // A wall's tile is centred on the edge between two cells, where the pictures draw it.
  if (tiles->scale > 1) {
    uc_put_number(out, "offsetx", map->tileset->tile_size / -2.0);
    uc_put_number(out, "offsety", map->tileset->tile_size / -2.0);
  }
  uc_put_open(out, "data", '[');
  for (int y = 0; y < tiles->height - (tiles->scale > 1); y++) {
    for (int x = 0; x < tiles->width - (tiles->scale > 1); x++) {
      int index = uc_tile_index_at(tiles, x, y, map->level);
      uc_put_int(out, NULL, kinds >> tiles->palette[index].kind & 1 ? index : 0);
    }
  }
  uc_text_add(out, "]}");
}

static const char *passage_name(UcPassage passage) {
  return passage == UC_PASSAGE_NONE ? NULL : uc_link_kind_names[passage - UC_PASSAGE_OPEN];
}

static void put_tile(UcText *out, int id, const UcTile *tile) {
  uc_put_open(out, NULL, '{');
  uc_put_int(out, "id", id);
  uc_put_string(out, "type", uc_tile_kind_name(tile->kind));
  uc_put_open(out, "properties", '[');
  uc_tiled_string(out, "name", tile->name);
  uc_tiled_bool(out, "walkable", tile->walkable);
  uc_tiled_string(out, "door", passage_name(tile->door));
  uc_tiled_string(out, "up", passage_name(tile->up));
  uc_tiled_string(out, "down", passage_name(tile->down));
  uc_text_add(out, "]}");
}

static void put_tile_size(UcText *out, const UcTileset *tileset) {
  uc_put_int(out, "tilewidth", tileset->tile_size);
  uc_put_int(out, "tileheight", tileset->tile_size);
}

static void put_tileset(UcText *out, const UcTileset *tileset) {
  uc_put_open(out, "tilesets", '[');
  uc_text_add(out, "{\"firstgid\":1,\"name\":\"undercroft\",\"margin\":0,\"spacing\":0");
  uc_put_string(out, "image", tileset->image_name);
  uc_put_int(out, "imagewidth", tileset->columns * tileset->tile_size);
  uc_put_int(out, "imageheight", tileset->rows * tileset->tile_size);
  put_tile_size(out, tileset);
  uc_put_int(out, "columns", tileset->columns);
  uc_put_int(out, "tilecount", tileset->columns * tileset->rows);
  uc_put_open(out, "tiles", '[');
  for (int id = 0; id < tileset->count; id++) put_tile(out, id, &tileset->tiles.palette[id + 1]);
  uc_text_add(out, "]}]");
}

void uc_tiled_map_properties(const UcTiledMap *map) {
  const UcExport *job = map->job;
  UcText *out = map->out;
  uc_tiled_string(out, "name", job->dungeon->name);
  uc_tiled_string(out, "title", job->dungeon->title);
  uc_tiled_string(out, "story", job->dungeon->story);
  uc_tiled_string(out, "seed", job->dungeon->options.seed);
  uc_tiled_int(out, "level", map->level);
  uc_tiled_int(out, "originX", job->frame.x);
  uc_tiled_int(out, "originY", job->frame.y);
  uc_tiled_int(out, "cellSize", job->cell_size);
  uc_tiled_string(out, "data", job->dungeon->data);
}

void uc_tiled_begin_map(UcText *out) {
  uc_text_add(out, "{\"type\":\"map\",\"version\":\"1.10\",\"orientation\":\"orthogonal\","
                   "\"renderorder\":\"right-down\",\"infinite\":false");
}

void uc_tiled_end_map(const UcTiledMap *map) {
  uc_put_close(map->out, ']');
  uc_put_int(map->out, "nextlayerid", map->layers + 1);
  uc_put_int(map->out, "nextobjectid", map->objects + 1);
  uc_text_char(map->out, '}');
}

void uc_write_tiled_map(const UcExport *job, const UcTileset *tileset, int level, UcText *out) {
  UcTiledMap map = {.job = job, .tileset = tileset, .level = level, .out = out};
  uc_tiled_begin_map(out);
  put_size(out, &tileset->tiles);
  put_tile_size(out, tileset);
  uc_put_open(out, "properties", '[');
  uc_tiled_map_properties(&map);
  uc_put_close(out, ']');
  put_tileset(out, tileset);

  uc_put_open(out, "layers", '[');
  put_tile_layer(&map, "ground", 1U << UC_TILE_FILLER | 1U << UC_TILE_CORRIDOR | 1U << UC_TILE_FLOOR);
  put_tile_layer(&map, "walls", 1U << UC_TILE_EDGE | 1U << UC_TILE_FENCE | 1U << UC_TILE_WALL);
  put_tile_layer(&map, "passages", 1U << UC_TILE_DOOR | 1U << UC_TILE_STAIRS);
  uc_tiled_object_layers(&map);
  uc_tiled_end_map(&map);
  uc_text_char(out, '\n');
}
