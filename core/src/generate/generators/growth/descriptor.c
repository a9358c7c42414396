#include "generate/generators/growth/growth.h"

const UcGenerator uc_growth_generator = {
    .name = "growth",
    .read = uc_growth_read,
    .check = UC_SEARCH(uc_growth_check),
    .build = UC_SEARCH(uc_growth_build),
};
