// Whatever the digits of a player's link, it must be refused or be a well-formed map, within the allowance.
#include "base/allowance.h"
#include "config/presets.h"
#include "finish/player.h"
#include "judge.h"
#include "render/tiles/tiles.h"
#include "store/file/read.h"
#include "store/file/write.h"
#include "store/share/player/map_codec.h"
#include <criterion/criterion.h>
#include <string.h>

enum { FORGERIES = 300, SPARE_DIGITS = 3000 };

typedef struct Forgery {
  UcRandom random;
  const UcDungeon *genuine;
  UcText digits;
  bool accepted;
} Forgery;

static void *read_forgery(UcContext *context, void *arguments) {
  Forgery *forgery = arguments;
  UcText digits = {.arena = &context->scratch};
  uc_text_bytes(&digits, forgery->digits.data, (size_t)uc_random_below(&forgery->random, (int)forgery->digits.size));
  for (int i = 0; i < SPARE_DIGITS; i++) {
    uc_text_char(&digits, (char)uc_random_below(&forgery->random, 1 << UC_DIGIT_BITS));
  }
  uc_set_allowance(context, 1);
  UcCoder coder = uc_coder_for_reading(context, digits);
  const UcDungeon *map = uc_code_player_map(&coder, NULL);
  forgery->accepted = true;
  const char *fault = judge_geometry(NULL, map);
  cr_assert_null(fault, "%s", fault);
  UcText json = {.arena = &context->scratch};
  uc_put_dungeon(&json, NULL, map);
  const char *text = uc_text_string(&json);
  uc_build_tiles(&context->scratch, uc_load_text(context, text, json.size), (UcBox){0}, 2);
  return forgery;
}

static void *try_forgeries(UcContext *context, void *arguments) {
  Forgery *forgery = arguments;
  UcCoder coder = uc_coder_for_writing(context);
  uc_code_player_map(&coder, uc_player_version(&context->keep, forgery->genuine).dungeon);
  uc_coder_end(&coder);
  forgery->digits = coder.digits;
  int accepted = 0;
  for (int i = 0; i < FORGERIES; i++) {
    UcError *error = NULL;
    forgery->accepted = false;
    bool usable = uc_call(NULL, &error, read_forgery, forgery);
    cr_assert_eq(usable, forgery->accepted, "%s", uc_error_message(error));
    accepted += usable;
    uc_error_destroy(error);
  }
  cr_assert(accepted > 0 && accepted < FORGERIES, "%d forgeries were maps", accepted);
  return forgery;
}

static void forge_links_to(const char *preset) {
  UcError *error = NULL;
  const char *config = uc_find_preset(preset, 1)->text;
  UcRecipe *recipe = uc_compile(config, strlen(config), NULL, &error);
  UcDungeon *dungeon = recipe ? uc_generate(recipe, NULL, &error) : NULL;
  Forgery forgery = {uc_stream(1, "forgeries", 0), dungeon};
  cr_assert(dungeon && uc_call(NULL, &error, try_forgeries, &forgery), "%s", error ? uc_error_message(error) : "");
  uc_dungeon_destroy(dungeon);
  uc_recipe_destroy(recipe);
}

Test(player_link_forged, fill) {
  forge_links_to("forest");
}

Test(player_link_forged, levels) {
  forge_links_to("tower");
}

Test(player_link_forged, doorways) {
  forge_links_to("keep");
}
