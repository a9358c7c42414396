#include "base/json/fields.h"
#include "render/export/ldtk/ldtk.h"

enum { COLUMNS_FOR_COPIES = 16 };

static int cells_for(const UcLdtk *ldtk, double pixels) {
  return ((int)pixels + ldtk->grid - 1) / ldtk->grid;
}

UcAtlas *uc_atlas_of(UcLdtk *ldtk, const UcArtTileset *tileset) {
  UcAtlas *atlas = &ldtk->atlases[tileset - ldtk->images->kit->tilesets.items];
  if (atlas->uid) return atlas;
  atlas->uid = ++ldtk->uids;
  atlas->identifier = uc_ldtk_identifier(&ldtk->atlas_names, tileset->name);
  atlas->file =
      uc_format(&ldtk->job->context->keep, "%s-tileset%d.png", ldtk->job->options->name, ldtk->atlas_names.list.count);
  atlas->keys.arena = ldtk->scratch;
  if (tileset->image && tileset->tile_w == ldtk->grid && tileset->tile_h == ldtk->grid) {
    atlas->columns = tileset->columns;
    atlas->own = tileset->count;
    atlas->shelf.y = (atlas->own + atlas->columns - 1) / atlas->columns;
    return atlas;
  }
  int longest = uc_max(tileset->tile_w, tileset->tile_h);
  for (int i = 0; !tileset->image && i < tileset->entries.count; i++) {
    UcBox box = uc_tile_image(ldtk->images->kit, (uint32_t)(tileset->first + tileset->entries.items[i].id)).box;
    longest = uc_max(longest, uc_max(box.w, box.h));
  }
  atlas->columns = uc_max(COLUMNS_FOR_COPIES, cells_for(ldtk, longest));
  return atlas;
}

UcBox uc_atlas_cells(UcLdtk *ldtk, uint32_t tile, int *flips) {
  const UcArtTileset *tileset = uc_tileset_of(ldtk->images->kit, tile);
  UcAtlas *atlas = uc_atlas_of(ldtk, tileset);
  if (flips && atlas->own) {
    *flips = (tile & UC_FLIP_X ? 1 : 0) | (tile & UC_FLIP_Y ? 2 : 0);
    tile &= ~(UC_FLIP_X | UC_FLIP_Y);
  }
  int id = (int)(tile & UC_TILE_NUMBER) - tileset->first;
  if (atlas->own && tile <= UC_TILE_NUMBER) return (UcBox){id % atlas->columns, id / atlas->columns, 0, 1, 1, 1};
  char key[17];
  uc_hex64(tile, key);
  int known = uc_names_find(&atlas->keys, key);
  if (known >= 0) return atlas->copies.items[known].cells;
  uc_names_add(&atlas->keys, uc_arena_string(ldtk->scratch, key));
  UcPoint extent = uc_tile_extent(ldtk->images->kit, tile);
  UcBox *shelf = &atlas->shelf, cells = {0, 0, 0, cells_for(ldtk, extent.x), cells_for(ldtk, extent.y), 1};
  if (shelf->w + cells.w > atlas->columns) *shelf = (UcBox){.y = shelf->y + shelf->h};
  cells = uc_box_moved(cells, (UcCell){shelf->w, shelf->y, 0});
  shelf->w += cells.w;
  shelf->h = uc_max(shelf->h, cells.h);
  UC_PUSH(ldtk->scratch, atlas->copies, (UcAtlasCopy){tile, cells});
  return cells;
}

/** A tile's properties, collisions and animation, as Tiled has them. A copy also says which tile it shows, and how. */
static void put_custom_data(const UcLdtk *ldtk, const UcArtTileset *tileset, uint32_t tile, int id) {
  const UcJson *entry = uc_tile_entry(tileset, (int)(tile & UC_TILE_NUMBER) - tileset->first);
  if (!entry) return;
  UcText data = {.arena = ldtk->scratch};
  uc_put_json(&data, NULL, entry);
  if (tile > UC_TILE_NUMBER) {
    data.size--;
    uc_put_int(&data, "flips", tile & ~UC_TILE_NUMBER);
    uc_put_close(&data, '}');
  }
  uc_put_open(ldtk->out, NULL, '{');
  uc_put_int(ldtk->out, "tileId", id);
  uc_put_string(ldtk->out, "data", uc_text_string(&data));
  uc_put_close(ldtk->out, '}');
}

static void put_atlas_definition(const UcLdtk *ldtk, const UcAtlas *atlas, const UcArtTileset *tileset) {
  UcText *out = ldtk->out;
  int rows = atlas->shelf.y + atlas->shelf.h;
  uc_put_open(out, NULL, '{');
  uc_put_int(out, "uid", atlas->uid);
  uc_put_string(out, "identifier", atlas->identifier);
  uc_put_string(out, "relPath", atlas->file);
  uc_put_int(out, "__cWid", atlas->columns);
  uc_put_int(out, "__cHei", rows);
  uc_put_int(out, "pxWid", (int64_t)atlas->columns * ldtk->grid);
  uc_put_int(out, "pxHei", (int64_t)rows * ldtk->grid);
  uc_put_int(out, "tileGridSize", ldtk->grid);
  uc_text_add(out, ",\"spacing\":0,\"padding\":0,\"tags\":[],\"enumTags\":[],\"savedSelections\":[],"
                   "\"embedAtlas\":null,\"tagsSourceEnumUid\":null");
  uc_put_open(out, "customData", '[');
  for (int i = 0; i < tileset->entries.count && tileset->entries.items[i].id < atlas->own; i++) {
    int id = tileset->entries.items[i].id;
    put_custom_data(ldtk, tileset, (uint32_t)(tileset->first + id), id);
  }
  for (int i = 0; i < atlas->copies.count; i++) {
    UcBox cells = atlas->copies.items[i].cells;
    put_custom_data(ldtk, tileset, atlas->copies.items[i].tile, (cells.y + cells.h - 1) * atlas->columns + cells.x);
  }
  uc_text_add(out, "]}");
}

void uc_put_ldtk_tilesets(const UcLdtk *ldtk) {
  const UcKit *kit = ldtk->images->kit;
  uc_put_open(ldtk->out, "tilesets", '[');
  for (int i = 0; i < kit->tilesets.count; i++) {
    if (ldtk->atlases[i].uid) put_atlas_definition(ldtk, &ldtk->atlases[i], &kit->tilesets.items[i]);
  }
  uc_put_close(ldtk->out, ']');
}

/** It stands on the bottom left corner of its cells, as in a Tiled layer. */
static void draw_into_atlas(const UcLdtk *ldtk, UcPixels pixels, UcAtlasCopy copy) {
  UcPoint extent = uc_tile_extent(ldtk->images->kit, copy.tile);
  UcPoint at = {(double)copy.cells.x * ldtk->grid, (double)(copy.cells.y + copy.cells.h) * ldtk->grid - extent.y};
  uc_draw_sprite(ldtk->images, pixels, &(UcSprite){copy.tile, at, extent, .shade = {1, 1, 1, 1}});
}

void uc_add_atlas_files(const UcLdtk *ldtk, UcFileList *files) {
  const UcKit *kit = ldtk->images->kit;
  UcContext *context = ldtk->job->context;
  for (int i = 0; i < kit->tilesets.count; i++) {
    const UcAtlas *atlas = &ldtk->atlases[i];
    if (!atlas->uid) continue;
    UcPixels pixels = uc_clear_pixels(context, (double)atlas->columns * ldtk->grid,
                                      (double)(atlas->shelf.y + atlas->shelf.h) * ldtk->grid);
    for (int id = 0; id < atlas->own; id++) {
      UcBox cells = {id % atlas->columns, id / atlas->columns, 0, 1, 1, 1};
      draw_into_atlas(ldtk, pixels, (UcAtlasCopy){(uint32_t)(kit->tilesets.items[i].first + id), cells});
    }
    for (int j = 0; j < atlas->copies.count; j++) draw_into_atlas(ldtk, pixels, atlas->copies.items[j]);
    UC_PUSH(&context->keep, *files, uc_png_file(ldtk->job, atlas->file, pixels));
  }
}
