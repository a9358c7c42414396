// The dungeon-file reader.
#include "undercroft.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static UcBuffer *generate(const char *preset, UcOptions options) {
  const char *config = uc_preset(preset);
  UcRecipe *recipe = uc_compile(config, strlen(config), NULL, NULL);
  cr_assert_not_null(recipe, "%s", preset);
  UcError *error = NULL;
  UcDungeon *dungeon = uc_generate(recipe, &options, &error);
  cr_assert_not_null(dungeon, "%s: %s", preset, error ? uc_error_message(error) : "");
  UcBuffer *text = uc_dungeon_to_json(dungeon, NULL);
  uc_dungeon_destroy(dungeon);
  uc_recipe_destroy(recipe);
  return text;
}

Test(load, every_preset_reads_back_to_the_same_bytes) {
  for (int preset = 0; preset < uc_preset_count(); preset++) {
    for (int seed = 0; seed < 12; seed++) {
      char digits[12];
      (void)snprintf(digits, sizeof digits, "%d", seed);
      UcOptions options = uc_default_options();
      options.seed = digits;
      options.steps = seed == 0;
      options.reroll = seed == 1 ? 3 : -1;
      options.remnant_chance = seed % 2 && strstr(uc_preset(uc_preset_name(preset)), "\"remnant\"") ? 0.999 : -1;
      UcBuffer *text = generate(uc_preset_name(preset), options);
      UcError *error = NULL;
      UcDungeon *dungeon = uc_dungeon_from_json(uc_buffer_data(text), uc_buffer_size(text), NULL, &error);
      cr_assert_not_null(dungeon, "%s %d: %s", uc_preset_name(preset), seed, error ? uc_error_message(error) : "");
      UcBuffer *again = uc_dungeon_to_json(dungeon, NULL);
      cr_assert(strcmp(uc_buffer_data(again), uc_buffer_data(text)) == 0, "%s %d", uc_preset_name(preset), seed);
      uc_buffer_destroy(again);
      uc_dungeon_destroy(dungeon);
      uc_buffer_destroy(text);
    }
  }
}

/** The error from reading a crypt in which `inserted` follows the first `after`; NULL if it is read. */
static UcError *read_with(const char *after, const char *inserted) {
  UcBuffer *file = generate("crypt", uc_default_options());
  const char *text = uc_buffer_data(file), *place = strstr(text, after);
  cr_assert_not_null(place, "%s", after);
  place += strlen(after);
  size_t size = uc_buffer_size(file) + strlen(inserted);
  char *changed = malloc(size + 1);
  (void)snprintf(changed, size + 1, "%.*s%s%s", (int)(place - text), text, inserted, place);
  UcError *error = NULL;
  uc_dungeon_destroy(uc_dungeon_from_json(changed, size, NULL, &error));
  free(changed);
  uc_buffer_destroy(file);
  return error;
}

Test(load, unknown_fields_are_allowed) {
  cr_assert_null(read_with("{", "\"label\":\"mine\",\"weather\":[1,{}],"));
  cr_assert_null(read_with("\"rooms\":[{", "\"loot\":3,"));
}

Test(load, each_fault_is_named_and_placed) {
  static const struct {
    const char *after, *inserted, *path, *words;
    UcErrorCode code;
  } cases[] = {
      {"\"format\":", "2", "/format", "newer format", UC_INVALID},
      {"\"seed\":\"", "x", "/hash", "do not match its hash", UC_INVALID},
      {"\"goal\":", "999", "/goal", "whole number from 0", UC_INVALID},
      {"\"boxes\":[", "[0,0,0,0,1,1],", "/rooms/0/boxes/0", "1 or more", UC_INVALID},
      {"\"boxes\":[", "[0,0,0,99999,1,1],", "/rooms/0/boxes", "limit of 4096", UC_LIMIT},
      {"\"boxes\":[", "[1e30,0,0,1,1,1],", "/rooms/0/boxes/0/0", "whole number", UC_INVALID},
      {"\"uid\":\"", "z", "/rooms/0/uid", "hex digits", UC_INVALID},
      {"\"doors\":[", "{},", "/links/0/doors", "two doors", UC_INVALID},
      {"\"mainPath\":[", "0,", "/mainPath", "follow links", UC_INVALID},
      {"\"rooms\":[", "7,", "/rooms/0", "an object", UC_INVALID},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    UcError *error = read_with(cases[i].after, cases[i].inserted);
    cr_assert_not_null(error, "%s", cases[i].path);
    cr_expect_eq(uc_error_code(error), cases[i].code, "%s", uc_error_message(error));
    cr_expect_str_eq(uc_error_fault(error, 0)->path, cases[i].path);
    cr_expect_not_null(strstr(uc_error_message(error), cases[i].words), "%s", uc_error_message(error));
    uc_error_destroy(error);
  }
}

Test(load, what_is_no_dungeon_is_told_so) {
  const char *texts[] = {"null", "[]", "{}", uc_preset("crypt")};
  for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
    UcError *error = NULL;
    cr_assert_null(uc_dungeon_from_json(texts[i], strlen(texts[i]), NULL, &error));
    cr_expect_not_null(strstr(uc_error_message(error), "not a dungeon"), "%s", uc_error_message(error));
    uc_error_destroy(error);
  }
}
