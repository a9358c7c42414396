#include "model/art.h"

const char *const uc_art_layer_types[] = {"tilelayer", "objectgroup", "group", NULL};

const UcArtTileset *uc_tileset_of(const UcKit *kit, uint32_t tile) {
  int number = (int)(tile & UC_TILE_NUMBER);
  for (int i = kit->tilesets.count - 1; i >= 0; i--) {
    const UcArtTileset *tileset = &kit->tilesets.items[i];
    if (number >= tileset->first) return number - tileset->first < tileset->count ? tileset : NULL;
  }
  return NULL;
}
