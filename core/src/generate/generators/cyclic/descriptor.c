#include "generate/generators/cyclic/cyclic.h"

const UcGenerator uc_cyclic_generator = {
    .name = "cyclic",
    .read = uc_cyclic_read,
    .lacks = uc_cyclic_lacks,
    .check = UC_SEARCH(uc_cyclic_check),
    .build = UC_SEARCH(uc_cyclic_build),
};
