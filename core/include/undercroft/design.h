// From a dungeon back to a config.
#ifndef UNDERCROFT_DESIGN_H
#define UNDERCROFT_DESIGN_H

#include "undercroft.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * A `topology` config, as JSON, whose one graph has the dungeon's rooms, links and keys. `recipe` is the one that made
 * the dungeon. If it is NULL, the templates are traced from the rooms.
 */
UcBuffer *uc_dungeon_to_config(const UcDungeon *dungeon, const UcRecipe *recipe, UcError **error);
/** The name of the preset that made the dungeon, with a version unless that is the newest. It is empty for none. */
UcBuffer *uc_dungeon_preset(const UcDungeon *dungeon, UcError **error);

#ifdef __cplusplus
}
#endif

#endif
