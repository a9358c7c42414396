#include "generate/place/plan.h"

#include "base/allowance.h"
#include "base/limits.h"
#include "base/text.h"
#include "generate/place/formal/formal.h"
#include "generate/place/schedule.h"

// A small graph is easy enough, and looks better, without its grid. Some templates suit no grid, so every
// other attempt does without too.
enum { LARGEST_OFF_GRID = 48 };

bool uc_refute(UcPlanner *planner) {
  planner->refuted = true;
  return planner->report && uc_fault_count(planner->report) < UC_MAX_FAULTS;
}

const char *uc_accuse(UcPlanner *planner, int room) {
  const UcNode *node = uc_room_node(planner->skeleton, room);
  uc_blame_node(planner->report, node ? node->id : NULL);
  return uc_room_name(planner->scratch, planner->skeleton, room);
}

const char *uc_accuse_all(UcPlanner *planner, UcInts rooms) {
  const char **names = UC_NEW(planner->scratch, const char *, rooms.count);
  for (int i = 0; i < rooms.count; i++) {
    names[i] = uc_accuse(planner, rooms.items[i]);
  }
  return uc_quoted_list(planner->scratch, names, rooms.count);
}

const UcJson *uc_place_of(const UcPlanner *planner, int room) {
  const UcNode *node = room < 0 ? NULL : uc_room_node(planner->skeleton, room);
  if (node) {
    return node->source;
  }
  if (room >= 0) {
    return planner->plan->rooms[room].pool->source;
  }
  return planner->skeleton->graph ? planner->skeleton->graph->source : NULL;
}

void uc_count_planned_walls(UcContext *context, const UcRecipe *recipe, const UcSkeleton *skeleton, int64_t *walls) {
  enum { WALL_WORK = 100 };
  int64_t before = *walls;
  *walls += recipe->template_names.list.count + recipe->entry_count;
  for (int room = 0; room < skeleton->rooms.count && *walls <= UC_MAX_PLANNED_WALLS; room++) {
    const UcPool *pool = &recipe->pools[skeleton->rooms.items[room].pool];
    for (int entry = 0; entry < pool->entries.count; entry++) {
      *walls += 1 + recipe->templates[pool->entries.items[entry].template_index].variants[0].runs.count;
    }
  }
  uc_charge(context, (*walls - before) * WALL_WORK);
  if (*walls > UC_MAX_PLANNED_WALLS) {
    uc_fail(context, UC_LIMIT, skeleton->graph ? skeleton->graph->source : NULL,
            "The graphs are past the limit of %d templates and walls, summed over the pools of all their rooms.",
            UC_MAX_PLANNED_WALLS);
  }
}

bool uc_has_door_of_width(const UcVariant *variant, int width) {
  for (int i = 0; i < variant->runs.count; i++) {
    if (variant->runs.items[i].width == width) return true;
  }
  return false;
}

static UcPlan *start_plan(UcArena *arena, const UcRecipe *recipe, const UcSkeleton *skeleton) {
  UcPlan *plan = UC_NEW(arena, UcPlan, 1);
  *plan =
      (UcPlan){.recipe = recipe, .room_count = skeleton->rooms.count, .start = skeleton->start, .goal = skeleton->goal};
  int *ends = UC_NEW_RAW(arena, int, 2 * skeleton->links.count);
  for (int half = 0; half < 2 * skeleton->links.count; half++) {
    ends[half] = half % 2 ? skeleton->links.items[half / 2].b : skeleton->links.items[half / 2].a;
  }
  plan->graph = (UcGraph){plan->room_count, skeleton->links.count, ends};
  plan->adjacency = uc_adjacency(arena, plan->room_count, &skeleton->links);
  plan->rooms = UC_NEW(arena, UcRoomPlan, plan->room_count);
  for (int room = 0; room < plan->room_count; room++) {
    plan->rooms[room].pool = &recipe->pools[skeleton->rooms.items[room].pool];
    plan->rooms[room].loose = !skeleton->rooms.items[room].placed && uc_is_anchored(skeleton->rooms.items[room].hold);
    plan->rooms[room].pinned = skeleton->rooms.items[room].placed || plan->rooms[room].loose;
    plan->rooms[room].made = skeleton->rooms.items[room].made;
    plan->rooms[room].grid = (UcCell){skeleton->rooms.items[room].grid_x, skeleton->rooms.items[room].grid_y, 0};
    plan->rooms[room].distinct =
        recipe->layout.distinct_neighbours &&
        !(skeleton->rooms.items[room].has_level && uc_same_string(plan->rooms[room].pool->slot, UC_SLOT_STAIRS));
    plan->pin_count += plan->rooms[room].pinned;
  }
  plan->on_grid = skeleton->on_grid && plan->room_count > LARGEST_OFF_GRID && skeleton->attempts % 2;
  return plan;
}

/** Plans in stages. Each relies on the one before, so it stops at the first that proves the graph impossible. */
static UcPlan *study(UcArena *arena, UcContext *report, const UcRecipe *recipe, const UcSkeleton *skeleton) {
  UcPlanner planner = {arena, &arena->context->scratch, report, skeleton, start_plan(arena, recipe, skeleton), false};
  uc_plan_choices(&planner);
  if (!planner.refuted) {
    uc_plan_reach(&planner);
    uc_plan_refutations(&planner);
    uc_plan_sides(&planner);
  }
  return planner.refuted ? NULL : planner.plan;
}

const UcPlan *uc_plan_placement(UcArena *arena, const UcRecipe *recipe, const UcSkeleton *skeleton) {
  uc_count_planned_walls(arena->context, recipe, skeleton, &(int64_t){0});
  UcPlan *plan = study(arena, NULL, recipe, skeleton);
  if (plan) {
    UcRandom random = {0};
    uc_plan_form(arena, plan, skeleton);
    plan->schedule = uc_schedule(arena, plan, uc_best_root(&arena->context->scratch, plan), &random, 0);
  }
  return plan;
}

void uc_explain_impossible(UcContext *context, const UcRecipe *recipe, const UcSkeleton *skeleton) {
  study(&context->scratch, context, recipe, skeleton);
}
