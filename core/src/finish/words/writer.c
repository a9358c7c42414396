#include "finish/words/writer.h"

#include "base/allowance.h"
#include "base/limits.h"
#include <string.h>

UcWriter uc_writer(UcContext *context, const UcWords *words, uint64_t seed) {
  return (UcWriter){context, words, seed, UC_NEW(&context->scratch, const char *, words->cast_count)};
}

UcText uc_begin_text(UcWriter *writer, uint64_t seed, const char *label, int index) {
  writer->random = uc_stream(seed, label, index);
  writer->facts = (UcFacts){0};
  writer->blanks_filled = 0;
  return (UcText){.arena = &writer->context->scratch};
}

const char *uc_keep_text(UcWriter *writer, UcText *text) {
  writer->bytes_kept += (int64_t)text->size;
  if (writer->bytes_kept > UC_MAX_COPIED_DATA) {
    uc_fail(writer->context, UC_LIMIT, writer->words->source, "The dungeon's words are past the limit of %d MB.",
            UC_MAX_COPIED_DATA >> 20);
  }
  return text->size ? uc_arena_string(&writer->context->keep, uc_text_string(text)) : NULL;
}

const UcLine *uc_draw_line(UcWriter *writer, const UcLines *lines) {
  if (!lines) return NULL;
  uc_charge(writer->context, 20 + 4 * lines->count);
  unsigned missing = 0;
  for (int i = 0; i < UC_FACTS; i++) missing |= (unsigned)!writer->facts.of[i] << i;
  int fitting = 0;
  for (int i = 0; i < lines->count; i++) fitting += !(lines->items[i].facts & missing);
  for (int i = 0, left = uc_random_below(&writer->random, fitting); i < lines->count; i++) {
    if (!(lines->items[i].facts & missing) && !left--) return &lines->items[i];
  }
  return NULL;
}

static void write_table(UcWriter *writer, UcText *text, int index) {
  const UcNamedLines *blanks = &writer->words->blanks;
  if (index >= writer->words->cast_count) {
    uc_write_line(writer, text, "", uc_draw_line(writer, &blanks->tables[index]));
    return;
  }
  if (!writer->cast[index]) {
    // Its stream is its own, so it is the same whichever text asks first.
    UcWriter aside = *writer;
    UcText drawn = uc_begin_text(&aside, writer->seed, blanks->names.list.items[index], -1);
    uc_write_line(&aside, &drawn, "", uc_draw_line(&aside, &blanks->tables[index]));
    writer->cast[index] = uc_text_string(&drawn);
  }
  uc_text_add(text, writer->cast[index]);
}

/** The name of a thing, a foe or loot gives way to a table of that name. */
static void write_fact(UcWriter *writer, UcText *text, int fact) {
  UcFacts facts = writer->facts;
  bool is_name = fact == UC_FACT_NAME || fact == UC_FACT_FOE || fact == UC_FACT_LOOT;
  int table = is_name ? uc_names_find(&writer->words->blanks.names, facts.of[fact]) : -1;
  if (table < 0) {
    uc_text_add(text, facts.of[fact]);
    return;
  }
  // With facts, the table could lead back to itself.
  writer->facts = (UcFacts){0};
  write_table(writer, text, table);
  writer->facts = facts;
}

void uc_write_line(UcWriter *writer, UcText *text, const char *join, const UcLine *line) {
  if (!line) return;
  size_t before = text->size;
  if (before) uc_text_add(text, join);
  size_t joined = text->size;
  for (int i = 0; i < line->pieces.count; i++) {
    const UcLinePiece *piece = &line->pieces.items[i];
    uc_text_bytes(text, piece->text, (size_t)piece->size);
    if (piece->blank >= UC_FACTS) {
      write_table(writer, text, piece->blank - UC_FACTS);
    } else if (piece->blank >= 0) {
      write_fact(writer, text, piece->blank);
    }
    // Blanks count too, since empty tables that name each other would take long and write nothing.
    if (text->size > UC_MAX_WORDING_BYTES || ++writer->blanks_filled > UC_MAX_WORDING_BYTES) {
      uc_fail(writer->context, UC_LIMIT, writer->words->source,
              "These words make a text that is past the limit of %d bytes or blanks.", UC_MAX_WORDING_BYTES);
    }
  }
  if (text->size == joined) text->size = before;
}
