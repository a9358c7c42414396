// How often each value was seen. Its size follows the distinct values, not the number of seeds.
#ifndef UC_QUERY_SURVEY_TALLY_H
#define UC_QUERY_SURVEY_TALLY_H

#include "base/text.h"

typedef struct UcTallyEntry {
  int value, count;
} UcTallyEntry;

/** In order of value. */
typedef UC_LIST(UcTallyEntry) UcTally;

/** Takes no memory if the list has room for one more entry. */
void uc_tally_add(UcArena *arena, UcTally *tally, int value);
/** Least, greatest, mean, median and a histogram, for a tally that is not empty. */
void uc_put_tally(UcText *out, const char *key, const UcTally *tally);

#endif
