#include "model/art.h"

#include <stdio.h>
#include <stdlib.h>

const char *const uc_art_layer_types[] = {"tilelayer", "objectgroup", "group", NULL};

int uc_compare_tile_entries(const void *first, const void *second) {
  return ((const UcTileEntry *)first)->id - ((const UcTileEntry *)second)->id;
}

static const UcTileEntry *find_tile_entry(const UcArtTileset *tileset, int id) {
  if (!tileset->entries.count) return NULL;
  return bsearch(&(UcTileEntry){id}, tileset->entries.items, (size_t)tileset->entries.count, sizeof(UcTileEntry),
                 uc_compare_tile_entries);
}

const UcJson *uc_tile_entry(const UcArtTileset *tileset, int id) {
  const UcTileEntry *entry = find_tile_entry(tileset, id);
  return entry ? entry->source : NULL;
}

const UcArtTileset *uc_tileset_of(const UcKit *kit, uint32_t tile) {
  for (int i = kit->tilesets.count - 1; i >= 0; i--) {
    const UcArtTileset *tileset = &kit->tilesets.items[i];
    int id = (int)(tile & UC_TILE_NUMBER) - tileset->first;
    if (id >= 0) return id < tileset->count && (tileset->image || find_tile_entry(tileset, id)) ? tileset : NULL;
  }
  return NULL;
}

UcTileImage uc_tile_image(const UcKit *kit, uint32_t tile) {
  const UcArtTileset *tileset = uc_tileset_of(kit, tile);
  int id = (int)(tile & UC_TILE_NUMBER) - tileset->first;
  if (!tileset->image) {
    const UcTileEntry *entry = find_tile_entry(tileset, id);
    return (UcTileImage){entry->image, entry->box};
  }
  // A row past any image's last is as missing as the one just past it, and its place can't overflow.
  int row = uc_min(id / tileset->columns, UC_MAX_ART_IMAGE_SIDE);
  UcCell at = {tileset->margin + id % tileset->columns * (tileset->tile_w + tileset->spacing),
               tileset->margin + row * (tileset->tile_h + tileset->spacing), 0};
  return (UcTileImage){tileset->image, uc_box_at(at, (UcCell){tileset->tile_w, tileset->tile_h, 1})};
}

int uc_object_number(const UcRoomArt *art, double id) {
  char digits[16];
  if (!art->object_count || !(id >= 1 && id <= INT32_MAX)) return -1;
  (void)snprintf(digits, sizeof digits, "%d", (int)id);
  return uc_names_find(&art->object_ids, digits);
}
