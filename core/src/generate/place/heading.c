// Picks the direction in which the rooms beyond a room will have space. The weights were tuned on graphs with known
// layouts.
#include "base/limits.h"
#include "generate/place/search.h"

static int square_root(int64_t value) {
  int root = 0;
  for (int bit = value >> 32 ? 1 << 29 : 1 << 15; bit; bit >>= 1) {
    root += (int64_t)(root + bit) * (root + bit) <= value ? bit : 0;
  }
  return root;
}

/** Where a point lies in the rectangular spiral that a long graph follows. */
typedef struct Winding {
  UcCell outward;
  int radius, wanted_radius;
} Winding;

/**
 * The spiral keeps the graph compact and never walls its end in. Its radius grows with the area placed so far. It winds
 * around the root, or in oblong bounds around a line from the root, and is then only as loose as they allow.
 */
static Winding winding_at(const UcSearch *search, UcCell at) {
  enum { CORNER_STRIDES = 4, MARGIN_SHARE = 6 };
  const UcPlan *plan = search->plan;
  // A larger graph has larger side branches to fit between the windings.
  int64_t area = plan->usual_cells * (16 + square_root(plan->room_count) + 5 * uc_min(search->restarts, 16)) / 8;
  UcCell bounds = search->layout->bounds, line = {0};
  int narrow = uc_min(bounds.x, bounds.y), root = search->schedule.order[0];
  if ((int64_t)narrow * narrow < area) {
    area = area < (int64_t)bounds.x * bounds.y ? area : (int64_t)bounds.x * bounds.y;
    *(bounds.x > bounds.y ? &line.x : &line.y) =
        (int)(area / narrow < UC_MAX_COORDINATE ? area / narrow : UC_MAX_COORDINATE) - narrow;
    area -= area / MARGIN_SHARE;
  }
  UcCell offset = uc_cell_sub(uc_cell_sub(at, uc_centre(search->rooms[root].box)), line);
  int beyond_x = uc_abs(offset.x) - line.x, beyond_y = uc_abs(offset.y) - line.y, length = line.x + line.y;
  int radius = uc_max(beyond_x, beyond_y), corner = CORNER_STRIDES * plan->rooms[root].stride;
  UcCell outward = {(offset.x < 0 ? -1 : 1) * uc_max(0, beyond_x - radius + corner),
                    (offset.y < 0 ? -1 : 1) * uc_max(0, beyond_y - radius + corner), 0};
  int64_t covered = area * (search->placed_cells * UC_UNIT / plan->usual_cells) / UC_UNIT;
  return (Winding){uc_direction(outward), radius, square_root((int64_t)length * length / 4 + covered) - length / 2};
}

static UcCell along_spiral(const UcSearch *search, int room, UcCell at) {
  enum { MOST_INWARD = -1, MOST_OUTWARD = 16 }; // in eighths
  Winding winding = winding_at(search, at);
  int stride = search->plan->rooms[room].stride;
  int short_by = winding.wanted_radius - winding.radius + stride / 2 + stride * search->rooms[room].setbacks / 5;
  return uc_blend_headings(uc_leftward(winding.outward, search->curl), winding.outward,
                           uc_clamp(short_by / (stride / 2 + 1), MOST_INWARD, MOST_OUTWARD));
}

/** Away from the rooms around one, nearer ones counting for more. */
static UcCell away_from_crowd(UcSearch *search, int from) {
  UcBox box = search->rooms[from].box;
  int stride = search->plan->rooms[from].stride;
  uc_gather(search, uc_box_grown(box, stride / 2 + 1), &search->touched);
  UcCell sum = {0};
  for (int i = 0; i < search->touched.count; i++) {
    UcCell away = uc_cell_sub(uc_centre(box), uc_centre(search->touched.items[i].box));
    int distance = uc_length(away) + 1;
    sum = uc_cell_add(sum, uc_scaled(uc_scaled(away, UC_UNIT, distance), stride, distance + stride));
  }
  uc_count_steps(search, search->touched.count);
  return uc_direction(sum);
}

UcCell uc_open_heading(UcSearch *search, int room, int from) {
  enum { SIDE_BRANCH_AVERSION = 13, MOST_AVERSION = 42, CURL = 7 }; // in eighths
  const UcGuide *guides = search->schedule.guides;
  UcCell at = uc_centre(search->rooms[from].box), heading;
  int setbacks = search->rooms[room].setbacks, crowd_aversion = setbacks * 3 / 2;
  if (guides[room].on_spine || (guides[room].target >= 0 && guides[from].on_spine)) {
    heading = along_spiral(search, room, at);
  } else if (guides[search->schedule.order[0]].on_spine) {
    // A side branch of a spiral runs beside it: straight outward, it would bar the way of the next winding.
    heading = uc_leftward(winding_at(search, at).outward, search->curl);
    crowd_aversion += SIDE_BRANCH_AVERSION + setbacks;
  } else {
    // Branches that all curl one way wrap around the middle without meeting.
    UcCell outward = uc_cell_sub(at, uc_centre(search->extent));
    outward.x += uc_random_in(&search->random, (UcRange){-1, 1});
    outward.y += uc_random_in(&search->random, (UcRange){-1, 1});
    outward = uc_direction(outward);
    heading = uc_blend_headings(outward, uc_leftward(outward, search->curl), uc_max(0, CURL - 3 * setbacks));
  }
  bool needs_space = guides[room].weight > 1 || guides[room].target >= 0;
  return crowd_aversion && needs_space
             ? uc_blend_headings(heading, away_from_crowd(search, from), uc_min(crowd_aversion, MOST_AVERSION))
             : heading;
}
