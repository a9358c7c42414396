#include "finish/domain/stairs.h"
#include "finish/domain/without.h"
#include "finish/player.h"
#include "judge.h"
#include "render/tiles/patches.h"
#include "render/tiles/tiles.h"
#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/** Three open rooms in a row, the last behind a hidden link. */
static const char secret_glade[] =
    "{\"generator\":\"topology\",\"templates\":{\"glade\":{\"size\":[5,5],\"open\":true}},\"pools\":{\"R\":[\"glade\"]}"
    ","
    "\"topology\":{\"standard\":[{\"name\":\"g\",\"nodes\":[{\"id\":\"secret\",\"slot\":\"R\"},"
    "{\"id\":\"a\",\"role\":\"start\",\"slot\":\"R\"},{\"id\":\"b\",\"role\":\"terminal\",\"slot\":\"R\"}],"
    "\"edges\":[[\"a\",\"b\"],{\"from\":\"b\",\"to\":\"secret\",\"kind\":\"hidden\"}]}]},"
    "\"layout\":{\"corridors\":{\"min\":6,\"max\":6}},\"fill\":{\"radius\":3,\"filler\":[\"grass\",\"clover\"]},"
    "\"passes\":[{\"type\":\"scatter\",\"table\":\"x\",\"count\":2},{\"type\":\"scatter\",\"table\":\"y\",\"in\":"
    "\"field\","
    "\"chance\":0.5},{\"type\":\"replace\",\"from\":\"floor\",\"to\":\"moss\",\"depth\":[1,2]}]}";

static UcRecipe *compile(const char *text, const UcAllocator *allocator) {
  UcError *error = NULL;
  UcRecipe *recipe = uc_compile(text, strlen(text), allocator, &error);
  cr_assert(recipe, "%s", error ? uc_error_message(error) : "");
  return recipe;
}

static UcDungeon *generate(const UcRecipe *recipe, int seed) {
  char text[16];
  (void)snprintf(text, sizeof text, "%d", seed);
  UcOptions options = uc_default_options();
  options.seed = text;
  options.hq = seed % 4 == 3;
  UcError *error = NULL;
  UcDungeon *dungeon = uc_generate(recipe, &options, &error);
  cr_assert(dungeon, "seed %d: %s", seed, error ? uc_error_message(error) : "");
  return dungeon;
}

static const UcTile *tile_in(const UcTiles *tiles, UcCell cell) {
  int x = (cell.x - tiles->origin[0]) * tiles->scale + tiles->scale / 2;
  int y = (cell.y - tiles->origin[1]) * tiles->scale + tiles->scale / 2;
  return &tiles->palette[tiles->data[((cell.z - tiles->origin[2]) * tiles->height + y) * tiles->width + x]];
}

Test(domain, forest_and_cave_are_sound) {
  for (int cave = 0; cave < 2; cave++) {
    UcRecipe *recipe = compile(uc_preset(cave ? "cave" : "forest"), NULL);
    for (int seed = 0; seed < (cave ? 300 : 1000); seed++) {
      UcDungeon *dungeon = generate(recipe, seed);
      const char *fault = judge_dungeon(recipe, dungeon);
      cr_assert_null(fault, "seed %d: %s", seed, fault);
      uc_dungeon_destroy(dungeon);
    }
    uc_recipe_destroy(recipe);
  }
}

Test(domain, a_file_gives_the_same_text_and_tiles) {
  UcRecipe *recipe = compile(uc_preset("forest"), NULL);
  for (int seed = 0; seed < 8; seed++) {
    UcDungeon *made = generate(recipe, seed);
    UcBuffer *text = uc_dungeon_to_json(made, NULL);
    UcDungeon *read = uc_dungeon_from_json(uc_buffer_data(text), uc_buffer_size(text), NULL, NULL);
    cr_assert(read);
    UcBuffer *again = uc_dungeon_to_json(read, NULL);
    cr_assert(strcmp(uc_buffer_data(text), uc_buffer_data(again)) == 0);
    UcTiles *first = uc_tiles_create(made, NULL, NULL), *second = uc_tiles_create(read, NULL, NULL);
    cr_assert_eq(first->width * first->height, second->width * second->height);
    cr_assert_arr_eq(first->data, second->data, sizeof *first->data * (size_t)(first->width * first->height));
    uc_tiles_destroy(first);
    uc_tiles_destroy(second);
    uc_buffer_destroy(text);
    uc_buffer_destroy(again);
    uc_dungeon_destroy(made);
    uc_dungeon_destroy(read);
  }
  uc_recipe_destroy(recipe);
}

/** Runs a check that needs an arena on a config's dungeons. */
static void with_dungeons(const char *config, UcCallBody *check) {
  UcRecipe *recipe = compile(config, NULL);
  for (int seed = 0; seed < 40; seed += 4) {
    UcDungeon *dungeon = generate(recipe, seed);
    cr_assert(uc_call(NULL, NULL, check, dungeon));
    uc_dungeon_destroy(dungeon);
  }
  uc_recipe_destroy(recipe);
}

static void *patches_match_tiles(UcContext *context, void *dungeon) {
  UcPatches patches = uc_ground_patches(&context->scratch, dungeon);
  cr_assert_gt(patches.count, 0);
  for (int scale = 2; scale <= 5; scale++) {
    UcTiles tiles = uc_build_tiles(&context->scratch, dungeon, (UcBox){0}, scale);
    for (int i = 0; i < patches.count; i++) {
      const UcTile *tile = tile_in(&tiles, patches.items[i].at);
      bool covered = !patches.items[i].blocks && strcmp(tile->name, "water") == 0;
      cr_assert(covered || strcmp(tile->name, patches.items[i].name) == 0);
    }
  }
  return dungeon;
}

Test(domain, patches_are_the_tiles_in_the_middle_of_cells) {
  with_dungeons(uc_preset("forest"), patches_match_tiles);
}

static void *secret_leaves_no_trace(UcContext *context, void *argument) {
  const UcDungeon *whole = argument, *seen = uc_player_version(&context->scratch, whole).dungeon;
  const UcDomain *domain = uc_domain(seen);
  cr_assert_gt(whole->domain->fill.items[0].fences.count, 0);
  cr_assert_eq(domain->fill.items[0].fences.count, 0);
  UcBox around = uc_box_grown(uc_dungeon_bounds(seen), 4);
  cr_assert_arr_eq(&domain->fill.items[0].box, &around, sizeof around);
  UcBox corridor = whole->links.items[1].corridor.items[0];
  UcCell by_the_door = uc_cell_step(whole->links.items[1].doors[0].at, whole->links.items[1].doors[0].side, 1);
  cr_assert(uc_box_contains(corridor, by_the_door) && uc_fill_at(seen, by_the_door)->kind == UC_FILLER);
  int in_rooms = 0;
  for (int i = 0; i < domain->entities.count; i++) {
    const UcEntity *entity = &domain->entities.items[i];
    if (entity->room >= 0) {
      in_rooms += uc_box_contains(seen->rooms.items[entity->room].boxes.items[0], entity->at);
    } else {
      // It stands on its old tile, or on filler that covers the secret.
      const UcFillTile *tile = uc_fill_at(seen, entity->at), *was = uc_fill_at(whole, entity->at);
      cr_assert_eq(tile->kind, UC_FILLER);
      cr_assert_str_eq(tile->name, was && was->kind == UC_FILLER ? was->name : tile->name);
    }
  }
  cr_assert_eq(in_rooms, 4);
  cr_assert_eq(domain->replacements.items[0].rooms.count, 1);
  cr_assert_eq(domain->replacements.items[0].rooms.items[0],
               uc_player_version(&context->scratch, whole).rooms[whole->goal]);
  return argument;
}

Test(domain, a_secret_room_leaves_no_trace_in_the_players_fill) {
  with_dungeons(secret_glade, secret_leaves_no_trace);
}

static void *count_stairs(UcContext *context, void *argument) {
  UcBox hall[] = {{0, 0, 0, 5, 5, 1}}, shaft[] = {{0, 0, 0, 3, 3, 4}};
  UcBox towers[] = {{0, 0, 0, 7, 2, 1}, {0, 0, 1, 2, 2, 1}, {5, 0, 1, 2, 2, 1}};
  cr_assert_eq(uc_stairs_within(&context->scratch, &(UcBoxes){hall, 1, 1}).count, 0);
  cr_assert_eq(uc_stairs_within(&context->scratch, &(UcBoxes){shaft, 1, 1}).count, 3);
  UcCells feet = uc_stairs_within(&context->scratch, &(UcBoxes){towers, 3, 3});
  cr_assert(feet.count == 2 && uc_abs(feet.items[0].x - feet.items[1].x) > 3);
  (void)argument;
  return context;
}

Test(domain, stairs_reach_every_floor_of_a_room) {
  cr_assert(uc_call(NULL, NULL, count_stairs, NULL));
}

static void *allocate_while_allowed(void *allowed, size_t size) {
  return (*(int *)allowed)-- > 0 ? malloc(size) : NULL;
}

static void release(void *allowed, void *memory) {
  (void)allowed;
  free(memory);
}

Test(domain, tiles_report_bad_options_and_a_lack_of_memory) {
  int allowed = INT32_MAX;
  UcRecipe *recipe = compile(uc_preset("forest@1"), &(UcAllocator){allocate_while_allowed, release, &allowed});
  UcDungeon *dungeon = generate(recipe, 1);
  const UcTileOptions wrong[] = {{.scale = 1}, {.area = {0, 0, 0, 5, 5, 0}}, {.scale = 65}};
  for (int i = 0; i < 3; i++) {
    UcError *error = NULL;
    cr_assert_null(uc_tiles_create(dungeon, &wrong[i], &error));
    cr_assert_eq(uc_error_code(error), i < 2 ? UC_INVALID : UC_LIMIT);
    uc_error_destroy(error);
  }
  UcTiles *tiles = NULL;
  for (int most = 0; !tiles; most++) {
    UcError *error = NULL;
    allowed = most;
    tiles = uc_tiles_create(dungeon, NULL, &error);
    cr_assert(tiles ? most > 0 : uc_error_code(error) == UC_LIMIT);
    uc_error_destroy(error);
  }
  cr_assert_str_eq(uc_tile_kind_name(tile_in(tiles, dungeon->links.items[0].doors[0].at)->kind), "floor");
  uc_tiles_destroy(tiles);
  uc_dungeon_destroy(dungeon);
  uc_recipe_destroy(recipe);
}
