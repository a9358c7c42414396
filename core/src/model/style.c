#include "model/style.h"

#include <string.h>

const char *const uc_symbol_names[] = {
    "none",          "chest",   "coins",      "fire",      "pillar",  "statue",    "altar",    "tomb",   "throne",
    "barrel",        "urn",     "crate",      "bookshelf", "table",   "bed",       "weapons",  "tent",   "cave",
    "standingStone", "banner",  "sign",       "bones",     "web",     "trap",      "fountain", "portal", "monster",
    "mushroom",      "crystal", "stalagmite", "stump",     "flowers", "bush",      "fern",     "rubble", "rock",
    "puddle",        "leaves",  "lever",      "crack",     "boss",    "tree",      "pine",     "water",  "earth",
    "carpet",        "lava",    "moss",       "gravel",    "grass",   "tallGrass", "arch",     NULL};
_Static_assert(sizeof uc_symbol_names / sizeof *uc_symbol_names == UC_SYMBOLS + 1, "Each symbol has a name.");

UcStyleEntry uc_style_entry(const UcStyle *style, const char *name) {
  int index = style && name ? uc_names_find(&style->names, name) : -1;
  return index < 0 ? (UcStyleEntry){UC_SYMBOL_UNKNOWN, -1, -1, -1, -1} : style->entries[index];
}

const char *uc_phrase(const UcStyle *style, const char *phrase) {
  int index = style ? uc_names_find(&style->phrases, phrase) : -1;
  return index < 0 ? phrase : style->translations[index];
}

static bool is_within(char letter, char first, char last) {
  return letter >= first && letter <= last;
}

const char *uc_name_in_words(UcArena *arena, const char *name) {
  enum { CASE_BIT = 'a' - 'A' };
  char *words = UC_NEW(arena, char, 2 * strlen(name) + 1), *end = words;
  for (const char *c = name; *c; c++) {
    bool starts_word = c > name && is_within(c[-1], 'a', 'z') && is_within(*c, 'A', 'Z') && is_within(c[1], 'a', 'z');
    if (starts_word) *end++ = ' ';
    *end++ = (char)(starts_word || (c == name && is_within(*c, 'a', 'z')) ? *c ^ CASE_BIT : *c);
  }
  return words;
}
