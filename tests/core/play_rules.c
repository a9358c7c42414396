// Spent keys, a switch, a shortcut and a way back, through the C API alone.
#include "undercroft/dungeon.h"
#include "undercroft/play.h"

#include <criterion/criterion.h>
#include <string.h>

enum { HALL, PIT, CELL, CACHE, LAIR };
enum { DROP, CELL_DOOR, LAIR_DOOR, SHORTCUT, WALL, LINKS };

static const char config[] =
    "{'generator':'topology','templates':{'room':{'size':[7,5]}},'pools':{'Room':['room']},"
    "'layout':{'corridors':{'max':6,'bends':2}},'keyKinds':{'small':{'spent':true},'dash':{}},'holding':['bombs'],"
    "'topology':{'standard':[{'name':'temple','nodes':["
    "{'id':'hall','role':'start','slot':'Room','keys':['small'],'switch':'tide'},"
    "{'id':'pit','slot':'Room','keys':['small','hook']},{'id':'cell','slot':'Room'},"
    "{'id':'cache','slot':'Room','optional':true},{'id':'lair','role':'terminal','slot':'Room'}],'edges':["
    "{'from':'hall','to':'pit','kind':'oneWay','backKeys':['hook']},"
    "{'from':'hall','to':'cell','kind':'locked','keys':['small']},"
    "{'from':'hall','to':'lair','kind':'locked','keys':['small'],'when':{'tide':true}},"
    "{'from':'cell','to':'pit','kind':'shortcut'},"
    "{'from':'cell','to':'cache','kind':'hidden','keys':['bombs','dash']}]}]}}";

static UcGame *game;

static UcVerdict act(UcActionType type, int index) {
  return uc_game_act(game, (UcAction){.type = type, .index = index}, NULL);
}

static void move(UcActionType type, int index) {
  cr_assert_eq(act(type, index), UC_DONE);
  cr_assert_eq(act(UC_DO_CLEAR, uc_game_current_room(game)), UC_DONE);
}

static void begin(void) {
  char json[sizeof config];
  for (size_t i = 0; i < sizeof config; i++) json[i] = config[i] == '\'' ? '"' : config[i];
  UcRecipe *recipe = uc_compile(json, strlen(json), NULL, NULL);
  UcDungeon *dungeon = uc_generate(recipe, NULL, NULL);
  game = uc_play(dungeon, NULL, NULL);
  uc_dungeon_destroy(dungeon);
  uc_recipe_destroy(recipe);
  move(UC_DO_ENTER, HALL);
}

static void end(void) {
  uc_game_destroy(game);
}

TestSuite(play_rules, .init = begin, .fini = end);

Test(play_rules, a_key_is_spent_only_by_unlocking) {
  int links[LINKS], count;
  cr_assert_eq(uc_game_key_count(game, "bombs"), 1);
  cr_assert_eq(uc_game_key_count(game, "no such key"), 0);
  cr_assert_eq(act(UC_DO_ENTER, CELL), UC_NEEDS_UNLOCK);
  cr_assert_eq(uc_game_key_count(game, "small"), 1);
  cr_assert_eq(uc_game_unlockable_doors(game, links), 1);
  cr_assert_eq(links[0], CELL_DOOR);
  cr_assert_not(uc_game_is_opened(game, CELL_DOOR));

  cr_assert_eq(act(UC_DO_UNLOCK, CELL_DOOR), UC_DONE);
  const UcEvent *events = uc_game_events(game, &count);
  cr_assert_eq(events[0].type, UC_ON_KEY_SPENT);
  cr_assert_str_eq(events[0].text, "small");
  cr_assert(events[1].type == UC_ON_DOOR_OPENED && events[1].index == CELL_DOOR);
  cr_assert_eq(uc_game_current_room(game), CELL);
  cr_assert_eq(uc_game_key_count(game, "small"), 0);
  cr_assert(uc_game_is_opened(game, CELL_DOOR));
  cr_assert_not(uc_game_is_opened(game, -1) || uc_game_is_opened(game, LINKS));
  cr_assert_eq(act(UC_DO_FLIP, 0), UC_NO_SWITCH);
}

Test(play_rules, a_shortcut_opens_from_one_side_and_a_drop_needs_its_key_back) {
  cr_assert_eq(uc_game_can_pass(game, DROP, PIT), UC_NEEDS_KEY);
  cr_assert_eq(uc_game_can_pass(game, SHORTCUT, PIT), UC_WRONG_WAY);
  move(UC_DO_UNLOCK, CELL_DOOR);
  move(UC_DO_ENTER, PIT);
  cr_assert(uc_game_is_opened(game, SHORTCUT));
  cr_assert_eq(uc_game_can_pass(game, SHORTCUT, PIT), UC_DONE);
  cr_assert_eq(uc_game_can_pass(game, DROP, PIT), UC_DONE);
}

Test(play_rules, a_switch_is_flipped_and_saved) {
  int links[LINKS], count;
  cr_assert_eq(act(UC_DO_UNLOCK, LAIR_DOOR), UC_NEEDS_SWITCH);
  cr_assert_not(uc_game_is_switch_on(game, "tide"));
  cr_assert_eq(act(UC_DO_FLIP, 0), UC_DONE);
  UcEvent event = uc_game_events(game, &count)[0];
  cr_assert(event.type == UC_ON_SWITCH_FLIPPED && event.index == HALL && event.value);

  UcBuffer *save = uc_game_save(game, NULL);
  uc_game_destroy(game);
  game = uc_game_restore(uc_buffer_data(save), strlen(uc_buffer_data(save)), NULL, NULL);
  uc_buffer_destroy(save);
  cr_assert(uc_game_is_switch_on(game, "tide"));
  cr_assert_not(uc_game_is_switch_on(game, "no such switch"));
  cr_assert_eq(uc_game_unlockable_doors(game, links), 2);
  move(UC_DO_UNLOCK, LAIR_DOOR);
  cr_assert(uc_game_is_cleared(game));
}

Test(play_rules, typed_access_gives_each_rule) {
  const UcDungeon *dungeon = uc_game_dungeon(game);
  cr_assert_str_eq(uc_dungeon_room(dungeon, HALL).switch_name, "tide");
  cr_assert(uc_dungeon_room(dungeon, CACHE).optional && !uc_dungeon_room(dungeon, CELL).optional);
  cr_assert_eq(uc_dungeon_link(dungeon, SHORTCUT).kind, UC_SHORTCUT);

  UcIndexSpan back = uc_dungeon_link(dungeon, DROP).back_keys, wall = uc_dungeon_link(dungeon, WALL).keys;
  cr_assert(back.count == 1 && wall.count == 2);
  cr_assert_str_eq(uc_dungeon_key(dungeon, back.items[0]).name, "hook");
  UcKeyInfo bombs = uc_dungeon_key(dungeon, wall.items[0]), dash = uc_dungeon_key(dungeon, wall.items[1]);
  cr_assert(bombs.held && !bombs.spent && bombs.room == -1 && !dash.held && dash.room == -1);
  cr_assert(uc_dungeon_key(dungeon, uc_dungeon_link(dungeon, CELL_DOOR).keys.items[0]).spent);

  UcConditionInfo tide = uc_dungeon_link_condition(dungeon, LAIR_DOOR, 0);
  cr_assert(uc_dungeon_link(dungeon, LAIR_DOOR).condition_count == 1 && tide.exists && tide.on);
  cr_assert_str_eq(tide.switch_name, "tide");
  cr_assert_not(uc_dungeon_link_condition(dungeon, LAIR_DOOR, 1).exists);

  int flips = 0;
  for (int i = 0; i < uc_dungeon_walkthrough_event_count(dungeon); i++) {
    flips += uc_dungeon_walkthrough_event(dungeon, i).flipped != NULL;
  }
  cr_assert_eq(flips, 1);
}
