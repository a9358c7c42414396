// A strict look at JSON text before cJSON reads it. cJSON keeps no places, says little about a mistake, and lets some
// through that would silently change a value.
#ifndef UC_BASE_JSON_SCAN_H
#define UC_BASE_JSON_SCAN_H

#include "base/json/parse.h"

typedef struct UcJsonPlace {
  int line, column;
  int pieces; // the items of a list or an object that is too large for cJSON to hold at once; else 0
} UcJsonPlace;
typedef UC_LIST(UcJsonPlace) UcJsonPlaces;

/**
 * Where each value starts, in the order of the text, which must end in a NUL. Comments and trailing commas, where the
 * limits allow them, are overwritten with spaces. Fails unless what is left is valid JSON.
 */
UcJsonPlaces uc_json_scan(UcArena *arena, char *text, size_t size, UcJsonLimits limits);

#endif
