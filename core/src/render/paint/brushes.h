// What corridors are painted with: a sample, or a terrain set. Each picks tiles by which cells around are floor.
#ifndef UC_RENDER_PAINT_BRUSHES_H
#define UC_RENDER_PAINT_BRUSHES_H

#include "render/paint/stamp.h"

/** In a pattern, bits 0 to 7 are a cell's neighbours, clockwise from the north as in Tiled. A set bit is floor. */
enum { UC_AROUND = 8, UC_PATTERN_CENTRE = 1 << UC_AROUND, UC_PATTERNS = 2 * UC_PATTERN_CENTRE };
extern const UcCell uc_pattern_steps[UC_AROUND + 1];

/** Where neighbour `place` goes in a turn. */
static inline int uc_turn_place(int place, int turn) {
  return ((turn >= UC_MIRRORED ? UC_AROUND - place : place) + 2 * turn) % UC_AROUND;
}

typedef struct UcSampleBrush UcSampleBrush;
/** With `plain`, as for a room that has furniture, equal cells give their commonest tiles rather than any. */
UcSampleBrush *uc_sample_brush(UcArena *arena, const UcRoomArt *sample, bool plain);
void uc_brush_sample(UcSampleBrush *brush, UcStampedLevel *stamp, UcCell cell, int pattern, UcRandom *random);

typedef struct UcTerrainBrush UcTerrainBrush;
UcTerrainBrush *uc_terrain_brush(UcArena *arena, const UcKit *kit, const UcArtTerrain *terrain);
void uc_brush_terrain(UcTerrainBrush *brush, UcStampedLevel *stamp, UcCell cell, int pattern, UcRandom *random);

#endif
