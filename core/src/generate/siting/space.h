// How many rooms a layout's bounds hold at best, for the proofs that they are too small.
#ifndef UC_GENERATE_SITING_SPACE_H
#define UC_GENERATE_SITING_SPACE_H

#include "model/recipe.h"

/** The side of a square that the template holds. */
static inline int uc_inner_square(const UcTemplate *source) {
  int side = 1;
  for (int i = 0; i < source->boxes.count; i++)
    side = uc_max(side, uc_min(source->boxes.items[i].w, source->boxes.items[i].h));
  return side;
}

/** The empty cells between any two rooms on a level, linked or not. `walls_only` says that no door leads up or down. */
static inline int uc_least_gap(const UcLayoutRules *layout, bool walls_only) {
  return walls_only && layout->corridor.min ? layout->clearance : 0;
}

/** How many squares fit side by side, that far apart. No bound may be past a million or so. */
static inline int64_t uc_squares_in_bounds(UcCell bounds, int side, int gap) {
  return (int64_t)((bounds.x + gap) / (side + gap)) * ((bounds.y + gap) / (side + gap)) * bounds.z;
}

/** Whether every link through a wall needs a corridor, and none is long enough for its rooms to keep their clearance.
 */
static inline bool uc_corridors_too_short(const UcLayoutRules *layout) {
  return layout->corridor.min && layout->corridor.max < layout->clearance;
}

#define UC_CORRIDORS_TOO_SHORT                                                                                         \
  "Linked rooms must keep a \"clearance\" of %d, but corridors may be only %d long. Raise their \"max\"."

#endif
