#include "generate/generators/cyclic/quota.h"

#include "base/json/fields.h"
#include "base/text.h"
#include "generate/locks/locks.h"

/** Beyond this, templates get no more loops by default, as each makes placement harder. */
enum { ROOMS_WITH_MOST_LOOPS = 64 };

static int most_rooms(const UcCyclicSettings *settings) {
  int nodes = settings->width * settings->height;
  return settings->states_rooms ? uc_min(settings->target_rooms.max, nodes) : nodes;
}

static void check_grid(UcContext *context, const UcRecipe *recipe) {
  const UcCyclicSettings *settings = uc_cyclic_settings(recipe);
  int width = settings->width, height = settings->height, distance = uc_max(2, settings->min_goal_distance);
  if (uc_min(width, height) < 2 || width + height - 2 < distance) {
    uc_fail(context, UC_IMPOSSIBLE, recipe->layout.source,
            "The %s only %d by %d blocks of the smallest room size. A cycle needs at least 2 by 2, and start "
            "and goal must be %d blocks apart.",
            recipe->layout.frame.w ? "frame holds" : "bounds hold", width, height, distance);
  }
  if (settings->states_rooms && settings->target_rooms.min > width * height) {
    uc_fail(context, UC_IMPOSSIBLE, uc_field(settings->source, "targetRooms"),
            "\"targetRooms\" asks for %d rooms, but only %d fit: %s %d by %d. Make more space, or give a range such as "
            "[%d, %d].",
            settings->target_rooms.min, width * height,
            settings->cut_by_bounds
                ? uc_format(&context->scratch, "\"layout.%s\" leaves a grid of", uc_bounds_field(&recipe->layout))
                : "the grid is",
            width, height, width * height, settings->target_rooms.max);
  }
}

static void check_blocks(UcContext *context, const UcRecipe *recipe) {
  const UcCyclicSettings *settings = uc_cyclic_settings(recipe);
  const UcLayoutRules *layout = &recipe->layout;
  int least = uc_least_block_room(settings, layout), side = settings->room_size.min;
  if (settings->room_size.max < least) {
    uc_fail(context, UC_IMPOSSIBLE, uc_field(layout->source, "clearance"),
            "Two corridors of one room keep a \"clearance\" of %d only if it is %d across, but \"roomSize\" allows %d. "
            "Raise that.",
            layout->clearance, least, settings->room_size.max);
  }
  int rooms = settings->states_rooms ? settings->target_rooms.min : UC_SMALLEST_CYCLE;
  int64_t fitting = layout->open_cells / (side * side + settings->corridor_length * settings->corridor_width);
  if (layout->masked.count && fitting < rooms) {
    uc_fail(context, UC_IMPOSSIBLE, uc_field(layout->source, "mask"),
            "%d rooms need more cells than the mask holds. At most %d fit.", rooms, (int)fitting);
  }
}

void uc_check_quota(UcContext *context, const UcRecipe *recipe) {
  const UcCyclicSettings *settings = uc_cyclic_settings(recipe);
  if (!settings->templates) check_blocks(context, recipe);
  check_grid(context, recipe);
  int rooms = most_rooms(settings), cycle = uc_max(UC_SMALLEST_CYCLE, 2 * settings->min_goal_distance);
  if (cycle > rooms) {
    uc_fail(
        context, UC_IMPOSSIBLE, uc_field(settings->source, "minGoalDistance"),
        "A \"minGoalDistance\" of %d takes a cycle of %d rooms, but \"targetRooms\" allows only %d. Lower it to %d, "
        "or allow more rooms.",
        settings->min_goal_distance, cycle, rooms, rooms / 2);
  }
  int loops = settings->minor_count.min, fitting = (rooms - cycle) / settings->minor_length.min;
  if (loops > fitting) {
    uc_fail(context, UC_IMPOSSIBLE, uc_field(uc_field(settings->source, "minorCycles"), "count"),
            "\"count\" asks for %d minor cycle%s, but at most %d fit: of %d rooms the major cycle takes %d, and each "
            "minor one %d or more. Allow more rooms, or give a range such as [0, %d].",
            loops, uc_plural(loops), fitting, rooms, cycle, settings->minor_length.min, settings->minor_count.max);
  }
  uc_check_lock_count(context, recipe, rooms, UC_NO_MAX);
}

static UcRange usual_loops(const UcCyclicSettings *settings, int rooms) {
  if (settings->templates) rooms = uc_min(rooms, ROOMS_WITH_MOST_LOOPS);
  return (UcRange){rooms / 12, (rooms + 4) / 8};
}

UcQuota uc_draw_quota(const UcJob *job) {
  const UcCyclicSettings *settings = uc_cyclic_settings(job->recipe);
  UcRandom random = uc_stream(uc_plan_seed(job), "cycle type", 0);
  UcQuota quota = {.rooms = {settings->states_rooms ? settings->target_rooms.min : 0, most_rooms(settings)}};
  quota.cycle = (UcCycleType)uc_random_weighted(&random, settings->cycle_weights, UC_CYCLE_TYPES);
  quota.shortcut = uc_random_chance(&random, settings->shortcut_chance);
  quota.least_loops = settings->minor_count.min;

  int loop_rooms = uc_rooms_for_loops(settings, quota.least_loops);
  int needed = uc_max(UC_SMALLEST_CYCLE, 2 * settings->min_goal_distance) + loop_rooms;
  UcRange targets = {uc_min(uc_max(settings->target_rooms.min, needed), quota.rooms.max)};
  targets.max = uc_clamp(settings->target_rooms.max, targets.min, quota.rooms.max);
  int rooms = quota.target_rooms = uc_random_in(&random, targets);

  int usual_distance = uc_min(uc_min(rooms / 5, (rooms - loop_rooms) / 2), (settings->width + settings->height) / 2);
  quota.min_goal_distance = settings->min_goal_distance ? settings->min_goal_distance : uc_max(2, usual_distance);
  quota.loops =
      uc_random_in(&random, settings->states_minor_count ? settings->minor_count : usual_loops(settings, rooms));
  return quota;
}
