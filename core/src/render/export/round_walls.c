#include "render/export/round_walls.h"

#include "render/draw/regions.h"
#include <stdlib.h>

/** Takes down the lines that the map's painter of round walls draws. */
typedef struct WallCollector {
  UcSurface surface;
  UcArena *arena;
  UcPolylines lines;
} WallCollector;

static void add_wall_point(WallCollector *collector, UcPoint at) {
  UcCells *line = &collector->lines.items[collector->lines.count - 1];
  UcCell point = uc_cell_under(uc_offset(at, 0.5, 0.5), 0);
  if (!line->count || !uc_cell_equal(point, line->items[line->count - 1])) UC_PUSH(collector->arena, *line, point);
}

static void collect_walls(UcSurface *surface, const UcPath *path) {
  WallCollector *collector = (WallCollector *)surface;
  UcPoint last = {0};
  for (const float *n = path->numbers; n < path->numbers + path->count; n += uc_verb_size(n)) {
    UcPoint at = {n[1], n[2]};
    if ((UcVerb)*n == UC_MOVE) UC_PUSH(collector->arena, collector->lines, (UcCells){0});
    if ((UcVerb)*n == UC_CURVE) {
      UcPoint to = {n[3], n[4]};
      add_wall_point(collector, uc_between(at, uc_between(last, to, 0.5), 0.5));
      at = to;
    }
    add_wall_point(collector, last = at);
  }
}

UcFloorPlan uc_tabletop_plan(UcArena *arena, const UcScene *scene, UcBox frame) {
  UcScene *opened = UC_COPY(arena, scene, 1);
  opened->look = uc_plain_look(arena, scene->dungeon, false);
  opened->look.bare = opened->look.playing = true;
  for (int i = 0; i < scene->dungeon->links.count; i++) opened->look.links[i] = UC_MARK_FOUND;
  opened->level = frame.z;
  WallCollector *collector = UC_NEW(arena, WallCollector, 1);
  UcPoint shift = {-(double)frame.x * UC_WALL_UNITS, -(double)frame.y * UC_WALL_UNITS};
  *collector = (WallCollector){{collect_walls, NULL, UC_WALL_UNITS, shift, 1, uc_box_area(frame)}, arena};
  UcFloorPlan plan = uc_plan(arena, &collector->surface, opened);
  uc_survey_cells(arena, &plan);
  return plan;
}

static bool is_cut_off(const void *user, UcCell from, UcSide way) {
  const UcFloorPlan *plan = user;
  int west = way == UC_SOUTH, is = uc_spot_is(plan, from.x, from.y);
  return is & UC_WALL_NORTH << west && !(is & UC_BUILT_NORTH << west);
}

typedef struct LineEnd {
  UcCell at;
  int number; // twice its line's, and one more for the last point
} LineEnd;

static int compare_line_ends(const void *first, const void *second) {
  int order = uc_compare_cells(first, second);
  return order ? order : ((const LineEnd *)first)->number - ((const LineEnd *)second)->number;
}

/** For each end of a line, one other end at the same point, or -1. */
static int *pair_line_ends(UcArena *arena, UcPolylines lines) {
  int count = 2 * lines.count, *pairs = uc_new_ints(arena, count, -1);
  LineEnd *ends = UC_NEW(arena, LineEnd, count);
  for (int i = 0; i < count; i++)
    ends[i] = (LineEnd){lines.items[i / 2].items[i % 2 ? lines.items[i / 2].count - 1 : 0], i};
  if (count) qsort(ends, (size_t)count, sizeof *ends, compare_line_ends);
  for (int i = 0; i + 1 < count; i++) {
    if (pairs[ends[i].number] >= 0 || !uc_cell_equal(ends[i].at, ends[i + 1].at)) continue;
    pairs[ends[i].number] = ends[i + 1].number;
    pairs[ends[i + 1].number] = ends[i].number;
  }
  return pairs;
}

/** Lines that end together become one: first those with a loose end, and then the rings. */
static UcPolylines join_lines(UcArena *arena, UcPolylines lines) {
  const int *pairs = pair_line_ends(arena, lines);
  bool *used = UC_NEW(arena, bool, lines.count);
  UcPolylines joined = {0};
  for (int n = 0; n < 4 * lines.count; n++) {
    int end = n < 2 * lines.count ? n : n - 2 * lines.count;
    if (end == n && pairs[end] >= 0) continue;
    UcCells whole = {0};
    for (; end >= 0 && !used[end / 2]; end = pairs[end ^ 1]) {
      const UcCells *line = &lines.items[end / 2];
      used[end / 2] = true;
      for (int i = whole.count > 0; i < line->count; i++)
        UC_PUSH(arena, whole, line->items[end % 2 ? line->count - 1 - i : i]);
    }
    if (whole.count > 1) UC_PUSH(arena, joined, whole);
  }
  return joined;
}

UcPolylines uc_round_wall_lines(const UcFloorPlan *plan, UcBox frame) {
  WallCollector *collector = (WallCollector *)plan->surface;
  collector->lines = uc_wall_lines(plan->arena, plan->scene->dungeon, frame, is_cut_off, plan);
  for (int n = 0; n < collector->lines.count; n++) {
    UcCells *line = &collector->lines.items[n];
    for (int i = 0; i < line->count; i++)
      line->items[i] = (UcCell){line->items[i].x * UC_WALL_UNITS, line->items[i].y * UC_WALL_UNITS};
  }
  uc_each_spot(plan, UC_IS_CURVED, uc_trace_shaped_walls);
  uc_flush(plan->surface);
  return join_lines(plan->arena, collector->lines);
}
