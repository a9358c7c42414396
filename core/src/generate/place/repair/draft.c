// A rough drawing of the whole graph, in which rooms lie as far apart as the way between them is long (stress layout,
// by annealed relaxation of one pair at a time). It shows which way each link goes and what lies inside each loop.
#include "generate/place/repair/repair.h"

// Each room keeps its distance from its nearest rooms and from a few pivots all over the graph, so the cost is linear.
enum { NEAR_ROOMS = 20, PIVOTS = 20, FINE = 16 }; // FINE units make a half cell

typedef struct Spring {
  int room, length; // in half cells
} Spring;

typedef struct Drafter {
  UcRepair *repair;
  const UcPlan *plan;
  UcCell *points;
  Spring *springs; // `per_room` for each room, the near ones first
  int near_count, per_room;
  int *seen_from, *queue, *distances;
  int longest;
  bool held_by_pins; // several pins stay at their places, so the drawing needs no turning
} Drafter;

/** Lists up to `most` rooms in the queue, breadth first, with their distances. `mark` must be new. */
static void spread_from(Drafter *drafter, int from, int most, int mark) {
  const UcPlan *plan = drafter->plan;
  drafter->queue[0] = from;
  drafter->distances[from] = 0;
  drafter->seen_from[from] = mark;
  for (int i = 0, count = 1; i < count && count < most; i++) {
    int room = drafter->queue[i];
    for (int at = plan->adjacency.first[room]; at < plan->adjacency.first[room + 1] && count < most; at++) {
      int other = plan->adjacency.rooms[at];
      if (drafter->seen_from[other] != mark) {
        // A way of several links winds, so its ends are nearer than its length.
        int step = (plan->rooms[room].stride + plan->rooms[other].stride) * (i ? 3 : 4) / 8 + 1;
        drafter->seen_from[other] = mark;
        drafter->distances[other] = uc_min(drafter->distances[room] + step, 1 << 20);
        drafter->queue[count++] = other;
      }
    }
  }
}

static void tie_springs(Drafter *drafter) {
  UcSearch *search = drafter->repair->search;
  const UcPlan *plan = drafter->plan;
  int count = plan->room_count;
  for (int room = 0; room < count; room++) {
    spread_from(drafter, room, drafter->near_count + 1, room);
    for (int i = 0; i < drafter->near_count; i++) {
      int other = drafter->queue[i + 1];
      drafter->springs[room * drafter->per_room + i] = (Spring){other, drafter->distances[other]};
    }
  }
  // Each pivot is the room farthest from those before it. Pinned rooms come first, for up to half of the pivots.
  int *to_pivot = uc_new_ints(drafter->repair->arena, count, UC_NO_MAX);
  for (int i = drafter->near_count, pivot = uc_random_below(&search->random, count); i < drafter->per_room; i++) {
    spread_from(drafter, pivot, count, count + i);
    int next = 0, most = 0;
    for (int room = 0; room < count; room++) {
      drafter->springs[room * drafter->per_room + i] = (Spring){pivot, drafter->distances[room]};
      drafter->longest = uc_max(drafter->longest, drafter->distances[room]);
      to_pivot[room] = uc_min(to_pivot[room], drafter->distances[room]);
      bool preferred = plan->rooms[room].pinned && to_pivot[room] && i < drafter->near_count + PIVOTS / 2;
      int merit = to_pivot[room] + preferred * UC_NO_MAX;
      next = merit > most ? room : next;
      most = uc_max(most, merit);
    }
    pivot = next;
  }
}

/** Moves each room toward the length of each of its springs: all the way for those up to `reach`, less for longer. */
static void relax_springs(Drafter *drafter, int reach) {
  UcSearch *search = drafter->repair->search;
  int count = drafter->plan->room_count, first = uc_random_below(&search->random, count);
  for (int i = 0; i < count; i++) {
    int room = (first + i) % count, at = uc_random_below(&search->random, drafter->per_room);
    if (drafter->held_by_pins && drafter->plan->rooms[room].pinned) continue;
    UcCell point = drafter->points[room];
    for (int j = 0; j < drafter->per_room; j++) {
      at = at ? at - 1 : drafter->per_room - 1;
      Spring spring = drafter->springs[room * drafter->per_room + at];
      if (!spring.length) continue;
      UcCell apart = uc_cell_sub(drafter->points[spring.room], point);
      int64_t rough = uc_length(apart) + 1;
      int64_t length = (rough + ((int64_t)apart.x * apart.x + (int64_t)apart.y * apart.y) / rough) / 2 + 1;
      int share = uc_min(reach * UC_UNIT / spring.length, UC_UNIT), stiffness = share * share;
      // A pivot stands for all the rooms around it.
      stiffness = at < drafter->near_count
                      ? stiffness
                      : uc_min(stiffness * uc_clamp(count / (2 * PIVOTS), 1, 64), UC_UNIT * UC_UNIT);
      int64_t pull = (length - spring.length * FINE) * stiffness / length;
      point.x += (int)(apart.x * pull / (2 * UC_UNIT * UC_UNIT));
      point.y += (int)(apart.y * pull / (2 * UC_UNIT * UC_UNIT));
    }
    drafter->points[room] = point;
  }
  uc_count_steps(search, count * drafter->per_room * 3 / 4);
}

static UcCell turned_point(UcCell point, UcCell heading, bool mirrored) {
  int64_t x = mirrored ? -point.x : point.x, y = point.y;
  return (UcCell){(int)((x * heading.x - y * heading.y) / (UC_UNIT * FINE)),
                  (int)((x * heading.y + y * heading.x) / (UC_UNIT * FINE)), 0};
}

/** Turns the points into the draft, and squeezes that into the window. Gives by how much, in all rooms' half cells. */
static int64_t lay_draft(Drafter *drafter, UcCell heading, bool mirrored) {
  UcRepair *repair = drafter->repair;
  const UcPlan *plan = drafter->plan;
  UcBox all = {0}, window = repair->window;
  for (int room = 0; room < plan->room_count; room++) {
    repair->draft[room] = turned_point(drafter->points[room], heading, mirrored);
    all = uc_box_union(all,
                       uc_box_grown(uc_box_at(repair->draft[room], (UcCell){1, 1, 1}), plan->rooms[room].stride / 2));
  }
  UcCell size = {uc_min(all.w, 2 * window.w), uc_min(all.h, 2 * window.h), 0};
  UcCell corner = {2 * window.x + window.w - size.x / 2, 2 * window.y + window.h - size.y / 2, 0}, strayed = {0};
  for (int room = 0; room < plan->room_count; room++) {
    UcCell *point = &repair->draft[room];
    point->x = corner.x + (int)((int64_t)(point->x - all.x) * size.x / all.w);
    point->y = corner.y + (int)((int64_t)(point->y - all.y) * size.y / all.h);
    if (plan->rooms[room].pinned) {
      strayed =
          uc_cell_add(strayed, uc_scaled(uc_cell_sub(uc_centre(repair->poses[room].box), *point), 1, plan->pin_count));
    }
  }
  for (int room = 0; plan->pin_count && room < plan->room_count; room++) {
    repair->draft[room] = uc_cell_add(repair->draft[room], strayed);
  }
  return (int64_t)(all.w - size.x + all.h - size.y) * plan->room_count / 8;
}

/** How far a link falls short of leading to one of the sides that it may. */
static int wrong_way(unsigned sides, UcCell way) {
  int length = uc_length(way), least = sides ? 2 * length : 0;
  for (int side = 0; side < UC_SIDES; side++) {
    int along = way.x * uc_side_steps[side].x + way.y * uc_side_steps[side].y;
    least = sides >> side & 1 ? uc_min(least, length - along) : least;
  }
  return least;
}

/** How badly the draft suits the rules: links should run along an axis, rooms avoid the mask and lie at their pins. */
static int64_t draft_misfit(const Drafter *drafter, UcCell heading, bool mirrored) {
  const UcRepair *repair = drafter->repair;
  const UcPlan *plan = drafter->plan;
  int64_t misfit = 0;
  for (int link = 0; link < plan->graph.edge_count; link++) {
    const int *ends = &plan->graph.ends[2 * link];
    UcCell way = turned_point(uc_cell_sub(drafter->points[ends[1]], drafter->points[ends[0]]), heading, mirrored);
    misfit += uc_abs(way.x) + uc_abs(way.y) + wrong_way(repair->search->skeleton->links.items[link].sides, way);
  }
  for (int room = 0; room < plan->room_count; room++) {
    UcBox middle = {repair->draft[room].x / 2, repair->draft[room].y / 2, repair->window.z, 1, 1, 1};
    if (plan->recipe->layout.masked.count && uc_occupancy_hit(&repair->space, middle) >= plan->room_count) {
      misfit += 2 * (int64_t)plan->rooms[room].stride;
    }
    if (plan->rooms[room].pinned) {
      misfit += (int64_t)uc_length(uc_cell_sub(uc_centre(repair->poses[room].box), repair->draft[room])) *
                plan->room_count / plan->pin_count;
    }
  }
  return misfit;
}

static void orient_draft(Drafter *drafter) {
  enum { PER_QUARTER = 8, HEADINGS = 4 * PER_QUARTER };
  static const int sines[PER_QUARTER + 1] = {0, 50, 98, 142, 181, 213, 237, 251, 256};
  UcSearch *search = drafter->repair->search;
  int64_t least = INT64_MAX;
  UcCell best = {0};
  bool best_mirrored = false;
  for (int i = 0, first = uc_random_below(&search->random, 2 * HEADINGS); i < 2 * HEADINGS; i++) {
    int way = (first + i) % (2 * HEADINGS);
    if (drafter->plan->on_grid && way % PER_QUARTER) continue;
    UcCell heading = {sines[PER_QUARTER - way % PER_QUARTER], sines[way % PER_QUARTER], 0};
    for (int quarter = 0; quarter < way % HEADINGS / PER_QUARTER; quarter++) heading = uc_leftward(heading, -1);
    int64_t misfit = lay_draft(drafter, heading, way >= HEADINGS);
    misfit += draft_misfit(drafter, heading, way >= HEADINGS);
    if (misfit < least) {
      least = misfit;
      best = heading;
      best_mirrored = way >= HEADINGS;
    }
    uc_count_steps(search, drafter->plan->room_count);
  }
  lay_draft(drafter, best, best_mirrored);
}

static void draw_by_distances(Drafter *drafter, int stride) {
  UcRepair *repair = drafter->repair;
  UcRandom *random = &repair->search->random;
  int count = drafter->plan->room_count;
  drafter->near_count = uc_min(NEAR_ROOMS, count - 1);
  drafter->per_room = drafter->near_count + uc_min(PIVOTS, count);
  drafter->springs = UC_NEW_RAW(repair->arena, Spring, count * drafter->per_room);
  drafter->seen_from = uc_new_ints(repair->arena, 3 * count, -1);
  drafter->queue = drafter->seen_from + count;
  drafter->distances = drafter->queue + count;
  tie_springs(drafter);
  UcBox pins = {0};
  for (int room = 0; drafter->held_by_pins && room < count; room++) pins = uc_box_union(pins, repair->poses[room].box);
  UcCell middle = uc_centre(pins);
  UcRange anywhere = {-drafter->longest * FINE / 2, drafter->longest * FINE / 2};
  for (int room = 0; room < count; room++) {
    UcCell *point = &drafter->points[room];
    point->x = uc_random_in(random, anywhere);
    point->y = uc_random_in(random, anywhere);
    if (repair->poses[room].variant)
      *point = uc_scaled(uc_cell_sub(uc_centre(repair->poses[room].box), middle), drafter->held_by_pins * FINE, 1);
  }
  for (int reach = drafter->longest; reach > stride / 4; reach = reach * 27 / 32) relax_springs(drafter, reach);
  for (int room = 0; room < count; room++)
    repair->draft[room] = uc_cell_add(middle, uc_scaled(drafter->points[room], 1, FINE));
}

void uc_draft_layout(UcRepair *repair) {
  const UcPlan *plan = repair->plan;
  int count = plan->room_count, stride = 0;
  Drafter drafter = {.repair = repair, .plan = plan, .points = UC_NEW(repair->arena, UcCell, count)};
  drafter.held_by_pins = plan->pin_count > 1 && !plan->on_grid;
  for (int room = 0; room < count; room++) stride += plan->rooms[room].stride;
  stride = stride / count + 1;
  if (plan->on_grid) {
    // A little wider than the rooms, so that they stagger and leave each other space.
    for (int room = 0; room < count; room++)
      drafter.points[room] = uc_scaled(plan->rooms[room].grid, stride * FINE * 9, 8);
  } else {
    draw_by_distances(&drafter, stride);
  }
  if (!drafter.held_by_pins) orient_draft(&drafter);
}
