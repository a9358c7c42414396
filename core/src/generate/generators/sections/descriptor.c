#include "generate/generators/sections/sections.h"

const UcGenerator uc_sections_generator = {
    .name = "sections",
    .read = uc_sections_read,
    .check = UC_SEARCH(uc_sections_check),
    .build = UC_SEARCH(uc_sections_build),
};
