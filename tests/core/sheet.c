// The sheet through the C API, under the sanitizers.
#include <criterion/criterion.h>
#include <string.h>

#include "undercroft/export.h"

static UcRecipe *recipe;

static UcDungeon *generated(const char *preset) {
  recipe = uc_compile(uc_preset(preset), strlen(uc_preset(preset)), NULL, NULL);
  UcOptions options = uc_default_options();
  options.seed = "7";
  options.steps = true;
  UcDungeon *dungeon = uc_generate(recipe, &options, NULL);
  cr_assert_not_null(dungeon);
  return dungeon;
}

static bool sheet_has(const UcDungeon *dungeon, UcExportOptions options, const char *text) {
  UcFiles *files = uc_export(dungeon, UC_EXPORT_SHEET, &options, NULL);
  cr_assert(files && files->count == 1);
  cr_assert_str_eq(files->items[0].name, "dungeon.html");
  bool has = strstr(files->items[0].data, text);
  uc_files_destroy(files);
  return has;
}

Test(sheet, needs_no_callback_for_any_version) {
  const char *const presets[] = {"crypt", "tower", "forest", "labyrinth"};
  for (int i = 0; i < 4; i++) {
    UcDungeon *dungeon = generated(presets[i]);
    UcExportOptions options = uc_default_export_options();
    cr_assert(sheet_has(dungeon, options, "id=\"room-1\""));
    options.player = true;
    cr_assert_not(sheet_has(dungeon, options, "id=\"room-1\""));
    options.player = false;
    options.step = 0;
    cr_assert(sheet_has(dungeon, options, "</html>"));
    uc_dungeon_destroy(dungeon);
    uc_recipe_destroy(recipe);
  }
}

Test(sheet, takes_its_options_and_refuses_wrong_ones) {
  UcDungeon *dungeon = generated("crypt");
  UcExportOptions options = uc_default_export_options();
  options.parts = UC_SHEET_HANDOUT;
  options.paper = UC_PAPER_A4;
  options.square = "<2 m>";
  cr_assert(sheet_has(dungeon, options, "size:A4") && sheet_has(dungeon, options, "&#60;2 m&#62;"));
  cr_assert_not(sheet_has(dungeon, options, "id=\"battle\""));
  UcExportOptions wrong[] = {options, options, options};
  wrong[0].parts = 2 * UC_SHEET_BATTLE;
  wrong[1].paper = (UcPaper)(UC_PAPER_LETTER + 1);
  wrong[2].square = "\xff";
  for (int i = 0; i < 3; i++) {
    UcError *error = NULL;
    cr_assert_null(uc_export(dungeon, UC_EXPORT_SHEET, &wrong[i], &error));
    cr_assert_eq(uc_error_code(error), UC_INVALID);
    uc_error_destroy(error);
  }
  uc_dungeon_destroy(dungeon);
  uc_recipe_destroy(recipe);
}
