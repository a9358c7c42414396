// Where a room would best lie. Distances here are in eighths of a stride, tuned on graphs with known layouts.
#include "generate/place/search.h"

enum { LEAST_NOISE = 2, MOST_NOISE = 22 };

/** Bhaskara's approximation, from -180 to 180 degrees, times UC_UNIT. */
static int sine(int degrees) {
  int product = uc_abs(degrees) * (180 - uc_abs(degrees));
  return (degrees < 0 ? -4 : 4) * UC_UNIT * product / (40500 - product);
}

/** The first of `links` equal steps along the arc of a circle that is `length` long and ends at `to`. */
static UcCell step_along_arc(UcCell from, UcCell to, int length, int links, int side) {
  // The angle between an arc and its chord, for chords of 0, 1/8, 2/8 ... of the arc's length.
  static const int degrees[] = {180, 159, 142, 125, 109, 92, 73, 51, 0, 0};
  enum { PIECE = UC_UNIT / 8 };
  UcCell chord = uc_cell_sub(to, from), ahead = uc_direction(chord);
  int share = (int)((int64_t)uc_min(uc_length(chord), length) * UC_UNIT / length), piece = share / PIECE;
  int angle =
      (degrees[piece] * (PIECE - share % PIECE) + degrees[piece + 1] * (share % PIECE)) / PIECE * (links - 1) / links;
  UcCell heading = uc_cell_add(uc_scaled(ahead, sine(90 - angle), UC_UNIT),
                               uc_scaled(uc_leftward(ahead, side), sine(angle), UC_UNIT));
  return uc_cell_add(from, uc_scaled(heading, length / links + 1, UC_UNIT));
}

static UcAim aim_in_ear(UcSearch *search, int room, int from) {
  const UcGuide *guide = &search->schedule.guides[room];
  UcCell at = uc_centre(search->rooms[from].box), target = uc_centre(search->rooms[guide->target].box);
  int stride = (search->plan->rooms[room].stride + search->plan->rooms[from].stride) / 2;
  // If the drawing names no side for the ear, pick one from its target, so that all its rooms pick the same.
  int side = guide->bulge ? guide->bulge : 1 - search->schedule.guides[guide->target].position % 2 * 2;
  side = search->blocks[guide->block].mirrored ? -side : side;
  UcAim aim = {.noise = stride * (LEAST_NOISE + search->rooms[room].setbacks / 3) / 8};
  if (from == guide->target) {
    // Start a loop sideways to the open direction, so that it curves round with its middle in the open space.
    UcCell ahead = uc_open_heading(search, room, from);
    aim.centre = uc_cell_add(at, uc_scaled(uc_blend_headings(uc_leftward(ahead, side), ahead, 4), stride, UC_UNIT));
  } else {
    aim.centre = step_along_arc(at, target, guide->length_left + stride, guide->links_left + 1, side);
  }
  aim.onward = step_along_arc(aim.centre, target, guide->length_left, guide->links_left, side);
  aim.centre.z = at.z + (target.z - at.z) / (guide->links_left + 1);
  return aim;
}

/**
 * How far out from its neighbour a room aims, in eighths of a stride. Small branches stay near the other rooms. Large
 * ones, and ones that got stuck, head for open ground.
 */
static int push_of(const UcSearch *search, int room) {
  enum { LEAF = -9, SPINE = 10, MOST_IN_SMALL_GRAPH = 8, MOST = 12 };
  const UcGuide *guide = &search->schedule.guides[room];
  int setbacks = search->rooms[room].setbacks;
  if (guide->on_spine || guide->weight == 1) {
    return guide->on_spine ? SPINE + setbacks : LEAF;
  }
  return uc_is_small(search->plan) ? uc_min(guide->weight / 2 + 3 * setbacks, MOST_IN_SMALL_GRAPH)
                                   : uc_min(guide->weight + 3 * setbacks, MOST);
}

static UcAim aim_in_tree(UcSearch *search, int room, int from) {
  enum { HEAVY = 10, MOST_NOISE_IF_HEAVY = 3, GROWTH_PENALTY = 5, COMPACT_BELOW_PUSH = 3 };
  UcCell at = uc_centre(search->rooms[from].box), heading = uc_open_heading(search, room, from);
  int stride = search->plan->rooms[room].stride, push = push_of(search, room);
  // A branch of many rooms keeps close to its heading, since it would block its own way if it wandered.
  int most_noise = search->schedule.guides[room].weight > HEAVY ? MOST_NOISE_IF_HEAVY : MOST_NOISE;
  return (UcAim){
      .centre = uc_cell_add(at, uc_scaled(heading, stride * push, 8 * UC_UNIT)),
      .onward = uc_cell_add(at, uc_scaled(heading, 2 * stride, UC_UNIT)),
      .noise = stride * uc_min(LEAST_NOISE + search->rooms[room].setbacks, most_noise) / 8,
      .growth_penalty = push < COMPACT_BELOW_PUSH && uc_is_small(search->plan) ? GROWTH_PENALTY : 0,
  };
}

/** Where the grid puts a room, as seen from one that stands. */
static UcCell by_grid(const UcSearch *search, int room, int from) {
  const UcRoomPlan *plans = search->plan->rooms;
  UcCell apart = uc_cell_sub(plans[room].grid, plans[from].grid);
  return uc_cell_add(uc_centre(search->rooms[from].box), uc_scaled(apart, plans[room].stride + plans[from].stride, 2));
}

/** Aims by the graph's grid. Where an ear's two ends imply different places, its rooms share the difference. */
static UcAim aim_on_grid(UcSearch *search, int room, int from) {
  const UcGuide *guide = &search->schedule.guides[room];
  UcAim aim = {.centre = by_grid(search, room, from)};
  if (guide->target >= 0) {
    UcCell error = uc_cell_sub(by_grid(search, room, guide->target), aim.centre);
    aim.centre = uc_cell_add(aim.centre, uc_scaled(error, 1, guide->links_left + 1));
  }
  const UcPlan *plan = search->plan;
  UC_FOR_LINKS(plan, room, at) {
    UcCell way = uc_cell_sub(plan->rooms[plan->adjacency.rooms[at]].grid, plan->rooms[room].grid);
    if (plan->adjacency.rooms[at] != from)
      aim.onward = uc_cell_add(aim.onward, uc_scaled(way, plan->rooms[room].stride, 1));
  }
  aim.onward = uc_cell_add(aim.onward, aim.centre);
  aim.noise = search->plan->rooms[room].stride * (search->rooms[room].setbacks / 2) / 8;
  return aim;
}

/** Draws the aim away from the start, or toward it, as far as a band ahead needs. */
static void heed_bands(UcSearch *search, int room, UcAim *aim) {
  const UcRoomPlan *plan = &search->plan->rooms[room];
  const UcRoomProgress *start = &search->rooms[search->plan->start];
  UcCell away = uc_cell_sub(aim->centre, uc_centre(start->box));
  int distance = (uc_abs(away.x) + uc_abs(away.y) - (start->box.w + start->box.h + plan->stride) * 3 / 4) / 2;
  int change = uc_max(0, plan->wanted.min - distance) - uc_max(0, distance - plan->wanted.max);
  if (change) {
    // The distance is Manhattan, so a diagonal gains the most.
    UcCell diagonal = {away.x < 0 ? -1 : 1, away.y < 0 ? -1 : 1, 0};
    UcCell shift = uc_scaled(diagonal, uc_clamp(2 * change, -2 * plan->stride, 2 * plan->stride), 1);
    aim->centre = uc_cell_add(aim->centre, shift);
    aim->onward = uc_cell_add(aim->onward, shift);
    aim->growth_penalty = 0;
  }
}

UcAim uc_aim(UcSearch *search, int room, int from) {
  bool in_ear = search->schedule.guides[room].target >= 0;
  UcAim aim =
      search->plan->on_grid ? aim_on_grid(search, room, from) : (in_ear ? aim_in_ear : aim_in_tree)(search, room, from);
  if (search->plan->banded && search->rooms[search->plan->start].variant) {
    heed_bands(search, room, &aim);
  }
  aim.noise++;
  aim.centre.x += uc_random_in(&search->random, (UcRange){-aim.noise, aim.noise});
  aim.centre.y += uc_random_in(&search->random, (UcRange){-aim.noise, aim.noise});
  uc_count_steps(search, 4);
  return aim;
}
