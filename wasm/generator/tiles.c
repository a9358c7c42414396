// The tile buffer. The reply is its description as JSON, a NUL, and then the tiles' bytes.
#include "render/tiles/tiles.h"
#include "base/json/fields.h"
#include "base/json/write.h"
#include "base/limits.h"
#include "bridge.h"
#include "store/file/read.h"

typedef struct Request {
  const char *dungeon, *options;
  size_t dungeon_size, options_size;
} Request;

static void put_passage(UcText *out, const char *key, UcPassage passage) {
  uc_put_optional(out, key, passage ? uc_link_kind_names[passage - UC_PASSAGE_OPEN] : NULL);
}

static void put_description(UcText *out, const UcTiles *tiles) {
  uc_put_open(out, NULL, '{');
  uc_put_ints(out, "origin", tiles->origin, 3);
  uc_put_int(out, "scale", tiles->scale);
  uc_put_int(out, "width", tiles->width);
  uc_put_int(out, "height", tiles->height);
  uc_put_int(out, "levels", tiles->levels);
  uc_put_open(out, "palette", '[');
  for (int i = 0; i < tiles->palette_count; i++) {
    const UcTile *tile = &tiles->palette[i];
    uc_put_open(out, NULL, '{');
    uc_put_string(out, "name", tile->name);
    uc_put_string(out, "kind", uc_tile_kind_name(tile->kind));
    uc_put_bool(out, "walkable", tile->walkable);
    put_passage(out, "door", tile->door);
    put_passage(out, "up", tile->up);
    put_passage(out, "down", tile->down);
    uc_put_close(out, '}');
  }
  uc_put_close(out, ']');
  uc_put_close(out, '}');
}

static void *reply_with_tiles(UcContext *context, void *arguments) {
  const Request *request = arguments;
  const UcJson *options =
      uc_json_parse(&context->scratch, request->options, request->options_size, uc_dungeon_limits("options"));
  uc_read_object(context, options, "scale area");
  int scale = uc_read_size(context, uc_field(options, "scale"), UC_MIN_TILE_SCALE, UC_MAX_TILE_SCALE, 0);
  int area[6] = {0};
  bool has_area = uc_read_ints(context, uc_field(options, "area"), 6, 6, -UC_MAX_COORDINATE, UC_MAX_COORDINATE, area);
  uc_fail_on_faults(context, UC_INVALID);
  UcBox box = has_area ? uc_checked_area(context, area) : (UcBox){0};

  const UcDungeon *dungeon = uc_load_text(context, request->dungeon, request->dungeon_size);
  UcTiles tiles = uc_build_tiles(&context->scratch, dungeon, box, scale);
  UcText out = {.arena = &context->keep};
  put_description(&out, &tiles);
  uc_text_char(&out, '\0');
  uc_text_bytes(&out, tiles.data, sizeof *tiles.data * (size_t)(tiles.width * tiles.height * tiles.levels));
  return uc_text_to_buffer(&out);
}

EMSCRIPTEN_KEEPALIVE int uc_js_tiles(const char *dungeon, size_t dungeon_size, const char *options,
                                     size_t options_size) {
  return uc_reply_call(reply_with_tiles, &(Request){dungeon, options, dungeon_size, options_size});
}
