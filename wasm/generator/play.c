// Runs, campaigns and sessions, for wasm/js/play-core.js.
#include "bridge.h"

#include "play/game.h"
#include <string.h>

typedef struct Creation {
  UcGameKind kind;
  UcSlice json, options;
} Creation;

static void *create(UcContext *context, void *arguments) {
  const Creation *creation = arguments;
  const UcJson *json = uc_parse_for_play(context, creation->options.data, creation->options.size, "options object");
  const UcJson *list = uc_field(json, "players");
  UcPlayOptions options = uc_default_play_options();
  uc_read_object(context, json, creation->kind == UC_GAME_RUN ? "players level" : "players seed");
  options.player_count = uc_load_count(context, list, UC_MAX_PLAYERS);
  const char **players = UC_NEW(&context->scratch, const char *, options.player_count);
  for (int i = 0; i < options.player_count; i++) players[i] = uc_read_name(context, &list->items[i], NULL);
  options.players = players;
  options.level = uc_read_int(context, uc_field(json, "level"), 0, UC_MAX_COUNT, options.level);
  options.seed = uc_read_string(context, uc_field(json, "seed"), options.seed);
  uc_fail_on_faults(context, UC_INVALID);
  UcError *error = NULL;
  UcGame *game = uc_game_create(creation->kind, creation->json.data, creation->json.size, &options, NULL, &error);
  if (!game) uc_fail_with(context, error);
  return game;
}

EMSCRIPTEN_KEEPALIVE UcGame *uc_js_game_create(UcGameKind kind, const char *json, size_t size, const char *options,
                                               size_t options_size) {
  UcError *error = NULL;
  UcGame *game = uc_call(NULL, &error, create, &(Creation){kind, {json, size}, {options, options_size}});
  return uc_reply_object(game, error);
}

EMSCRIPTEN_KEEPALIVE UcGame *uc_js_game_restore(const char *text, size_t size) {
  UcError *error = NULL;
  UcGame *game = uc_game_restore(text, size, NULL, &error);
  return uc_reply_object(game, error);
}

EMSCRIPTEN_KEEPALIVE void uc_js_game_destroy(UcGame *game) {
  uc_game_destroy(game);
}

/** Text with a NUL in it must not pass for its first part, so it becomes "", which names nothing. */
static const char *whole(const char *text, size_t size) {
  return text && strlen(text) != size ? "" : text;
}

/** Returns the verdict plus one. */
EMSCRIPTEN_KEEPALIVE int uc_js_game_act(UcGame *game, UcActionType type, int index, const char *player,
                                        size_t player_size, const char *text, size_t size) {
  UcError *error = NULL;
  UcVerdict verdict = uc_game_act(game, (UcAction){type, index, whole(player, player_size), whole(text, size)}, &error);
  return verdict == UC_FAILED ? uc_reply_buffer(NULL, error) : (int)verdict + 1;
}

EMSCRIPTEN_KEEPALIVE UcGame *uc_js_game_apply(UcGame *game, const char *text, size_t size) {
  UcError *error = NULL;
  bool applied = uc_game_apply(game, text, size, &error);
  return uc_reply_object(applied ? game : NULL, error);
}

/** In the order of `NUMBERS` in the wrapper. */
typedef enum Number {
  KIND,
  ROOM_STATE,
  CURRENT_ROOM,
  IS_CLEARED,
  IS_RUNNING,
  CAN_ENTER,
  ROOM_COUNT,
  ROOM_AT,
  LINK_AT
} Number;

EMSCRIPTEN_KEEPALIVE int uc_js_game_number(const UcGame *game, Number which, int x, int y, int z) {
  switch (which) {
  case KIND: return uc_game_kind(game);
  case ROOM_STATE: return uc_game_room_state(game, x);
  case CURRENT_ROOM: return uc_game_current_room(game);
  case IS_CLEARED: return uc_game_is_cleared(game);
  case IS_RUNNING: return uc_running(game);
  case CAN_ENTER: return uc_game_can_enter(game, x);
  case ROOM_COUNT: return game->stage ? game->stage->dungeon->rooms.count : 0;
  default: break;
  }
  if (!game->stage) return -1;
  UcCellContent content = uc_lookup_cell(game->stage->lookup, (int[]){x, y, z});
  return which == ROOM_AT ? content.room : content.link;
}

EMSCRIPTEN_KEEPALIVE int uc_js_game_room_at_position(const UcGame *game, double x, double y, double z, double width,
                                                     double depth, double height, double west, double north,
                                                     double floor) {
  int cell[3];
  UcWorld world = {{width, depth, height}, {west, north, floor}};
  if (!uc_world_to_cell(&world, (double[]){x, y, z}, cell)) return -1;
  return uc_js_game_number(game, ROOM_AT, cell[0], cell[1], cell[2]);
}

/** In the order of `TEXTS` in the wrapper. */
typedef enum Text { SAVE, RUN_SAVE, STATUS, EVENTS, ACCESSIBLE, DUNGEON, MAP, DEFAULT_MAP, VERDICT } Text;

typedef struct Question {
  const UcGame *game;
  Text which;
  UcVerdict verdict;
} Question;

static void *answer(UcContext *context, void *arguments) {
  const Question *question = arguments;
  const UcGame *game = question->game;
  UcText out = {.arena = &context->keep};
  if (question->which == EVENTS) {
    uc_put_open(&out, NULL, '[');
    for (int i = 0; i < game->events.count; i++) uc_put_raw(&out, NULL, game->events.items[i].json);
    uc_put_close(&out, ']');
  } else if (question->which == ACCESSIBLE) {
    int *rooms = UC_NEW_RAW(&context->keep, int, uc_js_game_number(game, ROOM_COUNT, 0, 0, 0));
    uc_put_ints(&out, NULL, rooms, uc_game_accessible_rooms(game, rooms));
  } else if (question->which == VERDICT) {
    uc_put_open(&out, NULL, '{');
    uc_put_bool(&out, "ok", false);
    uc_put_string(&out, "reason", uc_verdict_reason(question->verdict));
    uc_put_string(&out, "code", uc_verdict_name(question->verdict));
    uc_put_close(&out, '}');
  } else if (question->which == DUNGEON) {
    uc_text_add(&out, game->stage ? game->stage->text : "null");
  } else {
    uc_text_add(&out, question->which == MAP ? game->map->text : uc_default_campaign());
  }
  return uc_text_to_buffer(&out);
}

EMSCRIPTEN_KEEPALIVE int uc_js_game_text(const UcGame *game, Text which, UcVerdict verdict) {
  if (which > STATUS) return uc_reply_call(answer, &(Question){game, which, verdict});
  UcError *error = NULL;
  UcBuffer *text = (which == SAVE ? uc_game_save : which == RUN_SAVE ? uc_game_save_run : uc_game_status)(game, &error);
  return uc_reply_buffer(text, error);
}

EMSCRIPTEN_KEEPALIVE int uc_js_read_dungeon(const char *text, size_t size) {
  UcError *error = NULL;
  UcDungeon *dungeon = uc_dungeon_from_json(text, size, NULL, &error);
  UcBuffer *json = dungeon ? uc_dungeon_to_json(dungeon, &error) : NULL;
  uc_dungeon_destroy(dungeon);
  return uc_reply_buffer(json, error);
}
