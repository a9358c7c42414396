#include "store/share/text_codec.h"

#include "base/geometry.h"
#include "base/json/fields.h"
#include "base/json/parse.h"
#include "base/limits.h"
#include "base/names.h"
#include <string.h>

enum {
  CONTEXTS = 128,
  LEAST_COPY = 4,
  HASH_BITS = 14,
  MOST_NAME_BYTES = 2 * UC_MAX_NAME_BYTES, // a generated key's name is a user's name and a number
};

struct UcTextModel {
  UcCoder *coder;
  UcBitModel bytes[CONTEXTS][256], copies[2][CONTEXTS];
  UcNumberModel size, length, distance, name;
  UcNames names;
};

typedef struct Copy {
  int length, distance;
} Copy;

/** Earlier places in the window, chained by the hash of the bytes that start there. */
typedef struct Finder {
  const char *window;
  int size, indexed, tries;
  int *latest, *previous;
} Finder;

static int context_after(char byte) {
  return (uint8_t)byte % CONTEXTS;
}

static void learn_text(UcTextModel *model, const char *text) {
  for (char before = 0; *text; before = *text++) {
    unsigned path = (uint8_t)*text | 256U;
    for (int i = 7; i >= 0; i--) {
      uc_learn_bit(&model->bytes[context_after(before)][path >> (i + 1)], path >> i & 1);
    }
  }
}

UcTextModel *uc_text_model(UcCoder *coder) {
  UcTextModel *model = UC_NEW(&coder->context->scratch, UcTextModel, 1);
  model->coder = coder;
  model->names.arena = &coder->context->scratch;
  learn_text(model, uc_link_vocabulary);
  return model;
}

static char code_byte(UcTextModel *model, char before, char byte) {
  unsigned path = 1;
  for (int i = 7; i >= 0; i--) {
    path = path << 1 | uc_code_bit(model->coder, &model->bytes[context_after(before)][path], (uint8_t)byte >> i & 1);
  }
  return (char)path;
}

static int *chain_at(const Finder *finder, int at) {
  uint32_t hash = 0;
  for (int i = 0; i < LEAST_COPY; i++) {
    hash = (hash + (uint8_t)finder->window[at + i]) * 0x9e3779b1U;
  }
  return &finder->latest[hash >> (32 - HASH_BITS)];
}

static Copy longest_copy(Finder *finder, int at) {
  Copy best = {0};
  if (at + LEAST_COPY > finder->size) {
    return best;
  }
  for (; finder->indexed < at; finder->indexed++) {
    int *chain = chain_at(finder, finder->indexed);
    finder->previous[finder->indexed] = *chain;
    *chain = finder->indexed;
  }
  int from = *chain_at(finder, at);
  for (int tries = finder->tries; from && tries; tries--, from = finder->previous[from]) {
    int length = 0;
    while (at + length < finder->size && finder->window[from + length] == finder->window[at + length]) {
      length++;
    }
    if (length > best.length) {
      best = (Copy){length, at - from};
    }
  }
  return best;
}

/** None, if the text is better served by one byte and then a longer copy. */
static Copy choose_copy(Finder *finder, int at) {
  enum { NEAR = 256 };
  Copy copy = longest_copy(finder, at);
  bool pays = copy.length >= LEAST_COPY + (copy.distance > NEAR);
  return pays && longest_copy(finder, at + 1).length <= copy.length + 1 ? copy : (Copy){0};
}

static Finder start_finder(UcArena *arena, const char *window, int size) {
  enum { LARGE = 1 << 17 };
  return (Finder){.window = window,
                  .size = size,
                  .tries = size < LARGE ? 256 : 8,
                  .latest = UC_NEW(arena, int, 1 << HASH_BITS),
                  .previous = UC_NEW_RAW(arena, int, size)};
}

const char *uc_code_text(UcTextModel *model, const char *text, const char *like, int most_bytes) {
  UcCoder *coder = model->coder;
  UcText known = {.arena = &coder->context->scratch};
  uc_text_add(&known, uc_link_vocabulary);
  uc_text_add(&known, like);
  learn_text(model, like);
  int size = uc_code_int(coder, &model->size, coder->reading ? 0 : (int)strlen(text), 0, INT32_MAX);
  if (size > most_bytes) {
    uc_fail(coder->context, UC_LIMIT, NULL, "The link's text is past the limit of %d bytes.", most_bytes);
  }
  char *result = uc_text_reserve(&known, (size_t)size), *window = known.data;
  int at = (int)known.size, end = at + size;
  Finder finder = {0};
  if (coder->reading) {
    memset(result, 0, (size_t)size + 1);
  } else {
    memcpy(result, text, (size_t)size + 1);
    finder = start_finder(known.arena, window, end);
  }
  for (bool copied = false; at < end;) {
    Copy copy = coder->reading ? (Copy){0} : choose_copy(&finder, at);
    copied = uc_code_bit(coder, &model->copies[copied][context_after(window[at - 1])], copy.length);
    if (copied) {
      copy.length = uc_code_int(coder, &model->length, copy.length, LEAST_COPY, end - at);
      copy.distance = uc_code_int(coder, &model->distance, copy.distance, 1, at);
      for (; copy.length--; at++) {
        window[at] = window[at - copy.distance];
      }
    } else {
      window[at] = code_byte(model, window[at - 1], window[at]);
      uc_coder_require(coder, window[at++], "its text has a NUL");
    }
  }
  return result;
}

const char *uc_code_data(UcTextModel *model, const char *json) {
  UcContext *context = model->coder->context;
  json = uc_code_text(model, json ? json : "", "", UC_MAX_CONFIG_BYTES);
  UcJsonLimits limits = {"link's data", UC_MAX_CONFIG_BYTES, UC_MAX_CONFIG_VALUES, 0};
  json = *json ? uc_read_data(context, uc_json_parse(&context->scratch, json, strlen(json), limits)) : NULL;
  uc_fail_on_faults(context, UC_INVALID);
  return json;
}

void uc_expect_names(UcTextModel *model, const char *const *names) {
  for (; *names; names++) uc_names_add(&model->names, *names);
}

const char *uc_code_name(UcTextModel *model, const char *name) {
  return uc_code_name_with(model, &model->name, name);
}

const char *uc_code_name_with(UcTextModel *model, UcNumberModel *choices, const char *name) {
  enum { NONE, NEW, FIRST_KNOWN };
  UcCoder *coder = model->coder;
  int choice = name ? FIRST_KNOWN + uc_names_find(&model->names, name) : NONE;
  choice = uc_code_index(coder, choices, choice, FIRST_KNOWN + model->names.list.count);
  if (choice != NEW) {
    return choice == NONE ? NULL : model->names.list.items[choice - FIRST_KNOWN];
  }
  char spelt[MOST_NAME_BYTES + 2] = {'"'};
  int size = 0;
  do {
    uc_coder_require(coder, size <= MOST_NAME_BYTES, "a name is too long");
    spelt[size + 1] = code_byte(model, spelt[size], (char)(name ? name[size] : 0));
  } while (spelt[++size]);
  uc_coder_require(coder, spelt[1] && uc_is_utf8(spelt), "a name is not text");
  name = uc_arena_string(&coder->context->keep, spelt + 1);
  uc_names_add(&model->names, name);
  return name;
}
