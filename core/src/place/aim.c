// Where a room would best lie. It only ranks the places that fit, so rough whole-number geometry is enough.
#include "place/search.h"
#include "place/tune.h"

enum { UNIT = 256 };

static int length_of(UcCell vector) {
  int x = uc_abs(vector.x), y = uc_abs(vector.y);
  return uc_max(x, y) + uc_min(x, y) / 3;
}

static UcCell scaled(UcCell vector, int times, int over) {
  return (UcCell){(int)((int64_t)vector.x * times / over), (int)((int64_t)vector.y * times / over), 0};
}

/** Of length UNIT; any way for a vector of no length. */
static UcCell direction(UcSearch *search, UcCell vector) {
  if (!vector.x && !vector.y) {
    vector.x = 2 * uc_random_below(&search->random, UNIT) - UNIT + 1;
    vector.y = 2 * uc_random_below(&search->random, UNIT) - UNIT + 1;
  }
  return scaled(vector, UNIT, length_of(vector));
}

static UcCell leftward(UcCell vector, int sign) { return (UcCell){sign * vector.y, -sign * vector.x, 0}; }

/** Bhaskara's approximation, from -180 to 180 degrees, times UNIT. */
static int sine(int degrees) {
  int product = uc_abs(degrees) * (180 - uc_abs(degrees));
  return (degrees < 0 ? -4 : 4) * UNIT * product / (40500 - product);
}

/** The first of `links` equal steps along the arc of a circle that is `length` long and ends at `to`. */
static UcCell step_along_arc(UcSearch *search, UcCell from, UcCell to, int length, int links, int side) {
  // The angle between an arc and its chord, for chords of 0, 1/8, 2/8 ... of the arc's length.
  static const int degrees[] = {180, 159, 142, 125, 109, 92, 73, 51, 0, 0};
  UcCell chord = uc_cell_sub(to, from), ahead = direction(search, chord);
  int share = (int)uc_min(UNIT, (int)((int64_t)length_of(chord) * UNIT * 100 / ((int64_t)length * T(slack, 90) + 1))), piece = share / 32;
  int angle = (degrees[piece] * (32 - share % 32) + degrees[piece + 1] * (share % 32)) / 32 * (links - 1) / links;
  UcCell heading = uc_cell_add(scaled(ahead, sine(90 - angle), UNIT), scaled(leftward(ahead, side), sine(angle), UNIT));
  return uc_cell_add(from, scaled(heading, length / links + 1, UNIT));
}

static int square_root(int64_t value) {
  int root = 0;
  for (int bit = 1 << 29; bit; bit >>= 1) {
    root += (int64_t)(root + bit) * (root + bit) <= value ? bit : 0;
  }
  return root;
}

/** A long graph winds around its root in a loose spiral, which keeps it compact and never walls its end in. */
static UcCell spiral_heading(UcSearch *search, int room, UcCell at) {
  UcCell outward = uc_cell_sub(at, uc_centre(search->rooms[search->schedule.order[0]].box));
  int stride = search->plan->rooms[room].stride;
  int radius = square_root(search->placed_cells * T(loose, 10)) + T(radius0, 2) * stride + search->rooms[room].heat * stride / T(spheat, 4);
  int pull = uc_clamp((int)((int64_t)(radius - length_of(outward)) * UNIT / (T(spsoft,4) * stride + 1)), -UNIT / T(spin,4), 2 * UNIT);
  outward = direction(search, outward);
  return direction(search, uc_cell_add(leftward(outward, 1), scaled(outward, pull, UNIT)));
}

/** Away from the rooms around one, nearer ones counting for more. */
static UcCell away_from_crowd(UcSearch *search, int from) {
  UcBox box = search->rooms[from].box;
  int stride = search->plan->rooms[from].stride;
  uc_gather(search, uc_box_grown(box, stride * T(crowdr, 4) / 4), &search->touched);
  UcCell sum = {0};
  for (int i = 0; i < search->touched.count; i++) {
    UcCell away = uc_cell_sub(uc_centre(box), uc_centre(search->touched.items[i].box));
    int distance = length_of(away) + 1;
    sum = uc_cell_add(sum, scaled(scaled(away, UNIT, distance), stride, distance + stride));
  }
  search->steps += search->touched.count;
  return direction(search, sum);
}

/** The way in which what hangs from a room has space to grow. */
static UcCell open_heading(UcSearch *search, int room, int from) {
  const UcGuide *guides = search->schedule.guides;
  UcCell at = uc_centre(search->rooms[from].box), heading;
  int root = search->schedule.order[0], heat = search->rooms[room].heat;
  int shyness = T(shy0, 0) + heat * T(shy1, 4) / 2;
  if (guides[room].on_spine || (guides[room].target >= 0 && guides[from].on_spine)) {
    heading = spiral_heading(search, room, at);
    shyness = heat * T(shyspine, 2) / 2;
  } else if (guides[root].on_spine) {
    // A side branch of a spiral runs beside it: straight outward, it would bar the way of the next winding.
    heading = leftward(direction(search, uc_cell_sub(at, uc_centre(search->rooms[root].box))), T(sidecurl, -1));
    shyness = T(shyside, 8) + heat * T(shyside1, 4) / 2;
  } else {
    UcCell outward = direction(search, uc_cell_sub(at, uc_centre(search->extent)));
    int curl = uc_max(0, T(curl, 6) - heat * T(uncurl, 2));
    heading = direction(search, uc_cell_add(outward, scaled(leftward(outward, search->clockwise ? 1 : -1), curl, 8)));
  }
  if (shyness && (guides[room].weight > 1 || guides[room].target >= 0)) {
    heading = direction(search, uc_cell_add(heading, scaled(away_from_crowd(search, from), uc_min(shyness, T(shymax, 32)), 8)));
  }
  return heading;
}

static UcAim aim_in_ear(UcSearch *search, int room, int from) {
  const UcGuide *guide = &search->schedule.guides[room];
  const UcRoomPlan *plans = search->plan->rooms;
  UcCell at = uc_centre(search->rooms[from].box), target = uc_centre(search->rooms[guide->target].box);
  int stride = (plans[room].stride + plans[from].stride) / 2;
  int side = (guide->bulge ? guide->bulge : 1 - search->schedule.guides[guide->target].position % 2 * 2) *
             (search->blocks[guide->block].mirrored ? -1 : 1);
  UcAim aim = {.noise = stride * uc_min(T(enoise, 3) + search->rooms[room].heat / T(eheat, 2), T(emax, 12)) / 8};
  if (from == guide->target) {
    // A loop sets out across the open way, so that its middle comes to lie ahead.
    UcCell ahead = open_heading(search, room, from);
    aim.centre = uc_cell_add(at, scaled(uc_cell_add(scaled(ahead, 1, 2), leftward(ahead, side)), stride, UNIT));
  } else {
    aim.centre = step_along_arc(search, at, target, guide->length_left + stride, guide->links_left + 1, side);
  }
  aim.onward = step_along_arc(search, aim.centre, target, guide->length_left, guide->links_left, side);
  aim.centre.z = aim.onward.z = at.z + (target.z - at.z) / (guide->links_left + 1);
  return aim;
}

static UcAim aim_in_tree(UcSearch *search, int room, int from) {
  const UcGuide *guide = &search->schedule.guides[room];
  UcCell at = uc_centre(search->rooms[from].box), heading = open_heading(search, room, from);
  int stride = search->plan->rooms[room].stride, heat = search->rooms[room].heat;
  // In eighths of a stride: light branches tuck in, and heavy ones, or ones that got stuck, make for open ground.
  int push = guide->weight == 1 ? T(leafpush, -8) : uc_min((search->schedule.guides[search->schedule.order[0]].on_spine ? T(pushside, 0) : T(push0, -4)) + guide->weight * T(pushw, 4) / 4 + heat * T(pushh, 2), guide->on_spine ? T(pushspine, 12) + heat : T(pushmax, 12));
  UcAim aim = {.noise = stride * uc_min(T(tnoise, 3) + heat / T(theat, 2), guide->weight > T(heavyw, 8) ? T(hmax, 6) : T(tmax, 12)) / 8, .thrift = push < T(thriftat, 4) && !search->schedule.guides[search->schedule.order[0]].on_spine ? T(thrift, 2) : 0};
  aim.centre = uc_cell_add(at, scaled(heading, stride * push, 8 * UNIT));
  aim.onward = uc_cell_add(at, scaled(heading, 2 * stride, UNIT));
  aim.centre.z = aim.onward.z = at.z;
  return aim;
}

/** Draws the aim away from the start, or toward it, as far as a band ahead needs. */
static void heed_bands(UcSearch *search, int room, UcAim *aim) {
  const UcRoomPlan *plan = &search->plan->rooms[room];
  const UcRoomState *start = &search->rooms[search->plan->start];
  UcCell away = uc_cell_sub(aim->centre, uc_centre(start->box));
  int distance = (uc_abs(away.x) + uc_abs(away.y) - (start->box.w + start->box.h + plan->stride) * 3 / 4) / 2;
  int change = uc_max(0, plan->wanted.min - distance) - uc_max(0, distance - plan->wanted.max);
  if (change) {
    // The distance is Manhattan, so a diagonal gains the most.
    UcCell diagonal = {away.x < 0 ? -1 : 1, away.y < 0 ? -1 : 1, 0};
    UcCell shift = scaled(diagonal, uc_clamp(2 * change, -2 * plan->stride, 2 * plan->stride), 1);
    aim->centre = uc_cell_add(aim->centre, shift);
    aim->onward = uc_cell_add(aim->onward, shift);
    aim->thrift = 0;
  }
}

UcAim uc_aim(UcSearch *search, int room, int from) {
  UcAim aim = search->schedule.guides[room].target >= 0 ? aim_in_ear(search, room, from) : aim_in_tree(search, room, from);
  if (search->plan->banded && search->rooms[search->plan->start].variant) {
    heed_bands(search, room, &aim);
  }
  aim.noise += 1;
  aim.centre.x += uc_random_below(&search->random, 2 * aim.noise + 1) - aim.noise;
  aim.centre.y += uc_random_below(&search->random, 2 * aim.noise + 1) - aim.noise;
  search->steps += 4;
  return aim;
}
