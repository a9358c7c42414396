// The letters and colour of a key or a switch, for a page that lists them beside the map.
#include "base/json/fields.h"
#include "base/json/write.h"
#include "bridge.h"
#include "config/style.h"
#include "render/draw/key_marks.h"
#include "store/file/read.h"

typedef struct Request {
  int key;          // its mark, or a switch's number
  const char *text; // JSON: the dungeon's `style`, and the key's `name` and `kind`, or the `switch`
  size_t size;
} Request;

static void *describe(UcContext *context, void *arguments) {
  const Request *request = arguments;
  const UcJson *json = uc_json_parse(&context->scratch, request->text, request->size, uc_dungeon_limits("style"));
  const UcStyle *style = uc_read_style(context, uc_unless_null(uc_field(json, "style")));
  const char *name = uc_read_string(context, uc_unless_null(uc_field(json, "name")), NULL);
  const char *kind = uc_read_string(context, uc_unless_null(uc_field(json, "kind")), NULL);
  const char *switch_name = uc_read_string(context, uc_field(json, "switch"), NULL);
  uc_fail_on_faults(context, UC_INVALID);

  char letters[UC_KEY_LETTERS_SIZE];
  UcText out = {.arena = &context->keep};
  uc_put_open(&out, NULL, '{');
  uc_put_string(&out, "letters",
                switch_name ? uc_format(&context->scratch, "%d", request->key + 1)
                            : uc_key_letters(request->key, letters));
  uc_put_int(&out, "colour",
             switch_name ? uc_styled_switch_colour(style, request->key, switch_name)
                         : uc_styled_key_colour(style, request->key, name, kind));
  uc_put_close(&out, '}');
  return uc_text_to_buffer(&out);
}

EMSCRIPTEN_KEEPALIVE int uc_view_key_mark(int key, const char *text, size_t size) {
  return uc_reply_call(describe, &(Request){key, text, size});
}
