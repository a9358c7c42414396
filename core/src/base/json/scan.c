#include "base/json/scan.h"

#include "base/allowance.h"
#include "base/limits.h"
#include "base/text.h"
#include <string.h>

enum { LARGEST_PIECE = 1 << 16, WORK_PER_BYTE = 12, WORK_PER_VALUE = 400 };

typedef struct Scanner {
  UcArena *arena; // for the places
  UcContext *context;
  UcJsonLimits limits;
  char *at, *end;
  UcJsonPlace place;
  UcJsonPlaces places;
  int depth;
} Scanner;

static _Noreturn void fail_at(Scanner *scanner, UcErrorCode code, UcJsonPlace place, const char *message) {
  UcJson at = {.line = place.line, .column = place.column};
  uc_fail(scanner->context, code, &at, "%s", message);
}

static void advance(Scanner *scanner, int count) {
  scanner->at += count;
  scanner->place.column += count;
}

static bool starts_with(const Scanner *scanner, const char *text) {
  return strncmp(scanner->at, text, strlen(text)) == 0;
}

/** Why the next character can't stand here, where that is a mistake that people often make; else NULL. */
static const char *common_mistake(const Scanner *scanner) {
  if (!*scanner->at || !uc_utf8_size(scanner->at)) {
    return "This is not UTF-8 text. Save it as UTF-8, not as UTF-16 or a legacy encoding.";
  }
  if (scanner->limits.typed && *scanner->at == '#') {
    return "A comment begins with // or /*, not with #.";
  }
  if (!scanner->limits.typed && (starts_with(scanner, "//") || starts_with(scanner, "/*") || *scanner->at == '#')) {
    return "JSON allows no comments. Remove this comment, or keep the note in a \"data\" field.";
  }
  if (starts_with(scanner, "```")) {
    return "This is a Markdown code fence. Remove the lines that begin with ```.";
  }
  if (starts_with(scanner, "NaN") || starts_with(scanner, "Infinity")) {
    return "JSON has neither NaN nor Infinity. Write an ordinary number, or leave the field out.";
  }
  if (*scanner->at == '\'') {
    return "JSON needs double quotes (\"), not single quotes.";
  }
  if (starts_with(scanner, "“") || starts_with(scanner, "”") || starts_with(scanner, "‘") ||
      starts_with(scanner, "„")) {
    return "JSON needs straight double quotes (\"), not curly quotes.";
  }
  if (starts_with(scanner, "\xc2\xa0")) {
    return "This is a no-break space, which JSON does not allow. Type an ordinary space.";
  }
  return NULL;
}

static _Noreturn void fail_expecting(Scanner *scanner, const char *expected) {
  UcArena *arena = &scanner->context->scratch;
  const char *message = scanner->at == scanner->end
                            ? uc_format(arena, "The %s ends too early: expected %s.", scanner->limits.what, expected)
                            : common_mistake(scanner);
  if (!message) {
    message = uc_format(arena, "Expected %s, but found '%.*s'.", expected, uc_utf8_size(scanner->at), scanner->at);
  }
  fail_at(scanner, UC_SYNTAX, scanner->place, message);
}

/** Moves past one character of `size` bytes, which may end a line. */
static void step(Scanner *scanner, int size) {
  bool ends_line = *scanner->at == '\n' || (*scanner->at == '\r' && scanner->at[1] != '\n');
  scanner->place.line += ends_line;
  scanner->place.column = ends_line ? 1 : scanner->place.column + 1;
  scanner->at += size;
}

static bool is_at_comment_end(const Scanner *scanner, bool block) {
  return block ? starts_with(scanner, "*/")
               : scanner->at == scanner->end || *scanner->at == '\n' || *scanner->at == '\r';
}

static void blank_comment(Scanner *scanner) {
  UcJsonPlace place = scanner->place;
  char *start = scanner->at;
  bool block = start[1] == '*';
  for (advance(scanner, 2); !is_at_comment_end(scanner, block); step(scanner, uc_utf8_size(scanner->at))) {
    if (scanner->at == scanner->end) fail_at(scanner, UC_SYNTAX, place, "This comment has no closing */.");
    if (!*scanner->at || !uc_utf8_size(scanner->at)) fail_expecting(scanner, "text");
  }
  advance(scanner, block ? 2 : 0);
  memset(start, ' ', (size_t)(scanner->at - start));
}

static char peek_past_space(Scanner *scanner) {
  for (;;) {
    char c = *scanner->at;
    if (c == ' ' || c == '\n' || c == '\t' || c == '\r') {
      step(scanner, 1);
    } else if (c == '/' && scanner->limits.typed && (scanner->at[1] == '/' || scanner->at[1] == '*')) {
      blank_comment(scanner);
    } else {
      return c;
    }
  }
}

/** The code unit of a \uXXXX escape, or -1. */
static int escaped_unit(const char *at) {
  if (at[0] != '\\' || at[1] != 'u') {
    return -1;
  }
  int unit = 0;
  for (int i = 2; i < 6; i++) {
    int letter = at[i] | 0x20;
    if ((at[i] < '0' || at[i] > '9') && (letter < 'a' || letter > 'f')) {
      return -1;
    }
    unit = unit * 16 + (at[i] <= '9' ? at[i] - '0' : letter - 'a' + 10);
  }
  return unit;
}

static void scan_escape(Scanner *scanner) {
  int unit = escaped_unit(scanner->at);
  if (unit < 0 && (!scanner->at[1] || !strchr("\"\\/bfnrt", scanner->at[1]))) {
    fail_at(scanner, UC_SYNTAX, scanner->place, "Unknown escape. To put a backslash in a string, write two.");
  }
  bool pair = unit >> 10 == 0x36 && escaped_unit(scanner->at + 6) >> 10 == 0x37;
  if (unit == 0 || (!pair && unit >> 11 == 0x1b)) {
    fail_at(scanner, UC_SYNTAX, scanner->place, "Text may not hold a NUL character or half of a surrogate pair.");
  }
  advance(scanner, unit < 0 ? 2 : 6 + 6 * pair);
}

static void scan_string(Scanner *scanner) {
  UcJsonPlace start = scanner->place;
  advance(scanner, 1);
  while (*scanner->at != '"') {
    unsigned char c = (unsigned char)*scanner->at;
    int size = c < 0x80 ? 1 : uc_utf8_size(scanner->at);
    if (c == '\\') {
      scan_escape(scanner);
    } else if (c == '\n' || c == '\r' || scanner->at == scanner->end) {
      fail_at(scanner, UC_SYNTAX, start, "This string has no closing quote on its line.");
    } else if (!size || !c) {
      fail_expecting(scanner, "text");
    } else if (c < ' ') {
      fail_at(scanner, UC_SYNTAX, scanner->place, "A string may not hold a tab or other control character. Escape it.");
    } else {
      scanner->at += size;
      scanner->place.column++;
    }
  }
  advance(scanner, 1);
}

static void scan_digits(Scanner *scanner) {
  if (!uc_is_digit(*scanner->at)) {
    fail_expecting(scanner, "a digit");
  }
  while (uc_is_digit(*scanner->at)) {
    advance(scanner, 1);
  }
}

static void scan_number(Scanner *scanner) {
  enum { LONGEST_NUMBER = 63 }; // cJSON's own limit
  UcJsonPlace start = scanner->place;
  advance(scanner, *scanner->at == '-');
  if (scanner->at[0] == '0' && uc_is_digit(scanner->at[1])) {
    fail_at(scanner, UC_SYNTAX, start, "A number may not have a leading zero.");
  }
  scan_digits(scanner);
  if (*scanner->at == '.') {
    advance(scanner, 1);
    scan_digits(scanner);
  }
  if ((*scanner->at | 0x20) == 'e') {
    advance(scanner, scanner->at[1] == '+' || scanner->at[1] == '-' ? 2 : 1);
    scan_digits(scanner);
  }
  if (scanner->place.column - start.column > LONGEST_NUMBER) {
    fail_at(scanner, UC_LIMIT, start, "This number is past the limit of 63 characters.");
  }
}

static void scan_value(Scanner *scanner, UcJsonPlace start);

static void scan_item(Scanner *scanner, bool named) {
  UcJsonPlace start = scanner->place;
  if (named) {
    if (*scanner->at != '"') {
      fail_expecting(scanner, "a field's name in double quotes");
    }
    scan_string(scanner);
    if (peek_past_space(scanner) != ':') {
      fail_expecting(scanner, "a colon after the field's name");
    }
    advance(scanner, 1);
  }
  scan_value(scanner, start);
}

static void scan_items(Scanner *scanner, char closer) {
  if (++scanner->depth > UC_MAX_JSON_DEPTH + scanner->limits.extra_depth) {
    fail_at(scanner, UC_LIMIT, scanner->place,
            uc_format(&scanner->context->scratch, "Nesting is past the limit of %d levels.", UC_MAX_JSON_DEPTH));
  }
  const char *start = scanner->at;
  int index = scanner->places.count - 1, count = 0;
  advance(scanner, 1);
  for (; peek_past_space(scanner) != closer; count++) {
    scan_item(scanner, closer == '}');
    if (peek_past_space(scanner) == ',') {
      UcJsonPlace place = scanner->place;
      char *comma = scanner->at;
      advance(scanner, 1);
      if (peek_past_space(scanner) == closer) {
        if (!scanner->limits.typed)
          fail_at(scanner, UC_SYNTAX, place, "JSON allows no trailing comma. Remove this comma.");
        *comma = ' ';
      }
    } else if (*scanner->at != closer) {
      fail_expecting(scanner, closer == '}' ? "a comma or '}'" : "a comma or ']'");
    }
  }
  advance(scanner, 1);
  scanner->depth--;
  if (scanner->at - start > LARGEST_PIECE) scanner->places.items[index].pieces = count;
}

static void scan_value(Scanner *scanner, UcJsonPlace start) {
  UcArena *arena = &scanner->context->scratch;
  if (scanner->places.count >= scanner->limits.values) {
    fail_at(scanner, UC_LIMIT, start,
            uc_format(arena, "The %s is past the limit of %d values.", scanner->limits.what, scanner->limits.values));
  }
  uc_charge(scanner->context, WORK_PER_VALUE);
  UC_PUSH(scanner->arena, scanner->places, start);
  char c = peek_past_space(scanner);
  if (c == '{' || c == '[') {
    scan_items(scanner, c == '{' ? '}' : ']');
  } else if (c == '"') {
    scan_string(scanner);
  } else if (c == '-' || uc_is_digit(c)) {
    scan_number(scanner);
  } else if (starts_with(scanner, "true") || starts_with(scanner, "null") || starts_with(scanner, "false")) {
    advance(scanner, c == 'f' ? 5 : 4);
  } else {
    fail_expecting(scanner, "a value (text in double quotes, a number, true, false, a list or an object)");
  }
}

/** A list that grew by doubling would take several times the memory. */
static int most_values(const char *text, size_t size, int limit) {
  int count = 1;
  for (size_t i = 0; i < size && count < limit; i++) count += text[i] == ',' || text[i] == '[' || text[i] == '{';
  return count;
}

UcJsonPlaces uc_json_scan(UcArena *arena, char *text, size_t size, UcJsonLimits limits) {
  UcContext *context = arena->context;
  Scanner scanner = {arena, context, limits, .at = text, .end = text + size, .place = {1, 1}};
  uc_charge(context, (int64_t)size * WORK_PER_BYTE);
  int most = most_values(text, size, limits.values);
  UC_RESERVE(arena, scanner.places, most);
  if (starts_with(&scanner, "\xef\xbb\xbf")) {
    scanner.at += 3;
  }
  peek_past_space(&scanner);
  if (scanner.at == scanner.end) {
    fail_at(&scanner, UC_SYNTAX, scanner.place, uc_format(&context->scratch, "The %s is empty.", limits.what));
  }
  scan_value(&scanner, scanner.place);
  peek_past_space(&scanner);
  if (scanner.at != scanner.end) {
    fail_expecting(&scanner, "the end of the text");
  }
  return scanner.places;
}
