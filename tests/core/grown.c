// The sections and growth generators, before the independent judge.
#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "finish/finish.h"
#include "generate/generators/growth/growth.h"
#include "generate/grow/ends.h"
#include "judge.h"

static UcRecipe *compile(const char *text) {
  UcError *error = NULL;
  UcRecipe *recipe = uc_compile(text, strlen(text), NULL, &error);
  cr_assert(recipe, "%s\n%s", error ? uc_error_message(error) : "", text);
  return recipe;
}

static UcDungeon *generate(const UcRecipe *recipe, int seed, bool hq, UcError **error) {
  char text[16];
  snprintf(text, sizeof text, "%d", seed);
  UcOptions options = uc_default_options();
  options.seed = text;
  options.hq = hq;
  return uc_generate(recipe, &options, error);
}

static int uses_of(const UcDungeon *dungeon, const char *template_name) {
  int uses = 0;
  for (int i = 0; i < dungeon->rooms.count; i++) uses += !strcmp(dungeon->rooms.items[i].template_name, template_name);
  return uses;
}

// ---- The presets

typedef struct PresetCase {
  const char *name, *large_room, *boss;
  bool locks;
} PresetCase;

static void *sweep_preset(UcContext *context, void *arguments) {
  enum { SEEDS = 1000 };
  const PresetCase *preset = arguments;
  const char *locks = preset->locks ? "\"lockDifficulty\": \"hard\"," : "";
  UcRecipe *recipe = compile(uc_format(&context->scratch, "{%s%s", locks, uc_preset(preset->name) + 1));
  UcRange path = {UC_NO_MAX, 0};
  for (int seed = 0; seed < SEEDS; seed++) {
    bool hq = seed % 4 == 0;
    UcDungeon *dungeon = generate(recipe, seed, hq, NULL);
    const char *fault = dungeon ? judge_dungeon(recipe, dungeon) : "no dungeon";
    if (!fault && uses_of(dungeon, preset->large_room) != 1) fault = "the large room is not there once";
    if (!fault && preset->locks != (dungeon->keys.count >= 2)) fault = "the keys are not as asked";
    if (!fault && (hq || strcmp(dungeon->generator, "sections") == 0) &&
        strcmp(dungeon->rooms.items[dungeon->goal].template_name, preset->boss) != 0) {
      fault = "the boss is not the goal";
    }
    if (fault) cr_assert_fail("seed %d: %s", seed, fault);
    path = (UcRange){uc_min(path.min, dungeon->main_path.count), uc_max(path.max, dungeon->main_path.count)};
    uc_dungeon_destroy(dungeon);
  }
  cr_assert_geq(path.max, 2 * path.min, "main paths are from %d to %d rooms", path.min, path.max);
  uc_recipe_destroy(recipe);
  return arguments;
}

Test(grown, gauntlet_is_sound) {
  cr_assert(uc_call(NULL, NULL, sweep_preset, &(PresetCase){"gauntlet", "arena", "throneRoom", false}));
}

Test(grown, gauntlet_is_sound_with_locks) {
  cr_assert(uc_call(NULL, NULL, sweep_preset, &(PresetCase){"gauntlet", "arena", "throneRoom", true}));
}

Test(grown, catacombs_are_sound) {
  cr_assert(uc_call(NULL, NULL, sweep_preset, &(PresetCase){"catacombs", "necropolis", "sepulchre", false}));
}

Test(grown, catacombs_are_sound_with_locks) {
  cr_assert(uc_call(NULL, NULL, sweep_preset, &(PresetCase){"catacombs", "necropolis", "sepulchre", true}));
}

// ---- Awkward configs

static const char AWKWARD[] =
    "{'format': 1, 'generator': '%s', 'growth': {'rooms': 24, 'loopChance': 0.7}, 'sections': {'maxDepth': 5},"
    " 'templates': {"
    "  'hall': {'size': [5, 4]},"
    "  'horseshoe': {'shape': ['#..#', '#..#', '####'], 'mirror': true},"
    "  'wide': {'size': [4, 4], 'doors': {'width': 2}},"
    "  'porch': {'size': [3, 2], 'mirror': true, 'doors': [{'at': [0, 0], 'side': 'north', 'width': 2},"
    "    {'at': [2, 1], 'side': 'east'}, {'at': [0, 1], 'side': 'south'}]},"
    "  'shaft': {'size': [2, 2, 2], 'doors': [{'at': [0, 0, 1], 'side': 'up'}, {'at': [1, 1], 'side': 'down'},"
    "    {'at': [0, 1], 'side': 'west'}]},"
    "  'great': {'size': [9, 9]}},"
    " 'pools': {'Room.Start': ['hall', 'porch'], 'Room.Boss': ['great'], 'Room.Connector': ['porch', 'shaft', 'hall'],"
    "  'Room.Any': ['hall', 'horseshoe', 'wide', 'porch', 'shaft', {'template': 'great', 'min': 1, 'max': 1}],"
    "  'Room.Combat': ['hall', 'horseshoe', 'wide', 'shaft', {'template': 'great', 'min': 1, 'max': 1}]},"
    " 'layout': {%s}}";

static void *sweep_layouts(UcContext *context, void *generator) {
  static const char *const layouts[] = {
      "",
      "'bounds': [26, 26, 1]",
      "'bounds': [20, 20, 4], 'corridors': {'max': 2}",
      "'corridors': {'min': 2, 'max': 4, 'bends': 1}, 'spacing': 2",
      "'spacing': 1, 'distinctNeighbours': true",
  };
  for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++) {
    char *text = (char *)uc_format(&context->scratch, AWKWARD, (const char *)generator, layouts[i]);
    for (char *quote = text; (quote = strchr(quote, '\''));) *quote = '"';
    UcRecipe *recipe = compile(text);
    for (int seed = 0; seed < 40; seed++) {
      UcError *error = NULL;
      UcDungeon *dungeon = generate(recipe, seed, seed % 2, &error);
      const char *fault = dungeon ? judge_dungeon(recipe, dungeon) : uc_error_message(error);
      if (fault) cr_assert_fail("{%s}, seed %d: %s", layouts[i], seed, fault);
      uc_dungeon_destroy(dungeon);
    }
    uc_recipe_destroy(recipe);
  }
  return generator;
}

Test(grown, growth_keeps_every_layout_rule) {
  cr_assert(uc_call(NULL, NULL, sweep_layouts, (char[]){"growth"}));
}

Test(grown, sections_keep_every_layout_rule) {
  cr_assert(uc_call(NULL, NULL, sweep_layouts, (char[]){"sections"}));
}

// ---- Flood values and the main path

enum { TREE_ROOMS = 16, TREE_DEPTH = 8 };

typedef struct Tree {
  int parents[TREE_ROOMS], floods[TREE_ROOMS], path[TREE_DEPTH + 1];
} Tree;

static bool attach_to(UcSite *site, int parent) {
  UcRequest request = {.pool = uc_growth_settings(site->recipe)->any_pool, .effort = UC_THOROUGH};
  uc_unused_points(site, parent, &site->unused);
  for (int i = 0; i < site->unused.count; i++) {
    if (uc_attach(site, (UcDoorway){parent, site->unused.items[i]}, &request) >= 0) return true;
  }
  return false;
}

static void *grow_given_tree(UcContext *context, void *arguments) {
  const Tree *tree = arguments;
  UcRecipe *recipe = compile("{\"format\": 1, \"generator\": \"growth\", \"templates\": {\"a\": {\"size\": [3, 3]}},"
                             "\"pools\": {\"Room.Start\": [\"a\"], \"Room.Any\": [\"a\"]},"
                             "\"layout\": {\"corridors\": {\"max\": 40}}}");
  UcOptions options = uc_default_options();
  UcJob job = uc_job_start(context, recipe, &options);
  UcSite site = uc_site_create(&job, uc_growth_cast(&job), TREE_ROOMS);
  uc_site_begin(&site, "tree", 0, 1);
  cr_assert(uc_place_start(&site, TREE_DEPTH));
  for (int room = 1; room < TREE_ROOMS; room++) cr_assert(attach_to(&site, tree->parents[room]));

  UcSkeleton skeleton = uc_site_skeleton(&site, &context->keep, uc_site_deepest(&site));
  UcDungeon *dungeon = uc_finish(&job, &skeleton);
  for (int room = 0; room < TREE_ROOMS; room++) cr_assert_eq(dungeon->rooms.items[room].depth, tree->floods[room]);
  cr_assert_eq(dungeon->main_path.count, TREE_DEPTH + 1);
  cr_assert_arr_eq(dungeon->main_path.items, tree->path, sizeof tree->path);
  uc_recipe_destroy(recipe);
  return arguments;
}

Test(grown, main_path_of_a_tree_grown_depth_first) {
  Tree tree = {.parents = {-1, 0, 1, 2, 3, 3, 3, 1, 7, 8, 9, 10, 11, 12, 9, 8},
               .floods = {0, 1, 2, 3, 4, 4, 4, 2, 3, 4, 5, 6, 7, 8, 5, 4},
               .path = {0, 1, 7, 8, 9, 10, 11, 12, 13}};
  cr_assert(uc_call(NULL, NULL, grow_given_tree, &tree));
}

// The same tree. Going back through the list to the last room of each flood value would take the wrong branch.
Test(grown, main_path_of_a_tree_grown_breadth_first) {
  Tree tree = {.parents = {-1, 0, 1, 1, 2, 3, 4, 4, 5, 5, 5, 6, 6, 11, 13, 14},
               .floods = {0, 1, 2, 2, 3, 3, 4, 4, 4, 4, 4, 5, 5, 6, 7, 8},
               .path = {0, 1, 2, 4, 6, 11, 13, 14, 15}};
  cr_assert(uc_call(NULL, NULL, grow_given_tree, &tree));
}
