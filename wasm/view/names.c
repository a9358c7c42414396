// The names of the numbers that a view hands to JavaScript, so that the wrapper keeps no copy of an enum.
#include "view.h"

#include "base/json/write.h"
#include "bridge.h"

static const char *const pigment_names[UC_PIGMENTS] = {
    [UC_PAPER] = "paper", [UC_FLOOR] = "floor", [UC_INK] = "ink",   [UC_ACCENT] = "accent", [UC_GRASS] = "grass",
    [UC_LEAF] = "leaf",   [UC_SEA] = "water",   [UC_WOOD] = "wood", [UC_STONE] = "stone",   [UC_GOLD] = "gold",
};
static const char *const event_names[VIEW_EVENTS] = {
    [VIEW_HOVER] = "hover", [VIEW_SELECT] = "select", [VIEW_TAP] = "tap", [VIEW_LEVEL] = "level"};
static const char *const verb_names[UC_RECT + 1] = {[UC_MOVE] = "move",   [UC_LINE] = "line",     [UC_CURVE] = "curve",
                                                    [UC_CLOSE] = "close", [UC_CIRCLE] = "circle", [UC_RECT] = "rect"};

static void put_list(UcText *out, const char *key, const char *const *names, int count) {
  uc_put_open(out, key, '[');
  for (int i = 0; i < count; i++) uc_put_string(out, NULL, names[i]);
  uc_put_close(out, ']');
}

static void *list_names(UcContext *context, void *arguments) {
  (void)arguments;
  UcText out = {.arena = &context->keep};
  uc_put_open(&out, NULL, '{');
  put_list(&out, "pigments", pigment_names, UC_PIGMENTS);
  put_list(&out, "events", event_names, VIEW_EVENTS);
  put_list(&out, "verbs", verb_names, UC_RECT + 1);
  uc_put_close(&out, '}');
  return uc_text_to_buffer(&out);
}

EMSCRIPTEN_KEEPALIVE int uc_view_names(void) {
  return uc_reply_call(list_names, NULL);
}
