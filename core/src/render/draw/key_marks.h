// How keys and switches are matched to their doors wherever they are shown: by letters or a number, and by colour.
#ifndef UC_RENDER_DRAW_KEY_MARKS_H
#define UC_RENDER_DRAW_KEY_MARKS_H

#include "base/names.h"
#include "model/dungeon.h"

enum { UC_KEY_LETTERS_SIZE = 8 };

/** What the keys of one name share. */
typedef struct UcKeyMark {
  int key;         // the first of them
  uint32_t colour; // 0xRRGGBB
  int lying, held; // how many lie in rooms, and how many are in hand at the start
  bool spent;
} UcKeyMark;

/** So many keys with one mark. */
typedef struct UcMarkNeed {
  int mark, count;
} UcMarkNeed;
typedef UC_LIST(UcMarkNeed) UcMarkNeeds;

/** A link's `keys` and `back_keys`, counted by mark. */
typedef struct UcLinkNeeds {
  UcMarkNeeds forth, back;
} UcLinkNeeds;

typedef struct UcLockMarks {
  const UcDungeon *dungeon;
  UC_LIST(UcKeyMark) keys; // in the order in which their names first come
  int *of_key;             // each key's mark
  UcLinkNeeds *needs;      // each link's
  UcNames switches;        // numbered from 0, and shown from 1
} UcLockMarks;

/** It borrows the dungeon. */
UcLockMarks uc_lock_marks(UcArena *arena, const UcDungeon *dungeon);
static inline const char *uc_mark_name(const UcLockMarks *marks, int mark) {
  return marks->dungeon->keys.items[marks->keys.items[mark].key].name;
}
uint32_t uc_switch_colour(const UcLockMarks *marks, const char *name);
/** The colour of the link's first key, else of its first switch, else `plain`. */
uint32_t uc_link_colour(const UcLockMarks *marks, int link, uint32_t plain);

/** "A" to "Z", then "AA" and on. Returns `letters`. */
const char *uc_key_letters(int mark, char letters[UC_KEY_LETTERS_SIZE]);
/** The style's colour for the key's name or kind, else one of eight in turn. All three may be NULL. */
uint32_t uc_styled_key_colour(const UcStyle *style, int mark, const char *name, const char *kind);
/** The style's colour for the switch's name, else one of four in turn. */
uint32_t uc_styled_switch_colour(const UcStyle *style, int number, const char *name);

#endif
