// Painting through the public API, under the sanitizers.
#include "undercroft/paint.h"
#include "undercroft/export.h"
#include <criterion/criterion.h>
#include <string.h>

static const char config[] =
    "{\"generator\":\"growth\",\"growth\":{\"rooms\":12},\"layout\":{\"corridors\":{\"min\":0,\"max\":3}},"
    "\"pools\":{\"Room.Start\":[\"cell\"],\"Room.Any\":[\"cell\"]},"
    "\"art\":{\"tileSize\":[2,2],\"layers\":[{\"name\":\"ground\"},{\"name\":\"things\",\"type\":\"objectgroup\"}],"
    "\"tilesets\":[{\"firstgid\":1,\"name\":\"stone\",\"image\":\"stone.png\",\"imagewidth\":4,\"imageheight\":2,"
    "\"tilewidth\":2,\"tileheight\":2,\"columns\":2,\"tilecount\":2}]},"
    "\"templates\":{\"cell\":{\"size\":[4,3],\"mirror\":true,\"art\":{\"walls\":[\"####\",\"#..#\",\"####\"],"
    "\"layers\":{\"ground\":[\"2,2,2,2\",\"2,1,1,2\",\"2,2,2,2\"]},"
    "\"objects\":{\"things\":[{\"gid\":1,\"x\":2,\"y\":4,\"rotation\":30}]}}}}}";

static const uint8_t *load_grey(void *user, const char *path, int *width, int *height) {
  cr_assert_str_eq(path, "stone.png");
  *width = 4;
  *height = 2;
  return user;
}

static const uint8_t *first_pixel(void *user, const uint8_t *rgba, int width, int height, size_t *size) {
  (void)user;
  *size = width && height ? 4 : 0;
  return rgba;
}

Test(paint, floor_tiles_lie_just_where_one_can_walk_and_every_format_is_written) {
  UcRecipe *recipe = uc_compile(config, strlen(config), NULL, NULL);
  UcOptions options = uc_default_options();
  options.seed = "1";
  UcDungeon *dungeon = uc_generate(recipe, &options, NULL);
  UcPainting *painting = uc_paint(dungeon, NULL, NULL);
  cr_assert(painting && painting->layer_count == 1);
  int floors = 0;
  for (int i = 0; i < painting->box.w * painting->box.h; i++) {
    cr_assert_eq((painting->layers[0].tiles[i] & 0xff) == 1, painting->walkable[i]);
    floors += painting->walkable[i];
  }
  cr_assert_geq(floors, 12 * 2 + 11 * 2);
  cr_assert(strstr(painting->map_json, "\"start\""));
  uc_painting_destroy(painting);

  uint8_t grey[4 * 2 * 4];
  UcExportOptions export = uc_default_export_options();
  export.encode_png = first_pixel;
  export.load_image = load_grey;
  export.image_user = memset(grey, 200, sizeof grey);
  const UcExportFormat formats[] = {UC_EXPORT_PNG, UC_EXPORT_TILED, UC_EXPORT_TMX, UC_EXPORT_LDTK};
  for (int i = 0; i < 8; i++) {
    export.player = i >= 4;
    UcFiles *files = uc_export(dungeon, formats[i % 4], &export, NULL);
    cr_assert(files && files->count == (formats[i % 4] == UC_EXPORT_LDTK ? 2 : 1));
    uc_files_destroy(files);
  }
  uc_dungeon_destroy(dungeon);
  uc_recipe_destroy(recipe);
}
