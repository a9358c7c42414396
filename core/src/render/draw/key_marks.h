// How a key is matched to its locks wherever it is shown: by letters and by colour.
#ifndef UC_RENDER_DRAW_KEY_MARKS_H
#define UC_RENDER_DRAW_KEY_MARKS_H

#include "model/dungeon.h"

enum { UC_KEY_LETTERS_SIZE = 8 };

/** "A" to "Z", then "AA" and on. Returns `letters`. */
const char *uc_key_letters(int key, char letters[UC_KEY_LETTERS_SIZE]);
/** 0xRRGGBB: the style's for the key's name or kind, else one of eight in turn. */
uint32_t uc_key_colour(const UcDungeon *dungeon, int key);
/** The same without a dungeon. The style, the name and the kind may each be NULL. */
uint32_t uc_styled_key_colour(const UcStyle *style, int key, const char *name, const char *kind);

#endif
