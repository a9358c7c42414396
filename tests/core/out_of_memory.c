// Each allocation fails in turn. The call then gives a `limit` error, or else just what it would have given, and
// nothing is left allocated.
#include "base/random.h"
#include "clear_text.h"
#include "undercroft/design.h"
#include "undercroft/edit.h"
#include "undercroft/export.h"
#include "undercroft/link.h"
#include "undercroft/play.h"
#include "undercroft/survey.h"
#include "undercroft/tiles.h"
#include <cjson/cJSON.h>
#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// cJSON allocates for every value, so for all but the smallest inputs only some of its allocations are failed.
static int cjson_stride = 97;

static struct {
  int countdown, cjson_calls, live;
  bool failed;
} heap;

static void *allocate(void *user, size_t size) {
  (void)user;
  if (heap.countdown-- == 0) {
    heap.failed = true;
    return NULL;
  }
  heap.live++;
  return malloc(size);
}

static void release(void *user, void *memory) {
  (void)user;
  heap.live -= memory != NULL;
  free(memory);
}

static void *allocate_for_cjson(size_t size) {
  if (heap.cjson_calls++ % cjson_stride == 0) {
    return allocate(NULL, size);
  }
  heap.live++;
  return malloc(size);
}

static void release_for_cjson(void *memory) {
  release(NULL, memory);
}

static const UcAllocator allocator = {allocate, release, NULL};

typedef struct Outcome {
  uint64_t digest;
  UcError *error;
} Outcome;

typedef void Scenario(const char *input, Outcome *outcome);

static bool note(Outcome *outcome, UcBuffer *buffer) {
  outcome->digest = buffer ? uc_digest_string(outcome->digest, uc_buffer_data(buffer)) : 0;
  bool made = buffer;
  uc_buffer_destroy(buffer);
  return made;
}

static Outcome run_failing(Scenario *scenario, const char *input, int allocation) {
  heap.countdown = allocation;
  heap.cjson_calls = 0;
  heap.failed = false;
  Outcome outcome = {0};
  scenario(input, &outcome);
  if (outcome.error && !(heap.failed && uc_error_code(outcome.error) == UC_LIMIT)) {
    outcome.digest = uc_digest_string(1, uc_error_message(outcome.error));
  } else if (outcome.error) {
    cr_assert(strstr(uc_error_message(outcome.error), "memory"), "%s", uc_error_message(outcome.error));
    outcome.digest = 0;
  }
  uc_error_destroy(outcome.error);
  cr_assert_eq(heap.live, 0, "failing allocation %d leaks", allocation);
  return outcome;
}

static void fail_each_allocation(Scenario *scenario, const char *input, bool succeeds) {
  cJSON_InitHooks(&(cJSON_Hooks){allocate_for_cjson, release_for_cjson});
  Outcome whole = run_failing(scenario, input, -1);
  cr_assert_eq(!whole.error, succeeds, "%.200s", input);
  int allocation = 0;
  do {
    Outcome outcome = run_failing(scenario, input, allocation);
    cr_assert(outcome.digest ? outcome.digest == whole.digest : outcome.error != NULL,
              "failing allocation %d changes the result for %.200s", allocation, input);
    allocation++;
  } while (heap.failed);
  cr_assert_gt(allocation, 2);
}

static UcRecipe *compile(const char *config, Outcome *outcome) {
  return uc_compile(config, strlen(config), &allocator, &outcome->error);
}

static void generate(const char *config, Outcome *outcome) {
  UcRecipe *recipe = compile(config, outcome);
  UcOptions options = uc_default_options();
  options.steps = true;
  options.remnant_chance = 1;
  UcDungeon *dungeon =
      recipe && uc_recipe_check(recipe, &outcome->error) ? uc_generate(recipe, &options, &outcome->error) : NULL;
  if (dungeon) {
    note(outcome, uc_dungeon_to_json(dungeon, &outcome->error));
  }
  uc_dungeon_destroy(dungeon);
  uc_recipe_destroy(recipe);
}

Test(out_of_memory, generating_every_preset) {
  for (int i = 0; i < uc_preset_count(); i++) {
    fail_each_allocation(generate, uc_preset(uc_preset_name(i)), true);
  }
}

#define TWO_ROOMS(more_fields, edge_kind)                                                                              \
  "{\"generator\":\"topology\",\"templates\":{\"t\":{\"size\":[2,2]" more_fields "}},\"pools\":{\"p\":[\"t\"]},"       \
  "\"topology\":{\"standard\":[{\"name\":\"g\",\"edges\":[{\"from\":\"a\",\"to\":\"b\",\"kind\":\"" edge_kind "\"}],"  \
  "\"nodes\":[{\"id\":\"a\",\"role\":\"start\",\"slot\":\"p\"},{\"id\":\"b\",\"role\":\"terminal\",\"slot\":\"p\"}]}]" \
  "}}"

Test(out_of_memory, small_configs_right_and_wrong) {
  cjson_stride = 1;
  fail_each_allocation(generate, "{\"generator\":\"cyclic\",,}", false);
  fail_each_allocation(generate, "{\"generator\":\"cylic\",\"lyout\":{}}", false);
  fail_each_allocation(generate, TWO_ROOMS("", "hidden"), false);
  fail_each_allocation(generate, TWO_ROOMS(",\"doors\":[]", "open"), false);
  fail_each_allocation(generate, TWO_ROOMS("", "open"), true);
}

static void redesign(const char *config, Outcome *outcome) {
  static const char edits[] = "[{\"op\":\"add\",\"beside\":0}]";
  UcRecipe *recipe = compile(config, outcome);
  UcOptions options = uc_default_options();
  options.pins = &(UcPin){.role = UC_START, .origin = {40, 40, 0}};
  options.pin_count = 1;
  UcDungeon *first = recipe ? uc_generate(recipe, &options, &outcome->error) : NULL;
  UcDungeon *dungeon = first ? uc_edit(recipe, first, edits, strlen(edits), NULL, &outcome->error) : NULL;
  uc_dungeon_destroy(first);
  if (dungeon && note(outcome, uc_dungeon_to_config(dungeon, recipe, &outcome->error))) {
    cr_assert(uc_dungeon_info(dungeon).edited);
    note(outcome, uc_dungeon_preset(dungeon, &outcome->error));
  }
  uc_dungeon_destroy(dungeon);
  uc_recipe_destroy(recipe);
}

Test(out_of_memory, pinning_editing_and_making_a_config) {
  fail_each_allocation(redesign, uc_preset("keep@1"), true);
}

static void share(const char *config, Outcome *outcome) {
  UcRecipe *recipe = compile(config, outcome);
  UcDungeon *dungeon = recipe ? uc_generate(recipe, NULL, &outcome->error) : NULL;
  UcBuffer *text = dungeon ? uc_link_make(recipe, dungeon, NULL, 0, &outcome->error) : NULL;
  UcSharedLink *link =
      text ? uc_link_read(uc_buffer_data(text), uc_buffer_size(text), &allocator, &outcome->error) : NULL;
  if (link) {
    note(outcome, uc_dungeon_to_json(link->dungeon, &outcome->error));
  }
  uc_link_destroy(link);
  uc_buffer_destroy(text);
  uc_dungeon_destroy(dungeon);
  uc_recipe_destroy(recipe);
}

static const char puzzle[] =
    "{\"generator\":\"cyclic\",\"keyKinds\":{\"small key\":{\"spent\":true}},\"holding\":[\"lamp\"],"
    "\"locks\":{\"count\":4,\"kinds\":[\"small key\",\"dash\"],\"doorsPerKey\":[1,3],\"shortcuts\":[1,2]}}";

Test(out_of_memory, small_keys_abilities_and_shortcuts) {
  fail_each_allocation(generate, puzzle, true);
  fail_each_allocation(share, puzzle, true);
}

Test(out_of_memory, laying_out_again_for_shortcuts) {
  fail_each_allocation(generate, "{\"generator\":\"cyclic\",\"locks\":{\"count\":0,\"shortcuts\":5}}", true);
}

static const char small[] = "{\"generator\":\"cyclic\",\"cyclic\":{\"targetRooms\":6},\"fill\":{\"radius\":1}}";

Test(out_of_memory, making_and_opening_links) {
  fail_each_allocation(share, uc_preset("catacombs"), true);
  fail_each_allocation(share, small, true);
}

static void edit_and_grow(const char *config, Outcome *outcome) {
  static const char edits[] = "[{\"op\":\"reroll\",\"rooms\":[0,1,2,3]},{\"op\":\"move\",\"room\":1,\"by\":[0,0]},{"
                              "\"op\":\"key\",\"name\":\"k\",\"room\":0}]";
  UcRecipe *recipe = compile(config, outcome);
  UcDungeon *dungeon = recipe ? uc_generate(recipe, NULL, &outcome->error) : NULL;
  UcDungeon *edited = dungeon ? uc_edit(recipe, dungeon, edits, strlen(edits), "1", &outcome->error) : NULL;
  UcGrower *grower = edited ? uc_grower_create(recipe, edited, NULL, &outcome->error) : NULL;
  for (int room = 0; grower && room < 8 && !outcome->error; room++) {
    char wing[40];
    snprintf(wing, sizeof wing, "{\"from\":%d,\"count\":30}", room % 6);
    if (uc_grower_grow(grower, wing, strlen(wing), &outcome->error) || uc_error_code(outcome->error) == UC_LIMIT)
      continue;
    uc_error_destroy(outcome->error);
    outcome->error = NULL;
  }
  bool listed = !outcome->error && uc_grower_open_doors(grower, -1, &outcome->error);
  UcDungeon *whole = listed ? uc_grower_dungeon(grower, &outcome->error) : NULL;
  if (whole) {
    cr_assert_gt(uc_dungeon_room_count(whole), 30);
    note(outcome, uc_dungeon_to_json(whole, &outcome->error));
  }
  uc_dungeon_destroy(whole);
  uc_grower_destroy(grower);
  uc_dungeon_destroy(edited);
  uc_dungeon_destroy(dungeon);
  uc_recipe_destroy(recipe);
}

Test(out_of_memory, editing_and_growing) {
  fail_each_allocation(edit_and_grow, small, true);
}

static void survey(const char *config, Outcome *outcome) {
  UcRecipe *recipe = compile(config, outcome);
  UcSurveyOptions options = uc_default_survey_options();
  options.count = 3;
  options.where = "rooms > 2";
  UcSurvey *running = recipe ? uc_survey_create(recipe, &options, &outcome->error) : NULL;
  while (running && !uc_survey_progress(running).finished && uc_survey_step(running, &outcome->error)) {
  }
  if (!outcome->error) {
    note(outcome, uc_survey_to_json(running, &outcome->error));
  }
  uc_survey_destroy(running);
  uc_recipe_destroy(recipe);
}

Test(out_of_memory, surveying) {
  fail_each_allocation(survey, small, true);
}

static const uint8_t *encode_first_pixel(void *user, const uint8_t *rgba, int width, int height, size_t *size) {
  (void)user;
  *size = width && height;
  return rgba;
}

static void load_and_export(const char *json, Outcome *outcome) {
  UcDungeon *dungeon = uc_dungeon_from_json(json, strlen(json), &allocator, &outcome->error);
  uc_tiles_destroy(dungeon ? uc_tiles_create(dungeon, NULL, &outcome->error) : NULL);
  uc_lookup_destroy(outcome->error ? NULL : uc_lookup_create(dungeon, &outcome->error));
  UcExportOptions options = uc_default_export_options();
  options.encode_png = encode_first_pixel;
  options.draw_text = draw_clear_text;
  for (UcExportFormat format = UC_EXPORT_JSON; format <= UC_EXPORT_UVTT && !outcome->error; format++) {
    options.cell_size = format == UC_EXPORT_UVTT ? 20 : 6;
    UcFiles *files = uc_export(dungeon, format, &options, &outcome->error);
    outcome->digest = uc_digest_string(outcome->digest, files ? files->items[0].data : NULL);
    uc_files_destroy(files);
  }
  uc_dungeon_destroy(dungeon);
}

static void play(const char *json, Outcome *outcome) {
  UcGameKind kind = json == uc_default_campaign() ? UC_GAME_CAMPAIGN : UC_GAME_RUN;
  UcGame *game = uc_game_create(kind, json, strlen(json), NULL, &allocator, &outcome->error);
  const UcAction actions[] = {
      {UC_DO_TRAVEL, .text = "crypt"}, {UC_DO_ENTER}, {UC_DO_CLEAR}, {UC_DO_GIVE, 2, .text = "lamp"}};
  for (size_t i = 0; i < sizeof actions / sizeof *actions && !outcome->error; i++) {
    outcome->digest = uc_digest_int(outcome->digest, uc_game_act(game, actions[i], &outcome->error));
  }
  UcBuffer *save = outcome->error ? NULL : uc_game_save(game, &outcome->error);
  UcGame *restored =
      save ? uc_game_restore(uc_buffer_data(save), uc_buffer_size(save), &allocator, &outcome->error) : NULL;
  if (restored) {
    note(outcome, uc_game_status(restored, &outcome->error));
  }
  uc_game_destroy(restored);
  uc_buffer_destroy(save);
  uc_game_destroy(game);
}

static void with_dungeon_file(Scenario *scenario) {
  UcRecipe *recipe = uc_compile(small, strlen(small), NULL, NULL);
  UcDungeon *dungeon = uc_generate(recipe, NULL, NULL);
  UcBuffer *json = uc_dungeon_to_json(dungeon, NULL);
  fail_each_allocation(scenario, uc_buffer_data(json), true);
  uc_buffer_destroy(json);
  uc_dungeon_destroy(dungeon);
  uc_recipe_destroy(recipe);
}

Test(out_of_memory, loading_and_exporting) {
  with_dungeon_file(load_and_export);
}

Test(out_of_memory, playing_and_saving) {
  with_dungeon_file(play);
  fail_each_allocation(play, uc_default_campaign(), true);
}
