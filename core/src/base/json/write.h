// Compact JSON. Each call adds the comma that it needs, and takes the field's key, or NULL inside an array.
#ifndef UC_BASE_JSON_WRITE_H
#define UC_BASE_JSON_WRITE_H

#include "base/geometry.h"
#include "base/text.h"

/** `bracket` is '{' or '['. A key is one of the library's own: it is not escaped. */
void uc_put_open(UcText *out, const char *key, char bracket);
void uc_put_close(UcText *out, char bracket);
/** A user's name as the key of the next value, which is then put with a NULL key. */
void uc_put_name(UcText *out, const char *name);

void uc_put_int(UcText *out, const char *key, int64_t value);
/** An infinity is written as 1e999, which the reader refuses. */
void uc_put_number(UcText *out, const char *key, double value);
void uc_put_bool(UcText *out, const char *key, bool value);
/** NULL is written as null. */
void uc_put_string(UcText *out, const char *key, const char *value);
/** NULL leaves the field out. */
void uc_put_optional(UcText *out, const char *key, const char *value);
/** Text that is JSON already. NULL leaves the field out. */
void uc_put_raw(UcText *out, const char *key, const char *json);
void uc_put_ints(UcText *out, const char *key, const int *values, int count);
void uc_put_cell(UcText *out, const char *key, UcCell cell);
void uc_put_boxes(UcText *out, const char *key, const UcBox *boxes, int count);
void uc_put_json(UcText *out, const char *key, const UcJson *value);

/** Whether writing `number` gives the value of `whole`, the digits that it was read from. */
bool uc_keeps_digits(UcContext *context, double number, const char *whole);

#endif
