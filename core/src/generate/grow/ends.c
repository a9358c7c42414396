#include "generate/grow/ends.h"

#include "generate/grow/feasible.h"
#include "generate/grow/storey.h"
#include "generate/siting/entrance.h"
#include "model/sizes.h"

void uc_provide_for_goal(UcSite *site) {
  int pool_index = uc_goal_pool(&site->cast), suited = 0;
  if (pool_index < 0) return;
  const UcPool *pool = &site->recipe->pools[pool_index];
  const UcHold *hold = site->cast.holds.goal;
  bool unlimited = false;
  for (int i = 0; i < pool->entries.count && !unlimited; i++) {
    const UcPoolEntry *entry = &pool->entries.items[i];
    if (!uc_entry_is_usable(site->recipe, entry) || !uc_turns_for_hold(site->recipe, hold, entry->template_index))
      continue;
    unlimited = entry->max == UC_NO_MAX;
    if (unlimited || !uc_random_below(&site->random, ++suited))
      site->goal_entry = unlimited ? -1 : pool->first_entry + i;
  }
  if (!uc_is_anchored(hold)) return;
  UcPlacedRoom whole = {0};
  uc_hold_room(&whole, hold);
  // Of a pose that is known, the first box will do to keep rooms away without shutting them out of its recesses.
  site->goal_cells = whole.placed ? uc_box_moved(uc_room_shape(site->recipe, &whole).items[0], whole.origin)
                                  : uc_box_at(uc_anchor_of(hold), (UcCell){1, 1, 1});
  site->goal_approach = site->goal_cells;
  const UcDoorRuns *runs = whole.placed ? &uc_room_variant(site->recipe, &whole)->runs : NULL;
  if (!runs || !runs->count || !site->attempt) return;
  // The nearest wall may have no door, so later attempts each head for the space before one.
  const UcDoorRun *run = &runs->items[uc_random_below(&site->random, runs->count)];
  UcDoor door = uc_run_door(run, run->count / 2, whole.origin);
  int ahead = run->side < UC_UP ? 1 + uc_random_below(&site->random, 2 * site->typical_side) : 1;
  site->goal_approach = uc_door_strip(door.at, door.side, door.width, ahead, ahead);
}

static int distance_from_goal(const UcSite *site, UcBox box) {
  UcBox goal = site->goal_approach;
  int levels = uc_max(0, uc_max(box.z - goal.z, goal.z - box.z - box.levels + 1));
  return uc_box_distance(box, goal) + levels * site->typical_side;
}

/** How badly a place suits the start: it should lie `apart` from a pinned goal, and near the edge that it is entered
 * from. */
static int start_cost(const UcSite *site, UcBox box, int apart) {
  const UcLayoutRules *layout = &site->recipe->layout;
  UcBox frame = layout->frame;
  int ways[UC_WALL_SIDES] = {box.y - frame.y, frame.x + frame.w - box.x - box.w, frame.y + frame.h - box.y - box.h,
                             box.x - frame.x};
  int way_out = frame.w && layout->entrance ? UC_NO_MAX : 0;
  for (int side = 0; side < UC_WALL_SIDES; side++)
    way_out = layout->entrance >> side & 1 ? uc_min(way_out, ways[side]) : way_out;
  return way_out + (site->goal_cells.w ? 2 * uc_abs(distance_from_goal(site, box) - apart) : 0);
}

/** Where to look for a start with no pin. Every fourth attempt leaves its level open. */
static UcBox start_origins(const UcSite *site, int apart) {
  UcBox frame = site->recipe->layout.frame, origins = frame.w ? frame : (UcBox){0, 0, 0, 1, 1, 1};
  if (site->goal_cells.w) origins = uc_box_grown(site->goal_cells, apart + site->typical_side);
  bool any_level = frame.w && site->attempt % 4 == 3 && !site->levelled;
  origins.z = any_level            ? frame.z
              : site->goal_cells.w ? site->goal_cells.z
              : frame.w            ? uc_clamp(0, frame.z, frame.z + frame.levels - 1)
                                   : 0;
  if (site->levelled) origins.z = uc_start_level(site);
  origins.levels = any_level ? frame.levels : 1;
  return origins;
}

static bool draw_start_origin(UcSite *site, UcPiece *piece, int apart) {
  enum { DRAWS = 8 };
  const UcHold *hold = site->cast.holds.start;
  UcBox origins = start_origins(site, apart);
  int best = INT32_MAX, draws = site->goal_cells.w || site->recipe->layout.entrance ? DRAWS : 1;
  for (int i = 0; i < draws; i++) {
    UcCell origin;
    if (uc_is_anchored(hold)) {
      if (!uc_draw_held_origin(&site->off_limits, hold, piece->variant, &site->random, &origin, &site->steps)) break;
    } else if (!uc_draw_origin(&site->off_limits, piece->variant, origins, NULL, &site->random, &origin,
                               &site->steps)) {
      if (!site->off_limits.frame.w || uc_box_holds(origins, site->off_limits.frame)) break;
      origins = site->off_limits.frame;
      draws++;
      continue;
    }
    int cost = start_cost(site, uc_box_at(origin, piece->variant->size), apart);
    if (cost < best && !(site->goal_cells.w &&
                         uc_footprint_overlaps((UcFootprint){piece->variant->boxes, origin}, site->goal_cells))) {
      best = cost;
      piece->origin = origin;
    }
  }
  return best < INT32_MAX;
}

static bool give_start_entrance(UcSite *site, const UcPiece *piece) {
  if (!site->recipe->layout.entrance) return true;
  UcEntranceSite place = {piece->variant, piece->origin, &site->occupancy, .short_way = site->attempt % 2 == 0};
  site->entrance = uc_open_entrance(&site->off_limits, &place, &site->random);
  if (!site->entrance.width || (site->goal_cells.w && uc_is_off_limits(&site->off_limits, site->goal_cells))) {
    site->off_limits.entrance_line.w = 0;
    return false;
  }
  const UcDoorRun *runs = piece->variant->runs.items;
  for (site->entrance_run = 0; !uc_door_lies_on(&site->entrance, &runs[site->entrance_run], piece->origin);)
    site->entrance_run++;
  return true;
}

static bool try_start(UcSite *site, UcPiece piece, int apart) {
  const UcTemplate *room_template = &site->recipe->templates[piece.template_index];
  unsigned allowed = uc_turns_for_hold(site->recipe, site->cast.holds.start, piece.template_index);
  int turns[UC_MOST_VARIANTS], count = 0;
  for (int turn = 0; allowed >> turn; turn++) {
    if (allowed >> turn & 1 && uc_turn_is_usable(site->recipe, room_template, turn)) turns[count++] = turn;
  }
  uc_random_shuffle(&site->random, turns, count);
  if (room_template->making && count) {
    int drawn = uc_draw_size(allowed, uc_site_squeeze(site), &site->random);
    for (int i = 1; i < count; i++) turns[i] = turns[i] == drawn ? turns[0] : turns[i];
    turns[0] = drawn;
  }
  for (int i = 0; i < count; i++) {
    piece.turn = turns[i];
    piece.variant = &room_template->variants[piece.turn];
    if (!draw_start_origin(site, &piece, apart) || !give_start_entrance(site, &piece)) continue;
    uc_begin_storey(site, uc_site_add(site, piece));
    uc_site_milestone(site, "Place the start room", -1);
    return true;
  }
  return false;
}

bool uc_place_start(UcSite *site, int path_rooms) {
  enum { HALVING_ATTEMPTS = 8 };
  int pool_index = site->cast.pools[UC_START_PART];
  const UcPool *pool = &site->recipe->pools[pool_index];
  uc_provide_for_goal(site);
  bool owed = uc_rooms_owed(site, pool_index) > 0;
  for (int i = 0; i < pool->entries.count; i++) {
    const UcPoolEntry *entry = &pool->entries.items[i];
    site->weights[i] = uc_entry_has_use_left(site, pool_index, i) && (!owed || entry->min) ? entry->weight : 0;
  }
  int stride = site->typical_side + site->recipe->layout.corridor.min;
  int apart = stride * uc_max(1, path_rooms * HALVING_ATTEMPTS / (HALVING_ATTEMPTS + site->attempt));
  for (int entry; uc_site_count_steps(site, pool->entries.count),
                  (entry = uc_random_weighted(&site->random, site->weights, pool->entries.count)) >= 0;) {
    if (try_start(site, uc_piece_of(site, pool_index, entry), apart)) return true;
    site->weights[entry] = 0;
  }
  return false;
}

int uc_distance_to_goal(UcSite *site, UcDoorway doorway) {
  const UcDoorRun *run = uc_run_at(site, doorway);
  UcDoor middle = uc_run_door(run, run->count / 2, site->pieces.items[doorway.piece].origin);
  int ahead = uc_corridor_lengths(site, run->side).min + 1;
  uc_site_count_steps(site, 1);
  return distance_from_goal(site, uc_door_strip(middle.at, run->side, run->width, ahead, ahead));
}

/** The least distance to the goal from a doorway of the piece that is clear. */
static int promise_of(UcSite *site, int piece) {
  int least = UC_NO_MAX;
  uc_unused_points(site, piece, &site->unused);
  for (int i = 0; i < site->unused.count; i++) {
    UcDoorway doorway = {piece, site->unused.items[i]};
    if (uc_doorway_is_clear(site, doorway)) least = uc_min(least, uc_distance_to_goal(site, doorway));
  }
  return least;
}

int uc_attach_toward_goal(UcSite *site, UcDoorway doorway, const UcRequest *request, int rooms_left) {
  enum { FEWEST_TRIES = 2, MOST_TRIES = 24, NEAR_STRIDES = 3 };
  if (uc_attach_goal(site, doorway) >= 0) return site->goal;
  if (rooms_left < 2) return UC_NO_SPACE;
  int stride = site->typical_side + site->recipe->layout.corridor.max, best = INT32_MAX;
  bool near = uc_distance_to_goal(site, doorway) < NEAR_STRIDES * stride;
  UcPiece best_piece = {0};
  UcJoin best_join = {0};
  for (int left = near ? MOST_TRIES : uc_min(FEWEST_TRIES + site->attempt, MOST_TRIES); left > 0; left--) {
    UcBox extent = site->extent;
    int piece = uc_attach(site, doorway, request);
    if (piece < 0 && !best_piece.variant) return piece;
    if (piece < 0) break;
    if (uc_attach_goal(site, (UcDoorway){piece, -1}) >= 0) return piece;
    int distance = promise_of(site, piece);
    if (distance < best) {
      best = distance;
      best_piece = site->pieces.items[piece];
      best_join = site->joins.items[site->joins.count - 1];
    }
    uc_site_undo(site, extent);
  }
  int piece = uc_site_add(site, best_piece);
  uc_site_join(site, best_join);
  return piece;
}
