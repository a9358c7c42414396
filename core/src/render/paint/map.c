#include "render/paint/map.h"

#include "base/json/fields.h"
#include "base/json/parse.h"
#include "base/limits.h"
#include <string.h>

bool uc_is_listed_field(const char *names, const char *key) {
  size_t length = strlen(key);
  for (const char *at = names; length && (at = strstr(at, key)); at++) {
    if (at > names && at[-1] == ' ' && at[length] == ' ') return true;
  }
  return false;
}

/** Whether it is a path from the config's folder: an image's, or the value of a property of the type "file". */
static bool is_relative_path(const UcJson *value) {
  if (value->type != UC_JSON_STRING || !value->key || !*value->string) return false;
  if (*value->string == '/' || value->string[strcspn(value->string, ":/")] == ':') return false;
  if (uc_same_string(value->key, "image")) return uc_field(value->parent, "imagewidth") != NULL;
  return uc_same_string(value->key, "value") && uc_same_string(uc_text_field(value->parent, "type", NULL), "file");
}

/** The length of `base` without its last folder, or all of it if ".." can't undo that folder. It ends in a slash. */
static int without_last_folder(const char *base, int length) {
  int start = length;
  while (start > 0 && (start == length || base[start - 1] != '/')) start--;
  const char *name = base + start;
  bool is_root = *name == '/' || (length > 1 && base[length - 2] == ':') || (start > 1 && name[-2] == '/');
  return is_root || strncmp(name, "./", 2) == 0 || strncmp(name, "../", 3) == 0 ? length : start;
}

/** Takes no detour through the config's folder, which a game may be shipped without. */
static const char *path_from_map(const UcPainter *painter, const char *path) {
  int length = (int)strlen(painter->image_base);
  for (; strncmp(path, "../", 3) == 0; path += 3) {
    int shorter = without_last_folder(painter->image_base, length);
    if (shorter == length) break;
    length = shorter;
  }
  return uc_format(&painter->context->scratch, "%.*s%s", length, painter->image_base, path);
}

static void put_carried(const UcPainter *painter, UcText *out, const UcJson *value) {
  if (is_relative_path(value)) {
    uc_put_string(out, NULL, path_from_map(painter, value->string));
  } else if (value->type == UC_JSON_OBJECT) {
    uc_put_open(out, NULL, '{');
    uc_put_carried_fields(painter, out, value, "");
    uc_put_close(out, '}');
  } else if (value->type == UC_JSON_ARRAY) {
    uc_put_open(out, NULL, '[');
    for (int i = 0; i < value->count; i++) put_carried(painter, out, &value->items[i]);
    uc_put_close(out, ']');
  } else {
    uc_put_json(out, NULL, value);
  }
}

void uc_put_carried_fields(const UcPainter *painter, UcText *out, const UcJson *object, const char *skipped) {
  for (int i = 0; uc_is(object, UC_JSON_OBJECT) && i < object->count; i++) {
    if (uc_is_listed_field(skipped, object->items[i].key)) continue;
    uc_put_name(out, object->items[i].key);
    put_carried(painter, out, &object->items[i]);
  }
}

/** Writes a field that Tiled's readers expect, if the kit left it out. */
static void put_default_field(UcText *out, const UcJson *source, const char *key, const char *json) {
  if (!uc_field(source, key)) uc_put_raw(out, key, json);
}

typedef struct PaintedMap {
  UcTiledMap tiled;
  UcMapDetail detail;
  const int *first_ids;
} PaintedMap;

static bool put_painted_tiles(const PaintedMap *map, int layer) {
  const UcStampedLevel *stamp = map->tiled.stamp;
  const uint32_t *tiles = stamp->tiles[layer];
  UcText *out = map->tiled.out;
  int count = stamp->box.w * stamp->box.h;
  uc_put_int(out, "width", stamp->box.w);
  uc_put_int(out, "height", stamp->box.h);
  if (map->detail == UC_MAP_TILES) {
    uc_put_open(out, "data", '[');
    for (int i = 0; i < count; i++) uc_put_int(out, NULL, tiles[i]);
    uc_put_close(out, ']');
  }
  return !uc_layer_is_bare(stamp, layer);
}

/** Writes the layers of a group, or of the map for -1. False if they hold nothing. */
static bool put_painted_layers(PaintedMap *map, int parent) {
  const UcPainter *painter = map->tiled.stamp->painter;
  UcText *out = map->tiled.out;
  bool any = false;
  for (int i = parent + 1; i < painter->kit->layers.count; i++) {
    const UcArtLayer *layer = &painter->kit->layers.items[i];
    if (layer->parent != parent || !uc_shows_layer(painter, i)) continue;
    size_t before = out->size;
    uc_put_open(out, NULL, '{');
    uc_put_int(out, "id", i + 1);
    uc_put_string(out, "type", uc_art_layer_types[layer->type]);
    uc_text_add(out, ",\"x\":0,\"y\":0");
    put_default_field(out, layer->source, "opacity", "1");
    put_default_field(out, layer->source, "visible", "true");
    uc_put_carried_fields(painter, out, layer->source,
                          " id type key x y width height data chunks encoding compression layers objects ");
    bool filled = false;
    if (layer->type == UC_TILE_LAYER) {
      filled = put_painted_tiles(map, i);
    } else {
      bool group = layer->type == UC_GROUP_LAYER;
      if (!group) put_default_field(out, layer->source, "draworder", "\"topdown\"");
      uc_put_open(out, group ? "layers" : "objects", '[');
      filled = group ? put_painted_layers(map, i) : uc_put_room_objects(&map->tiled, map->first_ids, i) > 0;
      uc_put_close(out, ']');
    }
    uc_put_close(out, '}');
    // An empty layer's name could tell a player what is missing.
    if (painter->player && !filled) out->size = before;
    any |= filled;
  }
  return any;
}

static void put_painted_properties(const UcTiledMap *map) {
  const UcPainter *painter = map->stamp->painter;
  const UcJson *own = painter->player ? NULL : uc_field(painter->kit->source, "properties");
  uc_put_open(map->out, "properties", '[');
  for (int i = 0; own && i < own->count; i++) {
    const char *name = uc_text_field(&own->items[i], "name", "");
    if (!uc_is_listed_field(" name seed level originX originY cellSize data ", name)) {
      put_carried(painter, map->out, &own->items[i]);
    }
  }
  uc_tiled_map_properties(map);
  uc_put_close(map->out, ']');
}

void uc_write_painted_map(const UcStampedLevel *stamp, UcMapDetail detail, UcText *out) {
  const UcPainter *painter = stamp->painter;
  const UcKit *kit = painter->kit;
  UcExportOptions options = {.player = painter->player};
  UcExport job = {painter->context, &options, painter->shown, stamp->box, kit->tile_w};
  PaintedMap map = {{.job = &job, .stamp = stamp, .level = stamp->box.z, .out = out, .layers = kit->layers.count},
                    detail,
                    uc_number_room_objects(painter)};
  map.tiled.objects = painter->player ? 0 : map.first_ids[painter->shown->rooms.count] - 1;
  uc_tiled_begin_map(out);
  uc_put_int(out, "width", stamp->box.w);
  uc_put_int(out, "height", stamp->box.h);
  uc_put_int(out, "tilewidth", kit->tile_w);
  uc_put_int(out, "tileheight", kit->tile_h);
  uc_put_optional(out, "backgroundcolor", uc_text_field(kit->source, "backgroundcolor", NULL));
  put_painted_properties(&map.tiled);
  uc_put_open(out, "tilesets", '[');
  for (int i = 0; i < kit->tilesets.count; i++) {
    const UcJson *source = kit->tilesets.items[i].source;
    uc_put_open(out, NULL, '{');
    put_default_field(out, source, "margin", "0");
    put_default_field(out, source, "spacing", "0");
    uc_put_carried_fields(painter, out, source, " source ");
    uc_put_close(out, '}');
  }
  uc_put_close(out, ']');
  uc_put_open(out, "layers", '[');
  put_painted_layers(&map, -1);
  if (detail >= UC_MAP_RULES) uc_tiled_object_layers(&map.tiled);
  uc_tiled_end_map(&map.tiled);
}

const UcJson *uc_painted_map(const UcStampedLevel *stamp, UcMapDetail detail) {
  UcContext *context = stamp->painter->context;
  UcText text = {.arena = &context->snapshots};
  uc_write_painted_map(stamp, detail, &text);
  UcJsonLimits limits = {"map", UC_MAX_DUNGEON_BYTES, UC_MAX_DUNGEON_VALUES, UC_MAX_EXTRA_DEPTH};
  return uc_json_parse(&context->scratch, uc_text_string(&text), text.size, limits);
}

const uint32_t *uc_map_layer_tiles(const UcStampedLevel *stamp, const UcJson *layer) {
  int index = (int)uc_number_field(layer, "id", 0) - 1;
  return index < stamp->painter->kit->layers.count ? stamp->tiles[index] : NULL;
}
