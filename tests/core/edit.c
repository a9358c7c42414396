// Edits through the C API, judged apart from the code that made them.
#include "undercroft/edit.h"

#include "base/random.h"
#include "judge.h"
#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

static UcRecipe *compile_preset(const char *name) {
  return uc_compile(uc_preset(name), strlen(uc_preset(name)), NULL, NULL);
}

static UcDungeon *edit(const UcRecipe *recipe, const UcDungeon *dungeon, const char *edits, UcError **error) {
  return uc_edit(recipe, dungeon, edits, strlen(edits), NULL, error);
}

static UcDungeon *read_back(const UcDungeon *dungeon) {
  UcBuffer *json = uc_dungeon_to_json(dungeon, NULL);
  UcDungeon *copy = uc_dungeon_from_json(uc_buffer_data(json), uc_buffer_size(json), NULL, NULL);
  uc_buffer_destroy(json);
  cr_assert(copy);
  return copy;
}

static void assert_same(const UcDungeon *a, const UcDungeon *b) {
  UcBuffer *first = uc_dungeon_to_json(a, NULL), *second = uc_dungeon_to_json(b, NULL);
  cr_assert(strcmp(uc_buffer_data(first), uc_buffer_data(second)) == 0);
  uc_buffer_destroy(first);
  uc_buffer_destroy(second);
}

static void draw_edit(UcRandom *random, const UcDungeon *dungeon, char *text, size_t size) {
  int room = uc_random_below(random, dungeon->rooms.count), other = uc_random_below(random, dungeon->rooms.count);
  int x = uc_random_in(random, (UcRange){-2, 2}), y = uc_random_in(random, (UcRange){-2, 2});
  const UcLink *link = &dungeon->links.items[uc_random_below(random, dungeon->links.count)];
  switch (uc_random_below(random, 8)) {
  case 0: snprintf(text, size, "[{\"op\":\"move\",\"room\":%d,\"by\":[%d,%d]}]", room, x, y); break;
  case 1: snprintf(text, size, "[{\"op\":\"turn\",\"room\":%d}]", room); break;
  case 2: snprintf(text, size, "[{\"op\":\"add\",\"beside\":%d}]", room); break;
  case 3: snprintf(text, size, "[{\"op\":\"grow\",\"from\":%d,\"count\":2}]", room); break;
  case 4: snprintf(text, size, "[{\"op\":\"remove\",\"room\":%d}]", room); break;
  case 5: snprintf(text, size, "[{\"op\":\"link\",\"a\":%d,\"b\":%d}]", room, other); break;
  case 6: snprintf(text, size, "[{\"op\":\"link\",\"a\":%d,\"b\":%d,\"kind\":\"oneWay\"}]", link->b, link->a); break;
  default: snprintf(text, size, "[{\"op\":\"reroll\",\"rooms\":[%d,%d,%d]}]", room, link->a, link->b);
  }
}

Test(edit, random_edits_of_every_preset_are_sound_and_borrow_nothing) {
  enum { STEPS = 40 };
  for (int preset = 0; preset <= uc_preset_count(); preset++) {
    const char *name = preset < uc_preset_count() ? uc_preset_name(preset) : "keep@1";
    UcRecipe *recipe = compile_preset(name);
    UcDungeon *dungeon = uc_generate(recipe, NULL, NULL);
    UcRandom random = uc_stream(0, name, 0);
    int made = 0;
    for (int step = 0; step < STEPS; step++) {
      char edits[100];
      draw_edit(&random, dungeon, edits, sizeof edits);
      UcDungeon *file = read_back(dungeon), *from_file = edit(recipe, file, edits, NULL);
      UcDungeon *edited = edit(recipe, dungeon, edits, NULL);
      uc_dungeon_destroy(file);
      cr_assert_eq(!edited, !from_file, "%s: %s", name, edits);
      if (!edited) continue;
      uc_dungeon_destroy(dungeon);
      dungeon = edited;
      assert_same(dungeon, from_file);
      uc_dungeon_destroy(from_file);
      const char *fault = judge_geometry(recipe, dungeon);
      fault = fault ? fault : judge_walk(dungeon);
      cr_assert_null(fault, "%s, after %s: %s", name, edits, fault);
      made++;
    }
    cr_assert_gt(made, STEPS / 5, "%s", name);
    uc_dungeon_destroy(dungeon);
    uc_recipe_destroy(recipe);
  }
}

Test(edit, a_refusal_lists_its_rooms) {
  UcRecipe *recipe = compile_preset("keep@1");
  UcDungeon *dungeon = uc_generate(recipe, NULL, NULL);
  UcCell by = uc_cell_sub(dungeon->rooms.items[1].origin, dungeon->rooms.items[0].origin);
  char edits[100];
  snprintf(edits, sizeof edits, "[{\"op\":\"move\",\"room\":0,\"by\":[%d,%d]}]", by.x, by.y);
  UcError *error = NULL;
  cr_assert_null(edit(recipe, dungeon, edits, &error));
  UcIndexSpan rooms = uc_error_rooms(error);
  cr_assert(uc_error_code(error) == UC_IMPOSSIBLE && rooms.count + uc_error_links(error).count == 2);
  cr_assert_eq(rooms.items[0], 0);
  uc_error_destroy(error);
  uc_dungeon_destroy(dungeon);
  uc_recipe_destroy(recipe);
}

Test(edit, a_grower_hands_out_what_the_whole_then_has) {
  UcRecipe *recipe = compile_preset("catacombs@1");
  UcDungeon *first = uc_generate(recipe, NULL, NULL);
  UcGrower *grower = uc_grower_create(recipe, first, NULL, NULL);
  const UcOpenDoors *doors = uc_grower_open_doors(grower, -1, NULL);
  const UcWing *wing = NULL;
  char fields[120], edits[130];
  for (int i = 0; !wing && i < doors->count; i++) {
    UcOpenDoor door = doors->items[i];
    snprintf(fields, sizeof fields, "{\"op\":\"grow\",\"from\":%d,\"at\":[%d,%d,%d],\"side\":\"%s\",\"count\":3}",
             door.room, door.at.x, door.at.y, door.at.z, uc_side_names[door.side]);
    wing = uc_grower_grow(grower, fields, strlen(fields), NULL);
  }
  cr_assert(wing && wing->first_room == first->rooms.count && uc_dungeon_room_count(wing->part) == 3);
  snprintf(edits, sizeof edits, "[%s]", fields);
  UcDungeon *edited = edit(recipe, first, edits, NULL);
  uc_dungeon_destroy(first);
  UcDungeon *whole = uc_grower_dungeon(grower, NULL);
  assert_same(whole, edited);
  for (int i = 0; i < 3; i++) {
    cr_assert_eq(uc_dungeon_room(wing->part, i).uid, uc_dungeon_room(whole, wing->first_room + i).uid);
    cr_assert_eq(uc_dungeon_door(wing->part, i, 0).room, uc_dungeon_link(whole, wing->first_link + i).a);
  }
  uc_dungeon_destroy(whole);
  uc_dungeon_destroy(edited);
  uc_grower_destroy(grower);
  uc_recipe_destroy(recipe);
}
