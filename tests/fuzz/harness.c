#include "harness.h"

#include "../core/clear_text.h"
#include "base/text.h"
#include "model/dungeon.h"
#include "undercroft/export.h"
#include "undercroft/tiles.h"
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 12 << 20, MOVES = 24 };

static size_t held;

static void *allocate(void *user, size_t size) {
  (void)user;
  void *memory = size <= MOST_BYTES - held ? malloc(size) : NULL;
  held += memory ? size : 0;
  return memory;
}

static void release(void *user, void *memory) {
  (void)user;
  held -= malloc_usable_size(memory); // exact under AddressSanitizer
  free(memory);
}

const UcAllocator fuzz_allocator = {allocate, release, NULL};

void fuzz_require(bool holds, const char *promise) {
  if (!holds) {
    (void)fprintf(stderr, "Broken promise: %s\n", promise);
    abort();
  }
}

bool fuzz_succeeded(const void *result, UcError **error) {
  fuzz_require(!result != !*error, "a call gives a result or an error");
  if (*error) {
    fuzz_require(*uc_error_message(*error) && uc_is_utf8(uc_error_message(*error)), "a message is UTF-8 text");
    fuzz_require(uc_error_fault_count(*error) > 0, "an error has a fault");
  }
  uc_error_destroy(*error);
  *error = NULL;
  return result;
}

bool fuzz_must_succeed(const void *result, UcError **error) {
  if (*error) {
    fuzz_require(uc_error_code(*error) == UC_LIMIT, uc_error_message(*error));
  }
  return fuzz_succeeded(result, error);
}

static void require_same_text(UcBuffer *a, UcBuffer *b, const char *promise) {
  fuzz_require(!a || !b || strcmp(uc_buffer_data(a), uc_buffer_data(b)) == 0, promise);
  uc_buffer_destroy(a);
  uc_buffer_destroy(b);
}

void fuzz_require_same(const UcDungeon *a, const UcDungeon *b) {
  UcBuffer *first = uc_dungeon_to_json(a, NULL);
  require_same_text(first, uc_dungeon_to_json(b, NULL), "a dungeon comes back as it was");
}

uint64_t fuzz_seed(const uint8_t *data, size_t size) {
  uint64_t digest = 0;
  for (size_t i = 0; i < size; i++) {
    digest = digest * 31 + data[i];
  }
  return uc_mix(digest);
}

static UcAction random_action(const UcGame *game, UcRandom *random) {
  static const char *const texts[] = {"lamp", "{\"hq\":true}", "crypt", "player", ""};
  static const char *const players[] = {NULL, NULL, "player", "guest"};
  const UcDungeon *dungeon = uc_game_dungeon(game);
  UcAction action = {.type = (UcActionType)uc_random_below(random, UC_DO_FLIP + 1)};
  action.index = uc_random_below(random, 8) - 1;
  action.text = texts[uc_random_below(random, sizeof texts / sizeof *texts)];
  action.player = players[uc_random_below(random, sizeof players / sizeof *players)];
  if (dungeon && dungeon->links.count && uc_random_below(random, 4)) {
    int current = uc_game_current_room(game);
    action = (UcAction){current < 0 || uc_random_below(random, 2) ? UC_DO_ENTER : UC_DO_CLEAR, current};
    int *rooms = calloc((size_t)dungeon->rooms.count, sizeof *rooms), count = uc_game_accessible_rooms(game, rooms);
    action.index = action.type == UC_DO_ENTER ? rooms[uc_random_below(random, count)] : current;
    free(rooms);
  }
  return action;
}

void fuzz_play(UcGame *game, uint64_t seed) {
  UcRandom random = uc_stream(seed, "moves", 0);
  UcError *error = NULL;
  for (int i = 0; i < MOVES; i++) {
    UcVerdict verdict = uc_game_act(game, random_action(game, &random), &error);
    fuzz_succeeded(verdict == UC_FAILED ? NULL : game, &error);
  }
  uc_buffer_destroy(uc_game_status(game, NULL));
  UcBuffer *save = uc_game_save(game, &error);
  if (fuzz_must_succeed(save, &error)) {
    UcGame *restored = uc_game_restore(uc_buffer_data(save), uc_buffer_size(save), &fuzz_allocator, &error);
    require_same_text(save, fuzz_must_succeed(restored, &error) ? uc_game_save(restored, NULL) : NULL,
                      "a game comes back as it was");
    uc_game_destroy(restored);
  }
}

static void read_back(const UcDungeon *dungeon) {
  UcError *error = NULL;
  UcBuffer *json = uc_dungeon_to_json(dungeon, &error);
  if (fuzz_must_succeed(json, &error)) {
    UcDungeon *copy = uc_dungeon_from_json(uc_buffer_data(json), uc_buffer_size(json), &fuzz_allocator, &error);
    if (fuzz_must_succeed(copy, &error)) {
      fuzz_require_same(dungeon, copy);
    }
    uc_dungeon_destroy(copy);
  }
  uc_buffer_destroy(json);
}

static const uint8_t *encode_nothing(void *user, const uint8_t *rgba, int width, int height, size_t *size) {
  (void)user;
  *size = width && height;
  return rgba;
}

static void export_somehow(const UcDungeon *dungeon, UcRandom *random) {
  UcExportOptions options = uc_default_export_options();
  options.player = uc_random_below(random, 2);
  options.graph = !uc_random_below(random, 4);
  UcExportFormat format = (UcExportFormat)uc_random_below(random, UC_EXPORT_UVTT + 2);
  if (format > UC_EXPORT_UVTT) format = UC_EXPORT_SHEET;
  options.cell_size = format == UC_EXPORT_UVTT ? 20 : 4;
  options.encode_png = encode_nothing;
  options.draw_text = draw_clear_text;
  UcError *error = NULL;
  UcFiles *files = uc_export(dungeon, format, &options, &error);
  fuzz_succeeded(files, &error);
  uc_files_destroy(files);
}

void fuzz_use_dungeon(const UcDungeon *dungeon, uint64_t seed) {
  UcRandom random = uc_stream(seed, "use", 0);
  UcError *error = NULL;
  // One use for each input keeps the fuzzer quick.
  int use = uc_random_below(&random, 4);
  if (use == 0) {
    read_back(dungeon);
  } else if (use == 1) {
    UcTiles *tiles = uc_tiles_create(dungeon, NULL, &error);
    fuzz_succeeded(tiles, &error);
    uc_tiles_destroy(tiles);
  } else if (use == 2) {
    export_somehow(dungeon, &random);
  } else {
    UcGame *game = uc_play(dungeon, NULL, &error);
    if (fuzz_succeeded(game, &error)) {
      fuzz_play(game, seed);
    }
    uc_game_destroy(game);
  }
}
