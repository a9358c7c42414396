#include "render/paint/picture.h"

#include "base/json/fields.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

/** Tiled's "#RRGGBB" or "#AARRGGBB", as 0xAARRGGBB. */
static uint32_t tiled_colour(const char *text) {
  text += *text == '#';
  return (uint32_t)strtoul(text, NULL, 16) | (strlen(text) > 6 ? 0 : 0xff000000U);
}

static void clear_key_colour(UcPixels pixels, const char *colour) {
  uint32_t key = tiled_colour(colour) & 0xffffff;
  for (uint8_t *p = pixels.rgba; p < pixels.rgba + (size_t)pixels.width * (size_t)pixels.height * 4; p += 4) {
    if ((uint32_t)(p[0] << 16 | p[1] << 8 | p[2]) == key) p[3] = 0;
  }
}

static UcPixels image_pixels(UcImages *images, uint32_t tile, const char *path) {
  UcContext *context = images->context;
  images->paths.arena = &context->snapshots;
  int index = uc_names_add(&images->paths, path);
  if (index < images->pixels.count) return images->pixels.items[index];
  UcPixels pixels = {0};
  const uint8_t *rgba = images->load ? images->load(images->user, path, &pixels.width, &pixels.height) : NULL;
  if (!rgba || pixels.width < 1 || pixels.height < 1) {
    uc_fail(context, UC_INVALID, NULL, "The image \"%s\" is needed, and could not be loaded.", path);
  }
  pixels.rgba = uc_arena_copy(&context->snapshots, rgba, (size_t)pixels.width * 4, (size_t)pixels.height);
  const char *key = uc_text_field(uc_tileset_of(images->kit, tile)->source, "transparentcolor", NULL);
  if (key) clear_key_colour(pixels, key);
  UC_PUSH(&context->snapshots, images->pixels, pixels);
  return pixels;
}

UcPoint uc_tile_extent(const UcKit *kit, uint32_t tile) {
  UcBox box = uc_tile_image(kit, tile).box;
  return tile & UC_FLIP_DIAGONAL ? (UcPoint){box.h, box.w} : (UcPoint){box.w, box.h};
}

UcPoint uc_tile_offset(const UcKit *kit, uint32_t tile) {
  const UcJson *offset = uc_field(uc_tileset_of(kit, tile)->source, "tileoffset");
  return (UcPoint){uc_number_field(offset, "x", 0), uc_number_field(offset, "y", 0)};
}

UcPixels uc_clear_pixels(UcContext *context, double width, double height) {
  if (width * height > UC_MAX_PICTURE_PIXELS) {
    uc_fail(context, UC_LIMIT, NULL, "A picture of %.0f by %.0f pixels is past the limit of %d pixels.", width, height,
            UC_MAX_PICTURE_PIXELS);
  }
  return (UcPixels){(int)width, (int)height, UC_NEW(&context->scratch, uint8_t, (int)width * (int)height * 4)};
}

static void lay_pixel_over(uint8_t *under, const uint8_t *over, const double shade[4]) {
  double alpha = over[3] / 255.0 * shade[3];
  if (alpha <= 0) return;
  double rest = under[3] / 255.0 * (1 - alpha), scale = 1 / (alpha + rest);
  for (int i = 0; i < 3; i++) under[i] = (uint8_t)((over[i] * shade[i] * alpha + under[i] * rest) * scale + 0.5);
  under[3] = (uint8_t)((alpha + rest) * 255 + 0.5);
}

/** The pixels of the target that a sprite may touch. `along` is its own x axis. */
static UcBox sprite_bounds(UcPixels target, const UcSprite *sprite, UcPoint along) {
  double x[2] = {along.x * sprite->size.x, -along.y * sprite->size.y};
  double y[2] = {along.y * sprite->size.x, along.x * sprite->size.y};
  double left = sprite->at.x + uc_lesser(x[0], 0) + uc_lesser(x[1], 0), right = left + fabs(x[0]) + fabs(x[1]);
  double top = sprite->at.y + uc_lesser(y[0], 0) + uc_lesser(y[1], 0), bottom = top + fabs(y[0]) + fabs(y[1]);
  if (!(left < target.width && top < target.height && right > 0 && bottom > 0)) return (UcBox){0};
  UcBox box = {(int)uc_greater(left, 0), (int)uc_greater(top, 0)};
  box.w = (int)ceil(uc_lesser(right, target.width)) - box.x;
  box.h = (int)ceil(uc_lesser(bottom, target.height)) - box.y;
  return box;
}

void uc_draw_sprite(UcImages *images, UcPixels target, const UcSprite *sprite) {
  uint32_t tile = sprite->tile;
  UcTileImage source = uc_tile_image(images->kit, tile);
  UcPixels image = image_pixels(images, tile, source.path);
  if (source.box.x + source.box.w > image.width || source.box.y + source.box.h > image.height) {
    uc_fail(images->context, UC_INVALID, NULL, "The image \"%s\" is %d by %d pixels, too small for its tileset.",
            source.path, image.width, image.height);
  }
  UcPoint along = sprite->rotation == 0 ? (UcPoint){1, 0} : uc_rotated_point((UcPoint){1, 0}, sprite->rotation);
  UcPoint extent = uc_tile_extent(images->kit, tile);
  UcPoint scale = {extent.x / sprite->size.x, extent.y / sprite->size.y};
  UcBox box = sprite_bounds(target, sprite, along);
  bool unshaded = sprite->shade[0] * sprite->shade[1] * sprite->shade[2] * sprite->shade[3] == 1;
  for (int y = box.y; y < box.y + box.h; y++) {
    for (int x = box.x; x < box.x + box.w; x++) {
      double dx = x + 0.5 - sprite->at.x, dy = y + 0.5 - sprite->at.y;
      double across = (dx * along.x + dy * along.y) * scale.x, down = (dy * along.x - dx * along.y) * scale.y;
      if (!(across >= 0 && down >= 0 && across < extent.x && down < extent.y)) continue;
      int u = tile & UC_FLIP_X ? (int)extent.x - 1 - (int)across : (int)across;
      int v = tile & UC_FLIP_Y ? (int)extent.y - 1 - (int)down : (int)down;
      int column = source.box.x + (tile & UC_FLIP_DIAGONAL ? v : u),
          row = source.box.y + (tile & UC_FLIP_DIAGONAL ? u : v);
      const uint8_t *over = &image.rgba[((size_t)row * (size_t)image.width + (size_t)column) * 4];
      uint8_t *under = &target.rgba[((size_t)y * (size_t)target.width + (size_t)x) * 4];
      if (unshaded && over[3] == UINT8_MAX) {
        memcpy(under, over, 4);
      } else {
        lay_pixel_over(under, over, sprite->shade);
      }
    }
  }
}

/** What a layer takes from its groups. */
typedef struct LayerBrush {
  UcImages *images;
  const UcStampedLevel *stamp;
  UcPixels target;
  double zoom;
  UcPoint offset;
  double shade[4];
} LayerBrush;

/** `pivot` is where `at` lies on the tile, from 0 to 1. */
static void draw_placed_tile(const LayerBrush *brush, UcSprite sprite, UcPoint pivot) {
  const UcKit *kit = brush->stamp->painter->kit;
  UcPoint shift = uc_tile_offset(kit, sprite.tile), extent = uc_tile_extent(kit, sprite.tile);
  shift = (UcPoint){(shift.x / extent.x - pivot.x) * sprite.size.x, (shift.y / extent.y - pivot.y) * sprite.size.y};
  if (sprite.rotation != 0) shift = uc_rotated_point(shift, sprite.rotation);
  sprite.at = (UcPoint){(sprite.at.x + shift.x + brush->offset.x) * brush->zoom,
                        (sprite.at.y + shift.y + brush->offset.y) * brush->zoom};
  sprite.size = (UcPoint){sprite.size.x * brush->zoom, sprite.size.y * brush->zoom};
  memcpy(sprite.shade, brush->shade, sizeof sprite.shade);
  uc_draw_sprite(brush->images, brush->target, &sprite);
}

static void draw_tile_layer(const LayerBrush *brush, const uint32_t *tiles) {
  const UcKit *kit = brush->stamp->painter->kit;
  for (int y = 0; y < brush->stamp->box.h; y++) {
    for (int x = 0; x < brush->stamp->box.w; x++, tiles++) {
      if (!*tiles) continue;
      UcSprite sprite = {*tiles, {(double)x * kit->tile_w, (y + 1.0) * kit->tile_h}, uc_tile_extent(kit, *tiles)};
      draw_placed_tile(brush, sprite, (UcPoint){0, 1});
    }
  }
}

static int compare_object_rows(const void *first, const void *second) {
  const UcJson *a = *(const UcJson *const *)first, *b = *(const UcJson *const *)second;
  double order = uc_number_field(a, "y", 0) - uc_number_field(b, "y", 0);
  return order != 0 ? (order > 0) - (order < 0) : (a > b) - (a < b);
}

static void draw_object_layer(const LayerBrush *brush, const UcJson *layer) {
  const UcPainter *painter = brush->stamp->painter;
  const UcJson *list = uc_field(layer, "objects");
  const UcJson **objects = UC_NEW(&painter->context->scratch, const UcJson *, list->count);
  for (int i = 0; i < list->count; i++) objects[i] = &list->items[i];
  if (list->count && !uc_same_string(uc_text_field(layer, "draworder", NULL), "index")) {
    qsort((void *)objects, (size_t)list->count, sizeof(const UcJson *), compare_object_rows);
  }
  for (int i = 0; i < list->count; i++) {
    const UcJson *object = objects[i];
    UcSprite sprite = {(uint32_t)uc_number_field(object, "gid", 0),
                       {uc_number_field(object, "x", 0), uc_number_field(object, "y", 0)},
                       {uc_number_field(object, "width", 0), uc_number_field(object, "height", 0)},
                       uc_number_field(object, "rotation", 0)};
    if (sprite.tile && uc_flag_field(object, "visible", true)) {
      draw_placed_tile(brush, sprite, uc_object_pivot(painter->kit, object));
    }
  }
}

static void draw_map_layers(const LayerBrush *outer, const UcJson *layers) {
  for (int i = 0; i < layers->count; i++) {
    const UcJson *layer = &layers->items[i];
    if (!uc_flag_field(layer, "visible", true)) continue;
    LayerBrush brush = *outer;
    uint32_t tint = tiled_colour(uc_text_field(layer, "tintcolor", "#ffffff"));
    for (int c = 0; c < 3; c++) brush.shade[c] *= (tint >> (16 - 8 * c) & 0xff) / 255.0;
    brush.shade[3] *= (tint >> 24) / 255.0 * uc_number_field(layer, "opacity", 1);
    brush.offset.x += uc_number_field(layer, "offsetx", 0);
    brush.offset.y += uc_number_field(layer, "offsety", 0);
    if (uc_field(layer, "layers")) {
      draw_map_layers(&brush, uc_field(layer, "layers"));
    } else if (uc_field(layer, "objects")) {
      draw_object_layer(&brush, layer);
    } else {
      draw_tile_layer(&brush, uc_map_layer_tiles(brush.stamp, layer));
    }
  }
}

UcPixels uc_draw_stamp(UcImages *images, const UcStampedLevel *stamp, int cell_size) {
  const UcKit *kit = stamp->painter->kit;
  double zoom = (double)cell_size / kit->tile_w;
  UcPixels target = uc_clear_pixels(stamp->painter->context, (double)stamp->box.w * cell_size,
                                    ceil((double)stamp->box.h * kit->tile_h * cell_size / kit->tile_w));
  uint32_t colour = tiled_colour(uc_text_field(kit->source, "backgroundcolor", "#00000000"));
  uint8_t background[4] = {colour >> 16 & 0xff, colour >> 8 & 0xff, colour & 0xff, (uint8_t)(colour >> 24)};
  for (int i = 0; colour && i < target.width * target.height; i++) memcpy(&target.rgba[(size_t)i * 4], background, 4);
  LayerBrush brush = {images, stamp, target, zoom, .shade = {1, 1, 1, 1}};
  draw_map_layers(&brush, uc_field(uc_painted_map(stamp, UC_MAP_ART), "layers"));
  return target;
}
