// Most changes to bytes only break JSON's syntax, so most mutations here change a value instead.
#include "harness.h"

#include "base/json/fields.h"
#include "base/json/write.h"
#include "store/file/read.h"
#include <math.h>
#include <string.h>

typedef struct Mutation {
  uint8_t *data;
  size_t size, most;
  UcRandom random;
} Mutation;

typedef UC_LIST(UcJson *) Values;

static void collect(UcArena *arena, const UcJson *value, Values *values) {
  UC_PUSH(arena, *values, (UcJson *)value);
  // A fill's cells would outnumber all the rest.
  int count = uc_same_string(value->key, "cells") ? uc_min(value->count, 4) : value->count;
  for (int i = 0; i < count; i++) {
    collect(arena, &value->items[i], values);
  }
}

static void change_number(UcRandom *random, UcJson *value) {
  static const double edges[] = {0,
                                 -1,
                                 1,
                                 2,
                                 0.5,
                                 1e-9,
                                 16,
                                 64,
                                 65,
                                 128,
                                 255,
                                 256,
                                 500,
                                 -500,
                                 2048,
                                 65536,
                                 1000000,
                                 1 << 28,
                                 -(1 << 28),
                                 2147483647,
                                 1e300,
                                 2147483648.0,
                                 4294967296.0,
                                 9007199254740992.0,
                                 1.2345678901234567e19,
                                 5e-324,
                                 INFINITY,
                                 -INFINITY};
  value->number = uc_random_below(random, 3) ? value->number + uc_random_below(random, 7) - 3
                                             : edges[uc_random_below(random, sizeof edges / sizeof *edges)];
}

static bool holds(const UcJson *outer, const UcJson *value) {
  while (value && value != outer) {
    value = value->parent;
  }
  return value;
}

static bool lies_in(const UcJson *value, const char *key) {
  while (value && !uc_same_string(value->key, key)) {
    value = value->parent;
  }
  return value;
}

/** Drops an item or repeats one, in a copy of the list. */
static void change_list(UcArena *arena, UcRandom *random, UcJson *list) {
  UcJson *items = UC_NEW(arena, UcJson, list->count + 1);
  memcpy(items, list->items, (size_t)list->count * sizeof *items);
  int index = uc_random_below(random, list->count);
  if (list->type == UC_JSON_ARRAY && uc_random_below(random, 2)) {
    items[list->count++] = items[index];
  } else {
    memmove(&items[index], &items[index + 1], (size_t)(list->count-- - index) * sizeof *items);
  }
  list->items = items;
}

static void change_value(UcArena *arena, UcRandom *random, Values values) {
  enum { TRIES_FOR_A_LIKE_VALUE = 64 };
  UcJson *value = values.items[uc_random_below(random, values.count)];
  bool in_kind = uc_random_below(random, 8);
  if (!in_kind && !value->count && uc_random_below(random, 2)) {
    *value = (UcJson){.type = UC_JSON_NUMBER, .key = value->key, .parent = value->parent};
    change_number(random, value);
  } else if (in_kind && value->type == UC_JSON_NUMBER) {
    change_number(random, value);
  } else if (in_kind && value->type == UC_JSON_BOOL) {
    value->flag = !value->flag;
  } else if (value->count && uc_random_below(random, 2)) {
    change_list(arena, random, value);
  } else {
    const UcJson *other = value;
    for (int tries = in_kind ? TRIES_FOR_A_LIKE_VALUE : 1; tries--;) {
      other = values.items[uc_random_below(random, values.count)];
      tries = other != value && other->type == value->type && uc_same_string(other->key, value->key) ? 0 : tries;
    }
    UcJson old = *value;
    *value = holds(other, value) ? (UcJson){.type = UC_JSON_NULL} : *other;
    value->key = old.key;
    value->parent = old.parent;
  }
}

/** Without the right hash, a changed dungeon would never get past the reader. */
static void *mend_hash(UcContext *context, void *json) {
  static char hash[17];
  UcJson *field = (UcJson *)uc_field(json, "hash");
  UcDungeon *dungeon = uc_load_sketch(context, json);
  dungeon->generator = uc_read_string(context, uc_field(json, "generator"), "");
  dungeon->options.seed = uc_read_string(context, uc_field(json, "seed"), "");
  dungeon->options.hq = uc_read_bool(context, uc_field(json, "hq"), false);
  uc_dungeon_digest(dungeon, hash);
  field->string = hash;
  return NULL;
}

/** The same for a save, whose checksum covers its `game`. */
static void mend_checksum(UcArena *arena, const UcJson *save) {
  UcJson *field = (UcJson *)uc_field(save, "checksum");
  const UcJson *game = uc_field(save, "game");
  if (game && uc_is(field, UC_JSON_STRING)) {
    UcText text = {.arena = arena};
    uc_put_json(&text, NULL, game);
    char *checksum = UC_NEW(arena, char, 17);
    uc_hex64(uc_mix(uc_digest_string(0, uc_text_string(&text))), checksum);
    field->string = checksum;
  }
}

static void *mutate_json(UcContext *context, void *arguments) {
  Mutation *mutation = arguments;
  UcArena *arena = &context->scratch;
  const UcJson *root = uc_json_parse(arena, (const char *)mutation->data, mutation->size, uc_dungeon_limits("input"));
  Values values = {0};
  collect(arena, root, &values);
  // A save's dungeon would outnumber its own fields, and has a fuzzer of its own.
  bool spare_dungeon = uc_field(root, "save") && uc_random_below(&mutation->random, 4);
  Values choices = {UC_COPY(arena, values.items, values.count), 1, values.count};
  for (int i = 1; i < values.count; i++) {
    if (!spare_dungeon || !lies_in(values.items[i], "dungeon")) {
      UC_PUSH(arena, choices, values.items[i]);
    }
  }
  change_value(arena, &mutation->random, choices);
  for (int i = 0; i < values.count; i++) {
    if (uc_is(uc_field(values.items[i], "hash"), UC_JSON_STRING)) {
      uc_call(NULL, NULL, mend_hash, values.items[i]);
      break;
    }
  }
  mend_checksum(arena, root);
  UcText text = {.arena = arena};
  uc_put_json(&text, NULL, root);
  if (text.size > mutation->most) {
    return NULL;
  }
  mutation->size = text.size;
  return memcpy(mutation->data, text.data, text.size);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
  Mutation mutation = {data, size, most, uc_stream(seed, "mutation", 0)};
  if (size && *data == '{' && uc_random_below(&mutation.random, 8) && uc_call(NULL, NULL, mutate_json, &mutation)) {
    return mutation.size;
  }
  return LLVMFuzzerMutate(data, size, most);
}
