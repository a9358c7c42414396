#include "generate/place/greedy.h"

#include "generate/place/formal/formal.h"
#include "generate/place/schedule.h"
#include <string.h>

// Failures are counted for each room of the block, and the steps that planning takes likewise.
enum { FAILURES_PER_PLAN = 8, PLANNING_STEPS = 60, RESTARTS_PER_ROOT = 6, MOST_RANDOMNESS = 10 };

static int first_unplaced(const UcSearch *search, int from) {
  int position = from;
  while (!(search->unplaced[position / 64] >> position % 64 & 1)) {
    position = search->unplaced[position / 64] >> position % 64 ? position + 1 : (position / 64 + 1) * 64;
  }
  return position;
}

/** A pinned room has one place to try, but its corridors to other pins can vary. */
static bool settle_pin(UcSearch *search, int room) {
  const UcPlacedRoom pose = uc_pinned_pose(search, &search->assignment, room), *pin = &pose;
  const UcVariant *variant = uc_room_variant(search->plan->recipe, pin);
  return uc_occupancy_hit_variant(&search->space, variant, pin->origin) < 0 && uc_find_ties(search, room) &&
         (!search->plan->banded || uc_in_band(search, room, variant, pin->origin)) &&
         uc_commit(search, room, pin->template_index, pin->turn, pin->origin);
}

/** A block that begins anew may be mirrored, and gets another plan if the last has had its chance. */
static void begin_block(UcSearch *search, int block) {
  UcBlockProgress *state = &search->blocks[block];
  int size = uc_block_size(&search->schedule, block);
  state->mirrored = !search->plan->on_grid && uc_random_below(&search->random, 2);
  if (state->failures > FAILURES_PER_PLAN * size) {
    uc_plan_block(search->arena, search->plan, &search->schedule, block, &search->random,
                  uc_min(++state->plans, MOST_RANDOMNESS));
    state->failures = 0;
    uc_count_steps(search, PLANNING_STEPS * (int64_t)size);
  }
}

/** Starts over, now and then from another root: the stuck room, or any. */
static void restart_search(UcSearch *search, int stuck_room) {
  const UcPlan *plan = search->plan;
  uc_lift_all_rooms(search);
  for (int room = 0; room < plan->room_count; room++) search->rooms[room].setbacks /= 4;
  uc_assign_templates(&search->assignment, &search->random);
  if (search->formal) uc_begin_formally(search);
  if (++search->restarts % RESTARTS_PER_ROOT || plan->from_start || plan->pin_count || search->formal) {
    return;
  }
  // Each schedule replaces the last, in an arena that the search's growing lists do not share.
  UcContext *context = search->arena->context;
  UcArenaMark mark = uc_arena_mark(search->arena);
  int root = uc_random_below(&search->random, 4) ? stuck_room : uc_random_below(&search->random, plan->room_count);
  uc_arena_rewind(&context->snapshots, search->schedule_mark);
  search->schedule =
      uc_schedule(&context->snapshots, plan, root, &search->random, uc_min(search->restarts / 2, MOST_RANDOMNESS));
  uc_arena_rewind(search->arena, mark);
  memset(search->blocks, 0, (size_t)plan->room_count * sizeof *search->blocks);
  uc_count_steps(search, PLANNING_STEPS * (int64_t)plan->room_count);
}

static bool place_next(UcSearch *search, int position, int *room) {
  int block = search->schedule.guides[search->schedule.order[position]].block;
  if (block >= 0 && !search->blocks[block].placed && uc_block_size(&search->schedule, block) > 1) {
    begin_block(search, block);
  }
  *room = search->schedule.order[position];
  if (uc_is_small(search->plan)) {
    uc_extent(search);
  }
  if (search->plan->rooms[*room].pinned ? settle_pin(search, *room)
      : search->formal                  ? uc_settle_formally(search, *room)
                                        : uc_settle(search, *room)) {
    return true;
  }
  search->hasty &= search->schedule.guides[*room].target >= 0;
  search->rooms[*room].failures++;
  search->rooms[*room].setbacks += search->rooms[*room].setbacks < UC_MOST_SETBACKS;
  // What hangs from a block and won't fit may be the fault of its drawing.
  for (int i = 0, at = *room; i < 2 && at >= 0; i++, at = search->schedule.guides[at].up) {
    if (search->schedule.guides[at].target >= 0) {
      search->blocks[search->schedule.guides[at].block].failures++;
      break;
    }
  }
  return false;
}

void uc_place_greedily(UcSearch *search, UcGreedy *greedy, int64_t step_limit) {
  for (int position = 0; search->placed_count < search->plan->room_count && search->steps < step_limit;) {
    position = first_unplaced(search, position);
    if (!place_next(search, position, &greedy->last_room)) {
      if (search->steps > greedy->keep_best_from) {
        uc_keep_if_best(search, &greedy->best, greedy->best.count / 64);
      }
      if (!uc_retreat(search, greedy->levels, greedy->last_room)) {
        restart_search(search, greedy->last_room);
        memset(greedy->levels, 0, sizeof greedy->levels);
      }
      position = 0;
    }
    uc_count_steps(search, search->assignment.steps);
    search->assignment.steps = 0;
  }
}
