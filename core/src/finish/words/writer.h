// Drawing lines from the config's tables, and filling in their blanks.
#ifndef UC_FINISH_WORDS_WRITER_H
#define UC_FINISH_WORDS_WRITER_H

#include "base/random.h"
#include "base/text.h"
#include "model/words.h"

/** Each is NULL where it doesn't hold. A line that names such a one is not drawn. */
typedef struct UcFacts {
  const char *of[UC_FACTS];
} UcFacts;

typedef struct UcWriter {
  UcContext *context;
  const UcWords *words;
  uint64_t seed;
  const char **cast; // what each has been drawn as, or NULL
  UcRandom random;
  UcFacts facts;
  int blanks_filled; // since the text at hand began
  int64_t bytes_kept;
} UcWriter;

UcWriter uc_writer(UcContext *context, const UcWords *words, uint64_t seed);
/** Begins a text in the scratch arena, with no facts and a stream of its own. */
UcText uc_begin_text(UcWriter *writer, uint64_t seed, const char *label, int index);
/** A copy in the `keep` arena, or NULL if it is empty. */
const char *uc_keep_text(UcWriter *writer, UcText *text);

/** One of the lines whose facts hold, or NULL. `lines` may be NULL. */
const UcLine *uc_draw_line(UcWriter *writer, const UcLines *lines);
/** Adds a line, which may be NULL, with `join` before it unless it or the text so far is empty. */
void uc_write_line(UcWriter *writer, UcText *text, const char *join, const UcLine *line);

#endif
