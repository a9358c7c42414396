// The rules of a party's session: who may change what, and when.
#include "play/game.h"

#include "base/error.h"
#include "config/area.h"
#include "config/keys.h"
#include "store/file/write.h"
#include <string.h>

typedef struct SettingsSource {
  const UcJson *changes;
  UcSettings before;
  int player_count;
} SettingsSource;

static UcStrings copy_key_names(UcArena *arena, UcStrings names) {
  if (!names.items) return names;
  UcStrings copy = {.items = UC_NEW(arena, const char *, names.count + 1), .count = names.count};
  for (int i = 0; i < names.count; i++) copy.items[i] = uc_arena_string(arena, names.items[i]);
  return copy;
}

static void *read_settings(UcContext *context, void *arguments) {
  const SettingsSource *source = arguments;
  const UcJson *json = source->changes, *config = uc_field(json, "config"), *seed = uc_field(json, "seed");
  UcArena *keep = &context->keep;
  UcSettings *settings = UC_COPY(keep, &source->before, 1);
  uc_read_object(context, json, "config seed hq maxPlayers linger area holding");
  if (uc_is(config, UC_JSON_STRING)) {
    uc_require_preset(context, config, config->string, 0);
  } else {
    uc_read_object(context, config, NULL);
  }
  settings->config = config ? uc_read_for_save(context, config) : uc_arena_string(keep, settings->config);
  settings->seed = uc_is(seed, UC_JSON_NUMBER) ? uc_read_data(context, seed)
                                               : uc_arena_string(keep, uc_read_string(context, seed, settings->seed));
  settings->area.encounter = uc_arena_string(keep, settings->area.encounter);
  settings->area.modifiers = uc_arena_string(keep, settings->area.modifiers);
  const UcJson *area = uc_field(json, "area");
  if (area) settings->area = uc_read_area(context, uc_unless_null(area));
  const UcJson *holding = uc_field(json, "holding");
  settings->holding =
      holding ? uc_read_key_names(context, uc_unless_null(holding)) : copy_key_names(keep, settings->holding);
  settings->hq = uc_read_bool(context, uc_field(json, "hq"), settings->hq);
  settings->linger = uc_read_bool(context, uc_field(json, "linger"), settings->linger);
  settings->max_players = uc_read_int(context, uc_field(json, "maxPlayers"), uc_max(1, source->player_count),
                                      UC_MAX_PLAYERS, uc_max(settings->max_players, source->player_count));
  uc_fail_on_faults(context, UC_INVALID);
  settings->memory = uc_arena_detach(keep);
  return settings;
}

static void settings_over(UcGame *draft, const UcSettings *before, const UcJson *changes, const char *seed) {
  SettingsSource source = {changes, {.config = "\"gauntlet\"", .seed = seed, .max_players = 4}, draft->players.count};
  if (before) source.before = *before;
  uc_fail_on_faults(draft->context, UC_INVALID);
  draft->settings = uc_make_part(draft, read_settings, &source);
}

void uc_set_settings(UcGame *draft, const UcJson *changes, const char *seed) {
  settings_over(draft, draft->settings, changes, seed);
}

void uc_replace_settings(UcGame *draft, const UcJson *settings) {
  settings_over(draft, NULL, settings, "");
}

void uc_put_settings(UcText *out, const UcSettings *settings) {
  uc_put_open(out, "settings", '{');
  uc_put_area_options(out, settings->area);
  uc_put_raw(out, "config", settings->config);
  if (settings->holding.items) {
    uc_put_open(out, "holding", '[');
    for (int i = 0; i < settings->holding.count; i++) uc_put_string(out, NULL, settings->holding.items[i]);
    uc_put_close(out, ']');
  }
  uc_put_bool(out, "hq", settings->hq);
  uc_put_bool(out, "linger", settings->linger);
  uc_put_int(out, "maxPlayers", settings->max_players);
  uc_put_string(out, "seed", settings->seed);
  uc_put_close(out, '}');
}

UcSessionState uc_game_session_state(const UcGame *game) {
  return game->state;
}

/** Takes over the error. Its partial layout is left out, since it would go into every save. */
static const char *error_json(UcContext *context, UcError *error) {
  UcError brief = *error;
  brief.partial = NULL;
  UcText text = {.arena = &context->scratch};
  uc_on_failure(context, uc_release_error, error);
  uc_put_error(&text, NULL, &brief);
  uc_on_failure(context, NULL, NULL);
  uc_error_destroy(error);
  return uc_read_data(context, uc_parse_for_play(context, text.data, text.size, "error"));
}

static void generate_level(UcGame *draft) {
  const UcSettings *settings = draft->settings;
  UcStageSource source = {
      .config = settings->config, .game = draft, .options = uc_default_options(), .level = draft->level};
  source.options.seed = uc_format(&draft->context->scratch, "%s/%d", settings->seed, draft->level);
  source.options.hq = settings->hq;
  source.options.area = settings->area;
  source.options.holding = settings->holding.items;
  source.options.holding_count = settings->holding.count;
  uc_drop_dungeon(draft);
  UcError *error = NULL;
  const UcStage *stage = uc_try_part(draft, uc_build_stage, &source, &error);
  if (stage) uc_begin_run(draft, stage);
  uc_emit_named(draft, UC_ON_SESSION_STATE_CHANGED, NULL, stage ? NULL : error_json(draft->context, error),
                stage ? UC_SESSION_ACTIVE : UC_SESSION_BEGINNING);
}

void uc_close_session(UcGame *draft) {
  uc_drop_dungeon(draft);
  uc_emit(draft, UC_ON_SESSION_STATE_CHANGED, 0, UC_SESSION_INACTIVE);
}

UcVerdict uc_session_act(UcGame *draft, UcAction action) {
  if (!draft->settings) return UC_WRONG_STATE;
  if (action.type == UC_DO_GENERATE) {
    if (draft->state != UC_SESSION_GENERATING) return UC_WRONG_STATE;
    generate_level(draft);
    return UC_DONE;
  }
  if (uc_find_player(draft, action.player) != 0) return UC_NOT_OWNER;
  if (action.type == UC_DO_CLOSE) {
    uc_close_session(draft);
    return UC_DONE;
  }
  if (draft->state != UC_SESSION_BEGINNING) return UC_WRONG_STATE;
  if (action.type == UC_DO_START) {
    uc_emit(draft, UC_ON_SESSION_STATE_CHANGED, 0, UC_SESSION_GENERATING);
  } else {
    const char *changes = action.text ? action.text : "";
    uc_set_settings(draft, uc_parse_for_play(draft->context, changes, strlen(changes), "settings"), "");
    uc_emit(draft, UC_ON_SETTINGS_CHANGED, 0, 0);
  }
  return UC_DONE;
}
