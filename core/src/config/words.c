#include "config/words.h"

#include "base/text.h"
#include "config/tables.h"
#include <string.h>

static const char *const fact_names[] = {"name", "count", "foe", "loot", "doors", "from", "to", "goal"};

enum {
  ALL_FACTS = (1 << UC_FACTS) - 1,
  NOTE_FACTS = ALL_FACTS & ~(1 << UC_FACT_GOAL),
  TITLE_FACTS = 1 << UC_FACT_NAME,
  STORY_FACTS = TITLE_FACTS | 1 << UC_FACT_FOE | 1 << UC_FACT_GOAL,
};

typedef struct WordsReader {
  UcContext *context;
  UcWords *words;
  UcNames blanks;  // the facts, then those of the words
  int *depths;     // of each table's nesting; 0 until known
  unsigned *needs; // for each blank, the facts without which it has nothing to write
} WordsReader;

/** `facts` has a bit for each that is known where the line is used. */
static UcLine read_line(WordsReader *reader, const UcJson *value, unsigned facts) {
  UcContext *context = reader->context;
  UcLine line = {0};
  for (const char *text = uc_read_string(context, value, ""); *text;) {
    UcLinePiece piece = {text, (int)strcspn(text, "{}"), -1};
    text += piece.size;
    if (*text && text[1] == *text) {
      piece.size++;
      text += 2;
    } else if (*text) {
      int size = (int)strcspn(text + 1, "{}");
      if (*text != '{' || text[size + 1] != '}') {
        uc_fault(context, value, "A \"%c\" has no partner. For the sign itself, write it twice.", *text);
        break;
      }
      UcText name = {.arena = &context->scratch};
      uc_text_bytes(&name, text + 1, (size_t)size);
      piece.blank = uc_find_reference(context, value, uc_text_string(&name), &reader->blanks, "table");
      if (piece.blank >= 0) line.facts |= reader->needs[piece.blank];
      if (line.facts & ~facts) {
        uc_fault(context, value, "{%s} %sis not known where this line is used.", name.data,
                 piece.blank < UC_FACTS ? "" : "needs a fact that ");
        break;
      }
      text += size + 2;
    }
    UC_PUSH(&context->keep, line.pieces, piece);
  }
  return line;
}

static UcLines read_lines(WordsReader *reader, const UcJson *value, unsigned facts, bool of_rooms) {
  UcContext *context = reader->context;
  UcLines lines = {value, .count = uc_count_listed(context, value)};
  lines.items = UC_NEW(&context->keep, UcLine, lines.count);
  for (int i = 0; i < lines.count; i++) {
    const UcJson *item = uc_listed(value, i);
    bool paired = of_rooms && uc_is(item, UC_JSON_ARRAY);
    if (paired && item->count != 2) {
      uc_fault(context, item, "This must be a title, or a title and its note, as in [\"Well\", \"It is dry.\"].");
      continue;
    }
    lines.items[i] = read_line(reader, paired ? item->items : item, facts);
    if (paired) {
      UcLine note = read_line(reader, &item->items[1], facts);
      lines.items[i].note = UC_COPY(&context->keep, &note, 1);
    }
  }
  return lines;
}

static int count_tables(UcContext *context, const UcJson *object) {
  int count = uc_read_object(context, object, NULL) ? object->count : 0;
  if (count > UC_MAX_WORD_TABLES) {
    uc_fail(context, UC_LIMIT, object, "There are %d tables, past the limit of %d.", count, UC_MAX_WORD_TABLES);
  }
  return count;
}

static UcNamedLines read_named_lines(WordsReader *reader, const UcJson *object, unsigned facts, bool of_rooms) {
  UcArena *keep = &reader->context->keep;
  int count = count_tables(reader->context, object);
  UcNamedLines named = {{.arena = keep}, UC_NEW(keep, UcLines, count)};
  for (int i = 0; i < count; i++) {
    int index = uc_names_add(&named.names, object->items[i].key);
    named.tables[index] = read_lines(reader, &object->items[i], facts, of_rooms);
  }
  return named;
}

/** Tables may name each other in any order, so all are named before any is read. */
static void name_blanks(WordsReader *reader, const UcJson *object) {
  for (int i = 0, count = count_tables(reader->context, object); i < count; i++) {
    const UcJson *table = &object->items[i];
    int known = reader->blanks.list.count, index = uc_names_add(&reader->blanks, table->key);
    if (index < known) {
      uc_fault(reader->context, table, "The name \"%s\" is taken by %s.", table->key,
               index < UC_FACTS ? "a fact that the dungeon fills in" : "the cast");
    } else {
      uc_names_add(&reader->words->blanks.names, table->key);
    }
  }
}

/** How many tables deep this one goes, itself included. `above` tables have led to it. It also settles its needs. */
static int table_depth(WordsReader *reader, int table, int above) {
  const UcLines *lines = &reader->words->blanks.tables[table];
  int *depth = &reader->depths[table];
  if (above + uc_max(1, *depth) > UC_MAX_WORD_NESTING) {
    uc_fail(reader->context, UC_INVALID, lines->source,
            "The table \"%s\" leads back to itself, or is part of a chain of more than %d tables.", lines->source->key,
            UC_MAX_WORD_NESTING);
  }
  if (*depth) return *depth;
  int below = 0;
  unsigned needs = lines->count ? ALL_FACTS : 0;
  for (int i = 0; i < lines->count; i++) {
    UcLine *line = &lines->items[i];
    for (int k = 0; k < line->pieces.count; k++) {
      int blank = line->pieces.items[k].blank;
      if (blank < UC_FACTS) continue;
      below = uc_max(below, table_depth(reader, blank - UC_FACTS, above + 1));
      line->facts |= reader->needs[blank];
    }
    needs &= line->facts;
  }
  reader->needs[UC_FACTS + table] = needs;
  return *depth = below + 1;
}

static void read_blanks(WordsReader *reader, const UcJson *cast, const UcJson *tables) {
  UcNamedLines *blanks = &reader->words->blanks;
  blanks->names.arena = &reader->context->keep;
  for (int i = 0; i < UC_FACTS; i++) uc_names_add(&reader->blanks, fact_names[i]);
  name_blanks(reader, cast);
  int cast_count = reader->words->cast_count = blanks->names.list.count;
  name_blanks(reader, tables);
  int count = blanks->names.list.count;
  reader->needs = UC_NEW(&reader->context->scratch, unsigned, UC_FACTS + count);
  for (int i = 0; i < UC_FACTS; i++) reader->needs[i] = 1U << i;
  blanks->tables = UC_NEW(&reader->context->keep, UcLines, count);
  for (int i = 0; i < count; i++) {
    const UcJson *value = uc_field(i < cast_count ? cast : tables, blanks->names.list.items[i]);
    blanks->tables[i] = read_lines(reader, value, i < cast_count ? 0 : ALL_FACTS, false);
  }
  reader->depths = UC_NEW(&reader->context->scratch, int, count);
  for (int i = 0; i < count; i++) table_depth(reader, i, 0);
}

const UcWords *uc_read_words(UcContext *context, const UcJson *value) {
  if (!uc_read_object(context, value, "language title story rooms notes cast tables space and")) return NULL;
  UcWords *words = UC_NEW(&context->keep, UcWords, 1);
  WordsReader reader = {context, words, .blanks.arena = &context->scratch};
  words->source = value;
  words->language = uc_read_name(context, uc_field(value, "language"), NULL);
  words->between = uc_read_string(context, uc_field(value, "space"), " ");
  words->door_join = uc_read_string(context, uc_field(value, "and"), ", ");
  read_blanks(&reader, uc_field(value, "cast"), uc_field(value, "tables"));
  words->title = read_lines(&reader, uc_field(value, "title"), TITLE_FACTS, false);
  words->story = read_lines(&reader, uc_field(value, "story"), STORY_FACTS, false);
  words->rooms = read_named_lines(&reader, uc_field(value, "rooms"), 0, true);
  words->notes = read_named_lines(&reader, uc_field(value, "notes"), NOTE_FACTS, false);
  return words;
}
