// Tiles as pixels, from images that the caller loads.
#ifndef UC_RENDER_PAINT_PICTURE_H
#define UC_RENDER_PAINT_PICTURE_H

#include "render/paint/map.h"

/** Start one with its first four fields. Each image is loaded once, into the `snapshots` arena. */
typedef struct UcImages {
  UcContext *context;
  const UcKit *kit;
  UcImageLoader *load;
  void *user;
  UcNames paths;
  UC_LIST(UcPixels) pixels;
} UcImages;

/** A tile, stretched over `size` from `at` and then rotated about `at`. */
typedef struct UcSprite {
  uint32_t tile;
  UcPoint at, size;
  double rotation;
  double shade[4]; // multiplies red, green, blue and alpha
} UcSprite;

/** Its size in pixels as it stands in a tile layer, flips included. */
UcPoint uc_tile_extent(const UcKit *kit, uint32_t tile);
/** How far its tileset shifts it. */
UcPoint uc_tile_offset(const UcKit *kit, uint32_t tile);
/** Clear pixels, with straight alpha. Past UC_MAX_PICTURE_PIXELS it fails. */
UcPixels uc_clear_pixels(UcContext *context, double width, double height);
void uc_draw_sprite(UcImages *images, UcPixels target, const UcSprite *sprite);
/** The visible layers and tile objects, `cell_size` pixels wide for each cell. */
UcPixels uc_draw_stamp(UcImages *images, const UcStampedLevel *stamp, int cell_size);

#endif
