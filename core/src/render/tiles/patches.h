// Replaced ground cell by cell, for pictures that are not made of tiles.
#ifndef UC_RENDER_TILES_PATCHES_H
#define UC_RENDER_TILES_PATCHES_H

#include "model/domain.h"

typedef struct UcPatch {
  const char *name;
  UcCell at;
  bool blocks;
} UcPatch;
typedef UC_LIST(UcPatch) UcPatches;

/**
 * Every room, corridor and fill cell whose ground a pass replaced. Those that block come last, to be drawn on top.
 * Where millions of cells would have to be tried, only those that block are given.
 */
UcPatches uc_ground_patches(UcArena *arena, const UcDungeon *dungeon);

#endif
