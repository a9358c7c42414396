// Runs a check on generated dungeons.
#ifndef UC_TESTS_EACH_DUNGEON_H
#define UC_TESTS_EACH_DUNGEON_H

#include "base/context.h"
#include "model/dungeon.h"
#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

typedef void Check(UcContext *context, const UcDungeon *dungeon);

typedef struct Trial {
  Check *check;
  const UcDungeon *dungeon;
} Trial;

static inline void *run_trial(UcContext *context, void *arguments) {
  const Trial *trial = arguments;
  trial->check(context, trial->dungeon);
  return arguments;
}

static inline void check_config(const char *config, int seeds, Check *check) {
  UcError *error = NULL;
  UcRecipe *recipe = uc_compile(config, strlen(config), NULL, &error);
  cr_assert(recipe, "%s", uc_error_message(error));
  for (int i = 0; i < seeds; i++) {
    char seed[16];
    snprintf(seed, sizeof seed, "%d", i);
    UcOptions options = uc_default_options();
    options.seed = seed;
    options.steps = true;
    UcDungeon *dungeon = uc_generate(recipe, &options, &error);
    cr_assert(dungeon, "%s", uc_error_message(error));
    cr_assert(uc_call(NULL, &error, run_trial, &(Trial){check, dungeon}), "%s", uc_error_message(error));
    uc_dungeon_destroy(dungeon);
  }
  uc_recipe_destroy(recipe);
}

static inline void check_presets(int seeds, Check *check) {
  for (int i = 0; i < uc_preset_count(); i++) check_config(uc_preset(uc_preset_name(i)), seeds, check);
}

#endif
