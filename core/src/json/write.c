#include "json/write.h"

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

void uc_put_number(UcText *out, const char *key, double value) {
  const double largest_exact = 9007199254740992.0;
  if (value >= -largest_exact && value <= largest_exact && value == (double)(int64_t)value) {
    uc_put_int(out, key, (int64_t)value);
    return;
  }
  char digits[32];
  for (int precision = 15; precision <= 17; precision++) {
    (void)snprintf(digits, sizeof digits, "%.*g", precision, value);
    if (strtod(digits, NULL) == value) {
      break;
    }
  }
  char *comma = strchr(digits, ','); // the host program may have set a locale
  if (comma) {
    *comma = '.';
  }
  uc_put_raw(out, key, digits);
}

void uc_put_bool(UcText *out, const char *key, bool value) {
  uc_put_raw(out, key, value ? "true" : "false");
}

static void put_escape(UcText *out, char character) {
  static const char plain[] = "\"\\\b\f\n\r\t", escaped[] = "\"\\bfnrt";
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

void uc_put_json(UcText *out, const char *key, const UcJson *value) {
  switch (value->type) {
  case UC_JSON_NULL: uc_put_string(out, key, NULL); return;
  case UC_JSON_BOOL: uc_put_bool(out, key, value->flag); return;
  case UC_JSON_NUMBER: uc_put_number(out, key, value->number); return;
  case UC_JSON_STRING: uc_put_string(out, key, value->string); return;
  default: break;
  }
  bool object = value->type == UC_JSON_OBJECT;
  uc_put_open(out, key, object ? '{' : '[');
  for (int i = 0; i < value->count; i++) {
    if (object) {
      uc_put_name(out, value->items[i].key);
    }
    uc_put_json(out, NULL, &value->items[i]);
  }
  uc_put_close(out, object ? '}' : ']');
}
