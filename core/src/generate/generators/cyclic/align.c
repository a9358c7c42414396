#include "generate/generators/cyclic/align.h"

#include "base/allowance.h"
#include "base/text.h"

/** Where a room stands in the building, in the order in which rooms choose. A template's tags may name these. */
typedef enum BuildingSpot { SPOT_CENTRE, SPOT_CORNER, SPOT_EDGE, SPOT_INNER, SPOTS } BuildingSpot;
static const char *const building_spots[SPOTS] = {"centre", "corner", "edge", "inner"};

enum { ALIGN_STEPS_PER_ROOM = 2000, FULL_CELL = 32 };

typedef struct Aligning {
  UcJob *job;
  const UcGrid *grid;
  UcSkeleton *skeleton;
  UcRandom random;
  int *tracks[2]; // the width of each column, and the height of each row
  int *template_uses, *entry_uses;
} Aligning;

static int room_midway(const UcGrid *grid) {
  return grid->nodes[uc_grid_node(grid, grid->settings->width / 2, grid->settings->height / 2)];
}

bool uc_has_whole_outline(const UcGrid *grid) {
  int width = grid->settings->width, height = grid->settings->height;
  for (int i = 0; i < 4 && 8 * grid->skeleton.rooms.count > 7 * width * height; i++) {
    if (grid->nodes[uc_grid_node(grid, i % 2 * (width - 1), i / 2 * (height - 1))] < 0) return false;
  }
  return room_midway(grid) >= 0;
}

/** Whether no room stands beyond this one on one of its two sides along an axis. */
static bool is_outermost(const UcGrid *grid, int room, int axis) {
  const UcPlacedRoom *at = &grid->skeleton.rooms.items[room];
  int own = axis ? at->grid_y : at->grid_x, ways = 0;
  for (int i = 0; i < (axis ? grid->settings->height : grid->settings->width); i++) {
    if (i != own && grid->nodes[uc_grid_node(grid, axis ? at->grid_x : i, axis ? i : at->grid_y)] >= 0)
      ways |= i < own ? 1 : 2;
  }
  return ways != 3;
}

static BuildingSpot spot_of(const UcGrid *grid, int room) {
  int outer = is_outermost(grid, room, 0) + is_outermost(grid, room, 1);
  return room == room_midway(grid) ? SPOT_CENTRE : (BuildingSpot)(SPOT_INNER - outer);
}

/** 2 for a template that is meant for the spot, 1 for one that names none, and 0 for one that is meant for others. */
static int belonging(const UcTemplate *source, BuildingSpot spot) {
  unsigned named = 0;
  for (int i = 0; i < source->tags.count * SPOTS; i++) {
    named |= (unsigned)uc_same_string(source->tags.items[i / SPOTS], building_spots[i % SPOTS]) << i % SPOTS;
  }
  return named >> spot & 1 ? 2 : !named;
}

/** From 1 to FULL_CELL for a room that fits between its neighbours; else less by each cell that it lacks. */
static int snugness(const Aligning *aligning, int room, UcCell size) {
  const UcPlacedRoom *at = &aligning->skeleton->rooms.items[room];
  int width = aligning->tracks[0][at->grid_x], height = aligning->tracks[1][at->grid_y];
  int lacking = uc_max(0, size.x - width) + uc_max(0, size.y - height);
  if (lacking) return -lacking;
  // A room in the outer wall lies along it.
  bool across = size.x != size.y && !is_outermost(aligning->grid, room, size.x > size.y) &&
                is_outermost(aligning->grid, room, size.x < size.y);
  return across ? -1 : 1 + (int)((int64_t)(FULL_CELL - 1) * size.x * size.y / width / height);
}

/** The turn or size that suits the room's place best. */
static int snuggest_turn(Aligning *aligning, int room, const UcTemplate *source, int *most) {
  int best = 0, first = uc_random_below(&aligning->random, source->turn_count);
  *most = INT32_MIN;
  for (int i = 0; i < source->turn_count; i++) {
    int turn = source->turns[(first + i) % source->turn_count];
    int fit = snugness(aligning, room, source->variants[turn].size);
    if (fit > *most) {
      *most = fit;
      best = turn;
    }
  }
  return best;
}

/** The building is alike on both sides of its middle. */
static void widen_track(Aligning *aligning, int axis, int node, int size) {
  int *track = aligning->tracks[axis], count = aligning->skeleton->grid_size[axis];
  track[node] = track[count - 1 - node] = uc_max(track[node], size);
}

/**
 * Draws by weight among the templates that belong here most, and then those that fit; the centre and the corners
 * make their own space. One is likelier if it is snug, or if it is new. Twins are alike by the chance of symmetry.
 */
static bool choose_aligned_template(Aligning *aligning, int room, BuildingSpot spot) {
  const UcRecipe *recipe = aligning->job->recipe;
  UcPlacedRoom *placed = &aligning->skeleton->rooms.items[room];
  const UcPool *pool = &recipe->pools[placed->pool];
  int opposite = placed->twin && uc_random_chance(&aligning->random, recipe->layout.symmetry)
                     ? aligning->skeleton->rooms.items[placed->twin - 1].template_index
                     : -1;
  int chosen = -1, best_rank = INT32_MIN;
  int64_t total = 0;
  uc_charge(aligning->job->context, 200 * (int64_t)pool->entries.count * aligning->grid->stride);
  for (int i = 0; i < pool->entries.count; i++) {
    const UcPoolEntry *entry = &pool->entries.items[i];
    const UcTemplate *source = &recipe->templates[entry->template_index];
    int uses = aligning->entry_uses[pool->first_entry + i], fit = 0;
    if (uses >= entry->max || aligning->template_uses[entry->template_index] >= source->max) continue;
    int turn = snuggest_turn(aligning, room, source, &fit);
    int rank = 4 * (belonging(source, spot) * UC_MAX_TEMPLATE_CELLS + (spot >= SPOT_EDGE ? uc_min(fit, 0) : 0)) +
               2 * (uses < entry->min) + (entry->template_index == opposite);
    if (rank < best_rank) continue;
    int seen = 1 + aligning->template_uses[entry->template_index];
    int64_t weight = 1 + (int64_t)entry->weight * uc_max(fit, 1) / seen / seen;
    total = (rank > best_rank ? 0 : total) + weight;
    best_rank = rank;
    if (!uc_random_chance(&aligning->random, (UcChance)(weight * UC_CERTAIN / total))) continue;
    chosen = i;
    placed->template_index = entry->template_index;
    placed->turn = uc_random_twin(source, turn, &aligning->random);
  }
  if (chosen < 0) return false;
  aligning->entry_uses[pool->first_entry + chosen]++;
  aligning->template_uses[placed->template_index]++;
  UcCell size = uc_room_variant(recipe, placed)->size;
  widen_track(aligning, 0, placed->grid_x, size.x);
  widen_track(aligning, 1, placed->grid_y, size.y);
  return true;
}

/** Where something of this size starts along an axis, in the middle of a node's column or row. */
static int centred_in_track(const Aligning *aligning, int axis, int node, int size) {
  const int *track = aligning->tracks[axis];
  int start = track[node] / 2 - size / 2;
  for (int i = 0; i < node; i++) start += track[i] + aligning->grid->settings->corridor_length;
  return start;
}

static bool stand_rooms(Aligning *aligning) {
  UcSkeleton *skeleton = aligning->skeleton;
  const UcRecipe *recipe = aligning->job->recipe;
  UcArena *scratch = &aligning->job->context->scratch;
  int count = skeleton->rooms.count, *order = UC_NEW_RAW(scratch, int, count);
  BuildingSpot *spots = UC_NEW_RAW(scratch, BuildingSpot, count);
  for (int room = 0; room < count; room++) spots[order[room] = room] = spot_of(aligning->grid, room);
  uc_random_shuffle(&aligning->random, order, count);
  for (int i = 0; i < SPOTS * count; i++) {
    int room = order[i % count];
    if ((int)spots[room] == i / count && !choose_aligned_template(aligning, room, spots[room])) return false;
  }
  for (int i = 0; i < count; i++) {
    UcPlacedRoom *room = &skeleton->rooms.items[i];
    UcCell size = uc_room_variant(recipe, room)->size;
    room->origin = uc_cell_add(uc_box_origin(recipe->layout.frame),
                               (UcCell){centred_in_track(aligning, 0, room->grid_x, size.x),
                                        centred_in_track(aligning, 1, room->grid_y, size.y), 0});
    room->placed = true;
  }
  return true;
}

bool uc_place_aligned(UcJob *job, const UcGrid *grid, UcSkeleton *skeleton) {
  UcArena *scratch = &job->context->scratch;
  if (job->options.pin_count) return false;
  UcSkeleton trial = uc_skeleton_copy(&job->context->keep, skeleton);
  Aligning aligning = {job, grid, &trial, uc_placement_stream(job, "align", skeleton->attempts)};
  aligning.template_uses = UC_NEW(scratch, int, job->recipe->template_names.list.count);
  aligning.entry_uses = UC_NEW(scratch, int, job->recipe->entry_count);
  for (int axis = 0; axis < 2; axis++) {
    aligning.tracks[axis] = UC_NEW(scratch, int, trial.grid_size[axis]);
    for (int node = 0; 2 * node < trial.grid_size[axis]; node++) {
      widen_track(&aligning, axis, node, uc_random_in(&aligning.random, grid->settings->room_size) | 1);
    }
  }
  const UcPlan *plan = stand_rooms(&aligning) ? uc_plan_placement(scratch, job->recipe, &trial) : NULL;
  if (!plan || !uc_place(job, plan, &trial, 0, (int64_t)ALIGN_STEPS_PER_ROOM * trial.rooms.count).solved) return false;
  *skeleton = trial;
  return true;
}
