// A template's cells: from its `size` or its drawn `shape` to boxes, markers and outer walls.
#ifndef UC_CONFIG_SHAPE_H
#define UC_CONFIG_SHAPE_H

#include "config/read.h"

typedef struct UcShape {
  UcCell corner;    // where the bounding box starts in the text, from which doors are counted
  UcDoorRuns walls; // each straight outer wall, as a run of its cells
} UcShape;

/** Each sets the template's size, boxes and cell count, or notes a fault and gives false. */
bool uc_read_size_shape(UcContext *context, const UcJson *size, UcTemplate *room, UcShape *shape);
/** `cells_left` counts down the limit that all drawn shapes share. */
bool uc_read_drawn_shape(UcContext *context, const UcJson *source, UcTemplate *room, UcShape *shape, int *cells_left);

#endif
