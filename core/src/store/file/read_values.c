#include "store/file/read_values.h"

#include "base/limits.h"
#include <string.h>

int uc_load_count(UcContext *context, const UcJson *list, int limit) {
  int count = uc_read_array(context, list);
  if (count > limit) {
    uc_fail(context, UC_LIMIT, list, "\"%s\" has %d items, past the limit of %d.", list->key, count, limit);
  }
  return count;
}

int uc_load_index(UcContext *context, const UcJson *object, const char *key, int count) {
  return uc_read_int(context, uc_required(context, object, key), 0, count - 1, 0);
}

static const char *copy_string(UcContext *context, const UcJson *value, const char *fallback) {
  const char *text = uc_read_string(context, value, fallback);
  if (text && strlen(text) > UC_MAX_SEED_BYTES) {
    uc_fail(context, UC_LIMIT, value, "This text is past the limit of %d bytes.", UC_MAX_SEED_BYTES);
  }
  return uc_arena_string(&context->keep, text);
}

const char *uc_load_string(UcContext *context, const UcJson *object, const char *key) {
  return copy_string(context, uc_unless_null(uc_field(object, key)), NULL);
}

const char *uc_load_words(UcContext *context, const UcJson *object, const char *key) {
  const UcJson *value = uc_field(object, key);
  return uc_is(value, UC_JSON_STRING) ? uc_arena_string(&context->keep, value->string) : NULL;
}

const char *uc_load_required_string(UcContext *context, const UcJson *object, const char *key) {
  return copy_string(context, uc_required(context, object, key), "");
}

UcCell uc_load_cell(UcContext *context, const UcJson *value) {
  return uc_read_cell(context, value, -UC_MAX_COORDINATE, UC_MAX_COORDINATE);
}

uint32_t uc_load_seed(UcContext *context, const UcJson *value) {
  if (uc_is(value, UC_JSON_NUMBER) && value->number >= 0 && value->number <= UINT32_MAX &&
      value->number == (uint32_t)value->number) {
    return (uint32_t)value->number;
  }
  if (value) uc_fault(context, value, "\"seed\" must be a whole number of 32 bits.");
  return 0;
}

void uc_load_format(UcContext *context, const UcJson *format, const char *what, int newest) {
  if (uc_is(format, UC_JSON_NUMBER) && format->number >= newest + 1) {
    uc_fail(context, UC_INVALID, format,
            "This %s is in a newer format than this release reads (%d). Update Undercroft.", what, newest);
  }
  uc_read_int(context, format, 1, newest, 1);
}
