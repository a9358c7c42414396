#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

#include "base/context.h"
#include "clear_text.h"
#include "render/export/outline.h"
#include "undercroft/export.h"

/** Refuses every allocation once `left` reaches 0, and counts those that are not released. */
typedef struct Ration {
  int left, held;
} Ration;

static void *allocate(void *user, size_t size) {
  Ration *ration = user;
  if (ration->left == 0) return NULL;
  ration->left--;
  ration->held++;
  return malloc(size);
}

static void release(void *user, void *memory) {
  ((Ration *)user)->held--;
  free(memory);
}

static Ration ration = {.left = -1};
static UcRecipe *recipe;
static UcDungeon *dungeon;

static void generate(const char *preset) {
  recipe = uc_compile(uc_preset(preset), strlen(uc_preset(preset)), &(UcAllocator){allocate, release, &ration}, NULL);
  UcOptions options = uc_default_options();
  options.seed = "7";
  options.steps = true;
  dungeon = uc_generate(recipe, &options, NULL);
  cr_assert_not_null(dungeon);
}

static void destroy(void) {
  uc_dungeon_destroy(dungeon);
  uc_recipe_destroy(recipe);
  cr_assert_eq(ration.held, 0);
}

/** Stands in for PNG with the first `*user` bytes of "foobar", and reads the last pixel for the sanitizer's sake. */
static const uint8_t *encode_word(void *user, const uint8_t *rgba, int width, int height, size_t *size) {
  uint8_t alpha = rgba[(size_t)width * height * 4 - 1];
  cr_assert(alpha == 0 || alpha == UINT8_MAX);
  *size = user ? *(size_t *)user : 0;
  return user ? (const uint8_t *)"foobar" : NULL;
}

static UcExportOptions small_options(size_t *png_size) {
  UcExportOptions options = uc_default_export_options();
  options.cell_size = 3;
  options.encode_png = encode_word;
  options.png_user = png_size;
  options.draw_text = draw_clear_text;
  return options;
}

/** The least that is quick and allowed. */
static int cell_size_for(UcExportFormat format) {
  return format == UC_EXPORT_TILED ? 0 : format == UC_EXPORT_UVTT ? 20 : 1;
}

static void assert_fails(UcExportFormat format, const UcExportOptions *options, UcErrorCode code) {
  UcError *error = NULL;
  cr_assert_null(uc_export(dungeon, format, options, &error));
  cr_assert_eq(uc_error_code(error), code, "%s", uc_error_message(error));
  uc_error_destroy(error);
}

Test(export, every_preset_in_every_format_and_version) {
  size_t png_size = 6;
  for (int preset = 0; preset < uc_preset_count(); preset++) {
    generate(uc_preset_name(preset));
    for (UcExportFormat format = UC_EXPORT_JSON; format <= UC_EXPORT_UVTT; format++) {
      for (int version = 0; version < 3; version++) {
        UcExportOptions options = small_options(&png_size);
        options.cell_size = cell_size_for(format);
        options.player = version == 1 && format != UC_EXPORT_JSON;
        options.step = version == 2 ? 0 : -1;
        UcError *error = NULL;
        UcFiles *files = uc_export(dungeon, format, &options, &error);
        cr_assert_not_null(files, "%s: %s", uc_preset_name(preset), error ? uc_error_message(error) : "");
        cr_assert_gt(files->items[0].size, 0);
        cr_assert_eq(strlen(files->items[0].data), files->items[0].size);
        uc_files_destroy(files);
      }
    }
    destroy();
  }
}

Test(export, the_image_of_a_vtt_map_is_base64, .fini = destroy) {
  static const char *const endings[] = {"\"Zm9vYg==\"}\n", "\"Zm9vYmE=\"}\n", "\"Zm9vYmFy\"}\n"};
  generate("crypt");
  for (size_t png_size = 4; png_size <= 6; png_size++) {
    UcExportOptions options = small_options(&png_size);
    options.cell_size = cell_size_for(UC_EXPORT_UVTT);
    UcFiles *files = uc_export(dungeon, UC_EXPORT_UVTT, &options, NULL);
    const char *ending = endings[png_size - 4];
    cr_assert_str_eq(files->items[0].data + files->items[0].size - strlen(ending), ending);
    uc_files_destroy(files);
  }
}

Test(export, a_missing_or_failing_encoder_is_an_error, .fini = destroy) {
  generate("crypt");
  assert_fails(UC_EXPORT_TILED, NULL, UC_INVALID);
  UcExportOptions options = small_options(NULL);
  assert_fails(UC_EXPORT_PNG, &options, UC_LIMIT);
}

static const uint8_t *draw_no_text(void *user, const UcTextLine *line) {
  (void)user;
  (void)line;
  return NULL;
}

Test(export, text_goes_to_the_callers_painter, .fini = destroy) {
  generate("crypt");
  size_t png_size = 6;
  double width = 0;
  UcExportOptions options = small_options(&png_size);
  options.cell_size = 8;
  options.draw_text = NULL;
  assert_fails(UC_EXPORT_PNG, &options, UC_INVALID);
  options.draw_text = draw_no_text;
  assert_fails(UC_EXPORT_PNG, &options, UC_LIMIT);
  options.draw_text = draw_clear_text;
  options.text_user = &width;
  uc_files_destroy(uc_export(dungeon, UC_EXPORT_PNG, &options, NULL));
  cr_assert_gt(width, 0);
}

Test(export, each_failed_allocation_is_an_error_and_no_leak, .fini = destroy) {
  generate("keep");
  size_t png_size = 6;
  UcExportOptions options = small_options(&png_size);
  int held = ration.held;
  for (UcExportFormat format = UC_EXPORT_JSON; format <= UC_EXPORT_UVTT; format++) {
    UcFiles *files = NULL;
    options.cell_size = uc_max(cell_size_for(format), 3);
    for (int allowed = 0; !files; allowed++) {
      ration.left = allowed;
      UcError *error = NULL;
      files = uc_export(dungeon, format, &options, &error);
      cr_assert(files ? allowed > 0 : uc_error_code(error) == UC_LIMIT);
      uc_error_destroy(error);
      uc_files_destroy(files);
      cr_assert_eq(ration.held, held);
    }
  }
}

static void *check_outlines(UcContext *context, void *unused) {
  (void)unused;
  // A ring with a tail on level 0, and two towers on it that meet only at a corner on level 1.
  UcBox boxes[] = {{0, 0, 0, 3, 1, 1}, {0, 1, 0, 1, 1, 2}, {2, 1, 0, 1, 1, 1}, {0, 2, 0, 5, 1, 1}, {1, 2, 1, 1, 1, 1}};
  UcBoxes room = {boxes, 5, 5};
  UcOutlines ground = uc_outlines(&context->scratch, &room, 0);
  UcCell corners[] = {{0, 0, 0}, {3, 0, 0}, {3, 2, 0}, {5, 2, 0}, {5, 3, 0}, {0, 3, 0}};
  cr_assert_eq(ground.count, 1);
  cr_assert_eq(ground.items[0].count, 6);
  cr_assert_arr_eq(ground.items[0].items, corners, sizeof corners);
  cr_assert_eq(uc_outlines(&context->scratch, &room, 1).count, 2);
  cr_assert_eq(uc_outlines(&context->scratch, &room, 2).count, 0);
  return context;
}

Test(export, outlines_follow_each_piece_and_skip_holes) {
  cr_assert_not_null(uc_call(NULL, NULL, check_outlines, NULL));
}
