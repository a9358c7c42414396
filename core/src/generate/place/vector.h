// Directions and lengths on one level. They only rank places that fit, so rough whole-number geometry is enough.
#ifndef UC_GENERATE_PLACE_VECTOR_H
#define UC_GENERATE_PLACE_VECTOR_H

#include "base/geometry.h"

/** The length of a direction. */
enum { UC_UNIT = 256 };

/** In half cells, so that it is whole. */
static inline UcCell uc_centre(UcBox box) {
  return (UcCell){2 * box.x + box.w, 2 * box.y + box.h, 2 * box.z + box.levels};
}

static inline int uc_length(UcCell vector) {
  int x = uc_abs(vector.x), y = uc_abs(vector.y);
  return uc_max(x, y) + uc_min(x, y) * 3 / 8;
}

static inline UcCell uc_scaled(UcCell vector, int times, int over) {
  return (UcCell){(int)((int64_t)vector.x * times / over), (int)((int64_t)vector.y * times / over), 0};
}

/** East, for a vector of no length. */
static inline UcCell uc_direction(UcCell vector) {
  int length = uc_length(vector);
  return length ? uc_scaled(vector, UC_UNIT, length) : (UcCell){UC_UNIT, 0, 0};
}

/** A quarter turn left, or right for a `sign` of -1. */
static inline UcCell uc_leftward(UcCell vector, int sign) {
  return (UcCell){sign * vector.y, -sign * vector.x, 0};
}

/** The direction of one heading plus some eighths of another. */
static inline UcCell uc_blend_headings(UcCell heading, UcCell other, int eighths) {
  return uc_direction(uc_cell_add(heading, uc_scaled(other, eighths, 8)));
}

#endif
