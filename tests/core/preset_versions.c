// A later release, in which the presets have improved: what was stored finds the version that it was made with.
// This file's uc_preset_files take the place of the library's.
#include "undercroft/link.h"
#include "undercroft/play.h"

#include "config/presets.h"
#include "model/dungeon.h"
#include "play/game.h"
#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

#define CAVE(name) "{\"name\": \"" name "\", \"generator\": \"cyclic\"}"
/** Two rooms, each a landmark that leads to `behind`. */
#define GLADE(name, behind)                                                                                            \
  "{\"name\": \"" name "\", \"generator\": \"topology\", \"pools\": {\"Room\": [\"mouth\"]},"                          \
  "\"templates\": {\"mouth\": {\"size\": [4, 4], \"doors\": {\"margin\": 1}, \"landmark\": {\"config\": \"" behind     \
  "\"}}}, \"topology\": {\"standard\": [{\"name\": \"pair\", \"edges\": [[\"a\", \"b\"]], \"nodes\": ["                \
  "{\"id\": \"a\", \"role\": \"start\", \"slot\": \"Room\"}, {\"id\": \"b\", \"role\": \"terminal\", \"slot\": "       \
  "\"Room\"}]}]}}"

enum { MOST_FILE_BYTES = 1 << 16 };

/** A share link of format 1 can only be to a preset of 0.1.0, so this one is read from its file. */
static char released_forest[MOST_FILE_BYTES];

const UcPresetFile uc_preset_files[] = {
    {"cave", 2, true, CAVE("cave 2")},
    {"forest", 2, true, CAVE("forest 2")},
    {"glade", 2, true, GLADE("glade 2", "cave")},
    {"cave", 1, false, CAVE("cave 1")},
    {"forest", 1, false, released_forest},
    {"glade", 1, false, GLADE("glade 1", "cave")},
};
const int uc_preset_file_count = sizeof uc_preset_files / sizeof *uc_preset_files;

static bool read_file(const char *path, char text[MOST_FILE_BYTES]) {
  FILE *file = fopen(path, "rb");
  if (!file) return false;
  text[fread(text, 1, MOST_FILE_BYTES - 1, file)] = 0;
  return fclose(file) == 0;
}

static void read_released_forest(void) {
  cr_assert(read_file(UC_SOURCE_DIR "/core/presets/earlier/forest@1.json", released_forest) ||
            read_file(UC_SOURCE_DIR "/core/presets/forest.json", released_forest));
}

TestSuite(preset_versions, .init = read_released_forest);

static UcSharedLink *open_link(const char *text) {
  UcError *error = NULL;
  UcSharedLink *link = uc_link_open(text, strlen(text), &(UcLinkOptions){.search = true}, NULL, &error);
  cr_assert(link, "%s", uc_error_message(error));
  return link;
}

/** Makes a share link of the newest format, and opens it. */
static UcSharedLink *share(const UcRecipe *recipe, const UcDungeon *dungeon) {
  UcError *error = NULL;
  UcBuffer *text = uc_link_make(recipe, dungeon, NULL, 0, &error);
  cr_assert(text, "%s", uc_error_message(error));
  UcSharedLink *link = open_link(uc_buffer_data(text));
  uc_buffer_destroy(text);
  cr_assert_not(link->fresh);
  cr_assert_str_eq(link->dungeon->hash, dungeon->hash);
  return link;
}

static UcGame *create_game(UcGameKind kind, const char *json) {
  UcError *error = NULL;
  UcGame *game = uc_game_create(kind, json, strlen(json), NULL, NULL, &error);
  cr_assert(game, "%s", uc_error_message(error));
  return game;
}

static void perform(UcGame *game, UcAction action) {
  cr_assert_eq(uc_game_act(game, action, NULL), UC_DONE);
}

/** Expects the game to be in the dungeon `above`, whose landmark leads to `below`. Destroys the game. */
static void expect_descent(UcGame *game, const char *above, const char *below) {
  cr_assert_str_eq(uc_game_dungeon(game)->name, above);
  perform(game, (UcAction){.type = UC_DO_ENTER, .index = uc_game_dungeon(game)->start});
  perform(game, (UcAction){.type = UC_DO_DESCEND});
  cr_assert_str_eq(uc_game_dungeon(game)->name, below);
  uc_game_destroy(game);
}

static void expect_landmarks(const UcDungeon *dungeon, int version) {
  int count = 0;
  for (int i = 0; i < dungeon->rooms.count; i++) {
    const UcLandmark *landmark = dungeon->rooms.items[i].landmark;
    if (landmark) cr_assert_eq(landmark->version, version);
    count += landmark != NULL;
  }
  cr_assert_gt(count, 0);
}

Test(preset_versions, a_name_alone_is_the_newest) {
  cr_assert_eq(uc_preset_count(), 3);
  cr_assert_str_eq(uc_preset("cave"), CAVE("cave 2"));
  cr_assert_str_eq(uc_preset("cave@2"), CAVE("cave 2"));
  cr_assert_str_eq(uc_preset("cave@1"), CAVE("cave 1"));
  const char *unknown[] = {"cave@3", "cave@0", "cave@", "cave@1x", "cave@1@1", "@1", "cav@1", "cave@99999999999"};
  for (size_t i = 0; i < sizeof unknown / sizeof *unknown; i++) cr_assert_null(uc_preset(unknown[i]), "%s", unknown[i]);
}

Test(preset_versions, a_share_link_keeps_its_version) {
  const char *cases[][3] = {{"preset=cave@1&seed=1", "cave@1", "cave 1"},
                            {"preset=cave%401&seed=1", "cave@1", "cave 1"},
                            {"preset=cave@2&seed=1", "cave", "cave 2"},
                            {"preset=cave&seed=1", "cave", "cave 2"}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    UcSharedLink *searched = open_link(cases[i][0]), *whole = share(searched->recipe, searched->dungeon);
    cr_assert_str_eq(searched->preset, cases[i][1]);
    cr_assert_str_eq(whole->preset, cases[i][1]);
    cr_assert_str_eq(whole->dungeon->name, cases[i][2]);
    cr_assert_not(whole->changed);
    uc_link_destroy(whole);
    uc_link_destroy(searched);
  }
}

Test(preset_versions, format_1_means_the_first_versions_and_so_does_sharing_it_again) {
  static char text[MOST_FILE_BYTES];
  cr_assert(read_file(UC_SOURCE_DIR "/tests/fixtures/dungeons/forest/link.txt", text));
  UcSharedLink *old = open_link(text), *again = share(old->recipe, old->dungeon);
  cr_assert_not(old->fresh);
  cr_assert_str_eq(old->preset, "forest@1");
  cr_assert_str_eq(again->preset, "forest@1");
  expect_landmarks(old->dungeon, 1);
  expect_landmarks(again->dungeon, 1);

  strstr(text, "seed=1")[strlen("seed=")] = '2';
  UcSharedLink *edited = open_link(text);
  cr_assert(edited->fresh);
  cr_assert_str_eq(edited->dungeon->name, old->dungeon->name);
  uc_link_destroy(edited);
  uc_link_destroy(again);
  uc_link_destroy(old);
}

Test(preset_versions, a_landmark_keeps_its_version_in_a_share_link) {
  const char *configs[] = {GLADE("own", "cave"), GLADE("own", "cave@1")}, *below[] = {"cave 2", "cave 1"};
  for (int i = 0; i < 2; i++) {
    UcRecipe *recipe = uc_compile(configs[i], strlen(configs[i]), NULL, NULL);
    UcDungeon *dungeon = uc_generate(recipe, NULL, NULL);
    UcSharedLink *link = share(recipe, dungeon);
    expect_landmarks(link->dungeon, 2 - i);
    expect_descent(uc_play(link->dungeon, NULL, NULL), "own", below[i]);
    uc_link_destroy(link);
    uc_dungeon_destroy(dungeon);
    uc_recipe_destroy(recipe);
  }
}

Test(preset_versions, a_dungeon_file_whose_landmarks_have_no_version_leads_to_the_first) {
  UcSharedLink *link = open_link("preset=glade&seed=1");
  UcGame *game = uc_play(link->dungeon, NULL, NULL);
  static char file[MOST_FILE_BYTES];
  cr_assert_lt(snprintf(file, sizeof file, "%s", game->stage->text), MOST_FILE_BYTES);
  expect_descent(create_game(UC_GAME_RUN, file), "glade 2", "cave 2");

  const char *field = ",\"version\":2";
  for (char *at; (at = strstr(file, field));) memset(at, ' ', strlen(field));
  expect_descent(create_game(UC_GAME_RUN, file), "glade 2", "cave 1");
  uc_game_destroy(game);
  uc_link_destroy(link);
}

/** Saves a game as the release would whose newest presets had this version, and restores it. */
static UcGame *carried_over(UcGame *game, int version) {
  for (int i = 0; version == 1 && i < uc_preset_count(); i++) game->preset_versions[i] = 1;
  UcBuffer *save = uc_game_save(game, NULL);
  const char *text = uc_buffer_data(save);
  cr_assert(version == 1 ? !strstr(text, "\"presets\"")
                         : !!strstr(text, "\"presets\":[\"cave@2\",\"forest@2\",\"glade@2\"]"));
  UcGame *restored = uc_game_restore(text, uc_buffer_size(save), NULL, NULL);
  cr_assert(restored);
  uc_buffer_destroy(save);
  uc_game_destroy(game);
  return restored;
}

static const struct {
  const char *config;
  int saved_with;
  const char *above, *below;
} games[] = {
    {"glade", 1, "glade 1", "cave 1"},
    {"glade", 2, "glade 2", "cave 2"},
    {"glade@1", 2, "glade 1", "cave 2"},
};

Test(preset_versions, a_campaign_goes_on_with_the_versions_that_it_began_with) {
  for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
    char map[200];
    cr_assert_gt(snprintf(map, sizeof map,
                          "{\"nodes\": [{\"id\": \"camp\", \"kind\": \"hub\"}, {\"id\": \"wood\", \"config\": \"%s\"}],"
                          "\"edges\": [[\"camp\", \"wood\"]]}",
                          games[i].config),
                 0);
    UcGame *game = carried_over(create_game(UC_GAME_CAMPAIGN, map), games[i].saved_with);
    perform(game, (UcAction){.type = UC_DO_TRAVEL, .text = "wood"});
    expect_descent(game, games[i].above, games[i].below);
  }
}

Test(preset_versions, a_session_goes_on_with_the_versions_that_it_began_with) {
  for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
    char settings[50];
    cr_assert_gt(snprintf(settings, sizeof settings, "{\"config\": \"%s\"}", games[i].config), 0);
    UcGame *game = carried_over(create_game(UC_GAME_SESSION, settings), games[i].saved_with);
    perform(game, (UcAction){.type = UC_DO_START});
    perform(game, (UcAction){.type = UC_DO_GENERATE});
    expect_descent(game, games[i].above, games[i].below);
  }
}
