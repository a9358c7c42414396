// Which files an export has, and their names.
#include <string.h>

#include "render/export/map_tree.h"
#include "store/file/write.h"

static const struct {
  const char *extension, *media_type;
  bool has_png;
} formats[] = {
    [UC_EXPORT_JSON] = {"json", "application/json", false},  [UC_EXPORT_TEXT] = {"txt", "text/plain", false},
    [UC_EXPORT_SVG] = {"svg", "image/svg+xml", false},       [UC_EXPORT_PNG] = {"png", "image/png", true},
    [UC_EXPORT_DOT] = {"dot", "text/vnd.graphviz", false},   [UC_EXPORT_TILED] = {"tmj", "application/json", true},
    [UC_EXPORT_UVTT] = {"dd2vtt", "application/json", true}, [UC_EXPORT_TMX] = {"tmx", "application/xml", true},
    [UC_EXPORT_LDTK] = {"ldtk", "application/json", true},   [UC_EXPORT_SHEET] = {"html", "text/html", false},
};

static bool is_picture(UcExportFormat format) {
  return format == UC_EXPORT_SVG || format == UC_EXPORT_PNG;
}

static bool is_tile_map(UcExportFormat format) {
  return format == UC_EXPORT_TILED || format == UC_EXPORT_TMX || format == UC_EXPORT_LDTK;
}

static bool shows_art(const UcDungeon *dungeon, UcExportFormat format, const UcExportOptions *options) {
  return dungeon->art && !options->plain && options->step < 0 && !options->graph &&
         (is_tile_map(format) || (format == UC_EXPORT_PNG && options->load_image));
}

static void check_request(UcContext *context, const UcDungeon *dungeon, UcExportFormat format,
                          const UcExportOptions *options) {
  if ((unsigned)format > UC_EXPORT_SHEET) uc_fail(context, UC_INVALID, NULL, "There is no such format.");
  if (!options->name || !*options->name || strpbrk(options->name, "/\\")) {
    uc_fault(context, NULL, "The files' name must not be empty or have a slash in it.");
  }
  if (format == UC_EXPORT_JSON && options->player && !dungeon->for_players) {
    uc_fault(context, NULL, "JSON always holds the whole dungeon, so it has no player's version.");
  }
  if (options->graph && !is_picture(format) && format != UC_EXPORT_DOT) {
    uc_fault(context, NULL, "Only SVG, PNG and DOT can show the graph.");
  }
  if (is_picture(format) && options->legend && options->graph)
    uc_fault(context, NULL, "The legend and the scale are the layout's, so the graph can't have them.");
  bool refers_to_images = (format == UC_EXPORT_TILED || format == UC_EXPORT_TMX) && shows_art(dungeon, format, options);
  if (formats[format].has_png && !refers_to_images && !options->encode_png)
    uc_fault(context, NULL, "This format needs a PNG encoder.");
  uc_fail_on_faults(context, UC_INVALID);
}

static void write_json(const UcDungeon *dungeon, UcText *out) {
  (dungeon->label ? uc_put_sketch : uc_put_dungeon)(out, NULL, dungeon);
  uc_text_char(out, '\n');
}

/** A graph's picture grows with its rooms, whatever their sizes. */
static int graph_cell_size(const UcExport *job) {
  if (job->options->cell_size) return job->options->cell_size;
  int rooms = job->dungeon->rooms.count;
  return rooms <= 100 ? 24 : rooms <= 400 ? 12 : 4;
}

static void write_picture(const UcExport *job, UcExportFormat format, int level, UcText *out) {
  UcPicture picture = uc_export_labelled_picture(job, level);
  if (job->options->graph) {
    picture.graph = true;
    picture.cell_size = graph_cell_size(job);
  }
  if (format == UC_EXPORT_SVG) {
    uc_draw_svg(job->context, job->dungeon, &picture, out);
  } else {
    uc_add_png(job, uc_draw_pixels(job->context, job->dungeon, &picture, &job->context->scratch), out);
  }
}

static void write_file(const UcExport *job, UcExportFormat format, int level, UcText *out) {
  switch (format) {
  case UC_EXPORT_JSON: write_json(job->dungeon, out); break;
  case UC_EXPORT_TEXT: uc_write_text_map(job, out); break;
  case UC_EXPORT_SVG:
  case UC_EXPORT_PNG: write_picture(job, format, level, out); break;
  case UC_EXPORT_DOT: uc_write_dot(job, out); break;
  case UC_EXPORT_UVTT: uc_write_uvtt(job, level, out); break;
  case UC_EXPORT_SHEET: uc_write_sheet(job, out); break;
  default: break;
  }
}

static UcFile finished_file(const char *name, UcExportFormat format, UcText *text) {
  return (UcFile){name, formats[format].media_type, uc_text_string(text), text->size};
}

UcFiles uc_export_files(UcContext *context, const UcDungeon *dungeon, UcExportFormat format,
                        const UcExportOptions *options) {
  check_request(context, dungeon, format, options);
  UcExport job = uc_begin_export(context, dungeon, options);
  if (shows_art(dungeon, format, options)) {
    UcPainter painter = uc_open_painter(context, dungeon, NULL, options->player);
    const char *folder = options->image_folder;
    if (folder && *folder)
      painter.image_base = uc_format(&context->scratch, "%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/");
    return uc_export_tile_maps(&job, format, &painter);
  }
  if (is_tile_map(format)) return uc_export_tile_maps(&job, format, NULL);
  if (format == UC_EXPORT_UVTT) job.cell_size = uc_tabletop_cell_size(&job);
  UcArena *keep = &context->keep;
  bool by_level = format == UC_EXPORT_UVTT || (is_picture(format) && !options->graph);
  int count = by_level ? job.frame.levels : 1;

  UcFile *files = UC_NEW(keep, UcFile, count);
  for (int i = 0; i < count; i++) {
    UcArenaMark mark = uc_arena_mark(&context->scratch);
    int level = job.frame.z + i;
    const char *extension = formats[format].extension;
    const char *name =
        by_level ? uc_level_file_name(&job, level, extension) : uc_format(keep, "%s.%s", options->name, extension);
    UcText text = {.arena = keep};
    write_file(&job, format, level, &text);
    files[i] = finished_file(name, format, &text);
    uc_arena_rewind(&context->scratch, mark);
  }
  return (UcFiles){files, count};
}

typedef struct OwnedFiles {
  UcFiles files;
  UcArena memory;
} OwnedFiles;

typedef struct ExportRequest {
  const UcDungeon *dungeon;
  UcExportFormat format;
  UcExportOptions options;
} ExportRequest;

static void *export_owned(UcContext *context, void *arguments) {
  const ExportRequest *request = arguments;
  OwnedFiles *owned = UC_NEW(&context->keep, OwnedFiles, 1);
  owned->files = uc_export_files(context, request->dungeon, request->format, &request->options);
  owned->memory = uc_arena_detach(&context->keep);
  return &owned->files;
}

UcExportOptions uc_default_export_options(void) {
  return (UcExportOptions){.name = "dungeon", .step = -1};
}

UcFiles *uc_export(const UcDungeon *dungeon, UcExportFormat format, const UcExportOptions *options, UcError **error) {
  ExportRequest request = {dungeon, format, options ? *options : uc_default_export_options()};
  return uc_call(&dungeon->memory.allocator, error, export_owned, &request);
}

void uc_files_destroy(UcFiles *files) {
  if (files) uc_arena_free(((OwnedFiles *)files)->memory);
}
