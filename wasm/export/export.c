// The export module's one function. Its reply is a line of JSON that lists the files, followed by their bytes.
#include <stdlib.h>
#include <string.h>

#include "base/json/fields.h"
#include "base/json/write.h"
#include "images.h"
#include "render/export/formats.h"
#include "store/file/read.h"

typedef struct Request {
  const char *dungeon, *options;
  size_t dungeon_size, options_size;
  uint8_t *bytes; // the last PNG file or image that JavaScript made, from malloc
} Request;

// clang-format off
EM_JS(uint8_t *, encode_in_js, (const uint8_t *rgba, int width, int height, size_t *size), {
  return Module['encodePng'](rgba, width, height, size);
})
EM_JS(uint8_t *, draw_text_in_js, (const char *text, size_t bytes, int width, int height, double x, double baseline,
                                   double size, double maxWidth, double haloWidth, uint32_t colour, uint32_t halo,
                                   bool isName), {
  return Module['drawText'](HEAPU8.subarray(text, text + bytes),
                            {width, height, x, baseline, size, maxWidth, haloWidth, colour, halo, isName: !!isName});
})
// clang-format on

static const uint8_t *encode_png(void *user, const uint8_t *rgba, int width, int height, size_t *size) {
  Request *request = user;
  free(request->bytes);
  request->bytes = encode_in_js(rgba, width, height, size);
  return request->bytes;
}

static const uint8_t *draw_text(void *user, const UcTextLine *line) {
  Request *request = user;
  free(request->bytes);
  request->bytes =
      draw_text_in_js(line->text, strlen(line->text), line->width, line->height, line->x, line->baseline, line->size,
                      line->max_width, line->halo_width, line->colour, line->halo, line->is_name);
  return request->bytes;
}

static void read_sheet_options(UcContext *context, const UcJson *json, UcExportOptions *options) {
  static const char *const part_names[] = {"master", "handout", "battle", NULL};
  static const char *const papers[] = {"any", "a4", "letter", NULL};
  const UcJson *parts = uc_field(json, "parts");
  int count = uc_read_array(context, parts);
  if (uc_is(parts, UC_JSON_ARRAY) && !count) uc_fault(context, parts, "A sheet needs at least one part.");
  for (int i = 0; i < count; i++) options->parts |= 1u << uc_read_choice(context, &parts->items[i], part_names, 0);
  options->paper = (UcPaper)uc_read_choice(context, uc_field(json, "paper"), papers, UC_PAPER_ANY);
  options->square = uc_read_name(context, uc_field(json, "square"), NULL);
}

static UcExportOptions read_options(UcContext *context, const UcJson *json) {
  static const char *const themes[] = {"light", "dark", "print", NULL};
  uc_read_object(context, json,
                 "format name player wholeFrame graph theme colour step level cellSize plain imageFolder images "
                 "parts paper square numbers title legend");
  UcExportOptions options = uc_default_export_options();
  options.name = uc_read_name(context, uc_field(json, "name"), options.name);
  options.player = uc_read_bool(context, uc_field(json, "player"), false);
  options.whole_frame = uc_read_bool(context, uc_field(json, "wholeFrame"), false);
  options.graph = uc_read_bool(context, uc_field(json, "graph"), false);
  int theme = uc_read_choice(context, uc_field(json, "theme"), themes, 0);
  options.dark = theme == 1;
  options.print = theme == 2;
  options.numbers = uc_read_bool(context, uc_field(json, "numbers"), false);
  options.title = uc_read_bool(context, uc_field(json, "title"), false);
  options.legend = uc_read_bool(context, uc_field(json, "legend"), false);
  options.colour = uc_read_bool(context, uc_field(json, "colour"), false);
  options.step = uc_read_int(context, uc_field(json, "step"), 0, INT32_MAX, options.step);
  options.one_level = uc_field(json, "level") != NULL;
  options.level = uc_read_int(context, uc_field(json, "level"), -INT32_MAX, INT32_MAX, 0);
  options.cell_size = uc_read_int(context, uc_field(json, "cellSize"), 1, UC_MAX_CELL_SIZE, 0);
  options.plain = uc_read_bool(context, uc_field(json, "plain"), false);
  options.image_folder = uc_read_string(context, uc_field(json, "imageFolder"), NULL);
  options.load_image = uc_field(json, "images") ? load_image : NULL;
  read_sheet_options(context, json, &options);
  return options;
}

static UcBuffer *reply_with(UcContext *context, UcFiles files) {
  UcText out = {.arena = &context->keep};
  size_t total = 0;
  uc_put_open(&out, NULL, '[');
  for (int i = 0; i < files.count; i++) {
    uc_put_open(&out, NULL, '{');
    uc_put_string(&out, "name", files.items[i].name);
    uc_put_string(&out, "type", files.items[i].media_type);
    uc_put_int(&out, "size", (int64_t)files.items[i].size);
    uc_put_close(&out, '}');
    total += files.items[i].size;
  }
  uc_text_add(&out, "]\n");
  uc_text_reserve(&out, total);
  for (int i = 0; i < files.count; i++) uc_text_bytes(&out, files.items[i].data, files.items[i].size);
  return uc_text_to_buffer(&out);
}

static void *export_files(UcContext *context, void *arguments) {
  static const char *const formats[] = {[UC_EXPORT_JSON] = "json",
                                        [UC_EXPORT_TEXT] = "text",
                                        [UC_EXPORT_SVG] = "svg",
                                        [UC_EXPORT_PNG] = "png",
                                        [UC_EXPORT_DOT] = "dot",
                                        [UC_EXPORT_TILED] = "tiled",
                                        [UC_EXPORT_UVTT] = "uvtt",
                                        [UC_EXPORT_TMX] = "tmx",
                                        [UC_EXPORT_LDTK] = "ldtk",
                                        [UC_EXPORT_SHEET] = "sheet",
                                        NULL};
  Request *request = arguments;
  UcJsonLimits limits = {.what = "options object", .bytes = 1 << 16, .values = 1 << 10};
  const UcJson *json = uc_json_parse(&context->scratch, request->options, request->options_size, limits);
  UcExportFormat format = (UcExportFormat)uc_read_choice(context, uc_required(context, json, "format"), formats, 0);
  UcExportOptions options = read_options(context, json);
  uc_fail_on_faults(context, UC_INVALID);
  options.encode_png = encode_png;
  options.png_user = request;
  options.draw_text = draw_text;
  options.text_user = request;
  options.image_user = &request->bytes;

  const UcDungeon *dungeon = uc_load_text(context, request->dungeon, request->dungeon_size);
  return reply_with(context, uc_export_files(context, dungeon, format, &options));
}

EMSCRIPTEN_KEEPALIVE int uc_js_export(const char *dungeon, size_t dungeon_size, const char *options,
                                      size_t options_size) {
  Request request = {dungeon, options, dungeon_size, options_size, NULL};
  int done = uc_reply_call(export_files, &request);
  free(request.bytes);
  return done;
}
