// JSON text to values that know their places.
#ifndef UC_JSON_PARSE_H
#define UC_JSON_PARSE_H

#include "base/context.h"

typedef struct UcJsonLimits {
  const char *what; // "config", for messages
  size_t bytes;
  int values;
  int extra_depth; // up to UC_MAX_EXTRA_DEPTH, for a file that wraps a config or a dungeon
} UcJsonLimits;

/** The tree and its strings go in `arena`. Fails with UC_SYNTAX or UC_LIMIT; a doubled key is noted as a fault. */
const UcJson *uc_json_parse(UcArena *arena, const char *text, size_t size, UcJsonLimits limits);

#endif
