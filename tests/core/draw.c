#include "clear_text.h"
#include "each_dungeon.h"
#include "finish/player.h"
#include "render/draw/glyphs.h"
#include "render/draw/graph.h"
#include "render/draw/key_marks.h"
#include "render/draw/map.h"
#include "render/draw/names.h"
#include "render/draw/raster.h"
#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

// The vault has a hidden way in and a one-way way out, and the crypt lies behind the vault.
#define SECRETS(fill)                                                                                                  \
  "{\"generator\":\"topology\",\"templates\":{\"r\":{\"size\":[5,5]}},\"pools\":{\"R\":[\"r\"]}," fill                 \
  "\"layout\":{\"corridors\":{\"min\":0,\"max\":3}},\"topology\":{\"standard\":[{\"name\":\"t\",\"nodes\":["           \
  "{\"id\":\"<in&\\\"\\u0001\",\"role\":\"start\",\"slot\":\"R\"},{\"id\":\"vault\",\"slot\":\"R\"},"                  \
  "{\"id\":\"hall\",\"slot\":\"R\",\"keys\":[\"k\"]},{\"id\":\"crypt\",\"slot\":\"R\"},"                               \
  "{\"id\":\"out\",\"role\":\"terminal\",\"slot\":\"R\"}],\"edges\":[[\"<in&\\\"\\u0001\",\"hall\"],"                  \
  "{\"from\":\"<in&\\\"\\u0001\",\"to\":\"vault\",\"kind\":\"hidden\"},[\"vault\",\"crypt\"],"                         \
  "{\"from\":\"vault\",\"to\":\"hall\",\"kind\":\"oneWay\"},"                                                          \
  "{\"from\":\"hall\",\"to\":\"out\",\"kind\":\"locked\",\"keys\":[\"k\"]}]}]}}"

#define FONTS ((UcFonts){draw_clear_text})

static UcPicture picture_of(const UcDungeon *dungeon, int cell_size) {
  return (UcPicture){.cell_size = cell_size, .frame = uc_box_grown(uc_domain_bounds(dungeon), 2), .fonts = FONTS};
}

static const char *svg_of(UcContext *context, const UcDungeon *dungeon, UcPicture picture) {
  UcText text = {.arena = &context->keep};
  uc_draw_svg(context, dungeon, &picture, &text);
  return uc_text_string(&text);
}

static UcColour colour_at(UcPixels pixels, double x, double y) {
  const uint8_t *pixel = &pixels.rgba[4 * ((int)y * pixels.width + (int)x)];
  return (UcColour)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

static UcColour colour_on_map(UcPixels pixels, UcPicture picture, UcPoint at) {
  return colour_at(pixels, (at.x - picture.frame.x) * picture.cell_size, (at.y - picture.frame.y) * picture.cell_size);
}

Test(key_marks, letters_run_as_a_spreadsheets_columns) {
  char letters[UC_KEY_LETTERS_SIZE];
  cr_expect_str_eq(uc_key_letters(0, letters), "A");
  cr_expect_str_eq(uc_key_letters(25, letters), "Z");
  cr_expect_str_eq(uc_key_letters(26, letters), "AA");
  cr_expect_str_eq(uc_key_letters(702, letters), "AAA");
  cr_expect_eq(strlen(uc_key_letters(INT32_MAX, letters)), UC_KEY_LETTERS_SIZE - 1);
}

Test(symbols, go_by_the_starts_of_words_by_default) {
  const UcDungeon *unstyled = &(UcDungeon){0};
  cr_expect_eq(uc_symbol_of(unstyled, "oldOakTree", UC_AS_THING), UC_SYMBOL_TREE);
  cr_expect_eq(uc_symbol_of(unstyled, "IRON_CHESTS", UC_AS_THING), UC_SYMBOL_CHEST);
  cr_expect_eq(uc_symbol_of(unstyled, "street", UC_AS_THING), UC_SYMBOL_UNKNOWN);
  cr_expect_eq(uc_symbol_of(unstyled, "tre", UC_AS_THING), UC_SYMBOL_UNKNOWN);
  cr_expect_eq(uc_symbol_of(unstyled, "stone altar", UC_AS_THING), UC_SYMBOL_ALTAR);
  cr_expect_eq(uc_symbol_of(unstyled, "fire", UC_AS_THING), UC_SYMBOL_FIRE);
  cr_expect_eq(uc_symbol_of(unstyled, "gravel", UC_AS_THING), UC_SYMBOL_RUBBLE);
  cr_expect_eq(uc_symbol_of(unstyled, "gravel", UC_AS_GROUND), UC_SYMBOL_GRAVEL);
  cr_expect_eq(uc_symbol_of(unstyled, "宝箱", UC_AS_THING), UC_SYMBOL_UNKNOWN);
}

static void check_walls(UcContext *context, const UcDungeon *dungeon) {
  UcPicture picture = picture_of(dungeon, 20);
  picture.bare = true;
  UcPixels pixels = uc_draw_pixels(context, dungeon, &picture, &context->keep);
  UcTheme theme = uc_theme(false);
  cr_assert(pixels.width == picture.frame.w * 20 && pixels.height == picture.frame.h * 20);
  cr_expect_eq(colour_at(pixels, 0, 0), theme.of[UC_PAPER]);
  for (int i = 0; i < pixels.width * pixels.height; i++) {
    if (pixels.rgba[4 * i + 3] != 255) cr_assert_fail("pixel %d is not opaque", i);
  }
  for (int i = 0; i < dungeon->rooms.count; i++) {
    UcBox box = dungeon->rooms.items[i].boxes.items[0];
    cr_expect_eq(colour_on_map(pixels, picture, (UcPoint){box.x, box.y}), theme.of[UC_INK]);
    cr_expect_eq(colour_on_map(pixels, picture, (UcPoint){box.x + box.w, box.y + box.h}), theme.of[UC_INK]);
    cr_expect_eq(colour_on_map(pixels, picture, (UcPoint){box.x + 2.9, box.y + 2.1}), theme.of[UC_FLOOR]);
  }
  for (int i = 0; i < dungeon->links.count; i++) {
    UcPoint middle = uc_door_middle(&dungeon->links.items[i].doors[0]);
    bool is_open = colour_on_map(pixels, picture, middle) > 0xc00000;
    cr_expect_eq(is_open, dungeon->links.items[i].kind != UC_HIDDEN, "a bare doorway is open, unless it is hidden");
  }
}

Test(pixels, have_walls_on_the_grid_and_gaps_at_doors) {
  check_config(SECRETS(""), 3, check_walls);
}

static void check_player(UcContext *context, const UcDungeon *dungeon) {
  UcPlayerVersion version = uc_player_version(&context->keep, dungeon);
  const UcDungeon *plain = version.dungeon;
  cr_expect_arr_eq(version.rooms, ((int[]){0, -1, 1, -1, 2}), 5 * sizeof(int));
  cr_expect_arr_eq(version.links, ((int[]){0, -1, -1, -1, 1}), 5 * sizeof(int));
  cr_expect(plain->goal == -1 && !plain->options.seed && !plain->hash[0] && !plain->keys.count &&
            !plain->main_path.count && !plain->steps.count);
  for (int i = 0; i < plain->rooms.count; i++) {
    const UcRoom *room = &plain->rooms.items[i];
    cr_expect(!room->seed && !room->uid && !room->slot && !room->template_name && room->role != UC_TERMINAL);
  }
  UcDungeon marked = *dungeon;
  marked.markers = (UcMarkers){&(UcMarker){"key", dungeon->keys.items[0].at, 2}, 1};
  cr_expect_eq(uc_player_version(&context->keep, &marked).dungeon->markers.count, 0);
  cr_expect(plain->links.items[1].kind == UC_LOCKED && !plain->links.items[1].keys.count);

  // Moving the secrets, and the key, must change nothing that a player gets.
  UcDungeon moved = *dungeon;
  moved.rooms.items = UC_COPY(&context->keep, dungeon->rooms.items, dungeon->rooms.count);
  moved.rooms.items[3].boxes.items = &(UcBox){500, 500, 0, 3, 3, 1};
  moved.rooms.items[3].node = "elsewhere";
  moved.keys.items = &(UcKey){"other", NULL, 0, dungeon->rooms.items[0].origin};
  for (int graph = 0; graph < 2; graph++) {
    UcPicture picture = picture_of(dungeon, 8);
    picture.graph = graph;
    cr_expect_str_neq(svg_of(context, dungeon, picture), svg_of(context, &moved, picture));
    const UcDungeon *plain_moved = uc_player_version(&context->keep, &moved).dungeon;
    cr_expect_str_eq(svg_of(context, plain, picture), svg_of(context, plain_moved, picture));
  }
}

Test(player, sees_no_secret) {
  check_config(SECRETS(""), 4, check_player);
}

static void check_players_fill(UcContext *context, const UcDungeon *dungeon) {
  const UcDungeon *plain = uc_player_version(&context->keep, dungeon).dungeon;
  UcBox content = uc_dungeon_bounds(plain), filled = uc_domain_bounds(plain), expected = uc_box_grown(content, 3);
  cr_expect_arr_eq(&filled, &expected, sizeof filled);
}

Test(player, sees_no_outline_of_a_secret_in_the_fill) {
  check_config(SECRETS("\"fill\":{\"radius\":2,\"border\":1},"), 4, check_players_fill);
}

static void check_escaping(UcContext *context, const UcDungeon *dungeon) {
  const char *svg = svg_of(context, dungeon, (UcPicture){.graph = true, .cell_size = 16});
  cr_expect(strstr(svg, ">&#60;in&#38;&#34;\xef\xbf\xbd</text>"));
  cr_expect_null(strstr(svg, "<in"));
}

Test(svg, keeps_names_as_text) {
  check_config(SECRETS(""), 1, check_escaping);
}

Test(names, break_between_words_and_shrink_to_fit) {
  UcNameBlock one = uc_fit_name("great hall", (UcPoint){20, 1}, 1), two = uc_fit_name("great hall", (UcPoint){4, 3}, 1);
  cr_expect(one.size == 1 && one.extent.y < 1.01);
  cr_expect(two.size == 1 && two.extent.y > 2 && !two.splits_word);
  UcNameBlock word = uc_fit_name("Schatzkammer", (UcPoint){6, 5}, 1);
  cr_expect(word.size < 1 && word.extent.x <= 6 && !word.splits_word);
  cr_expect_eq(uc_fit_name("地下墓地の入口", (UcPoint){4, 3}, 1).size, 1);
}

static void *draw_too_large(UcContext *context, void *dungeon) {
  UcPicture picture = {.cell_size = 1000, .frame = {0, 0, 0, 100000, 100000, 1}};
  return uc_draw_pixels(context, dungeon, &picture, &context->keep).rgba;
}

Test(pixels, refuse_a_picture_past_the_limit) {
  UcError *error = NULL;
  cr_assert_null(uc_call(NULL, &error, draw_too_large, &(UcDungeon){.start = -1, .goal = -1}));
  cr_expect_eq(uc_error_code(error), UC_LIMIT);
  cr_expect(strstr(uc_error_message(error), "100000000 by 100000000"));
  uc_error_destroy(error);
}

static void *draw_pile(UcContext *context, void *unused) {
  (void)unused;
  enum { ROOMS = 50000 };
  UcDungeon pile = {.start = -1, .goal = -1, .rooms = {UC_NEW(&context->keep, UcRoom, ROOMS), ROOMS}};
  UcBox box = {0, 0, 0, 1000, 1000, 1};
  for (int i = 0; i < ROOMS; i++) pile.rooms.items[i].boxes = (UcBoxes){&box, 1};
  return uc_draw_pixels(context, &pile, &(UcPicture){.cell_size = 1, .frame = box}, &context->keep).rgba;
}

Test(pixels, refuse_rooms_piled_on_each_other) {
  UcError *error = NULL;
  cr_assert_null(uc_call(NULL, &error, draw_pile, NULL));
  cr_expect(strstr(uc_error_message(error), "overlap"));
  uc_error_destroy(error);
}

static void check_every_step(UcContext *context, const UcDungeon *dungeon) {
  int count = dungeon->steps.count;
  for (int i = 0; i < count; i += i < 3 ? 1 : count / 4 + 1) {
    for (int kind = 0; kind < 4; kind++) {
      UcPicture picture = picture_of(dungeon, 1 + 2 * kind);
      picture.graph = kind & 1;
      const UcDungeon *step = &dungeon->steps.items[i];
      if (kind & 2) step = uc_player_version(&context->keep, step).dungeon;
      UcPixels pixels = uc_draw_pixels(context, step, &picture, &context->keep);
      cr_expect_eq(pixels.rgba[4 * pixels.width * pixels.height - 1], 255);
    }
  }
}

Test(pixels, draw_the_steps_of_every_preset) {
  check_presets(1, check_every_step);
}

static void paint_window(UcContext *context, const UcScene *scene, UcPixels pixels, UcBox frame, UcArea window) {
  UcRaster raster;
  uc_raster_open(&raster, pixels, FONTS, &context->scratch);
  double scale = (double)pixels.width / frame.w;
  raster.surface.scale = scale;
  raster.surface.ratio = 1;
  raster.surface.shift = (UcPoint){-frame.x * scale, -frame.y * scale};
  raster.surface.window = window;
  uc_paint_map(&context->scratch, &raster.surface, scene);
}

/** The canvas paints only the strips that panning uncovers, so a strip must match the same part of the whole. */
static void check_strips(UcContext *context, const UcDungeon *dungeon) {
  enum { SCALE = 14 };
  UcScene scene = uc_scene(&context->keep, dungeon);
  scene.look = uc_plain_look(&context->keep, dungeon, false);
  uc_add_overlay(&context->keep, &scene, &scene.look, UC_WALKTHROUGH, INT32_MAX);
  UcBox frame = picture_of(dungeon, SCALE).frame;
  UcPixels whole = {frame.w * SCALE, frame.h * SCALE}, part = whole;
  whole.rgba = UC_NEW(&context->keep, uint8_t, 4 * whole.width * whole.height);
  part.rgba = UC_NEW(&context->keep, uint8_t, 4 * whole.width * whole.height);
  paint_window(context, &scene, whole, frame, uc_box_area(frame));
  for (int column = 0; column < frame.w; column += 7) {
    paint_window(context, &scene, part, frame, uc_box_area((UcBox){frame.x + column, frame.y, 0, 1, frame.h, 1}));
    int worst = 0;
    for (int i = 0; i < whole.height * SCALE; i++) {
      int green = 4 * (i / SCALE * whole.width + column * SCALE + i % SCALE) + 1;
      worst = uc_max(worst, uc_abs(whole.rgba[green] - part.rgba[green]));
    }
    // Where two smoothed edges overlap, it matters a little whether they came in one path.
    cr_expect_leq(worst, 64, "%s, column %d: %d", dungeon->name, column, worst);
  }
}

Test(map, a_strip_matches_the_whole) {
  check_presets(1, check_strips);
}

static void check_route(UcContext *context, const UcDungeon *dungeon) {
  UcScene scene = uc_scene(&context->keep, dungeon);
  scene.look = uc_plain_look(&context->keep, dungeon, false);
  uc_add_overlay(&context->keep, &scene, &scene.look, UC_MAIN_PATH, INT32_MAX);
  const UcRoute *route = &scene.look.route;
  cr_expect_eq(uc_distance(route->items[route->count - 1].at, scene.rooms[dungeon->goal].centre), 0);
  for (int i = 1; i < route->count; i++) {
    if (route->items[i - 1].level != route->items[i].level) continue;
    scene.level = route->items[i].level;
    UcTarget under = uc_map_target(&scene, uc_between(route->items[i - 1].at, route->items[i].at, 0.5), 0);
    cr_expect(under.room >= 0 || under.link >= 0, "%s: waypoint %d is reached through rock", dungeon->name, i);
  }
}

Test(overlay, the_main_path_keeps_to_the_floor) {
  check_presets(10, check_route);
}

static int graphs, crossings;

static void check_graph(UcContext *context, const UcDungeon *dungeon) {
  UcScene scene = uc_scene(&context->keep, dungeon);
  const UcPoint *nodes = uc_arrange_graph(&context->keep, &scene);
  double nearest = UC_GRAPH_SPACING;
  for (int a = 0; a < dungeon->rooms.count; a++) {
    for (int b = 0; b < a; b++) nearest = uc_lesser(nearest, uc_distance(nodes[a], nodes[b]));
  }
  cr_expect_gt(nearest, 1.7, "%s: two nodes touch", dungeon->name);
  for (int a = 0; a < dungeon->links.count; a++) {
    for (int b = 0; b < a; b++) crossings += uc_links_cross(nodes, &dungeon->links.items[a], &dungeon->links.items[b]);
  }
  graphs++;
}

Test(graph, keeps_nodes_apart_and_rarely_crosses_links) {
  check_presets(10, check_graph);
  cr_expect_leq(crossings, graphs / 20, "%d crossings in %d graphs", crossings, graphs);
}
