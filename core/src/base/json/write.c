#include "base/json/write.h"

#include "base/allowance.h"
#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void begin_value(UcText *out, const char *key) {
  size_t size = key ? strlen(key) : 0;
  char *end = uc_text_reserve(out, size + 4);
  if (out->size && end[-1] != '{' && end[-1] != '[' && end[-1] != ':') {
    *end++ = ',';
  }
  if (key) {
    *end++ = '"';
    while (*key) {
      *end++ = *key++;
    }
    *end++ = '"';
    *end++ = ':';
  }
  out->size = (size_t)(end - out->data);
}

void uc_put_open(UcText *out, const char *key, char bracket) {
  begin_value(out, key);
  uc_text_char(out, bracket);
}

void uc_put_close(UcText *out, char bracket) {
  uc_text_char(out, bracket);
}

void uc_put_name(UcText *out, const char *name) {
  uc_put_string(out, NULL, name);
  uc_text_char(out, ':');
}

void uc_put_int(UcText *out, const char *key, int64_t value) {
  begin_value(out, key);
  uc_text_int(out, value);
}

/** The fewest digits that read back as a positive number, and how many of them come before the point. */
static int shortest_digits(UcContext *context, double value, char digits[32], int *point) {
  enum { USUAL_WORK = 5000, EXTREME_WORK = 50000 };
  uc_charge(context, value > 1e-30 && value < 1e30 ? USUAL_WORK : EXTREME_WORK);
  for (int decimals = 14; decimals <= 16; decimals++) {
    (void)snprintf(digits, 32, "%.*e", decimals, value);
    if (strtod(digits, NULL) == value) break;
  }
  char *exponent = strchr(digits, 'e');
  *point = (int)strtod(exponent + 1, NULL) + 1;
  int count = (int)(exponent - digits) - 1;
  memmove(digits + 1, digits + 2, (size_t)count);
  while (digits[count - 1] == '0') count--;
  return count;
}

bool uc_keeps_digits(UcContext *context, double number, const char *whole) {
  char digits[32];
  int point = 0, count = shortest_digits(context, number < 0 ? -number : number, digits, &point);
  whole += *whole == '-';
  return strlen(whole) == (size_t)point && count <= point && memcmp(whole, digits, (size_t)count) == 0 &&
         strspn(whole + count, "0") == (size_t)(point - count);
}

// Laid out as JavaScript does it, so that a dungeon has the same bytes there.
void uc_put_number(UcText *out, const char *key, double value) {
  if (value >= INT32_MIN && value <= INT32_MAX && value == (int)value) {
    uc_put_int(out, key, (int)value);
    return;
  }
  if (!(value >= -DBL_MAX && value <= DBL_MAX)) {
    uc_put_raw(out, key, value < 0 ? "-1e999" : "1e999");
    return;
  }
  char digits[32];
  int point = 0, count = shortest_digits(out->arena->context, value < 0 ? -value : value, digits, &point);
  int exponent = point > 21 || point <= -6 ? point - 1 : 0;
  point -= exponent;
  uc_put_raw(out, key, value < 0 ? "-" : "");
  for (int i = uc_min(0, point - 1); i < uc_max(count, point); i++) {
    if (i == point) uc_text_char(out, '.');
    uc_text_char(out, i >= 0 && i < count ? digits[i] : '0');
  }
  if (exponent) uc_text_printf(out, "e%+d", exponent);
}

void uc_put_bool(UcText *out, const char *key, bool value) {
  uc_put_raw(out, key, value ? "true" : "false");
}

static void put_escape(UcText *out, char character) {
  static const char plain[] = "\"\\\b\f\n\r\t", escaped[] = "\"\\bfnrt";
  enum { ESCAPE_WORK = 400 };
  uc_charge(out->arena->context, ESCAPE_WORK);
  const char *known = strchr(plain, character);
  if (known) {
    uc_text_printf(out, "\\%c", escaped[known - plain]);
  } else {
    uc_text_printf(out, "\\u%04x", character);
  }
}

void uc_put_string(UcText *out, const char *key, const char *value) {
  if (!value) {
    uc_put_raw(out, key, "null");
    return;
  }
  uc_put_open(out, key, '"');
  while (*value) {
    const char *start = value;
    while ((unsigned char)*value >= ' ' && *value != '"' && *value != '\\') {
      value++;
    }
    uc_text_bytes(out, start, (size_t)(value - start));
    if (*value) {
      put_escape(out, *value++);
    }
  }
  uc_text_char(out, '"');
}

void uc_put_optional(UcText *out, const char *key, const char *value) {
  if (value) {
    uc_put_string(out, key, value);
  }
}

void uc_put_raw(UcText *out, const char *key, const char *json) {
  if (json) {
    begin_value(out, key);
    uc_text_add(out, json);
  }
}

void uc_put_ints(UcText *out, const char *key, const int *values, int count) {
  uc_put_open(out, key, '[');
  for (int i = 0; i < count; i++) {
    if (i) {
      uc_text_char(out, ',');
    }
    uc_text_int(out, values[i]);
  }
  uc_put_close(out, ']');
}

void uc_put_cell(UcText *out, const char *key, UcCell cell) {
  uc_put_ints(out, key, (int[]){cell.x, cell.y, cell.z}, 3);
}

void uc_put_boxes(UcText *out, const char *key, const UcBox *boxes, int count) {
  uc_put_open(out, key, '[');
  for (int i = 0; i < count; i++) {
    UcBox box = boxes[i];
    uc_put_ints(out, NULL, (int[]){box.x, box.y, box.z, box.w, box.h, box.levels}, 6);
  }
  uc_put_close(out, ']');
}

enum { LONGEST_INDEX = 10 };

/** JavaScript lists keys such as "2" and "10" first, by value. This gives such a key's length, and more for others. */
static int key_rank(const char *key) {
  int length = 0;
  while (key[length] >= '0' && key[length] <= '9' && length <= LONGEST_INDEX) length++;
  bool is_index = length && !key[length] && (*key != '0' || length == 1) &&
                  (length < LONGEST_INDEX || strcmp(key, "4294967295") < 0);
  return is_index ? length : LONGEST_INDEX + 1;
}

void uc_put_json(UcText *out, const char *key, const UcJson *value) {
  switch (value->type) {
  case UC_JSON_NULL: uc_put_string(out, key, NULL); return;
  case UC_JSON_BOOL: uc_put_bool(out, key, value->flag); return;
  case UC_JSON_NUMBER: uc_put_number(out, key, value->number); return;
  case UC_JSON_STRING: uc_put_string(out, key, value->string); return;
  default: break;
  }
  bool object = value->type == UC_JSON_OBJECT;
  enum { FIELD_WORK = 150, ITEM_WORK = 30 };
  uc_charge(out->arena->context, (int64_t)(1 + value->count) * (object ? FIELD_WORK : ITEM_WORK));
  uc_put_open(out, key, object ? '{' : '[');
  for (int rank = object ? 1 : LONGEST_INDEX + 1; rank <= LONGEST_INDEX + 1; rank++) {
    for (int i = 0; i < value->count; i++) {
      if (object && key_rank(value->items[i].key) != rank) continue;
      if (object) uc_put_name(out, value->items[i].key);
      uc_put_json(out, NULL, &value->items[i]);
    }
  }
  uc_put_close(out, object ? '}' : ']');
}
