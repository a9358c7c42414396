#include "generate/edit/spots.h"

#include "base/allowance.h"
#include "generate/grow/joins.h"

enum { MOST_SPOTS = 24, TRY_WORK = 300, TOO_FEW_DOORS = 4 };

/** A way for the room to stand, facing a door of the room that it is tied to. */
typedef struct Berth {
  UcPlacedRoom room;
  UcDoor doors[2]; // of the tie; of width 0 if it is to be routed
  int length, score;
} Berth;

typedef struct Seeker {
  UcWorkshop *shop;
  UcSeeking *wanted;
  UcPlacedRoom before;
  UcInts ties; // its links to rooms that stand; it faces the first
  UcDoorRuns ways;
  int width;         // that is wished for, if any of the ways has it; else 0
  UcWeight *weights; // by entry of its pool; NULL if its template is not drawn
  Berth spots[MOST_SPOTS];
  int spot_count;
} Seeker;

// ---- Looks

static int walls_for_doors(const UcTemplate *source) {
  int walls = 0;
  for (int i = 0; i < source->variants[0].runs.count; i++) walls += !source->variants[0].runs.items[i].repeats;
  return walls;
}

/** How many of the pool's and the layout's wishes an entry goes against. */
static int entry_misgivings(const Seeker *seeker, const UcPool *pool, int index) {
  const UcWorkshop *shop = seeker->shop;
  const UcPoolEntry *entry = &pool->entries.items[index];
  const UcTemplate *source = &shop->recipe->templates[entry->template_index];
  int misgivings = shop->entry_uses[pool->first_entry + index] >= entry->max ||
                   shop->template_uses[entry->template_index] >= source->max;
  misgivings *= 2;
  for (int i = 0; i < seeker->ties.count; i++) {
    int other = uc_room_in(shop, uc_room_beyond(shop, seeker->ties.items[i], seeker->wanted->room))->template_index;
    misgivings |= other >= 0 && !uc_templates_may_join(shop->recipe, other, entry->template_index);
  }
  int doors = shop->rooms.items[seeker->wanted->room].links.count + seeker->wanted->leads_on;
  return misgivings + TOO_FEW_DOORS * (source->fixed_doors && walls_for_doors(source) < doors);
}

/** Only the entries with the fewest misgivings are drawn, so a pool that is used up still gives rooms. */
static void weigh_looks(Seeker *seeker) {
  UcWorkshop *shop = seeker->shop;
  const UcPlacedRoom *room = &seeker->before;
  if (seeker->wanted->look != UC_ANY_LOOK || room->pool < 0 || room->shape.count) return;
  const UcPool *pool = &shop->recipe->pools[room->pool];
  int own = uc_pool_entry_of(pool, room->template_index), fewest = INT32_MAX;
  if (!pool->entries.count || (own >= 0 && shop->entry_uses[pool->first_entry + own] < pool->entries.items[own].min))
    return;
  seeker->weights = UC_NEW_RAW(&shop->context->scratch, UcWeight, pool->entries.count);
  for (int i = 0; i < pool->entries.count; i++) {
    seeker->weights[i] = entry_misgivings(seeker, pool, i);
    fewest = uc_min(fewest, seeker->weights[i]);
  }
  for (int i = 0; i < pool->entries.count; i++) {
    bool allowed = seeker->weights[i] == fewest || (seeker->wanted->crowded && seeker->weights[i] < TOO_FEW_DOORS);
    seeker->weights[i] = allowed ? pool->entries.items[i].weight : 0;
  }
}

static void draw_look(Seeker *seeker, UcPlacedRoom *room) {
  UcWorkshop *shop = seeker->shop;
  if (seeker->wanted->look == UC_SAME_LOOK) return;
  if (room->shape.count) {
    const UcPlacedRoom *model = uc_room_in(shop, uc_random_below(&shop->random, shop->rooms.count));
    if (!model->shape.count || model->shape.items[0].levels != room->shape.items[0].levels) return;
    const UcVariant *outline = uc_outline_of(shop, (int)(model - shop->skeleton.rooms.items));
    room->shape = model->shape;
    shop->rooms.items[seeker->wanted->room].outline = outline;
    return;
  }
  if (seeker->weights) {
    const UcPool *pool = &shop->recipe->pools[room->pool];
    uc_charge(shop->context, pool->entries.count);
    room->template_index =
        pool->entries.items[uc_random_weighted(&shop->random, seeker->weights, pool->entries.count)].template_index;
  }
  const UcTemplate *source = &shop->recipe->templates[room->template_index];
  room->made = NULL;
  do {
    room->turn = uc_random_below(&shop->random, source->making ? source->turn_count : UC_TURNS);
  } while (!uc_turn_allowed(source, room->turn));
}

// ---- Places

static UcCell origin_centred_on(UcBox near, UcCell size) {
  return (UcCell){near.x + (near.w - size.x) / 2, near.y + (near.h - size.y) / 2, near.z};
}

/** The middle at first, and later any position. */
static int draw_position(Seeker *seeker, const UcDoorRun *run, bool centred) {
  UcRandom *random = &seeker->shop->random;
  return centred ? (run->count - uc_random_below(random, 2)) / 2 : uc_random_below(random, run->count);
}

/** The door that a room which has not changed had for this link, if it may serve again. */
static const UcDoorRun *old_far_door(Seeker *seeker, int far, int far_end, UcDoor *door) {
  *door = seeker->shop->links.items[seeker->ties.items[0]].was.doors[far_end];
  if (!door->width || seeker->shop->rooms.items[far].changed) return NULL;
  return uc_run_of_door(seeker->shop, far, door);
}

/** Puts the room across a straight corridor from a door of its first tie. False if the doors drawn don't suit. */
static bool face_tie(Seeker *seeker, Berth *spot, int tried) {
  UcWorkshop *shop = seeker->shop;
  int room = seeker->wanted->room, tries = seeker->wanted->tries;
  const UcLink *link = uc_link_in(shop, seeker->ties.items[0]);
  int end = link->b == room, far = uc_room_at_end(link, !end);
  UcDoor *far_door = &spot->doors[!end];
  const UcDoorRun *way = 2 * tried < tries && tried % 4 < 3 ? old_far_door(seeker, far, !end, far_door) : NULL;
  bool centred = 4 * tried < tries;
  if (!way) {
    way = &seeker->ways.items[uc_random_below(&shop->random, seeker->ways.count)];
    if (2 * tried < tries && seeker->width && way->width != seeker->width) return false;
    *far_door = uc_run_door(way, draw_position(seeker, way, centred), uc_room_in(shop, far)->origin);
    if (seeker->wanted->spares_furniture && uc_door_is_furnished(&shop->furniture, far, far_door)) return false;
  }
  const UcVariant *outline = uc_outline_of(shop, room);
  const int *first = &outline->first_run[uc_opposite(way->side)];
  const UcDoorRun *run = NULL;
  for (int i = first[0], matches = 0; i < first[1]; i++) {
    const UcDoorRun *own = &outline->runs.items[i];
    if (uc_runs_match(way, own) && uc_run_suits(own, link, end) && !uc_random_below(&shop->random, ++matches))
      run = own;
  }
  if (!run || !uc_run_suits(way, link, !end) || !uc_door_is_vacant(shop, far, far_door)) return false;
  UcRange lengths = shop->lengths;
  // Only when the usual lengths have failed does a designer's room go further out.
  if (seeker->wanted->licence == UC_BY_HAND && shop->longest && 2 * tried > tries)
    lengths.max = shop->longest + 2 * outline->size.x;
  spot->length = way->side < UC_UP ? uc_random_in(&shop->random, lengths) : 0;
  int position = draw_position(seeker, run, centred);
  UcCell origin = uc_room_in(shop, room)->origin = uc_origin_facing(far_door, spot->length, run, position);
  spot->doors[end] = uc_run_door(run, position, origin);
  return true;
}

static UcBox straight_corridor_of(const Berth *spot) {
  return uc_door_strip(spot->doors[0].at, spot->doors[0].side, spot->doors[0].width, 1, spot->length);
}

static bool reaches_its_ties(const Seeker *seeker, UcBox bounds) {
  const UcWorkshop *shop = seeker->shop;
  bool any_length = seeker->wanted->licence == UC_BY_HAND && shop->longest;
  for (int i = 0; !any_length && i < seeker->ties.count; i++) {
    UcFootprint far = uc_footprint_in(shop, uc_room_beyond(shop, seeker->ties.items[i], seeker->wanted->room));
    if (uc_box_distance(bounds, uc_footprint_bounds(far)) > shop->lengths.max + 1) return false;
  }
  return true;
}

static bool is_same_berth(const UcPlacedRoom *a, const UcPlacedRoom *b) {
  return a->template_index == b->template_index && a->turn == b->turn && a->shape.items == b->shape.items &&
         uc_cell_equal(a->origin, b->origin);
}

/** Whether the room has space where it now is. Sets the spot's room and score. */
static bool judge_berth(Seeker *seeker, Berth *spot) {
  enum { LEVEL_SCORE = 16, LUCK = 6, MOST_SLIDE = 12 };
  UcWorkshop *shop = seeker->shop;
  UcSeeking *wanted = seeker->wanted;
  spot->room = *uc_room_in(shop, wanted->room);
  UcBox bounds = uc_footprint_bounds(uc_footprint_in(shop, wanted->room));
  const UcNode *node = wanted->licence == UC_BY_CONFIG ? spot->room.node : NULL;
  if (!reaches_its_ties(seeker, bounds) || (wanted->shun && is_same_berth(&spot->room, wanted->shun)) ||
      (node && node->has_level && seeker->before.placed && bounds.z != seeker->before.origin.z))
    return false;
  if (wanted->near) {
    UcCell off = uc_cell_sub(uc_box_origin(bounds), origin_centred_on(*wanted->near, uc_box_size(bounds)));
    spot->score = 2 * (uc_abs(off.x) + uc_abs(off.y)) + LEVEL_SCORE * uc_abs(off.z);
    spot->score +=
        wanted->licence == UC_BY_HAND ? spot->room.turn != seeker->before.turn : uc_random_below(&shop->random, LUCK);
    if (wanted->licence == UC_BY_HAND && uc_box_distance(bounds, *wanted->near) > (wanted->roams ? MOST_SLIDE : 0))
      return false;
  }
  UcHindrance obstacle = {0};
  if (spot->length) {
    const UcLink *link = uc_link_in(shop, seeker->ties.items[0]);
    obstacle = uc_find_leg_obstacle(shop, straight_corridor_of(spot), link->a, link->b);
  }
  if (!obstacle.kind) obstacle = uc_find_obstacle(shop, wanted->room, !wanted->crowded);
  if (!wanted->obstacle.kind) wanted->obstacle = obstacle;
  return !obstacle.kind;
}

/** The router chooses doors by itself, so it may have left the ways that were asked for. */
static bool keeps_to_its_ways(const Seeker *seeker) {
  const UcDoorRuns *ways = seeker->wanted->ways;
  if (!ways || !seeker->ties.count) return true;
  const UcLink *link = uc_link_in(seeker->shop, seeker->ties.items[0]);
  for (int i = 0; i < ways->count; i++) {
    if (uc_door_lies_on(&link->doors[0], &ways->items[i], uc_room_in(seeker->shop, link->a)->origin)) return true;
  }
  return false;
}

static bool take_berth(Seeker *seeker, const Berth *spot) {
  UcWorkshop *shop = seeker->shop;
  int room = seeker->wanted->room;
  UcBox extent = shop->extent, corridor = straight_corridor_of(spot);
  *uc_room_in(shop, room) = spot->room;
  uc_stand_room(shop, room);
  bool fits = room != shop->skeleton.start || uc_reopen_entrance(shop);
  if (!fits && !seeker->wanted->obstacle.kind) seeker->wanted->obstacle.kind = UC_NO_ENTRANCE;
  int faced = spot->doors[0].width > 0, count = seeker->ties.count - faced;
  UcLinkCourse straight = {{spot->doors[0], spot->doors[1]}, {&corridor, spot->length > 0}};
  fits = fits && (!faced || uc_try_passage(shop, seeker->ties.items[0], straight));
  UcInts ties = {count ? UC_COPY(&shop->context->scratch, seeker->ties.items + faced, count) : NULL, count};
  if (fits && uc_route_links(shop, ties, seeker->wanted->licence) < 0 && keeps_to_its_ways(seeker)) return true;
  uc_unstand_room(shop, room);
  shop->extent = extent;
  return false;
}

/** Keeps the spots in order of score, without repeats. */
static void list_berth(Seeker *seeker, const Berth *spot) {
  for (int i = 0; i < seeker->spot_count; i++) {
    if (is_same_berth(&seeker->spots[i].room, &spot->room)) return;
  }
  if (seeker->spot_count == MOST_SPOTS && spot->score >= seeker->spots[MOST_SPOTS - 1].score) return;
  int at = seeker->spot_count < MOST_SPOTS ? seeker->spot_count++ : MOST_SPOTS - 1;
  for (; at && seeker->spots[at - 1].score > spot->score; at--) seeker->spots[at] = seeker->spots[at - 1];
  seeker->spots[at] = *spot;
}

/** Puts the room on the middle of where it should be, or with later tries a little off it. */
static void centre_room(Seeker *seeker, int tried) {
  enum { CENTRED_TRIES = 48, TRIES_PER_CELL = 48 };
  UcWorkshop *shop = seeker->shop;
  int room = seeker->wanted->room, slide = tried < CENTRED_TRIES ? 0 : tried / TRIES_PER_CELL;
  UcCell origin =
      origin_centred_on(seeker->wanted->near ? *seeker->wanted->near : (UcBox){0}, uc_outline_of(shop, room)->size);
  origin.x += uc_random_in(&shop->random, (UcRange){-slide, slide});
  origin.y += uc_random_in(&shop->random, (UcRange){-slide, slide});
  uc_room_in(shop, room)->origin = origin;
}

/** Moves a room that faces a door along that door's wall, and at times round its corner; further with later tries. */
static void step_aside(Seeker *seeker, UcSide side, int tried) {
  enum { TRIES_PER_CELL = 40 };
  UcRandom *random = &seeker->shop->random;
  UcCell *origin = &uc_room_in(seeker->shop, seeker->wanted->room)->origin;
  UcRange steps = {-tried / TRIES_PER_CELL, tried / TRIES_PER_CELL};
  *origin = uc_cell_along(*origin, side, uc_random_in(random, steps));
  if (uc_random_below(random, 2)) *origin = uc_cell_step(*origin, side, uc_random_in(random, steps));
}

static bool try_berths(Seeker *seeker) {
  enum { MOST_ROUTED_BY_HAND = 5, MOST_ROUTED = 16 };
  UcWorkshop *shop = seeker->shop;
  const UcSeeking *wanted = seeker->wanted;
  bool in_place = wanted->near && wanted->licence == UC_BY_HAND;
  int routings = in_place && shop->longest && !wanted->roams ? MOST_ROUTED_BY_HAND : MOST_ROUTED;
  for (int tried = 0; tried < wanted->tries && routings; tried++) {
    uc_charge(shop->context, TRY_WORK);
    Berth spot = {0};
    draw_look(seeker, uc_room_in(shop, wanted->room));
    if (!seeker->ties.count || (in_place && seeker->before.placed && tried % 2 == 0)) {
      centre_room(seeker, tried);
    } else if (!seeker->ways.count || !face_tie(seeker, &spot, tried)) {
      continue;
    } else if (wanted->roams && spot.length && tried % 3) {
      step_aside(seeker, spot.doors[0].side, tried);
    }
    if (in_place) spot = (Berth){0};
    if (!judge_berth(seeker, &spot)) continue;
    if (wanted->near) {
      list_berth(seeker, &spot);
    } else if (take_berth(seeker, &spot)) {
      return true;
    } else {
      routings -= seeker->ties.count > 1;
    }
  }
  for (int i = 0; i < seeker->spot_count && i < routings; i++) {
    if (take_berth(seeker, &seeker->spots[i])) return true;
  }
  return false;
}

bool uc_seek_spot(UcWorkshop *shop, UcSeeking *seeking) {
  UcArena *scratch = &shop->context->scratch;
  UcArenaMark mark = uc_arena_mark(scratch);
  int room = seeking->room;
  Seeker *seeker = UC_NEW_RAW(scratch, Seeker, 1);
  seeker->shop = shop;
  seeker->wanted = seeking;
  seeker->before = *uc_room_in(shop, room);
  seeker->ties = (UcInts){0};
  seeker->weights = NULL;
  seeker->spot_count = 0;
  const UcInts *links = &shop->rooms.items[room].links;
  for (int i = 0; i < links->count; i++) {
    if (shop->rooms.items[uc_room_beyond(shop, links->items[i], room)].standing)
      UC_PUSH(scratch, seeker->ties, links->items[i]);
  }
  uc_random_shuffle(&shop->random, seeker->ties.items, seeker->ties.count);
  if (seeker->ties.count) {
    seeker->ways =
        seeking->ways ? *seeking->ways : uc_outline_of(shop, uc_room_beyond(shop, seeker->ties.items[0], room))->runs;
  }
  seeker->width = 0;
  for (int i = 0; seeker->ties.count && i < seeker->ways.count; i++) {
    if (seeker->ways.items[i].width == uc_wished_width(shop, seeker->ties.items[0]))
      seeker->width = seeker->ways.items[i].width;
  }
  weigh_looks(seeker);
  bool found = try_berths(seeker);
  if (!found) *uc_room_in(shop, room) = seeker->before;
  if (uc_room_in(shop, room)->template_index != seeker->before.template_index)
    uc_room_in(shop, room)->landmark_version = 0;
  uc_arena_rewind(scratch, mark);
  return found;
}
