// Where a part of the map has room for writing. The map's own painters tell, so it misses nothing that they draw.
#ifndef UC_RENDER_DRAW_CLEARINGS_H
#define UC_RENDER_DRAW_CLEARINGS_H

#include "render/draw/plan.h"

enum { UC_GRAINS_PER_CELL = 4 };
/** What a grain holds. */
enum { UC_HAS_INK = 1, UC_HAS_WRITING = 2 };

typedef struct UcClearings {
  UcSurface surface; // notes what is painted on it
  UcFloorPlan plan;
  UcBox box; // the cells that are known
  uint8_t *grains;
} UcClearings;

/** Finds all that a box of the scene's level shows on a surface, but for floors, hatching and overlays' lines. */
void uc_find_clearings(UcArena *arena, UcClearings *clearings, const UcSurface *like, const UcScene *scene, UcBox box);
/** Whether nothing is in the area, and each cell is one owner's of the plan, or may be nobody's. -1 is any owner. */
bool uc_is_clear(const UcClearings *clearings, UcArea area, int owner, bool or_none);
/** What lies at a point. Outside the box there is writing. */
int uc_grain_at(const UcClearings *clearings, UcPoint at);
void uc_take_clearing(UcClearings *clearings, UcArea area, int with);

#endif
