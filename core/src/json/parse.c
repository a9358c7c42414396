#include "json/parse.h"

#include "base/text.h"
#include "json/scan.h"
#include <cjson/cJSON.h>
#include <float.h>
#include <stdlib.h>
#include <string.h>

typedef struct Converter {
  UcArena *arena;
  const UcJsonPlace *next_place;
} Converter;

static int compare_fields(const void *left, const void *right) {
  const UcJson *a = left, *b = right;
  int order = strcmp(a->key, b->key);
  if (order) {
    return order;
  }
  return a->line != b->line ? a->line - b->line : a->column - b->column;
}

static void convert(Converter *converter, const cJSON *from, UcJson *to);

static void convert_items(Converter *converter, const cJSON *from, UcJson *to) {
  to->count = cJSON_GetArraySize(from);
  UcJson *items = UC_NEW(converter->arena, UcJson, to->count);
  UcJson *item = items;
  for (const cJSON *child = from->child; child; child = child->next) {
    convert(converter, child, item++);
  }
  if (to->type == UC_JSON_OBJECT) {
    qsort(items, (size_t)to->count, sizeof *items, compare_fields);
  }
  to->items = items;
}

static void convert(Converter *converter, const cJSON *from, UcJson *to) {
  to->line = converter->next_place->line;
  to->column = converter->next_place->column;
  converter->next_place++;
  to->key = uc_arena_string(converter->arena, from->string);
  if (cJSON_IsBool(from)) {
    to->type = UC_JSON_BOOL;
    to->flag = cJSON_IsTrue(from);
  } else if (cJSON_IsNumber(from)) {
    to->type = UC_JSON_NUMBER;
    to->number = from->valuedouble;
  } else if (cJSON_IsString(from)) {
    to->type = UC_JSON_STRING;
    to->string = uc_arena_string(converter->arena, from->valuestring);
  } else if (!cJSON_IsNull(from)) {
    to->type = cJSON_IsArray(from) ? UC_JSON_ARRAY : UC_JSON_OBJECT;
    convert_items(converter, from, to);
  }
}

/** Sorting moves values, so they learn their parents afterwards. What would lose data silently is a fault. */
static void adopt_items(UcContext *context, UcJson *value) {
  if (value->type == UC_JSON_NUMBER && (value->number > DBL_MAX || value->number < -DBL_MAX)) {
    uc_fault(context, value, "This number is too large.");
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

static void delete_tree(void *tree) {
  cJSON_Delete(tree);
}

const UcJson *uc_json_parse(UcArena *arena, const char *text, size_t size, UcJsonLimits limits) {
  UcContext *context = arena->context;
  if (size > limits.bytes) {
    uc_fail(context, UC_LIMIT, NULL, "The %s is %zu bytes long, past the limit of %zu.", limits.what, size,
            limits.bytes);
  }
  UcArenaMark mark = uc_arena_mark(&context->scratch);
  char *ended = UC_NEW_RAW(&context->scratch, char, size + 1);
  ended[size] = '\0';
  UcJsonPlaces places = uc_json_scan(context, size ? memcpy(ended, text, size) : ended, size, limits);

  // The scan has passed the text, so cJSON can only fail for want of memory.
  cJSON *tree = cJSON_Parse(ended + (*ended == '\xef' ? 3 : 0));
  if (!tree) {
    uc_fail_out_of_memory(context);
  }
  uc_on_failure(context, delete_tree, tree);
  UcJson *root = UC_NEW(arena, UcJson, 1);
  convert(&(Converter){arena, places.items}, tree, root);
  uc_on_failure(context, NULL, NULL);
  cJSON_Delete(tree);

  adopt_items(context, root);
  if (arena != &context->scratch) {
    uc_arena_rewind(&context->scratch, mark);
  }
  return root;
}
