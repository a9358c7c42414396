// Where along a wall a door looks best.
#ifndef UC_GENERATE_SITING_DOORS_H
#define UC_GENERATE_SITING_DOORS_H

#include "base/geometry.h"
#include "base/random.h"

/**
 * The position in `range` for a door between two walls, whose middles are given in half cells: the middle of one, the
 * first if both will do, or else between them.
 */
static inline int uc_centred_position(UcRange range, int first, int second) {
  for (int i = 0; i < 4; i++) {
    // A wall that has an exact middle comes first.
    int middle = i % 2 ? second : first;
    if ((i >= 2 || middle % 2 == 0) && middle >= 2 * range.min && middle <= 2 * range.max) return middle / 2;
  }
  return uc_clamp((first + second) / 4, range.min, range.max);
}

#endif
