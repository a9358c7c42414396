#include "generate/grow/site.h"

#include "base/limits.h"
#include "base/text.h"
#include "generate/levels/levels.h"
#include <string.h>

enum { EXTENT_SLACK = 64 };

// The default budget. A first pass always ends, and its cost depends on the pools, so it has plenty; retries get a few
// times what it took.
enum { BASE_GROWTH_STEPS = 2000000, FIRST_PASS_STEPS_PER_ROOM = 50000, RETRY_STEPS_PER_ROOM = 400, RETRY_PASSES = 4 };

/** The grid's squares grow with the corridors, or long ones would fill every chain; unless bounds keep rooms close. */
static UcOccupancy new_occupancy(const UcSite *site, int expected_boxes) {
  UcCell bounds = site->recipe->layout.bounds;
  int corridor = uc_min(site->recipe->layout.corridor.max, uc_min(bounds.x, bounds.y) / 16);
  int side = uc_max(site->typical_side, corridor / 16);
  return uc_occupancy_create(site->arena, expected_boxes, side);
}

UcSite uc_site_create(UcJob *job, UcCast cast, int expected_rooms) {
  const UcRecipe *recipe = job->recipe;
  UcArena *arena = &job->context->scratch;
  UcSite site = {.job = job, .recipe = recipe, .arena = arena, .cast = cast, .deepest_goal = UC_NO_MAX};
  site.typical_side = uc_typical_side(recipe);
  site.levelled = uc_has_levels(recipe);
  const UcHold *goal = cast.holds.goal;
  if ((site.levelled || recipe->layout.centred_doors) && goal && goal->has_origin != goal->has_cover &&
      !uc_is_anchored(cast.holds.start) && !recipe->layout.frame.w) {
    UcHold *loose = UC_COPY(&job->context->keep, cast.holds.goal, 1);
    loose->has_origin = loose->has_cover = false;
    site.landing_hold = cast.holds.goal;
    site.cast.holds.goal = loose;
  }
  site.off_limits = uc_off_limits_create(arena, recipe);
  site.occupancy = new_occupancy(&site, 2 * expected_rooms);
  site.bounded = !uc_cell_equal(recipe->layout.bounds, (UcCell){UC_NO_MAX, UC_NO_MAX, UC_NO_MAX});
  site.uses = UC_NEW(arena, int, recipe->entry_count);
  site.weights = UC_NEW(arena, UcWeight, 2 * recipe->entry_count);
  UC_RESERVE(arena, site.pieces, expected_rooms);
  UC_RESERVE(arena, site.joins, expected_rooms);
  UC_RESERVE(arena, site.points, UC_WALL_SIDES * expected_rooms);
  return site;
}

UcEffort uc_site_begin(UcSite *site, const char *label, int attempt, int patience) {
  if (attempt) {
    uc_forget_steps(site->job);
    uc_occupancy_clear(&site->occupancy);
    memset(site->uses, 0, (size_t)site->recipe->entry_count * sizeof(int));
    uc_site_count_steps(site, site->occupancy.mask / 16);
  }
  site->pieces.count = site->joins.count = site->points.count = site->room_count = site->stale_extent = 0;
  site->extent = site->goal_cells = site->off_limits.entrance_line = (UcBox){0};
  site->goal = site->goal_entry = site->entrance_run = -1;
  site->storey = (UcStorey){0};
  site->attempt = attempt;
  site->random = uc_placement_stream(site->job, label, attempt);
  // Later attempts give up variety in order to pack rooms more tightly. They take turns, as no one way suits all.
  site->smallest_first = attempt >= patience && attempt % 4 == 3;
  return attempt < patience || attempt % 4 == 0 ? UC_QUICK : UC_TIGHT;
}

static int64_t budget_of(const UcSite *site) {
  int given = site->job->options.budget ? site->job->options.budget : site->recipe->layout.budget;
  if (given) return (int64_t)given * 1000;
  int64_t per_room = site->first_pass_steps ? RETRY_STEPS_PER_ROOM : FIRST_PASS_STEPS_PER_ROOM;
  int64_t allowed = BASE_GROWTH_STEPS + per_room * site->most_rooms + RETRY_PASSES * site->first_pass_steps;
  return allowed < UC_NO_MAX ? allowed : UC_NO_MAX;
}

bool uc_site_has_budget(const UcSite *site) {
  return site->steps < budget_of(site);
}

bool uc_site_can_be_choosy(const UcSite *site) {
  return site->steps < budget_of(site) / 2;
}

int uc_piece_beyond(const UcSite *site, UcDoorway doorway) {
  int join = *uc_join_at(site, doorway);
  if (join < 0 || uc_run_at(site, doorway)->repeats) return -1;
  const UcDoorway *ends = site->joins.items[join].ends;
  return ends[ends[0].piece == doorway.piece].piece;
}

void uc_unused_points(UcSite *site, int piece, UcInts *unused) {
  unused->count = 0;
  for (int run = 0; run < uc_point_count(site, piece); run++) {
    const UcDoorRun *wall = uc_run_at(site, (UcDoorway){piece, run});
    if (!wall->repeats && uc_run_may_be_end(wall, 0) && uc_is_unused(site, (UcDoorway){piece, run}) &&
        uc_opens_on_storey(site, (UcDoorway){piece, run}))
      UC_PUSH(site->arena, *unused, run);
  }
  uc_random_shuffle(&site->random, unused->items, unused->count);
}

bool uc_may_join(const UcSite *site, int template_a, int template_b) {
  return uc_templates_may_join(site->recipe, template_a, template_b);
}

UcRange uc_corridor_lengths(const UcSite *site, UcSide side) {
  UcRange lengths = site->recipe->layout.corridor;
  return (UcRange){side < UC_UP ? lengths.min : 0, lengths.max};
}

static UcBox box_of(const UcPiece *piece) {
  return uc_box_at(piece->origin, piece->variant->size);
}

static UcBox corridor_of(const UcSite *site, const UcJoin *join) {
  const UcDoorRun *run = uc_run_at(site, join->ends[0]);
  return uc_door_strip(join->at, run->side, run->width, 1, join->length);
}

/** The grid has a fixed number of chains, so a dungeon of unforeseen size moves to a larger one. */
static void enlarge_occupancy(UcSite *site) {
  site->occupancy = new_occupancy(site, 4 * site->occupancy.mask);
  for (int i = 0; i < site->pieces.count; i++) {
    const UcPiece *piece = &site->pieces.items[i];
    if (!piece->removed) uc_occupancy_add_variant(&site->occupancy, piece->variant, piece->origin, 2 * i);
  }
  for (int i = 0; i < site->joins.count; i++) {
    const UcJoin *join = &site->joins.items[i];
    if (!join->removed && join->length) uc_occupancy_add(&site->occupancy, corridor_of(site, join), 2 * i + 1);
  }
}

int uc_site_add(UcSite *site, UcPiece piece) {
  if (2 * site->room_count > site->occupancy.mask) enlarge_occupancy(site);
  int index = site->pieces.count;
  piece.first_point = site->points.count;
  UC_PUSH(site->arena, site->pieces, piece);
  for (int run = 0; run < piece.variant->runs.count; run++) UC_PUSH(site->arena, site->points, -1);
  uc_occupancy_add_variant(&site->occupancy, piece.variant, piece.origin, 2 * index);
  site->extent = uc_box_union(site->extent, box_of(&piece));
  site->uses[piece.entry]++;
  site->room_count++;
  site->most_rooms = uc_max(site->most_rooms, site->room_count);
  // What a room costs to add and to take back, so that the budget holds for intricate templates too.
  uc_site_count_steps(site, piece.variant->boxes.count + piece.variant->runs.count);
  return index;
}

void uc_site_join(UcSite *site, UcJoin join) {
  int index = site->joins.count;
  UC_PUSH(site->arena, site->joins, join);
  *uc_join_at(site, join.ends[0]) = *uc_join_at(site, join.ends[1]) = index;
  if (join.length) uc_occupancy_add(&site->occupancy, corridor_of(site, &join), 2 * index + 1);
}

void uc_site_remove(UcSite *site, int index) {
  UcPiece *piece = &site->pieces.items[index];
  for (int run = 0; run < piece->variant->runs.count; run++) {
    int at = *uc_join_at(site, (UcDoorway){index, run});
    if (at < 0) continue;
    UcJoin *join = &site->joins.items[at];
    *uc_join_at(site, join->ends[0]) = *uc_join_at(site, join->ends[1]) = -1;
    join->removed = true;
    if (join->length) uc_occupancy_remove(&site->occupancy, corridor_of(site, join), 2 * at + 1);
  }
  uc_occupancy_remove_variant(&site->occupancy, piece->variant, piece->origin, 2 * index);
  piece->removed = true;
  site->pieces.items[piece->twin].twin = 0;
  if (index == site->goal) site->goal = -1;
  site->uses[piece->entry]--;
  site->room_count--;
  site->stale_extent++;
}

void uc_site_trim(UcSite *site) {
  while (site->pieces.items[site->pieces.count - 1].removed) {
    site->points.count = site->pieces.items[--site->pieces.count].first_point;
  }
  while (site->joins.count && site->joins.items[site->joins.count - 1].removed) site->joins.count--;
}

void uc_site_undo(UcSite *site, UcBox extent) {
  uc_site_remove(site, site->pieces.count - 1);
  site->points.count = site->pieces.items[--site->pieces.count].first_point;
  site->joins.count--;
  site->extent = extent;
}

bool uc_site_corridor_has_clearance(UcSite *site, int piece, const UcDoor *door, int length, int far_piece,
                                    UcFootprint far) {
  int clearance = site->recipe->layout.clearance;
  if (!clearance || !length) return true;
  UcFootprint near = uc_piece_footprint(site, piece);
  UcBox corridor = uc_door_strip(door->at, door->side, door->width, 1, length);
  UcDoor far_door = {uc_cell_step(door->at, door->side, length + 1), uc_opposite(door->side), door->width};
  uc_site_count_steps(site, 2 + near.boxes.count * far.boxes.count / 8);
  return uc_holds_only(&site->occupancy, uc_box_grown(corridor, clearance), 2 * piece, 2 * far_piece, &site->crowd) &&
         uc_corridor_clears_room(&corridor, 1, door, near, clearance) &&
         uc_corridor_clears_room(&corridor, 1, &far_door, far, clearance) &&
         !uc_footprints_within(near, far, clearance);
}

bool uc_site_has_space(UcSite *site, UcBox box) {
  if (box.z < -UC_MAX_LEVEL || box.z + box.levels - 1 > UC_MAX_LEVEL) return false;
  UcCell bounds = site->recipe->layout.bounds;
  if (!site->bounded || uc_within_bounds(uc_box_union(site->extent, box), bounds)) return true;
  // Measuring again takes a pass over all pieces, so a large dungeon waits until enough of them are gone.
  if (site->stale_extent * EXTENT_SLACK < site->pieces.count) return false;
  site->extent = (UcBox){0};
  site->stale_extent = 0;
  for (int i = 0; i < site->pieces.count; i++) {
    if (!site->pieces.items[i].removed) site->extent = uc_box_union(site->extent, box_of(&site->pieces.items[i]));
  }
  return uc_within_bounds(uc_box_union(site->extent, box), bounds);
}

UcInts uc_site_flood(UcSite *site) {
  UcPiece *pieces = site->pieces.items;
  UcInts order = {0};
  UC_RESERVE(site->arena, order, site->room_count);
  UC_PUSH(site->arena, order, 0);
  for (int i = 1; i < site->pieces.count; i++) pieces[i].depth = -1;
  for (int i = 0; i < order.count; i++) {
    int piece = order.items[i];
    for (int run = 0; run < uc_point_count(site, piece); run++) {
      int next = uc_piece_beyond(site, (UcDoorway){piece, run});
      if (next < 0 || pieces[next].depth >= 0) continue;
      pieces[next].depth = pieces[piece].depth + 1;
      UC_PUSH(site->arena, order, next);
    }
  }
  return order;
}

int uc_site_deepest(const UcSite *site) {
  const UcPiece *pieces = site->pieces.items;
  int deepest = site->storey.root;
  for (int i = site->storey.first_piece; i < site->pieces.count; i++) {
    if (!pieces[i].removed && pieces[i].depth > pieces[deepest].depth) deepest = i;
  }
  return deepest;
}

static UcLink link_of_join(const UcSite *site, UcArena *arena, const UcJoin *join, const int *numbers) {
  UcLink link = {.a = numbers[join->ends[0].piece], .b = numbers[join->ends[1].piece]};
  for (int end = 0; end < 2; end++) {
    const UcDoorRun *run = uc_run_at(site, join->ends[end]);
    UcCell at = end ? uc_cell_step(join->at, link.doors[0].side, join->length + 1) : join->at;
    link.doors[end] = (UcDoor){.at = at, .side = run->side, .width = run->width, .socket = run->socket};
  }
  if (join->length) UC_PUSH(arena, link.corridor, corridor_of(site, join));
  return link;
}

static void move_to_goal_pin(UcSkeleton *skeleton, const UcHold *hold, const UcPiece *goal) {
  UcCell within = hold->has_origin ? (UcCell){0} : uc_box_origin(goal->variant->boxes.items[0]);
  UcCell by = uc_cell_sub(hold->has_origin ? hold->origin : hold->cover, uc_cell_add(goal->origin, within));
  if (skeleton->entrance.width) skeleton->entrance.at = uc_cell_add(skeleton->entrance.at, by);
  for (int i = 0; i < skeleton->rooms.count; i++)
    skeleton->rooms.items[i].origin = uc_cell_add(skeleton->rooms.items[i].origin, by);
  for (int i = 0; i < skeleton->links.count; i++) {
    UcLink *link = &skeleton->links.items[i];
    for (int end = 0; end < 2; end++) link->doors[end].at = uc_cell_add(link->doors[end].at, by);
    if (link->corridor.count) link->corridor.items[0] = uc_box_moved(link->corridor.items[0], by);
  }
}

UcSkeleton uc_site_skeleton(const UcSite *site, UcArena *arena, int goal) {
  UcSkeleton skeleton = {.entrance = site->entrance};
  int *numbers = UC_NEW_RAW(site->arena, int, site->pieces.count);
  UC_RESERVE(arena, skeleton.rooms, site->room_count);
  UC_RESERVE(arena, skeleton.links, site->joins.count - (site->pieces.count - site->room_count));
  for (int i = 0; i < site->pieces.count; i++) {
    const UcPiece *piece = &site->pieces.items[i];
    numbers[i] = skeleton.rooms.count;
    if (piece->removed) continue;
    UcPlacedRoom room = {.pool = piece->pool, .placed = true, .template_index = piece->template_index};
    room.turn = piece->turn;
    room.origin = piece->origin;
    room.hold = !i ? site->cast.holds.start : i == goal ? site->cast.holds.goal : NULL;
    UC_PUSH(arena, skeleton.rooms, room);
  }
  for (int i = 0; i < site->joins.count; i++) {
    const UcJoin *join = &site->joins.items[i];
    if (!join->removed) UC_PUSH(arena, skeleton.links, link_of_join(site, arena, join, numbers));
  }
  skeleton.goal = goal < 0 ? -1 : numbers[goal];
  if (goal >= 0 && site->landing_hold) move_to_goal_pin(&skeleton, site->landing_hold, &site->pieces.items[goal]);
  return skeleton;
}

void uc_site_step(UcSite *site, const char *label, int piece) {
  if (!site->job->options.steps || !uc_step_wanted(site->job)) return;
  UcArenaMark mark = uc_arena_mark(site->arena);
  UcSkeleton skeleton = uc_site_skeleton(site, site->arena, -1);
  const char *name = site->recipe->templates[site->pieces.items[piece].template_index].name;
  uc_record_step(site->job, &skeleton, uc_format(site->arena, label, name));
  uc_arena_rewind(site->arena, mark);
}

void uc_site_milestone(UcSite *site, const char *label, int goal) {
  if (!site->job->options.steps) return;
  UcArenaMark mark = uc_arena_mark(site->arena);
  UcSkeleton skeleton = uc_site_skeleton(site, site->arena, goal);
  uc_record_milestone(site->job, &skeleton, label);
  uc_arena_rewind(site->arena, mark);
}
