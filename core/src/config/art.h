// Reads a kit and its rooms' tiles, from a config or from a dungeon's `art`. All goes in the `scratch` arena, and
// borrows from the tree.
#ifndef UC_CONFIG_ART_H
#define UC_CONFIG_ART_H

#include "config/read.h"
#include "model/art.h"

/** It notes faults. */
UcKit *uc_read_kit(UcContext *context, const UcJson *art);
/** `source` is a template that has `art`. It notes faults. */
UcRoomArt uc_read_room_art(UcContext *context, UcKit *kit, const UcJson *source);
/** Notes the faults in all the art of a recipe whose templates have been read. */
void uc_check_art(UcContext *context, const UcRecipe *recipe);

#endif
