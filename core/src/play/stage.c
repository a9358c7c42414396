// Getting a dungeon ready to be played: from a file, a save, an event or the generator.
#include "play/game.h"

#include "finish/domain/encounters.h"
#include "generate/pipeline.h"
#include "query/lookup/lookup.h"
#include "store/file/write.h"
#include <string.h>

/** The file's own text is kept, so that fields which a game adds to a dungeon survive a save. */
static UcStage *load_stage(UcContext *context, const UcJson *dungeon) {
  UcStage *stage = UC_NEW(&context->keep, UcStage, 1);
  stage->dungeon = uc_load_dungeon(context, dungeon);
  if (stage->dungeon->for_players) {
    uc_fail(context, UC_INVALID, NULL,
            "A player's map can't be played: it has no keys and no goal. Use the whole dungeon.");
  }
  stage->text = uc_read_for_save(context, dungeon);
  stage->adjacency = uc_adjacency(&context->keep, stage->dungeon->rooms.count, &stage->dungeon->links);
  stage->lookup = uc_lookup_in(&context->keep, stage->dungeon);
  stage->format = uc_dungeon_format(&context->scratch, stage->dungeon);
  uc_index_doors(context, stage);
  return stage;
}

void *uc_read_stage(UcContext *context, void *arguments) {
  const UcJson *json = arguments;
  const UcJson *area = uc_required(context, json, "area"), *dungeon = uc_required(context, json, "dungeon");
  uc_read_object(context, json, NULL);
  uc_read_object(context, area, NULL);
  bool nested = uc_read_bool(context, uc_field(json, "nested"), false);
  uc_fail_on_faults(context, UC_INVALID);
  UcStage *stage = load_stage(context, dungeon);
  stage->area = uc_read_for_save(context, area);
  stage->nested = nested;
  stage->memory = uc_arena_detach(&context->keep);
  return stage;
}

const char *uc_require_preset(UcContext *context, const UcJson *at, const char *name, int version) {
  if (!uc_find_preset(name, 0)) uc_fail(context, UC_INVALID, at, "There is no config or preset called \"%s\".", name);
  return uc_require_preset_file(context, at, name, version)->text;
}

int uc_game_preset_version(const UcGame *game, const char *name) {
  const UcPresetFile *newest = uc_find_preset(name, 0);
  return newest && newest->newest ? game->preset_versions[newest - uc_preset_files] : 0;
}

static const UcRecipe *recipe_of(UcContext *context, const UcStageSource *source) {
  if (source->recipe) return source->recipe;
  const char *text = source->config;
  const UcJson *config = uc_parse_config(&context->keep, text, strlen(text));
  if (config->type == UC_JSON_STRING) {
    text = uc_require_preset(context, NULL, config->string, uc_game_preset_version(source->game, config->string));
    config = uc_parse_config(&context->keep, text, strlen(text));
  }
  return uc_compile_in(context, config);
}

/** A campaign's or a session's landmarks lead to the presets that it began with. A run's lead to the newest. */
static void keep_to_presets(UcContext *context, const UcGame *game, UcDungeon *dungeon) {
  for (int i = 0; game && (game->map || game->settings) && i < dungeon->rooms.count; i++) {
    UcRoom *room = &dungeon->rooms.items[i];
    if (!room->landmark || uc_landmark_config(dungeon, room->landmark)) continue;
    UcLandmark *landmark = UC_COPY(&context->keep, room->landmark, 1);
    int version = uc_game_preset_version(game, landmark->config);
    landmark->version = uc_require_preset_file(context, NULL, landmark->config, version)->version;
    room->landmark = landmark;
  }
}

/** As text, so that the stage needs no recipe and is the one that a save or a client would have. */
static UcSlice generate_stage(UcContext *context, const UcStageSource *source) {
  UcArenaMark mark = uc_arena_mark(&context->keep);
  UcDungeon *dungeon = uc_generate_in(context, recipe_of(context, source), &source->options);
  keep_to_presets(context, source->game, dungeon);
  UcText text = {.arena = &context->scratch};
  uc_put_dungeon(&text, NULL, dungeon);
  uc_arena_rewind(&context->keep, mark);
  return (UcSlice){text.data, text.size};
}

static const char *area_json(UcContext *context, int level, const UcDomain *domain) {
  UcText out = {.arena = &context->keep};
  uc_put_open(&out, NULL, '{');
  uc_put_string(&out, "encounter", domain->encounter);
  uc_put_int(&out, "level", level);
  uc_put_open(&out, "modifiers", '[');
  for (int i = 0; i < domain->modifiers.count; i++) {
    uc_put_open(&out, NULL, '{');
    uc_put_raw(&out, "data", domain->modifiers.items[i].json);
    uc_put_string(&out, "name", domain->modifiers.items[i].name);
    uc_put_close(&out, '}');
  }
  uc_put_close(&out, ']');
  uc_put_close(&out, '}');
  return uc_text_string(&out);
}

const char *uc_foresee_area(UcContext *context, const UcStageSource *source) {
  UcJob job = uc_job_start(context, recipe_of(context, source), &source->options);
  UcDomain domain = {0};
  uc_roll_area(&job, &domain);
  return area_json(context, source->level, &domain);
}

void *uc_build_stage(UcContext *context, void *arguments) {
  const UcStageSource *source = arguments;
  UcSlice text = source->text ? (UcSlice){source->text, source->size} : generate_stage(context, source);
  const UcJson *file = uc_parse_for_play(context, text.data, text.size, "dungeon");
  UcStage *stage = load_stage(context, file);
  stage->nested = source->area;
  stage->area = stage->nested ? uc_arena_string(&context->keep, source->area)
                              : area_json(context, source->level, uc_domain(stage->dungeon));
  stage->memory = uc_arena_detach(&context->keep);
  return stage;
}

void uc_put_stage(UcText *out, const UcStage *stage, bool with_dungeon) {
  uc_put_raw(out, "area", stage->area);
  uc_put_raw(out, "dungeon", with_dungeon ? stage->text : NULL);
  uc_put_bool(out, "nested", stage->nested);
}

const UcDungeon *uc_game_dungeon(const UcGame *game) {
  return game->stage ? game->stage->dungeon : NULL;
}
const UcLookup *uc_game_lookup(const UcGame *game) {
  return game->stage ? game->stage->lookup : NULL;
}
