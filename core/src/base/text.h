// Text that grows in an arena.
#ifndef UC_BASE_TEXT_H
#define UC_BASE_TEXT_H

#include "base/context.h"
#include <stdarg.h>

/** Start one as `UcText text = {.arena = arena}`. */
typedef struct UcText {
  UcArena *arena;
  char *data;
  size_t size, capacity;
} UcText;

/** The end of the text, with room for `size` more bytes and a NUL. The caller adds what it writes to `size`. */
char *uc_text_reserve(UcText *text, size_t size);
void uc_text_bytes(UcText *text, const void *bytes, size_t size);
void uc_text_add(UcText *text, const char *string);
void uc_text_char(UcText *text, char character);
void uc_text_int(UcText *text, int64_t value);
void uc_text_printf(UcText *text, const char *format, ...) UC_PRINTF(2, 3);
void uc_text_vprintf(UcText *text, const char *format, va_list arguments) UC_PRINTF(2, 0);
/** The text so far, ended by a NUL. */
const char *uc_text_string(UcText *text);
/** The last step of a call that returns a buffer. The text must be in the context's `keep` arena. */
UcBuffer *uc_text_to_buffer(UcText *text);

const char *uc_format(UcArena *arena, const char *format, ...) UC_PRINTF(2, 3);
/** `"a", "b" and "c"` for a message; a long list ends in "and 5 more". */
const char *uc_quoted_list(UcArena *arena, const char *const *names, int count);
/** "" for one and "s" for any other count. */
const char *uc_plural(int64_t count);
void uc_hex64(uint64_t value, char digits[17]);
/** Equality that allows NULL. */
bool uc_same_string(const char *a, const char *b);
/** The size in bytes of the UTF-8 character at `bytes`, or 0 if it is malformed. The text must end in a NUL. */
int uc_utf8_size(const char *bytes);
bool uc_is_utf8(const char *text);

// These are for ASCII alone, unlike <ctype.h>, whose answers depend on the locale.
static inline bool uc_is_digit(char c) {
  return c >= '0' && c <= '9';
}

static inline bool uc_is_upper(char c) {
  return c >= 'A' && c <= 'Z';
}

#endif
