// Readers for the values that stored files are made of. Like those in json/fields.h, they note faults and carry on.
#ifndef UC_STORE_FILE_READ_VALUES_H
#define UC_STORE_FILE_READ_VALUES_H

#include "base/json/fields.h"

/** The number of items in a list. More than `limit` fails at once. */
int uc_load_count(UcContext *context, const UcJson *list, int limit);
/** A required field that is from 0 to `count` - 1. */
int uc_load_index(UcContext *context, const UcJson *object, const char *key, int count);
/** A field's text in the `keep` arena; NULL if it is absent or null. */
const char *uc_load_string(UcContext *context, const UcJson *object, const char *key);
/** The same for a required field, which gives "" after a fault. */
/** Text of any length, or NULL. Anything else of that name is a field that a game added. */
const char *uc_load_words(UcContext *context, const UcJson *object, const char *key);
const char *uc_load_required_string(UcContext *context, const UcJson *object, const char *key);
UcCell uc_load_cell(UcContext *context, const UcJson *value);
uint32_t uc_load_seed(UcContext *context, const UcJson *value);
/** Fails at once for a format that is newer than this release, since other faults would only mislead. */
void uc_load_format(UcContext *context, const UcJson *format, const char *what, int newest);

#endif
