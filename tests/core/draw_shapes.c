// Walls that leave the grid: round rooms and caves.
#include "each_dungeon.h"
#include "model/form.h"
#include "render/draw/map.h"
#include "render/draw/regions.h"
#include <math.h>

/** Rows are parted by spaces. */
static int arcs_of(const char *shape) {
  UcBox cells[256];
  UcBoxes boxes = {cells};
  for (int x = 0, y = 0; *shape; shape++, x++) {
    if (*shape == '#') cells[boxes.count++] = (UcBox){x - 3, y - 5, 0, 1, 1, 1};
    if (*shape != ' ') continue;
    x = -1;
    y++;
  }
  return uc_find_arcs(&boxes, 0).count;
}

Test(arcs, are_found_in_rotundas_and_apses) {
  cr_expect_eq(arcs_of(".###. ##### ##### ##### .###."), 4);
  cr_expect_eq(arcs_of("...###... .#######. .#######. ######### ######### ######### .#######. .#######. ...###..."), 4);
  cr_expect_eq(arcs_of("..###.. .#####. ####### ####### ####### #######"), 2);
  cr_expect_eq(arcs_of("####.. #####. ###### ###### ###### #####. ####.."), 2);
  cr_expect_eq(arcs_of("...###... ..#####.. ######### ######### ######### #########"), 2);
  cr_expect_eq(arcs_of(".########. ########## ########## ########## .########."), 4);
}

Test(arcs, are_not_found_in_crosses_ells_diamonds_or_niches) {
  static const char *const shapes[] = {
      ".#. ### .#.",
      "..###.. ..###.. ####### ####### ####### ..###.. ..###..",
      "...###... ...###... ..#####.. ######### ######### ######### ..#####.. ...###... ...###...",
      "###... ###... ###... ###### ###### ######",
      ".#### ##### ##### ##### #####",
      "..#.. .###. ##### .###. ..#..",
      "...#... ..###.. .#####. ####### .#####. ..###.. ...#...",
      ".#.#. ##### .#.#.",
      ".#.###.#. ######### ######### ######### .#.###.#.",
      ".#####. ####### ####### ####### ####### ####### .#####.",
  };
  for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) cr_expect_eq(arcs_of(shapes[i]), 0, "%s", shapes[i]);
}

static void *check_made_rounds(UcContext *context, void *arguments) {
  for (int w = 4; w <= 40; w++) {
    for (int h = uc_max(4, w / 4); h <= uc_min(40, 4 * w); h++) {
      UcBoxes cells = uc_form_cells(&context->keep, UC_FORM_ROUND, (UcCell){w, h, 1});
      UcArcs arcs = uc_find_arcs(&cells, 0);
      cr_assert(arcs.count == 4 && arcs.items[2].radii.x == w / 2.0 && arcs.items[2].radii.y == h / 2.0, "%d by %d", w,
                h);
    }
  }
  return arguments;
}

Test(arcs, make_a_whole_ellipse_of_every_round_form) {
  cr_assert(uc_call(NULL, NULL, check_made_rounds, &(int){0}));
}

enum { WALL_PIECES = 6 };

typedef struct Wall {
  UcPoint points[WALL_PIECES + 1];
  int is;
} Wall;
typedef UC_LIST(Wall) Walls;

static Walls shaped_walls(UcArena *arena, const UcDungeon *dungeon, int flags) {
  UcScene scene = uc_scene(arena, dungeon);
  scene.look = uc_plain_look(arena, dungeon, false);
  scene.level = scene.bounds.z;
  UcSurface surface = {.scale = 20, .ratio = 1, .window = uc_box_area(scene.bounds)};
  UcFloorPlan plan = uc_plan(arena, &surface, &scene);
  uc_survey_cells(arena, &plan);
  Walls walls = {0};
  for (int i = 0; i < 4 * plan.box.w * plan.box.h; i++) {
    UcCell cell = uc_index_cell(plan.box, i / 4);
    Wall wall = {.is = uc_spot_is(&plan, cell.x, cell.y)};
    UcPoint curve[3];
    if (!(wall.is & flags) || !uc_shaped_wall(&plan, cell.x, cell.y, i % 4, curve)) continue;
    for (int n = 0; n <= WALL_PIECES; n++) {
      double part = (double)n / WALL_PIECES;
      wall.points[n] = uc_between(uc_between(curve[0], curve[1], part), uc_between(curve[1], curve[2], part), part);
    }
    UC_PUSH(arena, walls, wall);
  }
  return walls;
}

static double turn(UcPoint a, UcPoint b, UcPoint c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static bool walls_cross(const Wall *one, const Wall *other) {
  for (const UcPoint *a = one->points; a < one->points + WALL_PIECES; a++) {
    for (const UcPoint *b = other->points; b < other->points + WALL_PIECES; b++) {
      if (turn(a[0], a[1], b[0]) * turn(a[0], a[1], b[1]) < -1e-12 &&
          turn(b[0], b[1], a[0]) * turn(b[0], b[1], a[1]) < -1e-12)
        return true;
    }
  }
  return false;
}

static bool is_same_point(UcPoint a, UcPoint b) {
  return uc_distance(a, b) < 1e-9;
}

static void check_cave_walls(UcContext *context, const UcDungeon *dungeon) {
  Walls walls = shaped_walls(&context->keep, dungeon, UC_IS_HEWN);
  cr_assert_gt(walls.count, 0);
  for (const Wall *wall = walls.items; wall < walls.items + walls.count; wall++) {
    UcPoint end = wall->points[WALL_PIECES];
    int goes_on = 0;
    for (const Wall *other = walls.items; other < walls.items + walls.count; other++) {
      if (fabs(other->points[0].x - end.x) > 3 || fabs(other->points[0].y - end.y) > 3) continue;
      goes_on += is_same_point(other->points[0], end);
      if (walls_cross(wall, other))
        cr_assert_fail("seed %s: walls cross at %g, %g", dungeon->options.seed, end.x, end.y);
    }
    // Only at masonry, which is on the grid, and at the entrance does a wall end or fork.
    bool may_end = is_same_point(end, (UcPoint){floor(end.x), floor(end.y)}) ||
                   (dungeon->entrance.width &&
                    uc_distance(end, uc_door_middle(&dungeon->entrance)) < dungeon->entrance.width / 2.0 + 0.6);
    if (goes_on != 1 && !may_end)
      cr_assert_fail("seed %s: %d walls go on from %g, %g", dungeon->options.seed, goes_on, end.x, end.y);
  }
}

Test(caves, have_closed_walls_that_never_cross) {
  check_config(uc_preset("cave"), 60, check_cave_walls);
  check_config(uc_preset("cave@1"), 60, check_cave_walls);
  check_config(
      "{\"generator\":\"growth\",\"growth\":{\"rooms\":14,\"loopChance\":0.6},\"templates\":{"
      "\"cavern\":{\"size\":[[7,14],[6,11]],\"form\":\"cave\"},\"hall\":{\"size\":[4,3]}},"
      "\"pools\":{\"Room.Start\":[\"cavern\"],\"Room.Any\":[\"hall\",{\"template\":\"cavern\",\"weight\":5}]}}",
      60, check_cave_walls);
}

static void check_round_walls(UcContext *context, const UcDungeon *dungeon) {
  Walls walls = shaped_walls(&context->keep, dungeon, UC_IS_CURVED);
  cr_assert_gt(walls.count, 20 * dungeon->rooms.count);
  for (const Wall *wall = walls.items; wall < walls.items + walls.count; wall++) {
    double nearest = INFINITY;
    for (int i = 0; i < dungeon->rooms.count; i++) {
      const UcBoxes *boxes = &dungeon->rooms.items[i].boxes;
      UcPoint centre = uc_area_centre(uc_box_area(uc_boxes_bounds(boxes->items, boxes->count)));
      nearest = uc_lesser(nearest, fabs(uc_distance(centre, wall->points[WALL_PIECES / 2]) - 4.5));
    }
    if (nearest > 0.01) cr_assert_fail("seed %s: a wall is %g off its circle", dungeon->options.seed, nearest);
  }
}

Test(arcs, carry_the_walls_of_a_rotunda) {
  check_config("{\"generator\":\"growth\",\"growth\":{\"rooms\":5,\"loopChance\":0},\"layout\":{\"corridors\":{\"min\":"
               "4,\"max\":5}},"
               "\"templates\":{\"r\":{\"size\":[9,9],\"form\":\"round\"}},\"pools\":{\"Room.Start\":[\"r\"],\"Room."
               "Any\":[\"r\"]}}",
               10, check_round_walls);
}
