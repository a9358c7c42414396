// What the marks of one map mean. Each is drawn by the map's own painters, so the two can't disagree.
#ifndef UC_RENDER_DRAW_LEGEND_H
#define UC_RENDER_DRAW_LEGEND_H

#include "render/draw/scene.h"
#include "render/draw/surface.h"

typedef enum UcLegendKind {
  UC_LEGEND_EMBLEM,
  UC_LEGEND_ENTRANCE,
  UC_LEGEND_KEY,
  UC_LEGEND_HELD_KEY,
  UC_LEGEND_SWITCH,
  UC_LEGEND_OPTIONAL,
  UC_LEGEND_LINK,
  UC_LEGEND_SEALED,
  UC_LEGEND_STAIRS,
  UC_LEGEND_THING,
  UC_LEGEND_GROUND,
} UcLegendKind;

/** A kind of mark, and an example of it from the dungeon. */
typedef struct UcLegendEntry {
  const char *name; // as the config has it, if it comes from there
  UcLegendKind kind;
  union {
    int room, mark;
    const UcLink *link;
    const UcSealed *sealed;
    UcSide way; // of stairs
    UcEntityKind thing;
  };
  const char *label; // the name in plain words
} UcLegendEntry;
typedef UC_LIST(UcLegendEntry) UcLegend;

/** The marks that show on any level of the scene, so it tells a player no more than the map does. */
UcLegend uc_legend(UcArena *arena, const UcScene *scene);
/** Paints an entry's mark in an area of the surface, which is best 4 by 3. */
void uc_paint_legend_mark(UcArena *scratch, UcSurface *surface, const UcScene *scene, const UcLegendEntry *entry,
                          UcArea area);

#endif
