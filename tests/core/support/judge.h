// A judge of soundness for tests. It shares no logic with the proof or the solver: it tries every state and every cell.
// Each function returns NULL for no fault, or else static text that names the first one.
#ifndef UC_TESTS_JUDGE_H
#define UC_TESTS_JUDGE_H

#include "model/dungeon.h"

/** All of the below. `recipe` may be NULL, for a dungeon read from a file. */
const char *judge_dungeon(const UcRecipe *recipe, const UcDungeon *dungeon);
/** Overlaps, doors and corridors; and with a recipe, its templates, pools and layout rules. */
const char *judge_geometry(const UcRecipe *recipe, const UcDungeon *dungeon);
/** Reads no geometry, and takes the skeleton's rooms if the dungeon has only their count. With one-way doors it takes
 * at most 64 keys, and with spent keys, shortcuts or switches fewer than 64 links. */
const char *judge_play(const UcDungeon *dungeon);
/** The main path and its walkthrough. */
const char *judge_walk(const UcDungeon *dungeon);

#endif
