// What a template's art means for the layout: its floor, and where doors can be cut. config/art.h reads the tiles.
#ifndef UC_CONFIG_PAINTED_H
#define UC_CONFIG_PAINTED_H

#include "config/shape.h"

/** The `walls` of a room's or a sample's art, in `arena`. NULL after a fault. */
const UcFloor *uc_read_floor(UcContext *context, UcArena *arena, const UcJson *art);
/** Gives a template that has `art` its floor, and keeps of `runs` the doors that lead to it. */
void uc_read_painted_room(UcContext *context, UcTemplate *room, const UcShape *shape, UcDoorRuns *runs);
/** Keeps cells free for the walls of painted corridors. It runs after templates and layout. */
void uc_read_painted_layout(UcContext *context, UcRecipe *recipe);

#endif
