#include "store/share/fragment.h"
#include "store/share/text_codec.h"

#include "base/random.h"
#include <criterion/criterion.h>
#include <string.h>

enum { NUMBERS = 5000, ROOMY = 1 << 20 };

static void run(UcCallBody *body) {
  UcError *error = NULL;
  cr_assert(uc_call(NULL, &error, body, &error), "%s", error ? uc_error_message(error) : "");
}

static UcCoder reader_of(UcCoder *writer) {
  uc_coder_end(writer);
  UcArena *arena = &writer->context->scratch;
  return uc_coder_for_reading(writer->context, uc_unseal_digits(arena, uc_seal_digits(arena, writer->digits)));
}

static void code_numbers(UcCoder *coder, uint64_t seed) {
  UcRandom random = uc_stream(seed, "numbers", 0);
  UcNumberModel models[2] = {0};
  for (int i = 0; i < NUMBERS; i++) {
    int bits = uc_random_below(&random, 29);
    int value = uc_random_below(&random, 1 << bits), offset = i % 2 ? value : -value;
    cr_assert_eq(uc_code_int(coder, &models[0], coder->reading ? 0 : value, 0, INT32_MAX), value);
    cr_assert_eq(uc_code_offset(coder, &models[1], coder->reading ? 0 : offset, 1 << 28), offset);
  }
}

static void *numbers_come_back(UcContext *context, void *result) {
  for (uint64_t seed = 0; seed < 4; seed++) {
    UcCoder writer = uc_coder_for_writing(context);
    code_numbers(&writer, seed);
    UcCoder reader = reader_of(&writer);
    code_numbers(&reader, seed);
    uc_coder_end(&reader);
  }
  return result;
}

Test(link_coder, numbers_of_every_size_come_back) {
  run(numbers_come_back);
}

static size_t digits_for(UcContext *context, const char *text, const char *like) {
  UcCoder writer = uc_coder_for_writing(context);
  uc_code_text(uc_text_model(&writer), text, like, ROOMY);
  UcCoder reader = reader_of(&writer);
  cr_assert_str_eq(uc_code_text(uc_text_model(&reader), NULL, like, ROOMY), text);
  uc_coder_end(&reader);
  return writer.digits.size;
}

static void *texts_come_back(UcContext *context, void *result) {
  UcRandom random = uc_stream(1, "text", 0);
  for (int size = 0; size < 200; size += 1 + size / 4) {
    char text[200] = {0};
    for (int i = 0; i < size; i++) {
      text[i] = (char)(1 + uc_random_below(&random, size % 2 ? 3 : 255));
    }
    digits_for(context, text, "");
  }
  const char *preset = uc_preset("crypt");
  const char *changed = uc_format(&context->scratch, "%.500s a change %s", preset, preset + 510);
  cr_assert_lt(digits_for(context, changed, ""), strlen(changed) / 2);
  cr_assert_lt(digits_for(context, changed, preset), 50);
  return result;
}

Test(link_coder, text_comes_back_and_a_small_change_is_short) {
  run(texts_come_back);
}

static void *read_more_than_allowed(UcContext *context, void *result) {
  char *text = UC_NEW(&context->scratch, char, ROOMY + 1);
  UcCoder writer = uc_coder_for_writing(context);
  uc_code_text(uc_text_model(&writer), memset(text, 'a', ROOMY), "", ROOMY);
  UcCoder reader = reader_of(&writer);
  cr_assert_lt(writer.digits.size, 40);
  uc_code_text(uc_text_model(&reader), NULL, "", ROOMY - 1);
  return result;
}

Test(link_coder, a_short_link_may_not_unpack_past_the_limit) {
  UcError *error = NULL;
  cr_assert_null(uc_call(NULL, &error, read_more_than_allowed, &error));
  cr_assert_eq(uc_error_code(error), UC_LIMIT);
  uc_error_destroy(error);
}

static void *damage_is_noticed(UcContext *context, void *result) {
  UcArena *arena = &context->scratch;
  UcText digits = {.arena = arena};
  uc_text_bytes(&digits, (char[]){0, 0, 63, 5, 5, 17, 0, 40, 0}, 9);
  const char *sealed = uc_seal_digits(arena, digits);
  for (size_t i = 0; sealed[i]; i++) {
    const char *rest = sealed + i + 1;
    cr_assert_eq(uc_unseal_digits(arena, uc_format(arena, "%.*s", (int)i, sealed)).size, 0);
    cr_assert_eq(uc_unseal_digits(arena, uc_format(arena, "%.*s%s", (int)i, sealed, rest)).size, 0);
    cr_assert_eq(uc_unseal_digits(arena, uc_format(arena, "%.*s%c%s", (int)i, sealed, '7', rest)).size, 0);
    cr_assert_eq(uc_unseal_digits(arena, uc_format(arena, "%.*s\n> %s, see?", (int)i, sealed, sealed + i)).size, 9);
  }
  return result;
}

Test(link_coder, the_checksum_notices_damage_but_not_wrapping) {
  run(damage_is_noticed);
}
