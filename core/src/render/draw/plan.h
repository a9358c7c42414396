// The cells of one window on one level, sorted into what a painter needs to know of each.
#ifndef UC_RENDER_DRAW_PLAN_H
#define UC_RENDER_DRAW_PLAN_H

#include "render/draw/arcs.h"
#include "render/draw/scene.h"

/** What a cell is. A flag for the west side is twice that for the north. */
enum {
  UC_IS_INDOORS = 1 << 0,
  UC_IS_GLADE = 1 << 1, // an open room on a filled level
  UC_IS_EARTH = 1 << 2, // bare ground
  UC_IS_LAND = 1 << 3,  // filler, and whatever stands on a filled level
  UC_IS_WOODS = 1 << 4,
  UC_IS_CLIFF = 1 << 5,
  UC_IS_SEA = 1 << 6,
  UC_IS_POOL = 1 << 7,
  UC_IS_MOSS = 1 << 8,
  UC_IS_RED = 1 << 9,    // lava
  UC_IS_UPPER = 1 << 10, // a room that rises from the level below
  UC_IS_LIT = 1 << 11,   // near enough to show through fog
  UC_GAP_NORTH = 1 << 12,
  UC_WALL_NORTH = 1 << 14,
  UC_WALL_WEST = 1 << 15,
  UC_FENCE_NORTH = 1 << 16,
  UC_IS_ROAD = 1 << 18,
  UC_IS_LANE = 1 << 19, // a road that is shut off from the field
  UC_IS_RUG = 1 << 20,
  UC_IS_PILLAR = 1 << 21,   // one cell of rock in the midst of a room
  UC_IS_WELL = 1 << 22,     // within a gallery, over the same room's floor
  UC_IS_HEWN = 1 << 23,     // indoors, with rough walls
  UC_IS_PAVED = 1 << 24,    // indoors, with straight masonry
  UC_IS_CURVED = 1 << 25,   // under an arc of a round room: its floor if it is indoors, else the rock beside it
  UC_BUILT_NORTH = 1 << 26, // a wall that keeps to the grid
  UC_BUILT_WEST = 1 << 27,
  UC_IS_APPROACH = 1 << 28,     // before the entrance
  UC_IS_STEPPED_ROAD = 1 << 29, // a road that can't wind, and fills its cells
};

typedef struct UcPlanCell {
  int owner; // one number for each room and each corridor; 0 for neither
  int is;
  const UcArcs *arcs; // if it is curved
} UcPlanCell;

typedef struct UcFloorPlan {
  UcArena *arena;
  UcSurface *surface;
  const UcScene *scene;
  const UcTheme *theme;
  const UcFillLayer *layer; // or NULL
  UcInts rooms, links;      // those that show near the window, on this level or the one below
  UcBox near;               // the window on this level, and as far around it as signs reach
  UcBox box;                // the window and a margin, since neighbours decide how a cell looks
  UcPlanCell *spots;        // NULL until uc_survey_cells
  int has;                  // every flag that some cell has
  UcInts round_rooms;       // those of `rooms` that have arcs on this level
} UcFloorPlan;

UcFloorPlan uc_plan(UcArena *arena, UcSurface *surface, const UcScene *scene);
/** Fills in the spots, which takes memory for each cell of the plan's box. */
void uc_survey_cells(UcArena *arena, UcFloorPlan *plan);
/** A quick test, for going through all that a dungeon has. */
#define UC_IS_OVER(box, cell)                                                                                          \
  ((unsigned)((cell).x - (box).x) < (unsigned)(box).w && (unsigned)((cell).y - (box).y) < (unsigned)(box).h)

/** 0 outside the plan. */
int uc_spot_is(const UcFloorPlan *plan, int x, int y);
/** Rock outside the plan. */
UcPlanCell uc_spot(const UcFloorPlan *plan, int x, int y);
/** The middle of a cell, or as near to it as a thing can stand that keeps clear of a round wall. */
UcPoint uc_standing_place(const UcFloorPlan *plan, UcCell cell);
/** The round parts of a room's wall on a level. A cave and a glade have none. */
UcArcs uc_room_arcs(const UcScene *scene, int room, int level);
/** Whether a link is a road that is drawn as one winding line. */
bool uc_winds(const UcFloorPlan *plan, int link);
/** UC_IS_POOL or the like for ground that is painted as a patch of colour, else 0. */
int uc_ground_flag(UcSymbol symbol);

typedef void UcSpotPainter(const UcFloorPlan *plan, int x, int y, int is);
/** Calls the painter for each cell that has one of the flags, row by row. */
void uc_each_spot(const UcFloorPlan *plan, int flags, UcSpotPainter *paint);

#endif
