#include "render/draw/names.h"

#include "base/limits.h"
#include "base/text.h"
#include <string.h>

#define LINE_PITCH 1.15
// Letters shrink to this part of their size rather than split a word.
#define LEAST_FOR_WHOLE_WORDS 0.6
enum { JOINER = 0x200d, REPLACEMENT = 0xfffd };

/** Reads a character and moves past it. */
static int next_character(const char **text) {
  const unsigned char *bytes = (const unsigned char *)*text;
  int size = uc_utf8_size(*text), code = size == 1 ? bytes[0] : bytes[0] & 0x7f >> size;
  for (int i = 1; i < size; i++) code = code << 6 | (bytes[i] & 0x3f);
  *text += uc_max(size, 1);
  return size ? code : REPLACEMENT;
}

/** Chinese, Japanese, Korean and emoji, which a line may break between. */
static bool is_square(int code) {
  return (code >= 0x2e80 && code < 0xd800) || (code >= 0xf900 && code < 0xfb00) || (code >= 0xff00 && code < 0xff61) ||
         code >= 0x1f000;
}

/** Accents, vowel points, joiners, selectors and skin tones, which belong to the character before. */
static bool is_attached(int code) {
  static const int ranges[][2] = {{0x300, 0x36f},   {0x591, 0x5bd},   {0x64b, 0x65f},
                                  {0x200c, 0x200f}, {0xfe00, 0xfe0f}, {0x1f3fb, 0x1f3ff}};
  for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++) {
    if (code >= ranges[i][0] && code <= ranges[i][1]) return true;
  }
  return false;
}

static double width_of(int code) {
  if (is_attached(code)) return 0;
  if (code >= 0x2000) return is_square(code) && code < 0x10000 ? 1 : 1.25;
  if (code < ' ' || code > '~') return 0.72;
  if (strchr(" fijlrtI.,:;!'|()-", code)) return 0.38;
  if (strchr("mwMW@%", code)) return 1;
  return code >= 'a' || code <= '9' ? 0.6 : 0.78;
}

UcPoint uc_name_reach(const UcNameBlock *name) {
  return (UcPoint){0.65 * name->extent.x + 0.5 * name->size, name->extent.y / 2 + 0.7 * name->size};
}

UcArea uc_label_area(const UcLabel *label) {
  UcNameBlock line = {.size = label->size, .extent = {0, label->size}};
  for (const char *text = label->text; *text;) line.extent.x += width_of(next_character(&text)) * label->size;
  UcPoint reach = uc_name_reach(&line);
  return uc_area_between(uc_offset(label->at, -reach.x, -reach.y), uc_offset(label->at, reach.x, reach.y));
}

typedef struct Line {
  const char *end, *next; // a space may lie between them
  double width;
  bool splits_word;
} Line;

/** As much as fits, and at least one character. */
static Line first_line(const char *text, double limit) {
  Line at_word = {0}, anywhere = {0};
  double width = 0;
  const char *at = text;
  for (int before = 0; *at;) {
    const char *after = at;
    int code = next_character(&after);
    if (at > text && !is_attached(code) && before != JOINER) {
      anywhere = (Line){at, code == ' ' ? after : at, width, true};
      if (code == ' ' || before == '-' || before == '_' || is_square(code) || is_square(before)) {
        anywhere.splits_word = false;
        at_word = anywhere;
      }
    }
    width += width_of(code);
    if (width > limit && anywhere.end) return at_word.end ? at_word : anywhere;
    before = code;
    at = after;
  }
  return (Line){at, at, width};
}

const char *uc_fill_blank(char *out, const char *phrase, const char *value) {
  const char *open = strchr(phrase, '{'), *close = open ? strchr(open, '}') : NULL;
  if (!close) return memcpy(out, phrase, strlen(phrase) + 1);
  size_t before = (size_t)(open - phrase), length = strlen(value);
  memcpy(out, phrase, before);
  memcpy(out + before, value, length + 1);
  memcpy(out + before + length, close + 1, strlen(close + 1) + 1);
  return out;
}

UcNameBlock uc_set_name(const char *name, double limit, double size) {
  UcNameBlock block = {name, size, limit, {0, (1 - LINE_PITCH) * size}};
  while (*name) {
    Line line = first_line(name, limit / size);
    block.extent = (UcPoint){uc_greater(block.extent.x, line.width * size), block.extent.y + LINE_PITCH * size};
    block.splits_word |= line.splits_word;
    name = line.next;
  }
  return block;
}

UcNameBlock uc_fit_name(const char *name, UcPoint space, double size) {
  double least_for_whole_words = LEAST_FOR_WHOLE_WORDS * size;
  for (;;) {
    UcNameBlock block = uc_set_name(name, space.x, size);
    bool fits = block.extent.x <= space.x && block.extent.y <= space.y;
    if (fits && (!block.splits_word || size < least_for_whole_words)) return block;
    size *= 0.92;
  }
}

/** No font draws a control character or a non-character, and XML can't hold them, so they become U+FFFD. */
static void copy_line(const char *from, const char *end, char *to, size_t room) {
  const char *last = to + room - sizeof "\xf4\x8f\xbf\xbf";
  while (from < end && to <= last) {
    const char *character = from;
    int code = next_character(&from);
    bool drawable = code >= ' ' && (code < 0x7f || code >= 0xa0) && (code < REPLACEMENT || code > 0xffff);
    size_t size = drawable ? (size_t)(from - character) : 3;
    memcpy(to, drawable ? character : "\xef\xbf\xbd", size);
    to += size;
  }
  *to = '\0';
}

void uc_paint_name(UcSurface *surface, const UcTheme *theme, const UcNameBlock *name, UcPoint at, UcPigment ground) {
  if (!uc_sees(surface, at, uc_greater(name->extent.x, name->extent.y) + name->size)) return;
  char text[3 * UC_MAX_NAME_BYTES + 8];
  UcLabel label = {text,       uc_offset(at, 0, (name->size - name->extent.y) / 2),
                   name->size, uc_shade(theme, UC_INK, UC_FLOOR, 15),
                   true,       uc_faded(theme->of[ground], 85)};
  for (const char *rest = name->text; *rest; label.at.y += LINE_PITCH * name->size) {
    Line line = first_line(rest, name->limit / name->size);
    copy_line(rest, line.end, text, sizeof text);
    uc_label(surface, label);
    rest = line.next;
  }
}
