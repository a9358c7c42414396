// Anyone can write a share link with a right checksum. Whatever its digits, it must be refused or be a sound dungeon.
#include "judge.h"
#include "store/file/read.h"
#include "store/file/write.h"
#include "store/share/contents.h"
#include "store/share/fragment.h"
#include "undercroft/link.h"
#include <criterion/criterion.h>
#include <string.h>

enum { FORGERIES = 1500, SPARE_DIGITS = 200 };

typedef struct Forgery {
  const char *text;
  const UcSharedLink *genuine;
  UcRandom random;
  UcText digits;
  int kept; // the digits of the config and the options, which every forgery starts with
} Forgery;

/** Reads up to the skeleton, and gives the format. */
static int skip_to_skeleton(UcPacking *packing) {
  int format = uc_code_format(packing->coder);
  uc_code_for_players(packing->coder, format, false);
  uc_code_config(packing, format, (UcSharedConfig){0});
  uc_code_options(packing, &(UcOptions){0}, NULL);
  return format;
}

static void *load_as_file(UcContext *context, void *dungeon) {
  UcText json = {.arena = &context->keep};
  uc_put_dungeon(&json, NULL, dungeon);
  return uc_load_text(context, uc_text_string(&json), json.size);
}

static void *read_forgery(UcContext *context, void *arguments) {
  Forgery *forgery = arguments;
  UcText digits = {.arena = &context->scratch};
  int kept = uc_random_in(&forgery->random, (UcRange){forgery->kept, (int)forgery->digits.size});
  uc_text_bytes(&digits, forgery->digits.data, (size_t)kept);
  for (int i = 0; i < SPARE_DIGITS; i++) {
    uc_text_char(&digits, (char)uc_random_below(&forgery->random, 1 << UC_DIGIT_BITS));
  }
  UcCoder coder = uc_coder_for_reading(context, digits);
  UcPacking packing = uc_packing(&coder, forgery->genuine->recipe, NULL);
  UcDungeon *dungeon = uc_code_dungeon(&packing, skip_to_skeleton(&packing), &forgery->genuine->options);
  // A share link need not keep the rules of its config's search.
  const char *fault = judge_dungeon(NULL, dungeon);
  cr_assert_null(fault, "%s", fault);
  UcError *error = NULL;
  cr_assert(uc_call(NULL, &error, load_as_file, dungeon), "%s", error ? uc_error_message(error) : "");
  return strcmp(dungeon->hash, forgery->genuine->dungeon->hash) == 0 ? NULL : forgery;
}

static void *try_forgeries(UcContext *context, void *arguments) {
  enum { DIGITS_READ_AHEAD = 5 };
  Forgery *forgery = arguments;
  UcFragment fragment = uc_fragment_parse(context, forgery->text, strlen(forgery->text));
  forgery->digits = uc_unseal_digits(&context->scratch, fragment.fields[UC_FIELD_DATA]);
  UcCoder coder = uc_coder_for_reading(context, forgery->digits);
  UcPacking packing = uc_packing(&coder, NULL, NULL);
  int format = skip_to_skeleton(&packing), accepted = 0;
  forgery->kept = (int)coder.position - DIGITS_READ_AHEAD;
  for (int i = 0; i < FORGERIES; i++) {
    accepted += uc_call(NULL, NULL, read_forgery, forgery) != NULL;
  }
  cr_assert(accepted > 10 && accepted < FORGERIES / 2, "%d forgeries in format %d were other dungeons", accepted,
            format);
  return forgery;
}

static UcSharedLink *forge(const char *text) {
  UcError *error = NULL;
  UcSharedLink *link = uc_link_read(text, strlen(text), NULL, &error);
  Forgery forgery = {text, link, uc_stream(1, "forgeries", 0)};
  cr_assert(link && uc_call(NULL, &error, try_forgeries, &forgery), "%s", error ? uc_error_message(error) : "");
  return link;
}

/**
 * Format 1 has no writer, so each test starts from a share link that 0.1.0 made. Their configs have a few small rooms,
 * with bent corridors, stairs, markers, added locks and a remnant room among them.
 */
static void forge_both_formats(const char *format1) {
  UcSharedLink *old = forge(format1);
  UcBuffer *remade = uc_link_make(old->recipe, old->dungeon, NULL, 0, NULL);
  cr_assert_not_null(remade);
  uc_link_destroy(forge(uc_buffer_data(remade)));
  uc_buffer_destroy(remade);
  uc_link_destroy(old);
}

Test(link_forged, topology) {
  forge_both_formats(
      "v=1&seed=0&d=gCrocPbqqO4ZbzEWpDVJ0PnuLESIvfBOfcVI4sUn8djCOB0PjtbAv07LPH_GaVJZf3o1jj8Z-N_Qle-01Dz_V4RhibdbSdkla"
      "y1LDt5Qj7Klih0c0ty6hWYX0X-6xj9wehssn30nJkysgAMs_kLhFvDBKJGL5DLpGLHzmD-oXAQtsD1Lrlp8bdOX_ThiAZU7D4TKYN0sZVlJeZy"
      "QOe4GZtOEGVKjrcf_Yl0AQphi09ylOt4_TG9D-wfXbbKBjtgIeiVUvqed-qZEEZIzOgPhqMMxAMtqtzAALMfcWRYK");
}

Test(link_forged, cyclic) {
  forge_both_formats(
      "v=1&seed=0&d=ggDgAZqIaBkoNGT1RZ3o8Cy4pAgTOIsPaKjqRKufMk5teuuZosL6F9dsOrfjeTP7IdPcZ-Nibt4ZmHURRFSAxHhS0tMEaTPTA"
      "FFKPNeSO");
}

Test(link_forged, sections) {
  forge_both_formats(
      "v=1&seed=0&d=gD7YcP7vHuI50kHoPnj1AoAcZvzWV_vmSTZv38x7ZJK-HoA4UJS7SnnvpERXYiC4DfI8NLQJ6ZgG2vOy0oeWf9WPrhFyJEDun"
      "uJIJi6V5N23DL1kvLLS2I9uMLnhJTYR2YqZRo5Sr3cF7q6_5Ec5PEyCs3ZmQmNPA9w0zp_QVkJ3K2M-ZhrqRGK1jTHt_Ep3qr1zmQKfNEDPy7g"
      "5wRR0FJrCpXsAUkp5AADABRYVYG");
}

Test(link_forged, growth) {
  forge_both_formats(
      "v=1&seed=0&d=gD3IcPfOs4HH__MM80eUvIO80c37DlsGehzfyjEHRMDoVxNNjOFw0XYJxfSP6KWXwlPYjQy7GIZ_QXZIjvf_w-uyVx-Aa7gpU"
      "YMATUIiw4E95feJYNhaKAuSwuZ2l1IcBLVyVppVB0U2X7OhqFad0yi5WPj5d78kyVTsKlGCYbypLgvUgh5vZgzJh-Bw3Ow7kEZKK-olgjdDk0R"
      "kQFxG4BhBMXMoRwAAKTAIUAEG");
}
