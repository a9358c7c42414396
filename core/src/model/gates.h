// The gates that stand in doorways and close unused exits, for a generator that has them.
#ifndef UC_MODEL_GATES_H
#define UC_MODEL_GATES_H

#include "model/recipe.h"

/** At least one weight is above 0. */
typedef struct UcGates {
  const char **names;
  UcWeight *weights;
  int count;
} UcGates;

struct UcGateSettings {
  UcChance decorate_chance;
  UcGates open, closed, decorated;
};

#endif
