// The search: always place the first room in the order that is not placed, and retreat when it won't fit.
#include "generate/place/result.h"
#include "generate/place/schedule.h"
#include <string.h>

enum { DEFAULT_BUDGET = 40000000, BUDGET_PER_ROOM = 30000, STEPS_BETWEEN_REPORTS = 1 << 21 };
// Failures are counted for each room of the block, and the steps that planning takes likewise.
enum { FAILURES_PER_PLAN = 8, PLANNING_STEPS = 60, RESTARTS_PER_ROOT = 6, MOST_RANDOMNESS = 10 };

int64_t uc_placement_budget(const UcJob *job, int room_count) {
  int64_t thousands = job->options.budget ? job->options.budget : job->recipe->layout.budget;
  return thousands ? 1000 * thousands : DEFAULT_BUDGET + (int64_t)BUDGET_PER_ROOM * uc_max(0, room_count - 100);
}

static UcSearch start_search(UcJob *job, const UcPlan *plan, UcSkeleton *skeleton, int attempt) {
  UcArena *arena = &job->context->scratch;
  const UcLayoutRules *layout = &plan->recipe->layout;
  int count = plan->room_count;
  UcSearch search = {.arena = arena, .plan = plan, .layout = layout, .skeleton = skeleton};
  search.random = uc_placement_stream(job, "place", attempt);
  search.schedule = uc_schedule_copy(arena, plan);
  search.assignment = uc_assignment_create(arena, plan);
  search.space = uc_occupancy_create(arena, 2 * count, uc_typical_side(plan->recipe));
  search.rooms = UC_NEW(arena, UcRoomProgress, count);
  search.blocks = UC_NEW(arena, UcBlockProgress, count);
  search.around = UC_NEW(arena, int, 2 * skeleton->links.count);
  search.unplaced = UC_NEW_RAW(arena, uint64_t, count / 64 + 1);
  memset(search.unplaced, -1, (size_t)(count / 64 + 1) * sizeof(uint64_t));
  search.bounded = uc_min(layout->bounds.x, uc_min(layout->bounds.y, layout->bounds.z)) < UC_NO_MAX;
  UC_RESERVE(arena, search.lifted, count);
  for (int room = 0; room < count; room++) {
    search.rooms[room].pending = uc_degree(&plan->adjacency, room);
    search.farthest_probe = uc_max(search.farthest_probe, plan->rooms[room].probe.to);
  }
  search.curl = 1 - 2 * uc_random_below(&search.random, 2);
  search.schedule_mark = uc_arena_mark(&job->context->snapshots);
  uc_assign_templates(&search.assignment, &search.random);
  return search;
}

static int first_unplaced(const UcSearch *search, int from) {
  int position = from;
  while (!(search->unplaced[position / 64] >> position % 64 & 1)) {
    position = search->unplaced[position / 64] >> position % 64 ? position + 1 : (position / 64 + 1) * 64;
  }
  return position;
}

/** A pinned room has one place to try, but its corridors to other pins can vary. */
static bool settle_pin(UcSearch *search, int room) {
  const UcPlacedRoom *pin = &search->skeleton->rooms.items[room];
  const UcVariant *variant = &search->plan->recipe->templates[pin->template_index].variants[pin->turn];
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
  for (int room = 0; room < plan->room_count; room++) {
    if (search->rooms[room].variant) {
      uc_lift_room(search, room);
    }
    search->rooms[room].setbacks /= 4;
  }
  search->extent = (UcBox){0};
  search->extent_is_stale = false;
  uc_assign_templates(&search->assignment, &search->random);
  if (++search->restarts % RESTARTS_PER_ROOT || plan->from_start || plan->pin_count) {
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
  if (search->plan->rooms[*room].pinned ? settle_pin(search, *room) : uc_settle(search, *room)) {
    return true;
  }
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

UcPlacement uc_place(UcJob *job, const UcPlan *plan, UcSkeleton *skeleton, int attempt, int64_t budget) {
  UcSearch search = start_search(job, plan, skeleton, attempt);
  UcRetreat levels[UC_RETREAT_LEVELS] = {0};
  UcBest best = {.count = -1};
  int64_t next_report = STEPS_BETWEEN_REPORTS;
  int room = 0;
  for (int position = 0; search.placed_count < plan->room_count && search.steps < budget;) {
    position = first_unplaced(&search, position);
    if (!place_next(&search, position, &room)) {
      if (search.steps > budget / 16) {
        uc_keep_if_best(&search, &best, best.count / 64);
      }
      if (!uc_retreat(&search, levels, room)) {
        restart_search(&search, room);
        memset(levels, 0, sizeof levels);
      }
      position = 0;
    }
    uc_count_steps(&search, search.assignment.steps);
    search.assignment.steps = 0;
    if (search.steps > next_report) {
      uc_report_progress(job, search.placed_count, plan->room_count);
      next_report += STEPS_BETWEEN_REPORTS;
    }
  }
  UcPlacement placement = {.solved = search.placed_count == plan->room_count, .steps_used = search.steps};
  if (placement.solved) {
    uc_tidy_layout(&search);
    if (job->options.steps) {
      uc_replay_layout(job, &search);
    }
  } else {
    search.rooms[room].failures++;
    placement.trouble = uc_rooms_in_trouble(&search);
    uc_keep_if_best(&search, &best, 0);
    uc_restore_best(skeleton, &best);
  }
  return placement;
}
