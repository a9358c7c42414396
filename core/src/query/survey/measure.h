// The figures that a survey takes from each dungeon.
#ifndef UC_QUERY_SURVEY_MEASURE_H
#define UC_QUERY_SURVEY_MEASURE_H

#include "model/dungeon.h"

typedef enum UcMetric {
  UC_METRIC_ROOMS,
  UC_METRIC_PATH_LENGTH,
  UC_METRIC_LOOPS,
  UC_METRIC_DEAD_ENDS,
  UC_METRIC_DEPTH,
  UC_METRIC_LOCKS,
  UC_METRIC_SECRETS,
  UC_METRIC_LEVELS,
  UC_METRIC_WIDTH,
  UC_METRIC_HEIGHT,
  UC_METRIC_KEYS,
  UC_METRIC_SPENDING_DOORS,
  UC_METRIC_SHORTCUTS,
  UC_METRIC_SWITCHES,
  UC_METRIC_OPTIONAL_ROOMS,
  UC_METRICS,
} UcMetric;
extern const char *const uc_metric_names[UC_METRICS];

/** The metrics of a generated dungeon, and after them its uses of each of the recipe's templates. */
int *uc_measure(UcArena *arena, const UcRecipe *recipe, const UcDungeon *dungeon);

#endif
