#include "cyclic/cyclic.h"

#include "base/text.h"
#include "cyclic/blocks.h"
#include "cyclic/steps.h"
#include "locks/keysmith.h"
#include "place/place.h"

/** Of the placement budget, the share that one graph may use before a fresh one is tried. */
enum { GRAPHS_PER_BUDGET = 8 };

static void check_job(const UcJob *job) {
  const UcCyclicSettings *settings = job->recipe->cyclic;
  if (job->options.hq && settings->templates && uc_find_pool(job->recipe, UC_SLOT_BOSS) < 0) {
    uc_fail(job->context, UC_INVALID, NULL, "The option \"hq\" needs templates in the pool \"%s\".", UC_SLOT_BOSS);
  }
  if (uc_min(settings->width, settings->height) < 2 ||
      settings->width + settings->height - 2 < settings->min_goal_distance) {
    uc_fail(job->context, UC_IMPOSSIBLE, job->recipe->layout.source,
            "The bounds hold only %d by %d blocks of the smallest room size. A cycle needs at least 2 by 2, and start "
            "and goal must be %d blocks apart.",
            settings->width, settings->height, settings->min_goal_distance);
  }
}

static void record(UcJob *job, UcGrid *grid, const char *label) {
  if (!job->options.steps) return;
  uc_name_keys(job->context, &grid->skeleton);
  uc_record_milestone(job, &grid->skeleton, label);
}

/** Gives each room its one tag, and the slot that goes with it. */
static void resolve(const UcJob *job, UcGrid *grid) {
  const UcCyclicSettings *settings = grid->settings;
  for (int i = 0; i < grid->skeleton.rooms.count; i++) {
    UcPlacedRoom *room = &grid->skeleton.rooms.items[i];
    UcPlace place = uc_grid_place(grid, i, grid->rooms[i].degree);
    bool boss = place == UC_PLACE_GOAL && job->options.hq;
    room->tag = uc_place_names[place];
    if (settings->templates) {
      room->pool = boss ? uc_find_pool(job->recipe, UC_SLOT_BOSS) : settings->pools[place];
    } else {
      room->slot = boss ? UC_SLOT_BOSS : settings->slots[place];
    }
  }
  uc_name_keys(job->context, &grid->skeleton);
}

/** A start or goal whose templates have one door cannot lie on the cycle, so it hangs from it. */
static void move_ends_aside(const UcJob *job, UcGrid *grid) {
  const int *most_links = grid->settings->most_links;
  int goal_links = job->options.hq ? grid->settings->most_boss_links : most_links[UC_PLACE_GOAL];
  grid->skeleton.start = uc_grid_step_aside(grid, grid->skeleton.start, most_links[UC_PLACE_START]);
  grid->skeleton.goal = uc_grid_step_aside(grid, grid->skeleton.goal, goal_links);
}

static bool draw_graph(UcJob *job, UcGrid *grid, bool must_succeed) {
  record(job, grid, "Grid");
  uc_place_start_and_goal(grid);
  record(job, grid, "Start and goal");
  if (!uc_draw_major_cycle(grid, must_succeed)) return false;
  record(job, grid, "Major cycle");
  // The same in every attempt, so that retries do not skew the weights toward what is easy to place.
  UcRandom random = uc_stream(job->seed, "cycle type", 0);
  uc_apply_cycle_type(grid, (UcCycleType)uc_random_weighted(&random, grid->settings->cycle_weights, UC_CYCLE_TYPES));
  move_ends_aside(job, grid);
  record(job, grid, "Cycle type");
  uc_add_minor_cycles(grid);
  record(job, grid, "Minor cycles");
  uc_add_hidden_shortcut(grid);
  record(job, grid, "Hidden shortcut");
  uc_add_dead_ends(grid);
  record(job, grid, "Dead ends");
  resolve(job, grid);
  record(job, grid, "Resolve");
  return true;
}

/** False if a fresh graph should be tried; fails if this one was the last. */
static bool place_templates(UcJob *job, UcSkeleton *skeleton, int64_t *steps_used) {
  UcContext *context = job->context;
  int64_t budget = uc_placement_budget(job, skeleton->rooms.count);
  bool last = skeleton->attempts == job->recipe->cyclic->max_attempts;
  const UcPlan *plan = uc_plan_placement(&context->scratch, job->recipe, skeleton);
  UcPlacement placement = {0};
  if (plan) {
    int64_t share = last ? budget - *steps_used : budget / GRAPHS_PER_BUDGET;
    placement = uc_place(job, plan, skeleton, skeleton->attempts - 1, share > 0 ? share : 1);
    *steps_used += placement.steps_used;
  }
  if (placement.solved || (!last && *steps_used < budget)) return placement.solved;
  uc_fault(context, job->recipe->cyclic->source, "The templates fit none of the %d cyclic graph%s tried.",
           skeleton->attempts, uc_plural(skeleton->attempts));
  if (plan) uc_give_up(job, skeleton, &placement);
  uc_explain_impossible(context, job->recipe, skeleton);
  uc_fail_on_faults(context, UC_EXHAUSTED);
  return false;
}

UcSkeleton uc_cyclic_build(UcJob *job) {
  const UcCyclicSettings *settings = job->recipe->cyclic;
  UcContext *context = job->context;
  check_job(job);
  UcArenaMark kept = uc_arena_mark(&context->keep), scratch = uc_arena_mark(&context->scratch);
  int64_t steps_used = 0;
  // The last attempt either succeeds or fails the call.
  for (int attempt = 0;; attempt++) {
    UcGrid grid = uc_empty_grid(job, attempt);
    bool built = draw_graph(job, &grid, attempt + 1 == settings->max_attempts);
    if (built && settings->templates) {
      built = place_templates(job, &grid.skeleton, &steps_used);
    } else if (built) {
      uc_lay_out_blocks(job, &grid.skeleton);
      record(job, &grid, "Blocks");
    }
    if (built) return grid.skeleton;
    uc_forget_steps(job);
    uc_arena_rewind(&context->keep, kept);
    uc_arena_rewind(&context->scratch, scratch);
  }
}
