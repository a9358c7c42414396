#include "generate/generators/topology/topology.h"

const UcGenerator uc_topology_generator = {
    .name = "topology",
    .read = uc_topology_read,
    .lacks = uc_topology_lacks,
    .prepare = UC_SEARCH(uc_topology_prepare),
    .check = UC_SEARCH(uc_topology_check),
    .build = UC_SEARCH(uc_topology_build),
};
