// Pictures, tiles and exports of a dungeon that uses every rule of keys, doors and switches.
#include <criterion/criterion.h>
#include <string.h>

#include "clear_text.h"
#include "render/draw/graph.h"
#include "render/draw/legend.h"
#include "render/draw/map.h"
#include "undercroft/export.h"
#include "undercroft/tiles.h"

static const char config[] =
    "{'generator':'topology','templates':{'room':{'size':[7,5]}},'pools':{'Room':['room']},"
    "'layout':{'corridors':{'max':6,'bends':2}},'keyKinds':{'small':{'spent':true},'dash':{}},'holding':['bombs'],"
    "'topology':{'standard':[{'name':'temple','nodes':["
    "{'id':'hall','role':'start','slot':'Room','keys':['small'],'switch':'tide'},"
    "{'id':'pit','slot':'Room','keys':['small','hook','gem','gem']},{'id':'cell','slot':'Room'},"
    "{'id':'cache','slot':'Room','optional':true},{'id':'ford','slot':'Room'},"
    "{'id':'lair','role':'terminal','slot':'Room'}],'edges':["
    "{'from':'hall','to':'pit','kind':'oneWay','backKeys':['hook']},"
    "{'from':'hall','to':'cell','kind':'locked','keys':['small']},"
    "{'from':'hall','to':'ford','when':{'tide':true}},"
    "{'from':'ford','to':'lair','kind':'locked','keys':['small','gem','gem']},"
    "{'from':'cell','to':'pit','kind':'shortcut'},"
    "{'from':'cell','to':'cache','kind':'hidden','keys':['bombs','dash']}]}]}}";

static UcRecipe *recipe;
static UcDungeon *dungeon;

static void generate(void) {
  char json[sizeof config];
  for (size_t i = 0; i < sizeof config; i++) json[i] = config[i] == '\'' ? '"' : config[i];
  recipe = uc_compile(json, strlen(json), NULL, NULL);
  cr_assert_not_null(recipe);
  UcOptions options = uc_default_options();
  options.seed = "1";
  options.steps = true;
  dungeon = uc_generate(recipe, &options, NULL);
  cr_assert_not_null(dungeon);
}

static void destroy(void) {
  uc_dungeon_destroy(dungeon);
  uc_recipe_destroy(recipe);
}

TestSuite(rules, .init = generate, .fini = destroy);

static const uint8_t *encode_first_pixel(void *user, const uint8_t *rgba, int width, int height, size_t *size) {
  (void)user;
  *size = width && height ? 4 : 0;
  return rgba;
}

static UcExportOptions small_export(void) {
  UcExportOptions options = uc_default_export_options();
  options.cell_size = 21;
  options.encode_png = encode_first_pixel;
  options.draw_text = draw_clear_text;
  return options;
}

static bool export_says(UcExportFormat format, bool player, const char *words) {
  UcExportOptions options = small_export();
  options.player = player;
  UcFiles *files = uc_export(dungeon, format, &options, NULL);
  cr_assert_not_null(files);
  bool says = strstr(files->items[0].data, words);
  uc_files_destroy(files);
  return says;
}

Test(rules, every_format_exports_the_dungeon_and_its_steps) {
  for (int format = 0; format <= UC_EXPORT_UVTT; format++) {
    for (int variant = 0; variant < 4; variant++) {
      UcExportOptions options = small_export();
      bool picture = format == UC_EXPORT_SVG || format == UC_EXPORT_PNG;
      if (variant && (format == UC_EXPORT_JSON || (variant > 1 && !picture))) continue;
      options.player = variant == 1;
      options.graph = variant == 2;
      options.step = variant == 3 ? dungeon->steps.count - 1 : -1;
      UcFiles *files = uc_export(dungeon, (UcExportFormat)format, &options, NULL);
      cr_assert(files && files->items[0].size, "format %d, variant %d", format, variant);
      uc_files_destroy(files);
    }
  }
}

Test(rules, exports_tell_each_rule_but_not_to_players) {
  static const struct {
    UcExportFormat format;
    const char *words;
  } told[] = {
      {UC_EXPORT_TEXT, "needs A (small) and 2 of C (gem)"},
      {UC_EXPORT_TEXT, "back with B (hook)"},
      {UC_EXPORT_TEXT, "while 1 (tide) is on"},
      {UC_EXPORT_TEXT, "(bombs) held at the start"},
      {UC_EXPORT_TEXT, "(dash) from elsewhere"},
      {UC_EXPORT_TEXT, "_ shortcut door"},
      {UC_EXPORT_DOT, "switch: tide"},
      {UC_EXPORT_DOT, "C x2"},
      {UC_EXPORT_DOT, "optional"},
      {UC_EXPORT_TILED, "\"type\":\"switch\""},
      {UC_EXPORT_TILED, "heldKey"},
      {UC_EXPORT_TILED, "backKeys"},
      {UC_EXPORT_TILED, "shortcut"},
      {UC_EXPORT_SVG, "×2"},
  };
  for (size_t i = 0; i < sizeof told / sizeof *told; i++) {
    cr_expect(export_says(told[i].format, false, told[i].words), "%s", told[i].words);
    cr_expect_not(export_says(told[i].format, true, told[i].words), "%s", told[i].words);
  }
}

Test(rules, shortcuts_and_switched_doors_are_shut_tiles) {
  UcTiles *tiles = uc_tiles_create(dungeon, NULL, NULL);
  int shut = 0;
  for (const UcTile *tile = tiles->palette; tile < tiles->palette + tiles->palette_count; tile++) {
    shut += !strcmp(tile->name, "shortcutDoor") && tile->door == UC_PASSAGE_SHORTCUT && !tile->walkable;
    shut += !strcmp(tile->name, "switchDoor") && !tile->walkable;
  }
  cr_expect_eq(shut, 2);
  uc_tiles_destroy(tiles);
}

Test(rules, a_switch_has_a_cell_of_its_own) {
  const UcRoom *hall = &dungeon->rooms.items[dungeon->start];
  cr_expect(uc_boxes_contain(hall->boxes.items, hall->boxes.count, hall->switch_at));
  cr_expect_not(uc_cell_equal(hall->switch_at, dungeon->keys.items[0].at));
}

static void skip_path(UcSurface *surface, const UcPath *path) {
  (void)surface;
  (void)path;
}

static int labels;

static void count_label(UcSurface *surface, const UcLabel *label) {
  (void)surface;
  labels += *label->text != '\0';
}

static int labels_with(UcContext *context, UcScene scene, UcOverlay overlay, bool graph) {
  UcSurface surface = {skip_path, count_label, .scale = 20, .ratio = 1, .window = {-99, -99, 99, 99}};
  uc_add_overlay(&context->keep, &scene, &scene.look, overlay, INT32_MAX);
  labels = 0;
  if (graph) {
    uc_paint_graph(&surface, &scene);
  } else {
    uc_paint_map(&context->scratch, &surface, &scene);
  }
  return labels;
}

static void *check_overlays_and_legend(UcContext *context, void *arguments) {
  UcScene scene = uc_scene(&context->keep, dungeon);
  scene.look = uc_plain_look(&context->keep, dungeon, false);
  scene.nodes = uc_arrange_graph(&context->keep, &scene);
  for (int graph = 0; graph < 2; graph++) {
    int numbered =
        labels_with(context, scene, UC_WALKTHROUGH, graph) - labels_with(context, scene, UC_MAIN_PATH, graph);
    cr_expect_eq(numbered, dungeon->walkthrough.count);
    cr_expect_gt(labels_with(context, scene, UC_LOCK_ZONES, graph), 0);
  }
  UcLegend legend = uc_legend(&context->keep, &scene);
  UcNames listed = {.arena = &context->keep};
  for (int i = 0; i < legend.count; i++) {
    UcSurface surface = {skip_path, count_label, .scale = 1, .ratio = 1, .window = {0, 0, 48, 36}};
    uc_paint_legend_mark(&context->scratch, &surface, &scene, &legend.items[i], surface.window);
    uc_names_add(&listed, legend.items[i].label);
  }
  static const char *const wanted[] = {
      "Small ×2, one use", "Bombs, held at the start", "Dash, from elsewhere",        "Tide, a switch",
      "Optional room",     "Way back, with the key",   "Open while its switch is on", "Lock that uses its key up"};
  for (size_t i = 0; i < sizeof wanted / sizeof *wanted; i++)
    cr_expect_geq(uc_names_find(&listed, wanted[i]), 0, "%s", wanted[i]);
  return arguments;
}

static UcPoint label_places[64];

static void note_key_letter(UcSurface *surface, const UcLabel *label) {
  (void)surface;
  if (strlen(label->text) == 1 && *label->text >= 'A' && *label->text <= 'Z') label_places[labels++] = label->at;
}

static void *check_keys_lie_apart(UcContext *context, void *arguments) {
  UcScene scene = uc_scene(&context->keep, dungeon);
  scene.look = uc_plain_look(&context->keep, dungeon, false);
  UcSurface surface = {skip_path, note_key_letter, .scale = 20, .ratio = 1, .window = {-99, -99, 99, 99}};
  labels = 0;
  uc_paint_map(&context->scratch, &surface, &scene);
  // The pit's four keys are painted last. Each is 1.6 cells long.
  for (int i = labels - 4; i < labels; i++) {
    for (int k = labels - 4; k < i; k++) {
      double x = label_places[i].x - label_places[k].x, y = label_places[i].y - label_places[k].y;
      cr_expect(x * x >= 1.6 * 1.6 || y * y >= 1);
    }
  }
  return arguments;
}

Test(rules, keys_in_one_room_are_drawn_apart) {
  cr_assert(uc_call(NULL, NULL, check_keys_lie_apart, dungeon));
}

static void *check_switched_door(UcContext *context, void *arguments) {
  UcScene scene = uc_scene(&context->keep, dungeon);
  scene.look = uc_plain_look(&context->keep, dungeon, false);
  scene.look.playing = true;
  const UcLink *ford = &dungeon->links.items[2];
  cr_expect(uc_has_leaf(&scene, ford, ford->doors));
  scene.look.switched_on = (bool[]){true};
  cr_expect_not(uc_has_leaf(&scene, ford, ford->doors));
  return arguments;
}

Test(rules, a_switch_opens_its_door_in_play) {
  cr_assert(uc_call(NULL, NULL, check_switched_door, dungeon));
}

Test(rules, overlays_number_every_event_and_the_legend_lists_every_rule) {
  cr_assert(uc_call(NULL, NULL, check_overlays_and_legend, dungeon));
}
