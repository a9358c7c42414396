// Saves, and the status, which is a save without its large parts.
//
// The checksum covers `game` as compact JSON with sorted keys, so a save may be indented or pass through a database.
// The writer must therefore put keys in that order.
#include "play/game.h"

#include "base/limits.h"
#include <string.h>

void uc_put_index(UcText *out, const char *key, int index) {
  if (index < 0) {
    uc_put_string(out, key, NULL);
  } else {
    uc_put_int(out, key, index);
  }
}

static int depth_of(const UcJson *value) {
  int deepest = 0;
  for (int i = 0; i < value->count; i++) deepest = uc_max(deepest, depth_of(&value->items[i]));
  return deepest + (value->type >= UC_JSON_ARRAY);
}

const char *uc_read_for_save(UcContext *context, const UcJson *value) {
  enum { WRAPPING = 4 }; // the levels of a save around its deepest part
  if (depth_of(value) > UC_MAX_JSON_DEPTH + UC_MAX_EXTRA_DEPTH - WRAPPING) {
    uc_fail(context, UC_LIMIT, value, "This is nested too deeply to be saved.");
  }
  return uc_read_data(context, value);
}

// ---- Writing

typedef enum Form { SAVE, RUN_ALONE, STATUS } Form;

typedef struct SaveRequest {
  const UcGame *game;
  Form form;
} SaveRequest;

/** The indices at which `values` has this value. */
static void put_indices_of(UcText *out, const char *key, const uint8_t *values, int count, int value) {
  uc_put_open(out, key, '[');
  for (int i = 0; i < count; i++) {
    if (values[i] == value) uc_put_int(out, NULL, i);
  }
  uc_put_close(out, ']');
}

static void put_key_counts(UcText *out, const UcGame *game) {
  const UcStrings *names = &game->stage->key_names.list;
  uc_put_open(out, "keyCounts", '{');
  for (int i = 0; i < names->count; i++) {
    if (game->in_hand[i]) uc_put_int(out, names->items[i], game->in_hand[i]);
  }
  uc_put_close(out, '}');
}

static void put_switches_on(UcText *out, const UcGame *game) {
  const UcStrings *names = &game->stage->switches.list;
  uc_put_open(out, "switches", '[');
  for (int i = 0; i < names->count; i++) {
    if (game->switches[i]) uc_put_string(out, NULL, names->items[i]);
  }
  uc_put_close(out, ']');
}

static void put_run(UcText *out, const UcGame *game, Form form) {
  const UcDungeon *dungeon = game->stage->dungeon;
  bool all_rules = form == STATUS || game->stage->format > 1;
  uc_put_open(out, "run", '{');
  uc_put_index(out, "current", game->current);
  uc_put_bool(out, "ended", game->ended);
  put_indices_of(out, "found", game->found, dungeon->links.count, true);
  if (form == STATUS) put_key_counts(out, game);
  put_indices_of(out, "keys", game->keys, dungeon->keys.count, UC_KEY_IN_HAND);
  if (all_rules) put_indices_of(out, "opened", game->opened, dungeon->links.count, true);
  if (all_rules) put_indices_of(out, "spent", game->keys, dungeon->keys.count, UC_KEY_USED_UP);
  uc_put_open(out, "stage", '{');
  uc_put_stage(out, game->stage, form != STATUS);
  uc_put_close(out, '}');
  uc_put_open(out, "states", '[');
  for (int i = 0; i < dungeon->rooms.count; i++) uc_put_string(out, NULL, uc_room_state_names[game->rooms[i]]);
  uc_put_close(out, ']');
  if (all_rules) put_switches_on(out, game);
  uc_put_bool(out, "won", game->won);
  uc_put_close(out, '}');
}

static void put_campaign(UcText *out, const UcGame *game, Form form) {
  uc_put_open(out, "campaign", '{');
  if (form == STATUS) {
    uc_put_campaign_status(out, game);
  } else {
    uc_put_ints(out, "clears", game->clears, game->map->ids.list.count);
    uc_put_raw(out, "map", game->map->text);
  }
  uc_put_string(out, "node", game->node < 0 ? NULL : game->map->ids.list.items[game->node]);
  uc_put_string(out, "seed", game->map->seed);
  uc_put_close(out, '}');
}

static void put_party(UcText *out, const UcGame *game) {
  uc_put_open(out, "items", '[');
  for (int i = 0; i < game->holdings.count; i++) {
    const UcHolding *holding = &game->holdings.items[i];
    uc_put_open(out, NULL, '{');
    uc_put_int(out, "count", holding->count);
    uc_put_string(out, "item", holding->item);
    uc_put_string(out, "player", holding->player);
    uc_put_close(out, '}');
  }
  uc_put_close(out, ']');
  uc_put_open(out, "players", '[');
  for (int i = 0; i < game->players.count; i++) uc_put_string(out, NULL, game->players.items[i]);
  uc_put_close(out, ']');
}

static int kept_preset_version(const UcGame *game, int preset) {
  return game->preset_versions[preset] ? game->preset_versions[preset] : uc_preset_files[preset].version;
}

/** A game keeps to the presets that it began with. Those that the list leaves out were at their first version. */
static void put_preset_versions(UcText *out, const UcGame *game) {
  bool any = false;
  for (int i = 0; i < uc_preset_count(); i++) {
    int version = kept_preset_version(game, i);
    if (version == 1) continue;
    if (!any) uc_put_open(out, "presets", '[');
    any = true;
    uc_put_string(out, NULL, uc_format(&out->arena->context->scratch, "%s@%d", uc_preset_name(i), version));
  }
  if (any) uc_put_close(out, ']');
}

static void put_game(UcText *out, const char *key, const UcGame *game, Form form) {
  uc_put_open(out, key, '{');
  if (game->map && form != RUN_ALONE) put_campaign(out, game, form);
  put_party(out, game);
  if (form == SAVE && (game->map || game->settings)) put_preset_versions(out, game);
  if (game->stage) put_run(out, game, form);
  uc_put_int(out, "sequence", game->sequence);
  if (game->settings && form != RUN_ALONE) {
    uc_put_open(out, "session", '{');
    uc_put_raw(out, "error", game->error ? game->error : "null");
    uc_put_int(out, "level", game->level);
    uc_put_settings(out, game->settings);
    uc_put_string(out, "state", uc_session_state_names[game->state]);
    uc_put_close(out, '}');
  }
  uc_put_close(out, '}');
}

/** Format 1 knows no rules beyond those of its dungeons, no `holding`, and only the first version of each preset. */
static int least_save_format(const UcGame *game, Form form) {
  bool newer = game->stage && game->stage->format > 1;
  if (form == SAVE && (game->map || game->settings)) {
    newer |= game->map ? game->map->has_holding : game->settings->holding.items != NULL;
    for (int i = 0; i < uc_preset_count(); i++) newer |= kept_preset_version(game, i) > 1;
  }
  return newer ? UC_SAVE_FORMAT : 1;
}

static void *write_game(UcContext *context, void *arguments) {
  const SaveRequest *request = arguments;
  const UcGame *game = request->game;
  UcText out = {.arena = &context->keep};
  if (request->form == STATUS) {
    put_game(&out, NULL, game, STATUS);
    return uc_text_to_buffer(&out);
  }
  if (request->form == RUN_ALONE && !game->stage)
    uc_fail(context, UC_INVALID, NULL, "%s", uc_verdict_reason(UC_NO_RUN));
  uc_put_open(&out, NULL, '{');
  uc_put_int(&out, "format", least_save_format(game, request->form));
  uc_put_string(&out, "save", uc_game_kind_names[request->form == SAVE ? uc_game_kind(game) : UC_GAME_RUN]);
  uc_put_raw(&out, "game", "");
  size_t start = out.size;
  put_game(&out, NULL, game, request->form);
  char checksum[17];
  uc_hex64(uc_mix(uc_digest_string(0, uc_text_string(&out) + start)), checksum);
  uc_put_string(&out, "checksum", checksum);
  uc_put_close(&out, '}');
  return uc_text_to_buffer(&out);
}

static UcBuffer *write_as(const UcGame *game, Form form, UcError **error) {
  return uc_call(&game->memory.allocator, error, write_game, &(SaveRequest){game, form});
}

UcBuffer *uc_game_save(const UcGame *game, UcError **error) {
  return write_as(game, SAVE, error);
}
UcBuffer *uc_game_save_run(const UcGame *game, UcError **error) {
  return write_as(game, RUN_ALONE, error);
}
UcBuffer *uc_game_status(const UcGame *game, UcError **error) {
  return write_as(game, STATUS, error);
}

// ---- Reading. The checksum stops damage; these checks stop a save that was made up from doing harm.

static void read_flagged(UcContext *context, const UcJson *list, uint8_t *flags, int count) {
  for (int i = 0; i < uc_read_array(context, list); i++) {
    int index = uc_read_int(context, &list->items[i], 0, count - 1, -1);
    if (index >= 0) flags[index] = true;
  }
}

static void read_keys_in_state(UcGame *draft, const UcJson *list, UcKeyState state) {
  for (int i = 0; i < uc_read_array(draft->context, list); i++) {
    int key = uc_read_int(draft->context, &list->items[i], 0, draft->stage->dungeon->keys.count - 1, -1);
    if (key >= 0) uc_set_key_state(draft, key, state);
  }
}

static void read_switches_on(UcGame *draft, const UcJson *list) {
  for (int i = 0; i < uc_read_array(draft->context, list); i++) {
    int number = uc_read_reference(draft->context, &list->items[i], &draft->stage->switches, "switch");
    if (number >= 0) draft->switches[number] = true;
  }
}

/** The items of a field that must have one for each of `count` things. */
static const UcJson *one_each(UcContext *context, const UcJson *object, const char *key, int count) {
  const UcJson *list = uc_field(object, key);
  if (!uc_is(list, UC_JSON_ARRAY) || list->count != count) {
    uc_fail(context, UC_INVALID, object, "\"%s\" must be a list of %d.", key, count);
  }
  return list->items;
}

static const UcJson *object_field(UcContext *context, const UcJson *object, const char *key) {
  const UcJson *field = uc_field(object, key);
  if (!uc_is(field, UC_JSON_OBJECT)) uc_fail(context, UC_INVALID, object, "\"%s\" must be an object.", key);
  return field;
}

static void read_run(UcGame *draft, const UcJson *run) {
  UcContext *context = draft->context;
  draft->stage = uc_make_part(draft, uc_read_stage, object_field(context, run, "stage"));
  const UcDungeon *dungeon = draft->stage->dungeon;
  uc_take_effect(draft, (UcEvent){.type = UC_ON_GENERATED});
  const UcJson *states = one_each(context, run, "states", dungeon->rooms.count);
  for (int i = 0; i < dungeon->rooms.count; i++) {
    draft->rooms[i] = (uint8_t)uc_read_choice(context, &states[i], uc_room_state_names, 0);
  }
  read_flagged(context, uc_field(run, "found"), draft->found, dungeon->links.count);
  read_flagged(context, uc_field(run, "opened"), draft->opened, dungeon->links.count);
  read_keys_in_state(draft, uc_field(run, "keys"), UC_KEY_IN_HAND);
  read_keys_in_state(draft, uc_field(run, "spent"), UC_KEY_USED_UP);
  read_switches_on(draft, uc_field(run, "switches"));
  draft->current = uc_read_int(context, uc_unless_null(uc_field(run, "current")), 0, dungeon->rooms.count - 1, -1);
  draft->ended = uc_read_bool(context, uc_field(run, "ended"), false);
  draft->won = uc_read_bool(context, uc_field(run, "won"), false);
}

static void read_campaign(UcGame *draft, const UcJson *campaign) {
  UcContext *context = draft->context;
  const char *seed = uc_read_string(context, uc_field(campaign, "seed"), "");
  uc_set_world_map(draft, object_field(context, campaign, "map"), seed);
  const UcNames *ids = &draft->map->ids;
  const UcJson *clears = one_each(context, campaign, "clears", ids->list.count);
  for (int i = 0; i < ids->list.count; i++) {
    draft->clears[i] = uc_read_int(context, &clears[i], UC_LOCKED_NODE, UC_MAX_COUNT, 0);
  }
  draft->node = uc_read_reference(context, uc_unless_null(uc_field(campaign, "node")), ids, "node");
}

static void read_session(UcGame *draft, const UcJson *session) {
  UcContext *context = draft->context;
  uc_set_settings(draft, object_field(context, session, "settings"), "");
  draft->state = (UcSessionState)uc_read_choice(context, uc_field(session, "state"), uc_session_state_names, 0);
  draft->level = uc_load_index(context, session, "level", UC_MAX_COUNT + 1);
  draft->error = uc_read_data(context, uc_unless_null(uc_field(session, "error")));
}

static void read_party(UcGame *draft, const UcJson *game) {
  UcContext *context = draft->context;
  const UcJson *players = uc_field(game, "players"), *items = uc_field(game, "items");
  for (int i = 0; i < uc_read_array(context, players); i++) {
    uc_take_effect(draft, (UcEvent){UC_ON_PLAYER_JOINED, .player = uc_read_name(context, &players->items[i], "?")});
  }
  for (int i = 0; i < uc_load_count(context, items, UC_MAX_HOLDINGS); i++) {
    const UcJson *holding = &items->items[i];
    UcEvent event = {UC_ON_ITEM_CHANGED, .value = uc_load_index(context, holding, "count", UC_MAX_COUNT + 1)};
    event.player = uc_read_name(context, uc_required(context, holding, "player"), "?");
    event.text = uc_read_name(context, uc_required(context, holding, "item"), "?");
    uc_take_effect(draft, event);
  }
}

static void read_preset_versions(UcGame *draft, const UcJson *list) {
  for (int i = 0; i < uc_preset_count(); i++) draft->preset_versions[i] = 1;
  for (int i = 0; i < uc_read_array(draft->context, list); i++) {
    const char *name = uc_read_name(draft->context, &list->items[i], NULL);
    const UcPresetFile *preset = name ? uc_require_preset_file(draft->context, &list->items[i], name, 0) : NULL;
    if (preset) draft->preset_versions[uc_find_preset(preset->name, 0) - uc_preset_files] = (uint16_t)preset->version;
  }
}

static UcVerdict restore(UcGame *draft, const void *input) {
  UcContext *context = draft->context;
  const UcSlice *text = input;
  const UcJson *root = uc_parse_for_play(context, text->data, text->size, "save");
  const UcJson *game = uc_field(root, "game"), *kind_name = uc_field(root, "save");
  if (!kind_name) uc_fail(context, UC_INVALID, NULL, "This is not a save: it has no field \"save\".");
  uc_load_format(context, uc_required(context, root, "format"), "save", UC_SAVE_FORMAT);
  int kind = uc_read_choice(context, kind_name, uc_game_kind_names, 0);
  UcArenaMark mark = uc_arena_mark(&context->snapshots);
  UcText canonical = {.arena = &context->snapshots};
  if (game) uc_put_json(&canonical, NULL, game);
  char checksum[17];
  uc_hex64(uc_mix(uc_digest_string(0, uc_text_string(&canonical))), checksum);
  uc_arena_rewind(&context->snapshots, mark);
  if (!uc_same_string(checksum, uc_read_string(context, uc_field(root, "checksum"), NULL))) {
    uc_fail(context, UC_INVALID, NULL, "The save is damaged: its contents do not match its checksum.");
  }
  read_party(draft, game);
  read_preset_versions(draft, uc_field(game, "presets"));
  if (uc_field(game, "campaign")) {
    read_campaign(draft, object_field(context, game, "campaign"));
  } else if (uc_field(game, "session")) {
    read_session(draft, object_field(context, game, "session"));
  }
  if (kind != (int)uc_game_kind(draft))
    uc_fault(context, kind_name, "The save is damaged: it holds another kind of game.");
  if (kind == UC_GAME_RUN || uc_field(game, "run")) read_run(draft, object_field(context, game, "run"));
  draft->sequence = uc_load_index(context, game, "sequence", UC_MAX_COUNT + 1);
  uc_fail_on_faults(context, UC_INVALID);
  return UC_DONE;
}

UcGame *uc_game_restore(const char *text, size_t size, const UcAllocator *allocator, UcError **error) {
  return uc_new_game(allocator, restore, &(UcSlice){text, size}, error);
}
