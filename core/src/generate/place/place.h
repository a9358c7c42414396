// The solver that gives any graph real rooms, doors and corridors.
#ifndef UC_GENERATE_PLACE_PLACE_H
#define UC_GENERATE_PLACE_PLACE_H

#include "model/job.h"

/** What follows from a graph and a recipe alone, so that every seed can share it. */
typedef struct UcPlan UcPlan;

/** Adds what planning would cost to `walls`, and fails with UC_LIMIT if that is past the limit. */
void uc_count_planned_walls(UcContext *context, const UcRecipe *recipe, const UcSkeleton *skeleton, int64_t *walls);
/**
 * Needs each room's `pool`, each link's `a` and `b`, and `start`. A room that has a template keeps it, and one that is
 * placed keeps its place too. NULL if the graph provably has no layout.
 */
const UcPlan *uc_plan_placement(UcArena *arena, const UcRecipe *recipe, const UcSkeleton *skeleton);
/** Notes the reasons why uc_plan_placement gave NULL, as faults. */
void uc_explain_impossible(UcContext *context, const UcRecipe *recipe, const UcSkeleton *skeleton);

typedef struct UcPlacement {
  bool solved;
  int64_t steps_used;
  int most_placed; // if not solved: with all their links to each other, which a pinned room need not have
  UcInts trouble;  // if not solved: the rooms where the search kept failing, worst first
} UcPlacement;

/** The search steps that options, config or default allow for a graph of this size. */
int64_t uc_placement_budget(const UcJob *job, int room_count);
/** Places every room and link, or else leaves the best partial layout in the skeleton. It records its own steps. */
UcPlacement uc_place(UcJob *job, const UcPlan *plan, UcSkeleton *skeleton, int attempt, int64_t budget);
/** Fails with UC_EXHAUSTED, naming the rooms in trouble and carrying the skeleton as the partial layout. */
_Noreturn void uc_give_up(UcJob *job, const UcSkeleton *skeleton, const UcPlacement *placement);

#endif
