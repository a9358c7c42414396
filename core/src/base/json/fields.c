#include "base/json/fields.h"

#include "base/json/write.h"
#include "base/limits.h"
#include <string.h>

bool uc_is(const UcJson *value, UcJsonType type) {
  return value && value->type == type;
}

const UcJson *uc_unless_null(const UcJson *value) {
  return uc_is(value, UC_JSON_NULL) ? NULL : value;
}

const UcJson *uc_field(const UcJson *object, const char *key) {
  int low = 0, high = uc_is(object, UC_JSON_OBJECT) ? object->count : 0;
  while (low < high) {
    int middle = (low + high) / 2;
    int order = strcmp(key, object->items[middle].key);
    if (!order) {
      return &object->items[middle];
    }
    if (order < 0) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return NULL;
}

const UcJson *uc_required(UcContext *context, const UcJson *object, const char *key) {
  const UcJson *field = uc_field(object, key);
  if (!field && uc_is(object, UC_JSON_OBJECT)) {
    uc_fault(context, object, "The field \"%s\" is missing.", key);
  }
  return field;
}

static bool has_room_for_fault(const UcContext *context) {
  return uc_fault_count(context) < UC_MAX_FAULTS;
}

/** A value as a message shows it. */
static const char *described(UcArena *arena, const UcJson *value) {
  enum { LONGEST_SHOWN = 40 };
  if (value->type == UC_JSON_ARRAY) {
    return uc_format(arena, "a list of %d", value->count);
  }
  if (value->type == UC_JSON_OBJECT || (value->type == UC_JSON_STRING && strlen(value->string) > LONGEST_SHOWN)) {
    return value->type == UC_JSON_OBJECT ? "an object" : "a long text";
  }
  UcText text = {.arena = arena};
  uc_put_json(&text, NULL, value);
  return uc_format(arena, "%s%s", value->type == UC_JSON_STRING ? "the text " : "", uc_text_string(&text));
}

static const char *subject(UcArena *arena, const UcJson *value) {
  if (value->key) {
    return uc_format(arena, "\"%s\"", value->key);
  }
  return value->parent && value->parent->key ? uc_format(arena, "An item of \"%s\"", value->parent->key) : "This";
}

static UC_PRINTF(3, 4) void must_be(UcContext *context, const UcJson *value, const char *format, ...) {
  if (!has_room_for_fault(context)) {
    return;
  }
  UcText wanted = {.arena = &context->scratch};
  va_list arguments;
  va_start(arguments, format);
  uc_text_vprintf(&wanted, format, arguments);
  va_end(arguments);
  uc_fault(context, value, "%s must be %s, not %s.", subject(wanted.arena, value), wanted.data,
           described(wanted.arena, value));
}

static bool expect(UcContext *context, const UcJson *value, UcJsonType type, const char *wanted) {
  if (value && value->type != type) {
    must_be(context, value, "%s", wanted);
  }
  return uc_is(value, type);
}

static void unknown(UcContext *context, const UcJson *at, const char *what, const char *name, UcStrings known) {
  if (has_room_for_fault(context)) {
    uc_fault(context, at, "Unknown %s \"%s\".%s", what, name,
             uc_suggestion(&context->scratch, name, known.items, known.count));
  }
}

static bool is_listed(const char *words, const char *word) {
  while (*words) {
    const char *rest = word;
    for (; *words && *words != ' '; words++) {
      rest = rest && *rest == *words ? rest + 1 : NULL;
    }
    if (rest && !*rest) {
      return true;
    }
    words += *words == ' ';
  }
  return false;
}

static UcStrings split_words(UcArena *arena, const char *words) {
  UcStrings list = {0};
  for (char *word = uc_arena_string(arena, words); word && *word;) {
    UC_PUSH(arena, list, word);
    word = strchr(word, ' ');
    if (word) {
      *word++ = '\0';
    }
  }
  return list;
}

bool uc_read_object(UcContext *context, const UcJson *value, const char *fields) {
  if (!expect(context, value, UC_JSON_OBJECT, "an object")) {
    return false;
  }
  for (int i = 0; fields && i < value->count && has_room_for_fault(context); i++) {
    if (!is_listed(fields, value->items[i].key)) {
      unknown(context, &value->items[i], "field", value->items[i].key, split_words(&context->scratch, fields));
    }
  }
  return true;
}

int uc_read_array(UcContext *context, const UcJson *value) {
  return expect(context, value, UC_JSON_ARRAY, "a list") ? value->count : 0;
}

bool uc_read_bool(UcContext *context, const UcJson *value, bool fallback) {
  return expect(context, value, UC_JSON_BOOL, "true or false") ? value->flag : fallback;
}

static bool is_between(const UcJson *value, int least, int most) {
  return value->type == UC_JSON_NUMBER && value->number >= least && value->number <= most;
}

int uc_read_int(UcContext *context, const UcJson *value, int least, int most, int fallback) {
  if (value && is_between(value, least, most) && value->number == (int)value->number) {
    return (int)value->number;
  }
  if (value) {
    must_be(context, value, "a whole number from %d to %d", least, most);
  }
  return fallback;
}

int uc_read_size(UcContext *context, const UcJson *value, int least, int limit, int fallback) {
  if (uc_is(value, UC_JSON_NUMBER) && value->number > limit) {
    uc_fail(context, UC_LIMIT, value, "%s is %s, past the limit of %d.", subject(&context->scratch, value),
            described(&context->scratch, value), limit);
  }
  return uc_read_int(context, value, least, limit, fallback);
}

UcRange uc_read_range(UcContext *context, const UcJson *value, int least, int limit, UcRange fallback) {
  if (!value) {
    return fallback;
  }
  bool pair = value->type == UC_JSON_ARRAY && value->count == 2;
  if (!pair && value->type != UC_JSON_NUMBER) {
    must_be(context, value, "[min, max] or one number");
    return fallback;
  }
  int min = uc_read_size(context, pair ? &value->items[0] : value, least, limit, least - 1);
  int max = pair ? uc_read_size(context, &value->items[1], least, limit, least - 1) : min;
  if (max >= least && min > max) {
    uc_fault(context, value, "%s must be [min, max], but %d is more than %d.", subject(&context->scratch, value), min,
             max);
  }
  return min >= least && min <= max ? (UcRange){min, max} : fallback;
}

/** Rounded, but never from something to nothing. */
static int scaled(double number, int scale) {
  return number > 0 ? uc_max(1, (int)(number * 2 * scale + 1) / 2) : 0;
}

UcChance uc_to_chance(double chance) {
  return scaled(chance, UC_CERTAIN);
}

static int read_scaled(UcContext *context, const UcJson *value, int most, int scale, int fallback) {
  if (value && is_between(value, 0, most)) {
    return scaled(value->number, scale);
  }
  if (value) {
    must_be(context, value, "a number from 0 to %d", most);
  }
  return fallback;
}

UcChance uc_read_chance(UcContext *context, const UcJson *value, UcChance fallback) {
  return read_scaled(context, value, 1, UC_CERTAIN, fallback);
}

UcWeight uc_read_weight(UcContext *context, const UcJson *value, UcWeight fallback) {
  return read_scaled(context, value, 1000000, UC_UNIT_WEIGHT, fallback);
}

bool uc_read_ints(UcContext *context, const UcJson *value, int fewest, int count, int least, int most, int *out) {
  if (!value) {
    return false;
  }
  if (value->type != UC_JSON_ARRAY || value->count < fewest || value->count > count) {
    if (fewest == count) {
      must_be(context, value, "a list of %d whole numbers", count);
    } else {
      must_be(context, value, "a list of %d to %d whole numbers", fewest, count);
    }
    return false;
  }
  bool valid = true;
  for (int i = 0; i < value->count; i++) {
    out[i] = uc_read_int(context, &value->items[i], least, most, out[i]);
    valid &= is_between(&value->items[i], out[i], out[i]) && out[i] >= least && out[i] <= most;
  }
  return valid;
}

UcCell uc_read_cell(UcContext *context, const UcJson *value, int least, int most) {
  int xyz[3] = {0};
  uc_read_ints(context, value, 2, 3, least, most, xyz);
  return (UcCell){xyz[0], xyz[1], xyz[2]};
}

const char *uc_read_string(UcContext *context, const UcJson *value, const char *fallback) {
  return expect(context, value, UC_JSON_STRING, "text in quotes") ? value->string : fallback;
}

const char *uc_read_name(UcContext *context, const UcJson *value, const char *fallback) {
  const char *name = uc_read_string(context, value, NULL);
  if (name && strlen(name) > UC_MAX_NAME_BYTES) {
    uc_fail(context, UC_LIMIT, value, "This name is past the limit of %d bytes.", UC_MAX_NAME_BYTES);
  }
  if (name && !*name) {
    uc_fault(context, value, "%s may not be empty.", subject(&context->scratch, value));
  }
  return name && *name ? name : fallback;
}

int uc_read_choice(UcContext *context, const UcJson *value, const char *const *names, int fallback) {
  const char *name = uc_read_name(context, value, NULL);
  if (!name) {
    return fallback;
  }
  int count = 0;
  for (; names[count]; count++) {
    if (strcmp(name, names[count]) == 0) {
      return count;
    }
  }
  unknown(context, value, value->key ? value->key : "choice", name, (UcStrings){(const char **)names, count, count});
  return fallback;
}

int uc_find_reference(UcContext *context, const UcJson *at, const char *name, const UcNames *names, const char *what) {
  int index = uc_names_find(names, name);
  if (index < 0) {
    unknown(context, at, what, name, names->list);
  }
  return index;
}

int uc_read_reference(UcContext *context, const UcJson *value, const UcNames *names, const char *what) {
  const char *name = uc_read_name(context, value, NULL);
  return name ? uc_find_reference(context, value, name, names, what) : -1;
}

const char *uc_read_data(UcContext *context, const UcJson *value) {
  if (!value) {
    return NULL;
  }
  UcText text = {.arena = &context->keep};
  uc_put_json(&text, NULL, value);
  return uc_text_string(&text);
}
