#include "render/export/map_tree.h"

#include "base/json/fields.h"
#include "base/json/parse.h"
#include "config/art.h"
#include "store/file/read.h"

const uint32_t *uc_tree_tiles(UcArena *scratch, const UcMapTree *tree, const UcJson *layer) {
  if (tree->stamp) return uc_map_layer_tiles(tree->stamp, layer);
  const UcJson *data = uc_field(layer, "data");
  uint32_t *tiles = UC_NEW_RAW(scratch, uint32_t, data->count);
  for (int i = 0; i < data->count; i++) tiles[i] = (uint32_t)data->items[i].number;
  return tiles;
}

const char *uc_level_file_name(const UcExport *job, int level, const char *extension) {
  UcArena *keep = &job->context->keep;
  if (job->frame.levels == 1) return uc_format(keep, "%s.%s", job->options->name, extension);
  return uc_format(keep, "%s-level%d.%s", job->options->name, level, extension);
}

UcFile uc_png_file(const UcExport *job, const char *name, UcPixels pixels) {
  UcText png = {.arena = &job->context->keep};
  uc_add_png(job, pixels, &png);
  return (UcFile){name, "image/png", uc_text_string(&png), png.size};
}

/** Where the tiles come from: the painter, or else the placeholders. */
typedef struct TileSource {
  const UcExport *job;
  const UcPainter *painter;
  UcTileset tileset;
  UcPixels placeholders;
} TileSource;

static const UcJson *parse_own_text(UcText *text) {
  return uc_json_parse(&text->arena->context->scratch, uc_text_string(text), text->size, uc_dungeon_limits("map"));
}

static const UcStampedLevel *stamp_level(const TileSource *source, int level) {
  UcArena *scratch = &source->job->context->scratch;
  UcStampedLevel stamp = uc_stamp_level(source->painter, uc_export_level(source->job, level), scratch);
  return UC_COPY(scratch, &stamp, 1);
}

static UcMapTree level_tree(const TileSource *source, int level) {
  if (source->painter) {
    const UcStampedLevel *stamp = stamp_level(source, level);
    return (UcMapTree){uc_painted_map(stamp, UC_MAP_RULES), stamp};
  }
  UcText text = {.arena = &source->job->context->snapshots};
  uc_write_tiled_map(source->job, &source->tileset, level, &text);
  return (UcMapTree){parse_own_text(&text)};
}

static const uint8_t *load_placeholders(void *user, const char *path, int *width, int *height) {
  const UcPixels *pixels = user;
  (void)path;
  *width = pixels->width;
  *height = pixels->height;
  return pixels->rgba;
}

static UcImages placeholder_images(TileSource *source, const UcJson *map) {
  UcContext *context = source->job->context;
  UcText kit = {.arena = &context->scratch};
  uc_text_printf(&kit, "{\"layers\":[],\"tileSize\":[%d,%d]", source->tileset.tile_size, source->tileset.tile_size);
  uc_put_json(&kit, "tilesets", uc_field(map, "tilesets"));
  uc_put_close(&kit, '}');
  UcImages images = {context, uc_read_kit(context, parse_own_text(&kit)), load_placeholders, &source->placeholders};
  uc_fail_on_faults(context, UC_INVALID);
  return images;
}

static UcPixels painted_picture(const TileSource *source, UcImages *images, int level) {
  const UcExport *job = source->job;
  const UcKit *kit = source->painter->kit;
  UcPicture picture = uc_export_labelled_picture(job, level);
  bool is_labelled = picture.numbers || picture.title || picture.legend;
  if (is_labelled && kit->tile_w != kit->tile_h) {
    uc_fail(job->context, UC_INVALID, NULL,
            "Numbers, a title and a scale need square tiles, and these are %d by %d pixels. Ask for \"plain\" too.",
            kit->tile_w, kit->tile_h);
  }
  picture.cell_size = job->options->cell_size ? job->options->cell_size : kit->tile_w;
  picture.art = uc_draw_stamp(images, stamp_level(source, level), picture.cell_size);
  return is_labelled ? uc_draw_pixels(job->context, job->dungeon, &picture, &job->context->scratch) : picture.art;
}

static UcFile level_file(const TileSource *source, UcImages *images, UcExportFormat format, int level) {
  const UcExport *job = source->job;
  UcText out = {.arena = &job->context->keep};
  if (source->painter && format == UC_EXPORT_PNG)
    return uc_png_file(job, uc_level_file_name(job, level, "png"), painted_picture(source, images, level));
  bool xml = format == UC_EXPORT_TMX;
  const char *name = uc_level_file_name(job, level, xml ? "tmx" : "tmj");
  if (xml) {
    UcMapTree tree = level_tree(source, level);
    uc_write_tmx(&job->context->scratch, &tree, &out);
  } else if (source->painter) {
    uc_write_painted_map(stamp_level(source, level), UC_MAP_TILES, &out);
    uc_text_char(&out, '\n');
  } else {
    uc_write_tiled_map(job, &source->tileset, level, &out);
  }
  return (UcFile){name, xml ? "application/xml" : "application/json", uc_text_string(&out), out.size};
}

UcFiles uc_export_tile_maps(const UcExport *job, UcExportFormat format, const UcPainter *painter) {
  UcContext *context = job->context;
  const UcExportOptions *options = job->options;
  TileSource source = {job, painter};
  UcImages images = {context, painter ? painter->kit : NULL, options->load_image, options->image_user};
  if (!painter) {
    source.tileset = uc_tileset(job, uc_format(&context->keep, "%s-tileset.png", options->name));
    source.placeholders = uc_paint_tileset(job, &source.tileset);
  } else if (format != UC_EXPORT_PNG && options->cell_size && options->cell_size != painter->kit->tile_w) {
    uc_fail(context, UC_INVALID, NULL, "A painted map's cells are its tiles, of %d pixels, so their size can't be %d.",
            painter->kit->tile_w, options->cell_size);
  }
  UcFileList files = {0};
  if (format == UC_EXPORT_LDTK) {
    UcMapTree *trees = UC_NEW(&context->scratch, UcMapTree, job->frame.levels);
    for (int i = 0; i < job->frame.levels; i++) trees[i] = level_tree(&source, job->frame.z + i);
    if (!painter) images = placeholder_images(&source, trees->map);
    uc_add_ldtk_files(job, &images, trees, &files);
    return (UcFiles){files.items, files.count};
  }
  for (int i = 0; i < job->frame.levels; i++) {
    UcArenaMark mark = uc_arena_mark(&context->scratch);
    UcFile file = level_file(&source, &images, format, job->frame.z + i);
    UC_PUSH(&context->keep, files, file);
    uc_arena_rewind(&context->scratch, mark);
  }
  if (!painter) UC_PUSH(&context->keep, files, uc_png_file(job, source.tileset.image_name, source.placeholders));
  return (UcFiles){files.items, files.count};
}
