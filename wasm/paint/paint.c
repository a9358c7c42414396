// The paint module. A reply is a line of JSON, followed by arrays of bytes.
#include "base/json/fields.h"
#include "base/json/parse.h"
#include "images.h"
#include "render/paint/picture.h"
#include "store/file/read.h"

typedef struct Request {
  const char *dungeon, *options;
  size_t dungeon_size, options_size;
  bool as_picture;
  uint8_t *image;
} Request;

static UcPaintOptions read_options(UcContext *context, const UcJson *json) {
  int area[4] = {0};
  UcPaintOptions options = {uc_field(json, "level") != NULL};
  options.level = uc_read_int(context, uc_field(json, "level"), -INT32_MAX, INT32_MAX, 0);
  options.player = uc_read_bool(context, uc_field(json, "player"), false);
  if (uc_read_ints(context, uc_field(json, "area"), 4, 4, -INT32_MAX, INT32_MAX, area) && !area[2]) {
    uc_fault(context, uc_field(json, "area"), "An area is [x, y, w, h], with sizes of 1 or more.");
  }
  options.area = (UcBox){area[0], area[1], 0, area[2], area[3], 1};
  return options;
}

static void put_tile_layers(UcText *out, const UcPainter *painter, UcBox box) {
  UcPainting painting = uc_make_painting(painter, box, &painter->context->snapshots);
  size_t cells = (size_t)uc_box_volume(box);
  uc_put_raw(out, "map", painting.map_json);
  uc_text_add(out, "}\n");
  uc_text_reserve(out, cells * (sizeof(uint32_t) * (size_t)painting.layer_count + 1));
  for (int i = 0; i < painting.layer_count; i++) uc_text_bytes(out, painting.layers[i].tiles, cells * sizeof(uint32_t));
  uc_text_bytes(out, painting.walkable, cells);
}

static void put_picture(UcText *out, const UcPainter *painter, UcBox box, int most_side, Request *request) {
  const UcKit *kit = painter->kit;
  UcStampedLevel stamp = uc_stamp_level(painter, box, &painter->context->scratch);
  UcImages images = {painter->context, kit, load_image, &request->image};
  double longest = uc_greater(box.w, (double)box.h * kit->tile_h / kit->tile_w);
  UcPixels pixels = uc_draw_stamp(&images, &stamp, uc_clamp((int)(most_side / longest), 1, kit->tile_w));
  uc_put_int(out, "width", pixels.width);
  uc_put_int(out, "height", pixels.height);
  uc_text_add(out, "}\n");
  uc_text_bytes(out, pixels.rgba, (size_t)pixels.width * (size_t)pixels.height * 4);
}

static void *paint(UcContext *context, void *arguments) {
  Request *request = arguments;
  UcArena *scratch = &context->scratch;
  UcJsonLimits limits = {.what = "options object", .bytes = 1 << 16, .values = 1 << 10};
  const UcJson *json = uc_json_parse(scratch, request->options, request->options_size, limits);
  uc_read_object(context, json, request->as_picture ? "level area player mostSide" : "level area player");
  UcPaintOptions options = read_options(context, json);
  int most_side = uc_read_int(context, uc_field(json, "mostSide"), 1, INT32_MAX, INT32_MAX);
  uc_fail_on_faults(context, UC_INVALID);

  const UcJson *file = uc_json_parse(scratch, request->dungeon, request->dungeon_size, uc_dungeon_limits("dungeon"));
  UcPainter painter = uc_open_painter(context, uc_load_dungeon(context, file), uc_field(file, "art"), options.player);
  UcBox box = uc_choose_painted_box(&painter, &options);
  UcText out = {.arena = &context->keep};
  uc_put_open(&out, NULL, '{');
  uc_put_cell(&out, "origin", uc_box_origin(box));
  if (request->as_picture) {
    uc_put_ints(&out, "cells", (int[]){box.w, box.h}, 2);
    put_picture(&out, &painter, box, most_side, request);
  } else {
    put_tile_layers(&out, &painter, box);
  }
  return uc_text_to_buffer(&out);
}

EMSCRIPTEN_KEEPALIVE int uc_js_paint(const char *dungeon, size_t dungeon_size, const char *options, size_t options_size,
                                     bool as_picture) {
  Request request = {dungeon, options, dungeon_size, options_size, as_picture, NULL};
  int done = uc_reply_call(paint, &request);
  free(request.image);
  return done;
}
