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

// ---- Questions whose answer is a number

EMSCRIPTEN_KEEPALIVE int uc_js_game_kind(const UcGame *game) {
  return uc_game_kind(game);
}

EMSCRIPTEN_KEEPALIVE int uc_js_game_room_state(const UcGame *game, int room) {
  return uc_game_room_state(game, room);
}

EMSCRIPTEN_KEEPALIVE int uc_js_game_current_room(const UcGame *game) {
  return uc_game_current_room(game);
}

EMSCRIPTEN_KEEPALIVE int uc_js_game_is_cleared(const UcGame *game) {
  return uc_game_is_cleared(game);
}

EMSCRIPTEN_KEEPALIVE int uc_js_game_is_running(const UcGame *game) {
  return uc_running(game);
}

EMSCRIPTEN_KEEPALIVE int uc_js_game_is_held(const UcGame *game) {
  return uc_game_is_held(game);
}

EMSCRIPTEN_KEEPALIVE int uc_js_game_can_enter(const UcGame *game, int room) {
  return uc_game_can_enter(game, room);
}

EMSCRIPTEN_KEEPALIVE int uc_js_game_can_pass(const UcGame *game, int link, int from) {
  return uc_game_can_pass(game, link, from);
}

EMSCRIPTEN_KEEPALIVE int uc_js_game_link_to(const UcGame *game, int room) {
  return uc_has_room(game, room) ? uc_best_link_to(game, room) : -1;
}

EMSCRIPTEN_KEEPALIVE int uc_js_game_room_count(const UcGame *game) {
  return game->stage ? game->stage->dungeon->rooms.count : 0;
}

EMSCRIPTEN_KEEPALIVE int uc_js_game_room_at(const UcGame *game, int x, int y, int z) {
  return game->stage ? uc_lookup_cell(game->stage->lookup, (int[]){x, y, z}).room : -1;
}

EMSCRIPTEN_KEEPALIVE int uc_js_game_link_at(const UcGame *game, int x, int y, int z) {
  return game->stage ? uc_lookup_cell(game->stage->lookup, (int[]){x, y, z}).link : -1;
}

EMSCRIPTEN_KEEPALIVE int uc_js_game_room_at_position(const UcGame *game, double x, double y, double z, double width,
                                                     double depth, double height, double west, double north,
                                                     double floor) {
  int cell[3];
  UcWorld world = {{width, depth, height}, {west, north, floor}};
  if (!uc_world_to_cell(&world, (double[]){x, y, z}, cell)) return -1;
  return uc_js_game_room_at(game, cell[0], cell[1], cell[2]);
}

// ---- Questions whose answer is JSON

typedef struct Question Question;
struct Question {
  void (*put_answer)(UcText *out, const Question *question);
  const UcGame *game;
  const char *text;
  int from, to, link;
  UcVerdict verdict;
};

static void *answer(UcContext *context, void *arguments) {
  const Question *question = arguments;
  UcText out = {.arena = &context->keep};
  question->put_answer(&out, question);
  return uc_text_to_buffer(&out);
}

static void put_text(UcText *out, const Question *question) {
  uc_text_add(out, question->text);
}

EMSCRIPTEN_KEEPALIVE int uc_js_game_dungeon(const UcGame *game) {
  return uc_reply_call(answer, &(Question){put_text, .text = game->stage ? game->stage->text : "null"});
}

EMSCRIPTEN_KEEPALIVE int uc_js_game_map(const UcGame *game) {
  return uc_reply_call(answer, &(Question){put_text, .text = game->map->text});
}

EMSCRIPTEN_KEEPALIVE int uc_js_default_campaign(void) {
  return uc_reply_call(answer, &(Question){put_text, .text = uc_default_campaign()});
}

static void put_events(UcText *out, const Question *question) {
  uc_put_open(out, NULL, '[');
  for (int i = 0; i < question->game->events.count; i++) uc_put_raw(out, NULL, question->game->events.items[i].json);
  uc_put_close(out, ']');
}

EMSCRIPTEN_KEEPALIVE int uc_js_game_events(const UcGame *game) {
  return uc_reply_call(answer, &(Question){put_events, .game = game});
}

static void put_accessible(UcText *out, const Question *question) {
  int *rooms = UC_NEW_RAW(out->arena, int, uc_js_game_room_count(question->game));
  uc_put_ints(out, NULL, rooms, uc_game_accessible_rooms(question->game, rooms));
}

EMSCRIPTEN_KEEPALIVE int uc_js_game_accessible(const UcGame *game) {
  return uc_reply_call(answer, &(Question){put_accessible, .game = game});
}

static void put_unlockable(UcText *out, const Question *question) {
  const UcGame *game = question->game;
  int *links = UC_NEW_RAW(out->arena, int, game->stage ? game->stage->dungeon->links.count : 0);
  uc_put_ints(out, NULL, links, uc_game_unlockable_doors(game, links));
}

EMSCRIPTEN_KEEPALIVE int uc_js_game_unlockable(const UcGame *game) {
  return uc_reply_call(answer, &(Question){put_unlockable, .game = game});
}

static void put_needs(UcText *out, const Question *question) {
  uc_put_door_needs(out, question->game, question->link, question->from);
}

/** Only for a link that has just refused a player in the room `from`. */
EMSCRIPTEN_KEEPALIVE int uc_js_game_door_needs(const UcGame *game, int link, int from) {
  return uc_reply_call(answer, &(Question){put_needs, game, .from = from, .link = link});
}

static void put_route(UcText *out, const Question *question) {
  UcError *error = NULL;
  int *rooms = UC_NEW_RAW(out->arena, int, uc_js_game_room_count(question->game));
  int count = uc_game_route(question->game, question->from, question->to, rooms, &error);
  if (count < 0) uc_fail_with(out->arena->context, error);
  uc_put_ints(out, NULL, rooms, count);
}

EMSCRIPTEN_KEEPALIVE int uc_js_game_route(const UcGame *game, int from, int to) {
  return uc_reply_call(answer, &(Question){put_route, game, .from = from, .to = to});
}

static void put_refusal(UcText *out, const Question *question) {
  uc_put_open(out, NULL, '{');
  uc_put_bool(out, "ok", false);
  uc_put_string(out, "reason", uc_verdict_reason(question->verdict));
  uc_put_string(out, "code", uc_verdict_name(question->verdict));
  uc_put_close(out, '}');
}

EMSCRIPTEN_KEEPALIVE int uc_js_refusal(UcVerdict verdict) {
  return uc_reply_call(answer, &(Question){put_refusal, .verdict = verdict});
}

static void put_list(UcText *out, const char *key, const char *const *names) {
  uc_put_open(out, key, '[');
  for (; *names; names++) uc_put_string(out, NULL, *names);
  uc_put_close(out, ']');
}

static void put_names(UcText *out, const Question *question) {
  (void)question;
  uc_put_open(out, NULL, '{');
  put_list(out, "kinds", uc_game_kind_names);
  put_list(out, "roomStates", uc_room_state_names);
  put_list(out, "events", uc_event_names);
  put_list(out, "actions", uc_action_names);
  uc_put_open(out, "droppingActions", '[');
  for (int i = 0; uc_action_names[i]; i++) {
    if (uc_may_drop_dungeon((UcActionType)i)) uc_put_string(out, NULL, uc_action_names[i]);
  }
  uc_put_close(out, ']');
  uc_put_close(out, '}');
}

/** The names of each enum's values, in order, so that the wrapper keeps no copy of them. */
EMSCRIPTEN_KEEPALIVE int uc_js_play_names(void) {
  return uc_reply_call(answer, &(Question){.put_answer = put_names});
}

static int reply_with(UcBuffer *(*write)(const UcGame *, UcError **), const UcGame *game) {
  UcError *error = NULL;
  UcBuffer *text = write(game, &error);
  return uc_reply_buffer(text, error);
}

EMSCRIPTEN_KEEPALIVE int uc_js_game_save(const UcGame *game) {
  return reply_with(uc_game_save, game);
}

EMSCRIPTEN_KEEPALIVE int uc_js_game_run_save(const UcGame *game) {
  return reply_with(uc_game_save_run, game);
}

EMSCRIPTEN_KEEPALIVE int uc_js_game_status(const UcGame *game) {
  return reply_with(uc_game_status, game);
}

EMSCRIPTEN_KEEPALIVE int uc_js_game_node_area(const UcGame *game, const char *id, size_t size) {
  UcError *error = NULL;
  UcBuffer *text = uc_game_node_area(game, whole(id, size), &error);
  return uc_reply_buffer(text, error);
}

EMSCRIPTEN_KEEPALIVE int uc_js_read_dungeon(const char *text, size_t size) {
  UcError *error = NULL;
  UcDungeon *dungeon = uc_dungeon_from_json(text, size, NULL, &error);
  UcBuffer *json = dungeon ? uc_dungeon_to_json(dungeon, &error) : NULL;
  uc_dungeon_destroy(dungeon);
  return uc_reply_buffer(json, error);
}
