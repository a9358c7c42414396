// Weighted tables and lists of names, as fill, encounters and passes write them.
#ifndef UC_CONFIG_TABLES_H
#define UC_CONFIG_TABLES_H

#include "base/json/fields.h"
#include "model/domain_settings.h"

typedef struct UcTableForm {
  const char *name_field, *fields; // of a choice that is written as an object
  bool allows_nothing;             // a name may be null
} UcTableForm;

/** The number of items where a list may be written as its one item. Fails with UC_LIMIT past UC_MAX_TABLE_ENTRIES. */
int uc_count_listed(UcContext *context, const UcJson *value);

static inline const UcJson *uc_listed(const UcJson *value, int index) {
  return value && value->type == UC_JSON_ARRAY ? &value->items[index] : value;
}

/** A choice or a list of choices, each a name or an object. Choice i is read from `uc_listed(value, i)`. */
UcTable uc_read_table(UcContext *context, const UcJson *value, const UcTableForm *form);
/** An object of tables, whose keys must be among `known` unless that is NULL. */
UcNamedTables uc_read_named_tables(UcContext *context, const UcJson *value, const UcTableForm *form,
                                   const UcNames *known, const char *what);
/** A name or a list of names, which must be among `known` unless that is NULL. */
UcStrings uc_read_name_list(UcContext *context, const UcJson *value, const UcNames *known, const char *what);

#endif
