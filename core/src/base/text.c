#include "base/text.h"

#include <stdio.h>
#include <string.h>

struct UcBuffer {
  UcArena memory;
  const char *data;
  size_t size;
};

char *uc_text_reserve(UcText *text, size_t size) {
  enum { SPARE = 64 };
  if (size >= text->capacity - text->size) {
    size_t capacity = (size > text->capacity ? text->size + size : 2 * text->capacity) + SPARE;
    char *data = UC_NEW_RAW(text->arena, char, capacity);
    text->data = text->size ? memcpy(data, text->data, text->size) : data;
    text->capacity = capacity;
  }
  return text->data + text->size;
}

void uc_text_bytes(UcText *text, const void *bytes, size_t size) {
  if (size) {
    memcpy(uc_text_reserve(text, size), bytes, size);
    text->size += size;
  }
}

void uc_text_add(UcText *text, const char *string) {
  uc_text_bytes(text, string, strlen(string));
}

void uc_text_char(UcText *text, char character) {
  *uc_text_reserve(text, 1) = character;
  text->size++;
}

// Dungeons are mostly small numbers, which printf writes many times more slowly.
void uc_text_int(UcText *text, int64_t value) {
  char digits[20];
  char *end = uc_text_reserve(text, sizeof digits + 1);
  uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
  int count = 0;
  do {
    digits[count++] = (char)('0' + rest % 10);
    rest /= 10;
  } while (rest);
  if (value < 0) {
    *end++ = '-';
  }
  while (count) {
    *end++ = digits[--count];
  }
  text->size = (size_t)(end - text->data);
}

void uc_text_vprintf(UcText *text, const char *format, va_list arguments) {
  va_list measured;
  va_copy(measured, arguments);
  size_t size = (size_t)vsnprintf(NULL, 0, format, measured);
  va_end(measured);
  text->size += (size_t)vsnprintf(uc_text_reserve(text, size), size + 1, format, arguments);
}

void uc_text_printf(UcText *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  uc_text_vprintf(text, format, arguments);
  va_end(arguments);
}

const char *uc_text_string(UcText *text) {
  *uc_text_reserve(text, 0) = '\0';
  return text->data;
}

UcBuffer *uc_text_to_buffer(UcText *text) {
  UcBuffer *buffer = UC_NEW(text->arena, UcBuffer, 1);
  buffer->data = uc_text_string(text);
  buffer->size = text->size;
  buffer->memory = uc_arena_detach(text->arena);
  return buffer;
}

const char *uc_buffer_data(const UcBuffer *buffer) {
  return buffer->data;
}
size_t uc_buffer_size(const UcBuffer *buffer) {
  return buffer->size;
}

void uc_buffer_destroy(UcBuffer *buffer) {
  if (buffer) {
    uc_arena_free(buffer->memory);
  }
}

const char *uc_format(UcArena *arena, const char *format, ...) {
  UcText text = {.arena = arena};
  va_list arguments;
  va_start(arguments, format);
  uc_text_vprintf(&text, format, arguments);
  va_end(arguments);
  return text.data;
}

const char *uc_quoted_list(UcArena *arena, const char *const *names, int count) {
  enum { MOST_LISTED = 12 };
  UcText text = {.arena = arena};
  for (int i = 0; i < count && i < MOST_LISTED; i++) {
    const char *last = i == count - 1 ? " and " : ", ";
    uc_text_printf(&text, "%s\"%s\"", i ? last : "", names[i]);
  }
  if (count > MOST_LISTED) {
    uc_text_printf(&text, " and %d more", count - MOST_LISTED);
  }
  return uc_text_string(&text);
}

const char *uc_plural(int64_t count) {
  return count == 1 ? "" : "s";
}

void uc_hex64(uint64_t value, char digits[17]) {
  for (int i = 15; i >= 0; i--, value >>= 4) {
    digits[i] = "0123456789abcdef"[value & 15];
  }
  digits[16] = '\0';
}

bool uc_same_string(const char *a, const char *b) {
  return a == b || (a && b && strcmp(a, b) == 0);
}

int uc_utf8_size(const char *bytes) {
  static const unsigned least[] = {0, 0, 0x80, 0x800, 0x10000};
  unsigned lead = (unsigned char)bytes[0];
  if (lead < 0xc0 || lead >= 0xf8) {
    return lead < 0x80;
  }
  int size = 2 + (lead >= 0xe0) + (lead >= 0xf0);
  unsigned point = lead & (0x7fU >> size);
  for (int i = 1; i < size; i++) {
    if ((bytes[i] & 0xc0) != 0x80) {
      return 0;
    }
    point = point << 6 | (bytes[i] & 0x3f);
  }
  return point < least[size] || point > 0x10ffff || (point >= 0xd800 && point < 0xe000) ? 0 : size;
}

bool uc_is_utf8(const char *text) {
  while (*text && uc_utf8_size(text)) {
    text += uc_utf8_size(text);
  }
  return !*text;
}
