#include "base/json/parse.h"

#include "base/allowance.h"
#include "base/json/scan.h"
#include "base/json/write.h"
#include "base/limits.h"
#include <cjson/cJSON.h>
#include <float.h>
#include <stdlib.h>
#include <string.h>

#define BETWEEN_VALUES " \t\r\n,:"

typedef struct Converter {
  UcArena *arena;
  const UcJsonPlace *next_place;
  const char *at, *end; // the text that cJSON has not read yet
  const char *numbers;  // past the last number that was converted
} Converter;

static int compare_fields(const void *left, const void *right) {
  const UcJson *a = left, *b = right;
  int order = strcmp(a->key, b->key);
  if (order) {
    return order;
  }
  return a->line != b->line ? a->line - b->line : a->column - b->column;
}

static void sort_fields(UcJson *value) {
  if (value->type == UC_JSON_OBJECT) qsort((UcJson *)value->items, (size_t)value->count, sizeof *value, compare_fields);
}

static void take_place(Converter *converter, UcJson *to) {
  to->line = converter->next_place->line;
  to->column = converter->next_place->column;
  converter->next_place++;
}

/** cJSON keeps no number's text, but the numbers of a piece come in the order of the text. */
static const char *next_number(Converter *converter, size_t *length) {
  const char *at = converter->numbers;
  for (; *at != '-' && (*at < '0' || *at > '9'); at++) {
    if (*at != '"') continue;
    for (at++; *at != '"'; at++) at += *at == '\\';
  }
  *length = strspn(at, "-+.eE0123456789");
  converter->numbers = at + *length;
  return at;
}

static void convert_number(Converter *converter, double number, bool in_data, UcJson *to) {
  enum { EXACT_DIGITS = 15, FRACTION_WORK = 4000 };
  size_t length = 0;
  const char *text = next_number(converter, &length);
  bool whole = strspn(text, "-0123456789") == length;
  uc_charge(converter->arena->context, whole && length <= EXACT_DIGITS ? 0 : FRACTION_WORK);
  to->type = UC_JSON_NUMBER;
  to->number = number;
  if (!in_data || !whole || length <= EXACT_DIGITS) return;
  char *digits = memcpy(UC_NEW(converter->arena, char, length + 1), text, length);
  if (!uc_keeps_digits(converter->arena->context, number, digits)) {
    to->type = UC_JSON_STRING;
    to->string = digits;
  }
}

static void convert(Converter *converter, const cJSON *from, bool in_data, UcJson *to) {
  take_place(converter, to);
  in_data = in_data || uc_same_string(to->key, "data");
  if (cJSON_IsBool(from)) {
    to->type = UC_JSON_BOOL;
    to->flag = cJSON_IsTrue(from);
  } else if (cJSON_IsNumber(from)) {
    convert_number(converter, from->valuedouble, in_data, to);
  } else if (cJSON_IsString(from)) {
    to->type = UC_JSON_STRING;
    to->string = uc_arena_string(converter->arena, from->valuestring);
  } else if (!cJSON_IsNull(from)) {
    to->type = cJSON_IsArray(from) ? UC_JSON_ARRAY : UC_JSON_OBJECT;
    to->count = cJSON_GetArraySize(from);
    UcJson *item = UC_NEW(converter->arena, UcJson, to->count);
    to->items = item;
    for (const cJSON *child = from->child; child; child = child->next, item++) {
      item->key = uc_arena_string(converter->arena, child->string);
      convert(converter, child, in_data, item);
    }
    sort_fields(to);
  }
}

static void delete_tree(void *tree) {
  cJSON_Delete(tree);
}

/** Has cJSON read the next value of the text. The scan has passed it, so that can only fail for want of memory. */
static cJSON *begin_piece(Converter *converter) {
  converter->numbers = converter->at += strspn(converter->at, BETWEEN_VALUES);
  size_t left = (size_t)(converter->end - converter->at) + 1;
  cJSON *tree = cJSON_ParseWithLengthOpts(converter->at, left, &converter->at, false);
  if (!tree) uc_fail_out_of_memory(converter->arena->context);
  uc_on_failure(converter->arena->context, delete_tree, tree);
  return tree;
}

static void end_piece(Converter *converter, cJSON *tree) {
  uc_on_failure(converter->arena->context, NULL, NULL);
  cJSON_Delete(tree);
}

/** cJSON's tree is twice the size of ours, so it is given a large list or object one item at a time. */
static void read_value(Converter *converter, bool in_data, UcJson *to) {
  to->count = converter->next_place->pieces;
  if (!to->count) {
    cJSON *tree = begin_piece(converter);
    convert(converter, tree, in_data, to);
    end_piece(converter, tree);
    return;
  }
  take_place(converter, to);
  converter->at += strspn(converter->at, BETWEEN_VALUES);
  to->type = *converter->at++ == '[' ? UC_JSON_ARRAY : UC_JSON_OBJECT;
  UcJson *items = UC_NEW(converter->arena, UcJson, to->count);
  to->items = items;
  in_data = in_data || uc_same_string(to->key, "data");
  for (int i = 0; i < to->count; i++) {
    if (to->type == UC_JSON_OBJECT) {
      cJSON *key = begin_piece(converter);
      items[i].key = uc_arena_string(converter->arena, key->valuestring);
      end_piece(converter, key);
    }
    read_value(converter, in_data, &items[i]);
  }
  converter->at += strspn(converter->at, BETWEEN_VALUES) + 1;
  sort_fields(to);
}

/** Sorting moves values, so they learn their parents afterwards. What would lose data silently is a fault. */
static void adopt_items(UcContext *context, UcJson *value) {
  if (value->type == UC_JSON_NUMBER && (value->number > DBL_MAX || value->number < -DBL_MAX)) {
    uc_fault(context, value,
             "This number is too large. The largest is about 1.8e308; put it in quotes to keep it as text.");
  }
  for (int i = 0; i < value->count; i++) {
    UcJson *item = (UcJson *)&value->items[i];
    item->parent = value;
    if (i && item->key && uc_same_string(item->key, item[-1].key)) {
      uc_fault(context, item, "The field \"%s\" is given twice. Keep one.", item->key);
    }
    adopt_items(context, item);
  }
}

const UcJson *uc_json_parse(UcArena *arena, const char *text, size_t size, UcJsonLimits limits) {
  UcContext *context = arena->context;
  if (size > limits.bytes) {
    uc_fail(context, UC_LIMIT, NULL, "The %s is %zu bytes long, past the limit of %zu.", limits.what, size,
            limits.bytes);
  }
  UcArena *spare = &context->snapshots;
  UcArenaMark mark = uc_arena_mark(spare);
  char *ended = UC_NEW_RAW(spare, char, size + 1);
  ended[size] = '\0';
  UcJsonPlaces places = uc_json_scan(spare, size ? memcpy(ended, text, size) : ended, size, limits);
  Converter converter = {arena, places.items, .at = ended + (*ended == '\xef' ? 3 : 0), .end = ended + size};
  UcJson *root = UC_NEW(arena, UcJson, 1);
  read_value(&converter, false, root);
  uc_arena_rewind(spare, mark);

  int earlier_faults = uc_fault_count(context);
  adopt_items(context, root);
  if (uc_fault_count(context) > earlier_faults || earlier_faults >= UC_MAX_FAULTS)
    uc_fail_on_faults(context, UC_INVALID);
  return root;
}
