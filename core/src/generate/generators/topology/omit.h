// Taking rooms out of a graph before it is placed.
#ifndef UC_GENERATE_GENERATORS_TOPOLOGY_OMIT_H
#define UC_GENERATE_GENERATORS_TOPOLOGY_OMIT_H

#include "model/skeleton.h"

/**
 * Takes out rooms that have at most two links, and joins the neighbours of each unless they are linked already. Their
 * keys then lie nowhere. A room stays if neither of its two links can be given up.
 */
void uc_omit_rooms(UcContext *context, UcSkeleton *skeleton, UcInts rooms);

#endif
