// A JSON value that knows its place in the text, so that any stage can point a fault at it.
#ifndef UC_BASE_JSON_VALUE_H
#define UC_BASE_JSON_VALUE_H

#include <stdbool.h>

typedef enum UcJsonType {
  UC_JSON_NULL,
  UC_JSON_BOOL,
  UC_JSON_NUMBER,
  UC_JSON_STRING,
  UC_JSON_ARRAY,
  UC_JSON_OBJECT,
} UcJsonType;

typedef struct UcJson {
  union {
    bool flag;
    double number;
    const char *string;
    const struct UcJson *items; // an object's are sorted by key, so the order in the text changes nothing
  };
  const char *key; // NULL unless the parent is an object
  const struct UcJson *parent;
  UcJsonType type;
  int count;        // of items; 0 for other types
  int line, column; // where it starts, its key included
} UcJson;

#endif
