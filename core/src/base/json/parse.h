// JSON text to values that know their places.
#ifndef UC_BASE_JSON_PARSE_H
#define UC_BASE_JSON_PARSE_H

#include "base/context.h"

typedef struct UcJsonLimits {
  const char *what; // "config", for messages
  size_t bytes;
  int values;
  int extra_depth; // up to UC_MAX_EXTRA_DEPTH, for a file that wraps a config or a dungeon
  bool typed;      // by a person, so it may have comments and trailing commas
} UcJsonLimits;

/**
 * The tree and its strings go in `arena`. Fails with UC_SYNTAX or UC_LIMIT, or with UC_INVALID for a doubled key or an
 * infinite number, so no reader meets those.
 *
 * Under a key "data", a whole number that would come back with other digits becomes a string of its own digits.
 */
const UcJson *uc_json_parse(UcArena *arena, const char *text, size_t size, UcJsonLimits limits);

#endif
