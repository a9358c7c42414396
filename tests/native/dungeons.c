// Prints dungeons as JSON lines, from the native library. It uses the public header alone.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "undercroft.h"

static char *read_file(const char *path, size_t *size) {
  FILE *file = fopen(path, "rb");
  if (!file) return NULL;
  long length = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
  char *text = length >= 0 ? malloc((size_t)length + 1) : NULL;
  if (text) {
    rewind(file);
    *size = fread(text, 1, (size_t)length, file);
  }
  fclose(file);
  return text;
}

static UcRecipe *compile(const char *config, UcError **error) {
  const char *preset = uc_preset(config);
  if (preset) return uc_compile(preset, strlen(preset), NULL, error);
  size_t size = 0;
  char *text = read_file(config, &size);
  if (!text) {
    perror(config);
    exit(EXIT_FAILURE);
  }
  UcRecipe *recipe = uc_compile(text, size, NULL, error);
  free(text);
  return recipe;
}

static void report(const char *subject, UcError *error) {
  fprintf(stderr, "%s: %s: %s\n", subject, uc_error_code_name(uc_error_code(error)), uc_error_message(error));
  uc_error_destroy(error);
}

static bool print_dungeon(const UcRecipe *recipe, long number, bool hq) {
  char seed[24];
  snprintf(seed, sizeof seed, "%ld", number);
  UcOptions options = uc_default_options();
  options.seed = seed;
  options.hq = hq;

  UcError *error = NULL;
  UcDungeon *dungeon = uc_generate(recipe, &options, &error);
  UcBuffer *json = dungeon ? uc_dungeon_to_json(dungeon, &error) : NULL;
  bool printed = json && puts(uc_buffer_data(json)) >= 0;
  if (error) report(seed, error);
  uc_buffer_destroy(json);
  uc_dungeon_destroy(dungeon);
  return printed;
}

int main(int argc, char **argv) {
  bool hq = argc == 5 && strcmp(argv[4], "hq") == 0;
  if (argc < 2 || argc > (hq ? 5 : 4)) {
    fputs("usage: dungeons PRESET_OR_FILE [FIRST_SEED [COUNT [hq]]]\n", stderr);
    return 2;
  }
  long first = argc > 2 ? strtol(argv[2], NULL, 10) : 1;
  long count = argc > 3 ? strtol(argv[3], NULL, 10) : 1;

  UcError *error = NULL;
  UcRecipe *recipe = compile(argv[1], &error);
  if (!recipe) {
    report(argv[1], error);
    return EXIT_FAILURE;
  }
  int status = EXIT_SUCCESS;
  for (long i = 0; i < count; i++) {
    if (!print_dungeon(recipe, first + i, hq)) status = EXIT_FAILURE;
  }
  uc_recipe_destroy(recipe);
  return status;
}
