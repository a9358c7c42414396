// The topology presets through the public API, before the independent judge.
#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

#include "judge.h"

static void sweep(const char *preset) {
  UcRecipe *recipe = uc_compile(uc_preset(preset), strlen(uc_preset(preset)), NULL, NULL);
  cr_assert(recipe && uc_recipe_check(recipe, NULL));
  for (int seed = 0; seed < 300; seed++) {
    char text[16];
    snprintf(text, sizeof text, "%d", seed);
    UcOptions options = uc_default_options();
    options.seed = text;
    options.hq = seed % 2;
    options.steps = seed % 10 == 0;
    UcDungeon *dungeon = uc_generate(recipe, &options, NULL);
    cr_assert(dungeon, "seed %d", seed);
    const char *fault = judge_dungeon(recipe, dungeon);
    cr_assert_null(fault, "seed %d: %s", seed, fault);
    uc_dungeon_destroy(dungeon);
  }
  uc_recipe_destroy(recipe);
}

Test(topology, crypt_is_sound) {
  sweep("crypt");
}
Test(topology, tower_is_sound) {
  sweep("tower");
}

Test(topology, text_needs_no_terminator_and_errors_have_places) {
  static const char text[] = "{\n  \"generator\": \"cyclic\", \"nmae\": 1}, and more";
  UcError *error = NULL;
  cr_assert_null(uc_compile(text, sizeof text - sizeof ", and more", NULL, &error));
  cr_assert_eq(uc_error_code(error), UC_INVALID);
  cr_assert_eq(uc_error_fault_count(error), 1);
  const UcFault *fault = uc_error_fault(error, 0);
  cr_assert_str_eq(fault->path, "/nmae");
  cr_assert(fault->line == 2 && fault->column == 26);
  cr_assert_null(uc_error_fault(error, 1));
  uc_error_destroy(error);
}

Test(topology, data_is_written_as_javascript_would) {
  static const char config[] =
      "{\"generator\":\"cyclic\",\"data\":{\"b\":[1e-7,1e-5,-0.25,12.5,1e21,1e20,3e9,-0.0,1.5e300,"
      "0.30000000000000004],\"10\":1,\"02\":1,\"2\":1}}";
  UcRecipe *recipe = uc_compile(config, sizeof config - 1, NULL, NULL);
  UcDungeon *dungeon = uc_generate(recipe, NULL, NULL);
  UcBuffer *json = uc_dungeon_to_json(dungeon, NULL);
  cr_assert_str_eq(strstr(uc_buffer_data(json), "\"data\""),
                   "\"data\":{\"2\":1,\"10\":1,\"02\":1,\"b\":[1e-7,0.00001,-0.25,12.5,1e+21,100000000000000000000,"
                   "3000000000,0,1.5e+300,0.30000000000000004]}}");
  uc_buffer_destroy(json);
  uc_dungeon_destroy(dungeon);
  uc_recipe_destroy(recipe);
}
