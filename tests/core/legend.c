#include "render/draw/legend.h"

#include "finish/player.h"
#include <criterion/criterion.h>
#include <string.h>

enum { SPILL = 4 };
static const UcArea mark_area = {100, 200, 148, 236};

typedef struct Tally {
  UcSurface surface;
  int paths, strays;
} Tally;

static void count_path(UcSurface *surface, const UcPath *path) {
  Tally *tally = (Tally *)surface;
  UcArea near = uc_area_grown(mark_area, SPILL);
  tally->paths++;
  for (const float *verb = path->numbers; verb < path->numbers + path->count; verb += uc_verb_size(verb)) {
    if (*verb == UC_CLOSE || *verb == UC_CURVE) continue;
    tally->strays += verb[1] < near.left || verb[1] > near.right || verb[2] < near.top || verb[2] > near.bottom;
  }
}

static void skip_label(UcSurface *surface, const UcLabel *label) {
  (void)surface;
  (void)label;
}

static void check_marks(UcContext *context, const UcDungeon *dungeon) {
  UcScene scene = uc_scene(&context->keep, dungeon);
  scene.look = uc_plain_look(&context->keep, dungeon, false);
  UcLegend legend = uc_legend(&context->keep, &scene);
  cr_expect(legend.count || dungeon->start < 0);
  for (int i = 0; i < legend.count; i++) {
    Tally tally = {{count_path, skip_label, .scale = 1, .ratio = 1, .window = {0, 0, 4000, 4000}}};
    uc_paint_legend_mark(&context->scratch, &tally.surface, &scene, &legend.items[i], mark_area);
    cr_expect_gt(tally.paths, 1, "%s is blank", legend.items[i].label);
    cr_expect_eq(tally.strays, 0, "%s leaves its area", legend.items[i].label);
  }
}

static void *check_versions(UcContext *context, void *arguments) {
  const UcDungeon *dungeon = arguments;
  check_marks(context, dungeon);
  check_marks(context, uc_player_version(&context->keep, dungeon).dungeon);
  for (int i = 0; i < dungeon->steps.count; i += 3) check_marks(context, &dungeon->steps.items[i]);
  return arguments;
}

// A page of an export has no clipping, so a mark must keep to its place.
Test(legend, paints_every_mark_within_its_area) {
  for (int i = 0; i < uc_preset_count(); i++) {
    const char *config = uc_preset(uc_preset_name(i));
    UcRecipe *recipe = uc_compile(config, strlen(config), NULL, NULL);
    UcOptions options = uc_default_options();
    options.seed = "3";
    options.steps = true;
    UcDungeon *dungeon = uc_generate(recipe, &options, NULL);
    cr_assert(dungeon && uc_call(NULL, NULL, check_versions, dungeon));
    uc_dungeon_destroy(dungeon);
    uc_recipe_destroy(recipe);
  }
}
