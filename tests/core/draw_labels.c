// Rooms' numbers and labels, judged by the pixels that lie under them.
#include "clear_text.h"
#include "each_dungeon.h"
#include "finish/player.h"
#include "render/draw/labels.h"
#include "render/draw/map.h"
#include "render/draw/numbers.h"
#include "render/draw/raster.h"

enum { LABEL_SEEDS = 4, MOST_LINES = 2000 };

typedef struct Written {
  char text[80];
  UcArea area; // in pixels
  bool is_name;
} Written;

static Written lines[MOST_LINES];
static int line_count;

static void skip_figures(UcSurface *surface, const UcPath *path) {
  (void)surface;
  (void)path;
}

static void note_line(UcSurface *surface, const UcLabel *label) {
  (void)surface;
  double half = uc_set_name(label->text, 1e9, label->size).extent.x / 2;
  cr_assert_lt(line_count, MOST_LINES);
  Written *line = &lines[line_count++];
  snprintf(line->text, sizeof line->text, "%s", label->text);
  line->area =
      uc_area_between(uc_offset(label->at, -half, -label->size / 2), uc_offset(label->at, half, label->size / 2));
  line->is_name = label->is_name;
}

static UcFloorPlan surveyed(UcArena *arena, UcSurface *surface, const UcScene *scene, UcBox frame, int zoom) {
  surface->scale = zoom;
  surface->ratio = 1;
  surface->shift = (UcPoint){-frame.x * zoom, -frame.y * zoom};
  surface->window = uc_box_area(frame);
  UcFloorPlan plan = uc_plan(arena, surface, scene);
  uc_survey_cells(arena, &plan);
  return plan;
}

/** All that a label must keep off, on clear pixels. */
static UcPixels obstacles(UcArena *arena, const UcScene *scene, UcBox frame, int zoom) {
  UcPixels pixels = {frame.w * zoom, frame.h * zoom, UC_NEW(arena, uint8_t, 4 * frame.w * frame.h * zoom * zoom)};
  UcRaster raster;
  uc_raster_open(&raster, pixels, (UcFonts){draw_clear_text}, arena);
  UcFloorPlan plan = surveyed(arena, &raster.surface, scene, frame, zoom);
  uc_paint_woods(&plan);
  uc_paint_furnishings(&plan);
  uc_paint_walls(&plan);
  uc_paint_doors(&plan);
  uc_paint_signs(&plan);
  uc_flush(&raster.surface);
  return pixels;
}

static bool covers_ink(UcPixels pixels, UcArea area) {
  // A pixel that the edge only grazes is left out.
  for (int y = (int)area.top + 1; y < (int)area.bottom; y++) {
    for (int x = (int)area.left + 1; x < (int)area.right; x++) {
      if (pixels.rgba[4 * (y * pixels.width + x)] > 20) return true;
    }
  }
  return false;
}

static int labels_wanted, labels_legible, labels_missing;

static void check_level(UcArena *arena, const UcScene *scene, int zoom) {
  const UcDungeon *dungeon = scene->dungeon;
  UcBox frame = uc_box_grown(uc_level_bounds(scene, scene->level), 2);
  UcPixels pixels = obstacles(arena, scene, frame, zoom);
  UcSurface surface = {skip_figures, note_line};
  UcFloorPlan plan = surveyed(arena, &surface, scene, frame, zoom);
  line_count = 0;
  uc_paint_labels(&plan);
  char where[100], buffer[UC_CAPTION_SIZE];
  snprintf(where, sizeof where, "%s %s, level %d, zoom %d", dungeon->name, dungeon->options.seed, scene->level, zoom);
  for (const Written *line = lines; line < lines + line_count; line++) {
    UcArea area = line->area;
    cr_assert(area.left > 0 && area.top > 0 && area.right < pixels.width && area.bottom < pixels.height,
              "%s: %s is cut off", where, line->text);
    cr_assert_not(covers_ink(pixels, area), "%s: %s covers something", where, line->text);
    // On a map without numbers, a bare one would mean nothing.
    cr_assert(scene->look.numbers || line->is_name || strstr(line->text, "L"), "%s: %s is no name", where, line->text);
    for (const Written *other = lines; other < line; other++) {
      if (uc_areas_overlap(area, other->area)) cr_assert_fail("%s: %s covers %s", where, line->text, other->text);
    }
  }
  int shown = 0;
  for (int label = 0; label < uc_label_count(scene); label++) {
    if (!uc_label_subject(scene, label).w || !uc_label_text(scene, label, false, buffer)) continue;
    const UcLabelPlace *place = uc_label_place(&plan, label);
    labels_wanted++;
    labels_legible += place->size * zoom >= 6.9;
    if (label >= 2 * dungeon->rooms.count && place->is_outside && !place->is_short) {
      const float *line = place->pointer;
      cr_assert_leq(uc_distance((UcPoint){line[0], line[1]}, (UcPoint){line[2], line[3]}), 2,
                    "%s: a caption stands far from its stairs", where);
    }
    labels_missing += place->size == 0;
    shown += place->size > 0;
  }
  cr_assert_geq(line_count, shown, "%s", where);
}

static struct {
  int zoom;
  bool numbers;
} shown_as;

static void check_labels(UcContext *context, const UcDungeon *dungeon) {
  static const char *const titles[] = {"Hall of Echoes", "Cell", "Schatzkammer", "地下墓地", "Guard Room"};
  UcDungeon titled = *dungeon;
  titled.rooms.items = UC_COPY(&context->keep, dungeon->rooms.items, dungeon->rooms.count);
  for (int i = 0; i < titled.rooms.count; i++) {
    if (!titled.rooms.items[i].title) titled.rooms.items[i].title = titles[i % 5];
  }
  UcScene scene = uc_scene(&context->keep, &titled);
  scene.look = uc_plain_look(&context->keep, &titled, true);
  scene.look.numbers = shown_as.numbers ? scene.numbers : NULL;
  for (scene.level = scene.bounds.z; uc_on_level(scene.bounds, scene.level); scene.level++)
    check_level(&context->scratch, &scene, shown_as.zoom);
}

static void check_labels_at(int zoom, bool numbers, double legible) {
  shown_as.zoom = zoom;
  shown_as.numbers = numbers;
  labels_wanted = labels_legible = labels_missing = 0;
  check_presets(LABEL_SEEDS, check_labels);
  cr_expect_gt(labels_wanted, 500);
  cr_expect_eq(labels_missing, 0, "%d of %d are missing", labels_missing, labels_wanted);
  cr_expect_gt(labels_legible, legible * labels_wanted, "%d of %d are legible", labels_legible, labels_wanted);
}

Test(labels, a_picture_has_every_number_name_and_caption_in_the_clear) {
  check_labels_at(24, true, 0.99);
}

Test(labels, a_small_picture_has_them_all_and_nearly_all_legible) {
  check_labels_at(12, false, 0.95);
}

Test(labels, a_view_as_small_as_a_phones_lacks_none) {
  check_labels_at(6, false, 0.7);
}

static void check_captions(UcContext *context, const UcDungeon *dungeon) {
  UcScene scene = uc_scene(&context->keep, dungeon);
  scene.look = uc_plain_look(&context->keep, dungeon, false);
  cr_assert_gt(scene.stairs.count, 0);
  for (int i = 0; i < scene.stairs.count; i++) {
    const UcStairs *stairs = &scene.stairs.items[i];
    char buffer[UC_CAPTION_SIZE], wanted[40];
    const char *way = stairs->way > 0 ? "up" : "down";
    scene.look.numbers = NULL;
    snprintf(wanted, sizeof wanted, "%s to level %d", way, stairs->at.z + stairs->way);
    cr_expect_str_eq(uc_label_text(&scene, 2 * dungeon->rooms.count + i, false, buffer), wanted);
    scene.look.numbers = scene.numbers;
    UcCell beyond = uc_cell_step(stairs->at, UC_UP, stairs->way);
    for (int room = 0; room < dungeon->rooms.count; room++) {
      const UcBoxes *boxes = &dungeon->rooms.items[room].boxes;
      if (room != stairs->in.room && uc_boxes_contain(boxes->items, boxes->count, beyond))
        snprintf(wanted, sizeof wanted, "%s to %d", way, scene.numbers[room]);
    }
    if (stairs->to_room < 0 || !dungeon->links.items[stairs->in.link].corridor.count)
      cr_expect_str_eq(uc_label_text(&scene, 2 * dungeon->rooms.count + i, false, buffer), wanted);
  }
}

Test(labels, stairs_say_where_they_lead) {
  check_config(uc_preset("tower@1"), 5, check_captions);
}

static void check_numbers(UcContext *context, const UcDungeon *dungeon) {
  UcRoomNumbers numbers = uc_room_numbers(&context->keep, dungeon);
  UcPlayerVersion version = uc_player_version(&context->keep, dungeon);
  UcRoomNumbers players = uc_room_numbers(&context->keep, version.dungeon);
  cr_assert_eq(numbers.of_room[dungeon->start], 1);
  cr_assert_gt(numbers.of_room[dungeon->goal], 0);
  for (int i = 0; i < numbers.rooms.count; i++) {
    int room = numbers.rooms.items[i];
    cr_assert_eq(numbers.of_room[room], i + 1);
    if (i < players.rooms.count)
      cr_assert_eq(version.rooms[room], players.rooms.items[i], "%s %s: room %d", dungeon->name, dungeon->options.seed,
                   i + 1);
  }
  for (int i = 0; i < dungeon->keys.count; i++)
    cr_assert(dungeon->keys.items[i].room < 0 || numbers.of_room[dungeon->keys.items[i].room]);
  // A level that players have left doesn't come back.
  UcScene scene = uc_scene(&context->keep, version.dungeon);
  int changes = 0;
  for (int i = 1; i < players.rooms.count; i++)
    changes += scene.rooms[players.rooms.items[i]].bounds.z != scene.rooms[players.rooms.items[i - 1]].bounds.z;
  cr_assert_lt(changes, scene.bounds.levels);
}

Test(numbers, go_level_by_level_and_are_the_same_for_players_without_gaps) {
  check_presets(20, check_numbers);
}
