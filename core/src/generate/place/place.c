// The methods take turns until one has placed every room: the greedy search, which goes on where it stopped, and tries
// at repair, each from a new drawing.
#include "generate/place/formal/formal.h"
#include "generate/place/greedy.h"
#include "generate/place/repair/repair.h"
#include "generate/place/schedule.h"
#include <string.h>

// A small graph's budget is about a fifth of a second. It grows quickly at first, as graphs get harder with their size.
enum { SMALL_GRAPH = 100, SMALL_BUDGET = 8000000, STEEP_PER_ROOM = 150000, LARGE_BUDGET = 40000000, PER_ROOM = 30000 };
enum { FIRST_TURN = 80000, FIRST_TURN_PER_ROOM = 1500, FIRST_TURN_ON_GRID = 50, STEPS_BETWEEN_REPORTS = 1 << 21 };
enum { FORMAL_TURN = 20000, FORMAL_TURN_PER_ROOM = 3000 };

static int64_t fewer_steps(int64_t a, int64_t b) {
  return a < b ? a : b;
}

/** Whether the rooms would cover about half of the bounds, or more. */
static bool is_cramped(const UcRecipe *recipe, int room_count) {
  const UcLayoutRules *layout = &recipe->layout;
  int64_t side = uc_typical_side(recipe);
  int64_t cells = layout->frame.w ? layout->open_cells : (int64_t)layout->bounds.x * layout->bounds.y;
  return cells < 2 * side * side * room_count;
}

int64_t uc_placement_budget(const UcJob *job, int room_count) {
  int64_t thousands = job->options.budget ? job->options.budget : job->recipe->layout.budget;
  if (thousands) return 1000 * thousands;
  // Among pins and in cramped bounds, a longer search often still succeeds.
  int64_t least = job->options.pin_count ? LARGE_BUDGET : (1 + is_cramped(job->recipe, room_count)) * SMALL_BUDGET;
  int64_t more_rooms = uc_max(0, room_count - SMALL_GRAPH);
  return fewer_steps(least + STEEP_PER_ROOM * more_rooms, LARGE_BUDGET + PER_ROOM * more_rooms);
}

/** Among few rooms with free doors and no pins or spacing, one is seldom walled in. */
static bool may_be_hasty(const UcPlan *plan) {
  enum { MOST_ROOMS = 32 };
  bool may = plan->room_count <= MOST_ROOMS && !plan->pin_count && !plan->recipe->layout.spacing;
  for (int i = 0; may && i < plan->recipe->template_names.list.count; i++)
    may = !plan->recipe->templates[i].fixed_doors;
  return may;
}

static UcSearch start_search(UcJob *job, const UcPlan *plan, UcSkeleton *skeleton, int attempt) {
  UcArena *arena = &job->context->scratch;
  const UcLayoutRules *layout = &plan->recipe->layout;
  int count = plan->room_count;
  UcSearch search = {.arena = arena, .plan = plan, .layout = layout, .skeleton = skeleton, .choosy = true};
  search.random = uc_placement_stream(job, "place", attempt);
  search.schedule = uc_schedule_copy(arena, plan);
  search.assignment = uc_assignment_create(arena, plan);
  search.space = uc_occupancy_create(arena, 2 * count, uc_typical_side(plan->recipe));
  search.off_limits = uc_off_limits_create(arena, plan->recipe);
  if (!plan->in_frame) search.off_limits.frame = (UcBox){0};
  search.stripes = count <= UC_STRIPED_BOXES ? uc_stripes_create(arena, uc_typical_side(plan->recipe)) : NULL;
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
  search.hasty = may_be_hasty(plan);
  search.curl = 1 - 2 * uc_random_below(&search.random, 2);
  search.schedule_mark = uc_arena_mark(&job->context->snapshots);
  uc_assign_templates(&search.assignment, &search.random);
  return search;
}

static void take_greedy_turn(UcJob *job, UcSearch *search, UcGreedy *greedy, int64_t step_limit) {
  for (;;) {
    uc_place_greedily(search, greedy, fewer_steps(step_limit, search->steps + STEPS_BETWEEN_REPORTS));
    if (search->placed_count == search->plan->room_count || search->steps >= step_limit) return;
    uc_report_progress(job, search->placed_count, search->plan->room_count);
  }
}

/** First with every room held to its form, and then with those that keep failing let off. */
static void take_formal_turns(UcJob *job, UcSearch *search, UcGreedy *greedy, int64_t budget) {
  int count = search->plan->room_count;
  int64_t turn = FORMAL_TURN + (int64_t)FORMAL_TURN_PER_ROOM * count;
  UcFormal formal = {UC_NEW_RAW(search->arena, UcFormalRoom, count)};
  search->formal = &formal;
  uc_begin_formally(search);
  take_greedy_turn(job, search, greedy, fewer_steps(turn, budget));
  formal.lenient = true;
  take_greedy_turn(job, search, greedy, fewer_steps(2 * turn, budget));
  search->formal = NULL;
}

/** A search for the same graph with no regard to form, which takes over from a formal one. */
static UcSearch give_up_form(UcJob *job, UcSearch *formal, int attempt) {
  UcPlan *plan = UC_COPY(formal->arena, formal->plan, 1);
  plan->bearings = NULL;
  plan->schedule = uc_schedule(formal->arena, plan, uc_best_root(formal->arena, plan), &formal->random, 0);
  uc_lift_all_rooms(formal);
  UcSearch search = start_search(job, plan, formal->skeleton, attempt);
  search.steps = formal->steps;
  return search;
}

/** No turn's length depends on the budget, so a larger budget continues the same search. */
static void take_turns(UcJob *job, UcSearch *search, UcGreedy *greedy, int64_t budget) {
  const UcLayoutRules *layout = search->layout;
  int count = search->plan->room_count;
  // Only the greedy search bends corridors, so it has a larger share where they may bend.
  int repair_share = layout->bends && layout->corridor.max ? 1 : 6;
  // On a grid, the cost of repair is low and linear, while the greedy search slows down as it grows.
  int per_room = search->plan->on_grid ? FIRST_TURN_ON_GRID : FIRST_TURN_PER_ROOM;
  int64_t turn = FIRST_TURN + (int64_t)per_room * count, last_report = 0;
  for (int round = 0;; round++) {
    take_greedy_turn(job, search, greedy, fewer_steps(search->steps + turn, budget));
    if (search->placed_count == count || search->steps >= budget) return;
    search->choosy = false;
    uc_keep_if_best(search, &greedy->best, 0);
    if (search->steps - last_report > STEPS_BETWEEN_REPORTS) {
      uc_report_progress(job, greedy->best.count, count);
      last_report = search->steps;
    }
    int64_t before = search->steps;
    if (uc_repair_layout(search, round, budget)) return;
    turn = (search->steps - before) / repair_share;
  }
}

UcPlacement uc_place(UcJob *job, const UcPlan *plan, UcSkeleton *skeleton, int attempt, int64_t budget) {
  UcSearch search = start_search(job, plan, skeleton, attempt);
  UcGreedy greedy = {.best.count = -1, .keep_best_from = budget / 16};
  if (plan->bearings) take_formal_turns(job, &search, &greedy, budget);
  if (plan->bearings && search.placed_count < plan->room_count && search.steps < budget) {
    search = give_up_form(job, &search, attempt);
    memset(greedy.levels, 0, sizeof greedy.levels);
  }
  take_turns(job, &search, &greedy, budget);
  UcPlacement placement = {.solved = search.placed_count == plan->room_count, .steps_used = search.steps};
  if (placement.solved) {
    uc_tidy_layout(&search);
    if (job->options.steps) {
      uc_replay_layout(job, &search);
    }
  } else {
    search.rooms[greedy.last_room].failures++;
    placement.trouble = uc_rooms_in_trouble(&search);
    uc_keep_if_best(&search, &greedy.best, 0);
    placement.most_placed = greedy.best.count;
    uc_restore_best(skeleton, &greedy.best);
  }
  return placement;
}
