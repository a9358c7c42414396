#include "generate/generators/cyclic/cyclic.h"

#include "base/json/fields.h"
#include "base/text.h"
#include "generate/generators/cyclic/align.h"
#include "generate/generators/cyclic/axis.h"
#include "generate/generators/cyclic/blocks.h"
#include "generate/generators/cyclic/steps.h"
#include "generate/levels/cut.h"
#include "generate/locks/keysmith.h"
#include "generate/place/place.h"

/** Of the placement budget, the share that one graph may use before a fresh one is tried. */
enum { GRAPHS_PER_BUDGET = 8 };
/** Attempts on a large grid end when they have gone over this many nodes. */
enum { MOST_NODES_DRAWN = 1 << 20 };

static void record_grid_step(UcJob *job, UcGrid *grid, const char *label) {
  if (!job->options.steps) return;
  uc_name_keys(job->context, &grid->skeleton);
  uc_record_milestone(job, &grid->skeleton, label);
}

/** Makes each two-way link lead from the room that is reached first, as doors with a `use` need. */
static void lead_links_outward(UcArena *arena, UcSkeleton *skeleton) {
  UcAdjacency adjacency = uc_adjacency(arena, skeleton->rooms.count, &skeleton->links);
  const int *depths = uc_depths(arena, &adjacency, skeleton->start, NULL);
  for (int i = 0; i < skeleton->links.count; i++) {
    UcLink *link = &skeleton->links.items[i];
    int a = link->a;
    if (link->kind == UC_ONE_WAY || link->kind == UC_SHORTCUT || depths[a] <= depths[link->b]) continue;
    link->a = link->b;
    link->b = a;
  }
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
  if (settings->templates) {
    uc_hold_room(&grid->skeleton.rooms.items[grid->skeleton.start], grid->lattice.holds[0]);
    uc_hold_room(&grid->skeleton.rooms.items[grid->skeleton.goal], grid->lattice.holds[1]);
  }
  uc_note_twins(grid);
  if (job->recipe->directed_doors) lead_links_outward(&job->context->scratch, &grid->skeleton);
  uc_name_keys(job->context, &grid->skeleton);
}

/** A start or goal whose templates have one door cannot lie on the cycle, so it hangs from it. */
static void move_ends_aside(const UcJob *job, UcGrid *grid) {
  const int *most_links = grid->settings->most_links;
  int goal_links = job->options.hq ? grid->settings->most_boss_links : most_links[UC_PLACE_GOAL];
  grid->skeleton.start = uc_grid_step_aside(
      grid, grid->skeleton.start, most_links[UC_PLACE_START] - (grid->settings->templates && grid->entrance_sides));
  grid->skeleton.goal = uc_grid_step_aside(grid, grid->skeleton.goal, goal_links);
}

/** The graphs that fell short of a stated count. */
typedef struct Shortfall {
  bool any_cycle, any_secrets;
  int most_loops;
  int most_rooms; // among those with enough loops
} Shortfall;

/** False if the graph should be dropped. A `choosy` attempt also drops one that only lacks what is wished for. */
static bool draw_graph(UcJob *job, UcGrid *grid, bool choosy, Shortfall *shortfall) {
  record_grid_step(job, grid, "Grid");
  // An axis takes rooms that a stated count may need, so some of the later attempts do without.
  bool axial = (choosy || grid->skeleton.attempts % 2) && uc_place_ends_on_axis(grid);
  if (!axial && !uc_place_start_and_goal(grid)) return false;
  record_grid_step(job, grid, "Start and goal");
  for (int i = 0; axial && i < 3 && grid->arcs[i].count; i++) uc_grid_lay_arc(grid, &grid->arcs[i]);
  if (!axial && !uc_draw_major_cycle(grid, !choosy)) return false;
  shortfall->any_cycle = true;
  record_grid_step(job, grid, "Major cycle");
  uc_apply_cycle_type(grid, grid->quota.cycle);
  move_ends_aside(job, grid);
  uc_clear_way_in(grid);
  record_grid_step(job, grid, "Cycle type");
  uc_add_minor_cycles(grid);
  shortfall->most_loops = uc_max(shortfall->most_loops, grid->loops);
  if (grid->loops < grid->quota.least_loops) return false;
  record_grid_step(job, grid, "Minor cycles");
  if (grid->quota.shortcut && !uc_add_hidden_shortcut(grid) && choosy) return false;
  record_grid_step(job, grid, "Hidden shortcut");
  uc_add_dead_ends(grid);
  shortfall->most_rooms = uc_max(shortfall->most_rooms, grid->skeleton.rooms.count);
  if (grid->skeleton.rooms.count < grid->quota.rooms.min) return false;
  if (!uc_hide_dead_ends(grid)) return false;
  shortfall->any_secrets = true;
  if (choosy && grid->settings->aligned && !uc_has_whole_outline(grid)) return false;
  record_grid_step(job, grid, "Dead ends");
  resolve(job, grid);
  record_grid_step(job, grid, "Resolve");
  return true;
}

static _Noreturn void fail_on_shortfall(const UcJob *job, const UcQuota *quota, Shortfall shortfall, int attempts) {
  const UcJson *source = uc_cyclic_settings(job->recipe)->source;
  if (shortfall.most_loops < quota->least_loops) {
    uc_fail(job->context, UC_EXHAUSTED, uc_field(uc_field(source, "minorCycles"), "count"),
            "\"count\" asks for %d minor cycle%s, but only %d fit in the best of %d graph%s. Allow more rooms and a "
            "larger grid, or give a range such as [%d, %d].",
            quota->least_loops, uc_plural(quota->least_loops), shortfall.most_loops, attempts, uc_plural(attempts),
            shortfall.most_loops / 2, uc_cyclic_settings(job->recipe)->minor_count.max);
  }
  uc_fail(job->context, UC_EXHAUSTED, uc_field(source, "targetRooms"),
          "\"targetRooms\" asks for %d rooms, but only %d fit in the best of %d graph%s, as no room had both a door "
          "to spare and a free node beside it. Add templates with more doors, or give a range such as [%d, %d].",
          quota->rooms.min, shortfall.most_rooms, attempts, uc_plural(attempts), UC_SMALLEST_CYCLE, quota->rooms.max);
}

static _Noreturn void fail_on_secrets(const UcJob *job, int attempts) {
  uc_fail(job->context, UC_EXHAUSTED, uc_field(uc_cyclic_settings(job->recipe)->source, "secrets"),
          "None of %d graph%s had as many dead ends as \"secrets\" asks for. Allow more rooms, or give a range from 0.",
          attempts, uc_plural(attempts));
}

static void blame_templates(const UcJob *job, int attempts) {
  uc_fault(job->context, uc_cyclic_settings(job->recipe)->source,
           "The templates fit none of the %d cyclic graph%s tried.", attempts, uc_plural(attempts));
}

/** False if a fresh graph should be tried; fails if this one was the last. */
static bool place_templates(UcJob *job, UcSkeleton *skeleton, bool last, int64_t *steps_used) {
  UcContext *context = job->context;
  int64_t budget = uc_placement_budget(job, skeleton->rooms.count);
  const UcPlan *plan = uc_plan_placement(&context->scratch, job->recipe, skeleton);
  UcPlacement placement = {0};
  if (plan) {
    int64_t share = last ? budget - *steps_used : budget / GRAPHS_PER_BUDGET;
    placement = uc_place(job, plan, skeleton, skeleton->attempts - 1, share > 0 ? share : 1);
    *steps_used += placement.steps_used;
  }
  if (placement.solved || (!last && *steps_used < budget)) return placement.solved;
  blame_templates(job, skeleton->attempts);
  if (plan) uc_give_up(job, skeleton, &placement);
  uc_explain_impossible(context, job->recipe, skeleton);
  uc_fail_on_faults(context, UC_EXHAUSTED);
  return false;
}

/** Ends that are pinned far apart get the rooms for a cycle through both, where the config allows that many. */
static UcQuota quota_between_pins(UcQuota quota, const UcLattice *lattice) {
  enum { SPARE_ROOMS = 4 };
  if (!uc_is_pinned_end(lattice, 0) || !uc_is_pinned_end(lattice, 1)) return quota;
  const int(*nodes)[2] = lattice->pinned_nodes;
  int cycle = 2 * (uc_abs(nodes[0][0] - nodes[1][0]) + uc_abs(nodes[0][1] - nodes[1][1]));
  quota.target_rooms = uc_clamp(cycle + SPARE_ROOMS, quota.target_rooms, quota.rooms.max);
  return quota;
}

UcSkeleton uc_cyclic_build(UcJob *job) {
  const UcCyclicSettings *settings = uc_cyclic_settings(job->recipe);
  UcContext *context = job->context;
  UcEndHolds holds = uc_end_holds(job);
  uc_check_cyclic_job(job, holds);
  UcArenaMark kept = uc_arena_mark(&context->keep), scratch = uc_arena_mark(&context->scratch);
  int64_t steps_used = 0;
  UcQuota quota = uc_draw_quota(job);
  Shortfall shortfall = {0};
  int attempts = uc_min(settings->max_attempts, MOST_NODES_DRAWN / (settings->width * settings->height));
  for (int attempt = 0; attempt < attempts; attempt++) {
    UcLattice lattice = uc_draw_lattice(job, &quota, holds, attempt);
    if (lattice.usable_count < 0) continue;
    UcGrid grid = uc_empty_grid(job, quota_between_pins(quota, &lattice), lattice, attempt);
    int64_t steps_before = steps_used;
    bool built = draw_graph(job, &grid, attempt < attempts / 2, &shortfall);
    if (built && settings->templates) {
      bool flat = !uc_cut_into_levels(job, &grid.skeleton);
      built = (settings->aligned && flat && uc_place_aligned(job, &grid, &grid.skeleton)) ||
              place_templates(job, &grid.skeleton, attempt + 1 == attempts, &steps_used);
    } else if (built) {
      uc_lay_out_blocks(job, &grid);
      built = uc_lift_blocks_to_levels(job, &grid.skeleton, holds);
      record_grid_step(job, &grid, "Blocks");
    }
    if (built) return grid.skeleton;
    uc_forget_steps(job);
    uc_arena_rewind(&context->keep, kept);
    uc_arena_rewind(&context->scratch, scratch);
    // Loops that are only wished for give way where the templates can't close them.
    if (steps_used > steps_before) quota.loops = (quota.loops + quota.least_loops) / 2;
    // Where the config leaves the number of rooms open, minor cycles that are owed get more of them.
    if (grid.loops < quota.least_loops && grid.skeleton.links.count) {
      int wanted = quota.target_rooms + uc_rooms_for_loops(settings, quota.least_loops - grid.loops);
      quota.target_rooms = uc_min(wanted, quota.rooms.max);
    }
  }
  if (!shortfall.any_cycle) {
    uc_fail(context, UC_EXHAUSTED, job->recipe->layout.source,
            "No cycle through the start and the goal fit in %d attempt%s, on the blocks that the frame, its mask, the "
            "entrance and the pins leave. Make more space, allow more or smaller rooms, or move a pin.",
            attempts, uc_plural(attempts));
  }
  if (shortfall.most_loops >= quota.least_loops && shortfall.most_rooms >= quota.rooms.min) {
    if (!shortfall.any_secrets) fail_on_secrets(job, attempts);
    if (!settings->templates)
      uc_fail(context, UC_EXHAUSTED, job->recipe->layout.levels.source,
              "No blocks were found whose \"levels\" agree with the pins, the frame and its mask.");
    blame_templates(job, attempts);
    uc_fail_on_faults(context, UC_EXHAUSTED);
  }
  fail_on_shortfall(job, &quota, shortfall, attempts);
}
