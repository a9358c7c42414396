#include "generate/generators/cyclic/settings.h"

const char *const uc_cycle_names[] = {"simple", "lockAndKey", "twoKeys", "oneWayReturn", NULL};
const char *const uc_place_names[] = {"start", "goal", "keyRoom", "deadEnd", "lockedArea", "cycle", "branch", NULL};
