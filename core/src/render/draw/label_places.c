// Finds room for labels. A large map is done a district at a time, as each comes into sight.
#include "render/draw/labels.h"

#include "render/draw/clearings.h"
#include <math.h>
#include <string.h>

enum { DISTRICT = 48, LARGEST_WHOLE_MAP = 200, PICTURE_MARGIN = 2, FARTHEST_OUTSIDE = 3 };
enum { LONGEST_POINTER = 6, LONGEST_CAPTION_POINTER = 2 };
// In CSS pixels: letters that can still be read.
enum { LEGIBLE_PIXELS = 8, LEGIBLE_ON_A_FINE_SCREEN = 6 };
#define SHRINKING 0.87
// What a place costs is its distance from the best one in cells, and these.
#define COST_OF_A_LINE 0.7
#define COST_OF_SHRINKING 1.5
#define COST_OF_POINTING_AT_A_PROP 6
#define COST_OF_THE_ROCK 30

/** One label's search. */
typedef struct LabelSearch {
  UcClearings *clearings;
  UcArea subject;
  UcArea rock;         // where labels may stand outside
  UcArea floor;        // and inside
  UcPoint aim, target; // where it would best stand, and what a pointer heads for
  int owner, longest_pointer;
  bool points_at_cell;
  bool is_glade;   // it has no walls, so a label may reach out of it
  bool trespasses; // outside, it may stand on any floor
  double cost;     // of the best place so far
  UcLabelPlace best;
  UcArea taken;
} LabelSearch;

static UcPoint clamped_to(UcArea area, UcPoint to) {
  return (UcPoint){uc_lesser(uc_greater(to.x, area.left), area.right),
                   uc_lesser(uc_greater(to.y, area.top), area.bottom)};
}

static UcArea area_within(UcArea a, UcArea b) {
  return uc_area_between(clamped_to(b, (UcPoint){a.left, a.top}), clamped_to(b, (UcPoint){a.right, a.bottom}));
}

/**
 * Follows a line toward the target, through one wall and a little way onto the floor. Returns what it costs, which is
 * INFINITY if it would cross anything else.
 */
static double find_pointer(const LabelSearch *search, UcPoint from, UcPoint *end) {
  const double step = 0.5 / UC_GRAINS_PER_CELL, thickest_wall = 1.3;
  UcPoint way = uc_heading(from, search->target);
  double in_ink = 0, at_home = 0, length = uc_lesser(uc_distance(from, search->target), search->longest_pointer);
  double far_enough = uc_at_least(&search->clearings->surface, 0.5, 5);
  for (int i = 0; i * step < length; i++) {
    *end = uc_offset(from, way.x * i * step, way.y * i * step);
    UcCell cell = uc_cell_under(*end, 0);
    int owner = uc_spot(&search->clearings->plan, cell.x, cell.y).owner, grain = uc_grain_at(search->clearings, *end);
    bool is_home = owner == search->owner;
    at_home += is_home ? step : 0;
    if (is_home && search->points_at_cell && uc_distance(*end, search->target) < 0.6) return 0;
    if (is_home && !search->points_at_cell && (at_home >= far_enough || (at_home > 3 * step && grain)))
      return grain ? COST_OF_POINTING_AT_A_PROP : 0;
    if (grain & UC_HAS_WRITING || (owner && !is_home && !search->trespasses)) break;
    if (grain && (in_ink += step) > thickest_wall) break;
  }
  return INFINITY;
}

static void try_place(LabelSearch *search, const UcNameBlock *block, UcPoint at, bool outside, double cost) {
  UcArea area = uc_block_area(block, at);
  UcPoint from = clamped_to(area, search->target), to = from;
  if (outside) cost += 2 * uc_distance(from, search->target);
  int owner = !outside ? search->owner : search->trespasses ? -1 : 0;
  if (cost >= search->cost || !uc_is_clear(search->clearings, area, owner, search->is_glade)) return;
  if (outside) cost += find_pointer(search, from, &to);
  if (cost >= search->cost) return;
  search->cost = cost;
  search->taken = area;
  search->best = (UcLabelPlace){(float)at.x,
                                (float)at.y,
                                (float)block->size,
                                (float)block->limit,
                                {(float)from.x, (float)from.y, (float)to.x, (float)to.y},
                                .is_outside = outside};
}

/** 0, 1, -1, 2, -2 and so on. */
static int outward(int nth) {
  return nth % 2 ? (nth + 1) / 2 : -nth / 2;
}

static void try_block(LabelSearch *search, const UcNameBlock *block, bool outside, double cost) {
  UcArea within = search->floor, whole = uc_block_area(block, (UcPoint){0});
  if (outside) {
    UcPoint reach = {FARTHEST_OUTSIDE + 2 * whole.right, FARTHEST_OUTSIDE + 2 * whole.bottom};
    UcArea about = search->subject;
    within = area_within(search->rock, (UcArea){about.left - reach.x, about.top - reach.y, about.right + reach.x,
                                                about.bottom + reach.y});
  }
  // Where its middle may be, from the aim. Outside there is more to search, and large letters go by longer steps.
  UcPoint aim = search->aim;
  UcArea span = {within.left + whole.right - aim.x, within.top + whole.bottom - aim.y,
                 within.right - whole.right - aim.x, within.bottom - whole.bottom - aim.y};
  double step = (outside && block->size > 0.8 ? 2.0 : 1.0) / UC_GRAINS_PER_CELL, x, y;
  for (int row = 0; fabs(y = outward(row) * step) <= uc_greater(-span.top, span.bottom); row++) {
    if (y < span.top || y > span.bottom) continue;
    for (int column = 0; fabs(x = outward(column) * step) <= uc_greater(-span.left, span.right); column++) {
      // A label looks most at home just below its place, and next beside it.
      double more = sqrt(1.5 * x * x + (y < 0 ? 2.5 : 1) * y * y);
      if (cost + more >= search->cost) break;
      UcPoint at = {aim.x + x, aim.y + y};
      if (x < span.left || x > span.right) continue;
      // Most places about a room are on some floor, which one cell tells.
      if (outside && !search->trespasses && uc_spot(&search->clearings->plan, (int)floor(at.x), (int)floor(at.y)).owner)
        continue;
      try_place(search, block, at, outside, cost + more);
    }
  }
}

/** On one line, and then on more and more. Sizes are floats, so that the place gives the same block again. */
static void try_size(LabelSearch *search, const char *text, float size, bool may_split, bool outside, double cost) {
  enum { MOST_SHAPES = 8 };
  float limit = 2 * UC_LABEL_REACH;
  for (int shape = 0; shape < MOST_SHAPES && cost < search->cost; shape++) {
    UcNameBlock block = uc_set_name(text, limit, size);
    if (block.splits_word && !may_split) return;
    try_block(search, &block, outside, cost + COST_OF_A_LINE * (block.extent.y / size - 1));
    limit = (float)(0.8 * block.extent.x);
  }
}

/** Tries ever smaller letters, down to `least`. */
static void try_text(LabelSearch *search, const char *text, double size, double least, bool may_split, bool outside) {
  double cost = outside * COST_OF_THE_ROCK;
  for (; size > least * SHRINKING * 1.01; size *= SHRINKING, cost += COST_OF_SHRINKING)
    try_size(search, text, (float)uc_greater(size, least), may_split, outside, cost);
}

static void try_anywhere(LabelSearch *search, const char *text, double size, double least) {
  try_text(search, text, size, least, false, false);
  if (search->best.size > 0) return;
  // The rock is slow to search, and where the smallest letters have no room, none have.
  try_size(search, text, (float)least, false, true, 2 * COST_OF_THE_ROCK);
  if (search->best.size > 0) try_text(search, text, size, least, false, true);
}

/** Rather than be left out, a label shrinks on. At length its words break, and it may stand on a neighbour's floor. */
static void try_small_print(LabelSearch *search, const char *text, double size, bool is_name, bool is_whole_map) {
  enum { TRIES_AT_HOME = 4, TRIES = 16 };
  for (int i = 0; i < TRIES && search->best.size == 0; i++) {
    size *= SHRINKING;
    // A number is short enough to be read there, so it goes at once.
    search->trespasses = is_whole_map && i >= (is_name ? TRIES_AT_HOME : 1);
    // A large map has too many rooms to search the rock again at each size.
    for (int outside = 0; outside <= (is_whole_map || i % TRIES_AT_HOME == TRIES_AT_HOME - 1); outside++)
      try_text(search, text, size, size, is_name && i >= TRIES_AT_HOME, outside);
  }
}

static UcPoint label_target(const UcScene *scene, int label) {
  int stairs = label - 2 * scene->dungeon->rooms.count;
  return stairs < 0 ? scene->rooms[label / 2].centre : uc_cell_centre(scene->stairs.items[stairs].at);
}

static void place_label(UcClearings *clearings, UcArea district, bool is_whole_map, int label) {
  const UcScene *scene = clearings->plan.scene;
  const UcSurface *surface = &clearings->surface;
  char buffer[UC_CAPTION_SIZE];
  const char *text = uc_label_text(scene, label, false, buffer);
  scene->label_places[label].is_known = true;
  if (!text) return;
  bool is_caption = label >= 2 * scene->dungeon->rooms.count, is_number = !is_caption && label % 2 == 0;
  int legible = surface->ratio >= 2 && !is_number ? LEGIBLE_ON_A_FINE_SCREEN : LEGIBLE_PIXELS;
  double letters = uc_lesser(uc_at_least(surface, 0.62, 10), 20 / uc_zoom(surface) + 0.2);
  // Words that are much taller than a cell would bury a small map.
  double words = uc_lesser(letters * (is_caption ? 0.85 : 1), uc_at_least(surface, 1.1, legible + 1));
  double size = is_number ? 1.4 * letters : words, least = uc_lesser(size, uc_at_least(surface, 0.66 * size, legible));
  UcPoint target = label_target(scene, label);
  UcCell cell = uc_cell_under(target, 0);
  UcArea subject = uc_box_area(uc_label_subject(scene, label)),
         near = uc_area_grown(uc_area_between(target, target), UC_LABEL_REACH);
  LabelSearch search = {clearings,
                        subject,
                        area_within(district, near),
                        area_within(uc_area_grown(subject, is_caption ? 0.8 + 7 * size : 0), near),
                        target,
                        target,
                        is_caption ? uc_spot(&clearings->plan, cell.x, cell.y).owner : 1 + label / 2,
                        is_caption ? LONGEST_CAPTION_POINTER : LONGEST_POINTER,
                        is_caption,
                        .cost = INFINITY};
  search.is_glade = is_whole_map && !is_caption && clearings->plan.layer && scene->dungeon->rooms.items[label / 2].open;
  if (search.is_glade) search.floor = area_within(uc_area_grown(subject, 2 * size), search.rock);
  // A name stands under its number, and the two share the middle.
  const UcLabelPlace *number = &scene->label_places[label & ~1];
  search.aim.y += is_number && uc_label_text(scene, label + 1, false, (char[UC_CAPTION_SIZE]){0}) ? -0.6 * letters : 0;
  if (!is_caption && !is_number && number->size > 0 && !number->is_outside)
    search.aim = (UcPoint){number->x, number->y + (number->size + size) * 0.6};
  try_anywhere(&search, text, size, least);
  // A few signs beside the stairs tell more than words far from them.
  bool is_short = is_caption && search.best.size == 0;
  if (is_short) {
    text = uc_label_text(scene, label, true, buffer);
    search.longest_pointer = LONGEST_POINTER;
    try_anywhere(&search, text, size, least);
  }
  try_small_print(&search, text, least, !is_caption && !is_number, is_whole_map);
  search.best.is_short = is_short;
  cell = uc_cell_under((UcPoint){search.best.x, search.best.y}, 0);
  search.best.is_in_rock = !(uc_spot_is(&clearings->plan, cell.x, cell.y) & (UC_IS_INDOORS | UC_IS_LAND));
  search.best.is_known = true;
  scene->label_places[label] = search.best;
  if (search.best.size == 0) return;
  uc_take_clearing(clearings, search.taken, UC_HAS_WRITING);
  const float *line = search.best.pointer;
  for (int i = 0, steps = 2 * UC_GRAINS_PER_CELL * LONGEST_POINTER; i <= steps && search.best.is_outside; i++) {
    UcPoint at = uc_between((UcPoint){line[0], line[1]}, (UcPoint){line[2], line[3]}, (double)i / steps);
    uc_take_clearing(clearings, uc_area_grown(uc_area_between(at, at), 0.1), UC_HAS_WRITING);
  }
}

/** A stairs' caption goes with its room, since they share its floor. */
static UcCell label_home(const UcScene *scene, int label) {
  int index = label - 2 * scene->dungeon->rooms.count;
  const UcStairs *stairs = index < 0 ? NULL : &scene->stairs.items[index];
  if (stairs && stairs->in.room < 0) return uc_box_origin(scene->link_bounds[stairs->in.link]);
  return uc_cell_under(scene->rooms[stairs ? stairs->in.room : label / 2].centre, 0);
}

/** Labels stand on their own floor or in their own district's rock, so no two districts' labels meet. */
static void place_district(const UcFloorPlan *plan, UcCell within) {
  const UcScene *scene = plan->scene;
  UcArena *arena = plan->arena;
  UcArenaMark mark = uc_arena_mark(arena);
  UcBox frame = uc_box_grown(uc_level_bounds(scene, scene->level), PICTURE_MARGIN), box = {0};
  UcBox all = uc_box_grown(scene->bounds, PICTURE_MARGIN), district = all;
  if (uc_max(all.w, all.h) > LARGEST_WHOLE_MAP) {
    district = (UcBox){within.x - (within.x - all.x) % DISTRICT,
                       within.y - (within.y - all.y) % DISTRICT,
                       all.z,
                       DISTRICT,
                       DISTRICT,
                       all.levels};
  }
  UcInts labels = {0};
  // Numbers choose first. Then captions, which must stand by their stairs, and then names.
  for (int n = 0, rooms = scene->dungeon->rooms.count, count = uc_label_count(scene); n < count; n++) {
    int label = n < rooms ? 2 * n : n < count - rooms ? n + rooms : 2 * (n - count + rooms) + 1;
    UcCell home = label_home(scene, label);
    if (!UC_IS_OVER(district, home) || !uc_label_subject(scene, label).w) continue;
    UC_PUSH(arena, labels, label);
    box =
        uc_box_union(box, uc_box_grown(uc_box_at(uc_cell_under(label_target(scene, label), frame.z), (UcCell){1, 1, 1}),
                                       UC_LABEL_REACH));
  }
  // Stairs may lie far from the middle of a vast room.
  box = uc_box_common(uc_box_common(box, frame), uc_box_grown(district, LARGEST_WHOLE_MAP));
  UcClearings clearings;
  uc_find_clearings(arena, &clearings, plan->surface, scene, box);
  UcArea rock = area_within(uc_box_area(district), uc_area_grown(uc_box_area(frame), -0.2));
  for (int i = 0; i < labels.count; i++)
    place_label(&clearings, rock, district.w == all.w && district.h == all.h, labels.items[i]);
  uc_arena_rewind(arena, mark);
}

const UcLabelPlace *uc_label_place(const UcFloorPlan *plan, int label) {
  const UcScene *scene = plan->scene;
  UcLabelled now = {plan->surface->scale, plan->surface->ratio, scene->level, scene->look.numbers},
             *last = scene->look.labelled;
  if (last->scale != now.scale || last->ratio != now.ratio || last->level != now.level ||
      last->numbers != now.numbers) {
    memset(scene->label_places, 0, (size_t)uc_label_count(scene) * sizeof(UcLabelPlace));
    *last = now;
  }
  if (!scene->label_places[label].is_known) place_district(plan, label_home(scene, label));
  return &scene->label_places[label];
}
