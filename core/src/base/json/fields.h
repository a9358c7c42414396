// Typed reading of JSON values. Each reader takes NULL for an absent value and then gives the fallback. On a wrong
// value it notes a fault and gives the fallback too, so reading goes on; end with uc_fail_on_faults.
#ifndef UC_BASE_JSON_FIELDS_H
#define UC_BASE_JSON_FIELDS_H

#include "base/context.h"
#include "base/geometry.h"
#include "base/names.h"
#include "base/random.h"

/** NULL if the field is absent or `object` is not an object. */
const UcJson *uc_field(const UcJson *object, const char *key);
/** As uc_field, but a field that an object lacks is a fault. */
const UcJson *uc_required(UcContext *context, const UcJson *object, const char *key);
/** NULL for JSON's null, where a format allows it for "none". */
const UcJson *uc_unless_null(const UcJson *value);
bool uc_is(const UcJson *value, UcJsonType type);

/** Whether it is an object. A key that is not among `fields` ("min max bends") is a fault; NULL allows any. */
bool uc_read_object(UcContext *context, const UcJson *value, const char *fields);
/** The number of items in an array; 0 if it is absent or no array. */
int uc_read_array(UcContext *context, const UcJson *value);

bool uc_read_bool(UcContext *context, const UcJson *value, bool fallback);
int uc_read_int(UcContext *context, const UcJson *value, int least, int most, int fallback);
/** As uc_read_int, but `limit` is a documented limit of size, and a number past it fails at once with UC_LIMIT. */
int uc_read_size(UcContext *context, const UcJson *value, int least, int limit, int fallback);
/** `[min, max]`, or one number for both. `limit` is as in uc_read_size. */
UcRange uc_read_range(UcContext *context, const UcJson *value, int least, int limit, UcRange fallback);
UcChance uc_read_chance(UcContext *context, const UcJson *value, UcChance fallback);
UcChance uc_to_chance(double chance);
/** From 0 to a million, fractions included. */
UcWeight uc_read_weight(UcContext *context, const UcJson *value, UcWeight fallback);
/** A list of `fewest` to `count` whole numbers into `out`, which keeps its values where the list is short. */
bool uc_read_ints(UcContext *context, const UcJson *value, int fewest, int count, int least, int most, int *out);
/** `[x, y]` or `[x, y, z]`; zeros if absent or wrong. */
UcCell uc_read_cell(UcContext *context, const UcJson *value, int least, int most);

/** Any text. Strings live as long as the tree. */
const char *uc_read_string(UcContext *context, const UcJson *value, const char *fallback);
/** Text that is not empty and is short enough to be a name. */
const char *uc_read_name(UcContext *context, const UcJson *value, const char *fallback);
/** An index into `names`, which ends in NULL. */
int uc_read_choice(UcContext *context, const UcJson *value, const char *const *names, int fallback);
/** The number of the name that `value` holds, or -1 and a fault such as `Unknown template "hal". Did you mean…`. */
int uc_read_reference(UcContext *context, const UcJson *value, const UcNames *names, const char *what);
/** The same for a name that stands elsewhere than in a string value, as a key does. */
int uc_find_reference(UcContext *context, const UcJson *at, const char *name, const UcNames *names, const char *what);
/** Any value as compact JSON text in the `keep` arena; NULL if absent. */
const char *uc_read_data(UcContext *context, const UcJson *value);

#endif
