// Reads a view's settings, which JavaScript always sends whole.
#include "view.h"

#include "base/json/fields.h"
#include "base/json/parse.h"
#include "base/limits.h"
#include "bridge.h"
#include "render/draw/graph.h"

static const char *const mode_names[] = {"layout", "graph", NULL};
static const char *const overlay_names[] = {"none", "mainPath", "depth", "lockZones", "walkthrough", NULL};
static const char *const state_names[] = {"locked", "available", "current", "cleared", NULL};

static const UcJson *setting(const UcJson *object, const char *key) {
  return uc_unless_null(uc_field(object, key));
}

/** Indices that the dungeon lacks are passed over, since a step has fewer rooms than the whole. */
static void read_marks(UcContext *context, const UcJson *list, const int *numbers, int count, uint8_t *marks,
                       int mark) {
  for (int i = 0, length = uc_read_array(context, list); i < length; i++) {
    int index = uc_read_int(context, &list->items[i], -1, INT32_MAX, -1);
    if (index >= 0 && index < count && numbers) index = numbers[index];
    if (index >= 0 && index < count) marks[index] |= mark;
  }
}

static void read_switches(UcContext *context, const UcJson *list, const UcNames *switches, UcLook *look) {
  look->switched_on = UC_NEW(&context->keep, bool, switches->list.count);
  for (int i = 0, length = uc_read_array(context, list); i < length; i++) {
    int number = uc_names_find(switches, uc_read_string(context, &list->items[i], ""));
    if (number >= 0) look->switched_on[number] = true;
  }
}

static void read_play(UcContext *context, const UcJson *play, const UcScene *scene, UcLook *look) {
  const UcDungeon *dungeon = scene->dungeon;
  look->playing = uc_read_object(context, play, "states seen found keys taken opened switches trail");
  const UcJson *states = setting(play, "states"), *seen = setting(play, "seen"), *trail = setting(play, "trail");
  int stated = uc_read_array(context, states);
  for (int i = 0; i < dungeon->rooms.count; i++) {
    look->states[i] =
        (uint8_t)uc_read_choice(context, i < stated ? &states->items[i] : NULL, state_names, UC_SHOWN_LOCKED);
  }
  look->fog = seen;
  read_marks(context, seen, NULL, dungeon->rooms.count, look->rooms, UC_MARK_SEEN);
  read_marks(context, setting(play, "found"), NULL, dungeon->links.count, look->links, UC_MARK_FOUND);
  read_marks(context, setting(play, "keys"), NULL, dungeon->keys.count, look->keys, UC_MARK_FOUND);
  look->in_hand = UC_NEW(&context->keep, int, scene->marks.keys.count);
  for (int i = 0; i < dungeon->keys.count; i++) look->in_hand[scene->marks.of_key[i]] += look->keys[i] != 0;
  read_marks(context, setting(play, "taken"), NULL, dungeon->keys.count, look->keys, UC_MARK_FOUND);
  read_marks(context, setting(play, "opened"), NULL, dungeon->links.count, look->links, UC_MARK_OPENED);
  read_switches(context, setting(play, "switches"), &scene->marks.switches, look);
  for (int i = 0, length = uc_read_array(context, trail); i < length; i++) {
    UcCell cell = uc_read_cell(context, &trail->items[i], -UC_MAX_COORDINATE, UC_MAX_COORDINATE);
    UC_PUSH(&context->keep, look->trail, cell);
  }
}

static UcTheme read_theme(UcContext *context, const UcJson *settings) {
  UcTheme theme = uc_theme(uc_read_bool(context, setting(settings, "dark"), false));
  const UcJson *colours = setting(settings, "colours");
  for (int i = 0, length = uc_read_array(context, colours); i < length && i < UC_PIGMENTS; i++) {
    theme.of[i] = (UcColour)uc_read_int(context, uc_unless_null(&colours->items[i]), 0, UC_RGB, (int)theme.of[i]);
  }
  return theme;
}

static UcLook read_look(UcContext *context, const UcJson *settings, const Stage *stage) {
  const UcDungeon *dungeon = stage->scene.dungeon;
  UcLook look = uc_plain_look(&context->keep, dungeon, false);
  look.theme = read_theme(context, settings);
  look.labels = uc_read_bool(context, setting(settings, "labels"), true);
  if (uc_read_bool(context, setting(settings, "numbers"), false)) look.numbers = stage->scene.numbers;
  int rooms = stage->original->rooms.count;
  read_marks(context, setting(settings, "pinned"), stage->version.rooms, rooms, look.rooms, UC_MARK_PINNED);
  read_marks(context, setting(settings, "faults"), stage->version.rooms, rooms, look.rooms, UC_MARK_FAULT);
  read_play(context, setting(settings, "play"), &stage->scene, &look);
  look.captions = look.labels || look.numbers || look.playing;
  int overlay = uc_read_choice(context, setting(settings, "overlay"), overlay_names, UC_NO_OVERLAY);
  int walked = uc_read_int(context, setting(settings, "walked"), 0, INT32_MAX, INT32_MAX);
  // In play an overlay would show the way through the fog.
  if (!look.fog) uc_add_overlay(&context->keep, &stage->scene, &look, (UcOverlay)overlay, walked);
  return look;
}

typedef struct Request {
  View *view;
  const char *text;
  size_t size;
} Request;

static void *configure(UcContext *context, void *arguments) {
  const Request *request = arguments;
  View *view = request->view;
  UcJsonLimits limits = {"settings", UC_MAX_CONFIG_BYTES, UC_MAX_CONFIG_VALUES};
  const UcJson *settings = uc_json_parse(&context->scratch, request->text, request->size, limits);
  uc_read_object(
      context, settings,
      "avoid mode overlay walked labels numbers pinned faults play arrowKeys wheel selects dark colours still");
  bool graph = uc_read_choice(context, setting(settings, "mode"), mode_names, 0);
  bool arrow_keys = uc_read_bool(context, setting(settings, "arrowKeys"), true);
  bool wheel = uc_read_bool(context, setting(settings, "wheel"), true);
  bool selects = uc_read_bool(context, setting(settings, "selects"), true);
  bool still = uc_read_bool(context, setting(settings, "still"), false);

  int avoid[2] = {0};
  uc_read_ints(context, setting(settings, "avoid"), 2, 2, 0, INT32_MAX, avoid);

  // With nothing to show the settings are still checked, against an empty dungeon.
  static const UcDungeon nothing = {.start = -1, .goal = -1};
  Stage empty = {.original = &nothing, .scene.dungeon = &nothing}, *stage = shown_stage(view);
  UcLook look = read_look(context, settings, stage ? stage : &empty);
  uc_fail_on_faults(context, UC_INVALID);
  if (graph || (stage && uc_is_only_a_graph(&stage->scene))) arrange_stages(context, view);

  if (stage) {
    uc_arena_free(stage->look_memory);
    stage->look_memory = uc_arena_detach(&context->keep);
    stage->scene.look = look;
  }
  view->theme = look.theme;
  view->arrow_keys = arrow_keys;
  view->wheel = wheel;
  view->selects = selects;
  view->avoid = (UcPoint){avoid[0], avoid[1]};
  view->still = still;
  bool changes_mode = graph != view->graph;
  view->graph = graph;
  if (changes_mode) view->camera.fitted = true;
  if (changes_mode || (view->camera.fitted && !view->camera.held)) fit_camera(view);
  repaint(view);
  return view;
}

EMSCRIPTEN_KEEPALIVE void *uc_view_configure(View *view, const char *text, size_t size) {
  UcError *error = NULL;
  void *done = uc_call(NULL, &error, configure, &(Request){view, text, size});
  return uc_reply_object(done, error);
}
