// The config's `words`: tables of lines, from which a dungeon draws its title, its story and its rooms' titles and
// notes.
#ifndef UC_MODEL_WORDS_H
#define UC_MODEL_WORDS_H

#include "base/json/value.h"
#include "base/names.h"

enum {
  UC_MAX_WORD_TABLES = 4096, // in each of `tables`, `cast`, `rooms` and `notes`
  UC_MAX_WORD_NESTING = 8,
  UC_TITLE_DRAWS = 32,         // that a room makes before it settles for a title that another has
  UC_MAX_WORDING_BYTES = 8192, // of one title, story or note
};

/** What a line can say of the dungeon itself, as `{foe}`. */
typedef enum UcFact {
  UC_FACT_NAME,
  UC_FACT_COUNT,
  UC_FACT_FOE,
  UC_FACT_LOOT,
  UC_FACT_DOORS,
  UC_FACT_FROM,
  UC_FACT_TO,
  UC_FACT_GOAL,
  UC_FACTS
} UcFact;

/** Plain text, and then perhaps something in braces. */
typedef struct UcLinePiece {
  const char *text;
  int size;
  int blank; // a fact; UC_FACTS plus the index of one of `blanks`; or -1
} UcLinePiece;

typedef struct UcLine {
  UC_LIST(UcLinePiece) pieces;
  unsigned facts;            // a bit for each that it names
  const struct UcLine *note; // that goes with a room's title, or NULL
} UcLine;

typedef struct UcLines {
  const UcJson *source;
  UcLine *items;
  int count;
} UcLines;

typedef struct UcNamedLines {
  UcNames names;
  UcLines *tables;
} UcNamedLines;

typedef struct UcWords {
  const UcJson *source;
  const char *language;            // or NULL
  const char *between, *door_join; // what stands between two sentences, and between two doors
  UcLines title, story;
  UcNamedLines blanks; // `cast`, and then `tables`
  int cast_count;
  UcNamedLines rooms, notes;
} UcWords;

/** NULL if there is no table of that name, which may be NULL. */
static inline const UcLines *uc_find_lines(const UcNamedLines *named, const char *name) {
  int index = name ? uc_names_find(&named->names, name) : -1;
  return index < 0 ? NULL : &named->tables[index];
}

#endif
