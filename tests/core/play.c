// Playing through the C API: a whole run, and memory that runs out.
#include "undercroft/play.h"

#include "model/dungeon.h"
#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

static UcVerdict act(UcGame *game, UcActionType type, int index) {
  return uc_game_act(game, (UcAction){.type = type, .index = index}, NULL);
}

Test(play, events_and_questions_agree_through_a_win) {
  const char *config = uc_preset("keep");
  UcRecipe *recipe = uc_compile(config, strlen(config), NULL, NULL);
  UcOptions options = uc_default_options();
  UcDungeon *generated = uc_generate(recipe, &options, NULL);
  UcGame *game = uc_play(generated, NULL, NULL);
  uc_dungeon_destroy(generated);
  uc_recipe_destroy(recipe);

  const UcDungeon *dungeon = uc_game_dungeon(game);
  int count, *rooms = calloc((size_t)dungeon->rooms.count, sizeof *rooms);
  cr_assert_eq(uc_game_events(game, &count)[0].type, UC_ON_GENERATED);
  for (int step = 0; step < dungeon->main_path.count; step++) {
    int listed = uc_game_accessible_rooms(game, rooms), next = 0;
    for (int room = 0; room < dungeon->rooms.count; room++) {
      if (uc_game_can_enter(game, room) == UC_DONE) cr_assert_eq(rooms[next++], room);
    }
    cr_assert_eq(next, listed);
    int room = dungeon->main_path.items[step];
    cr_assert_not(uc_game_is_cleared(game));
    cr_assert_eq(act(game, UC_DO_ENTER, room), UC_DONE);
    cr_assert_eq(act(game, UC_DO_CLEAR, room), UC_DONE);
    cr_assert_eq(uc_game_room_state(game, uc_game_current_room(game)), UC_ROOM_CLEARED);
  }
  const UcEvent *events = uc_game_events(game, &count);
  cr_assert_eq(events[count - 1].type, UC_ON_DUNGEON_CLEARED);
  int length = uc_game_route(game, dungeon->start, dungeon->goal, rooms, NULL);
  cr_assert(length > 0 && length < dungeon->main_path.count && rooms[length - 1] == dungeon->goal);
  cr_assert_eq(act(game, UC_DO_ENTER, -1), UC_UNKNOWN_ROOM);
  uc_game_events(game, &count);
  cr_assert_eq(count, 0);
  free(rooms);
  uc_game_destroy(game);
}

typedef struct Budget {
  int left, held; // a negative `left` never runs out
} Budget;

static void *allocate(void *user, size_t size) {
  Budget *budget = user;
  if (!budget->left) return NULL;
  budget->left--;
  budget->held++;
  return malloc(size);
}

static void release(void *user, void *memory) {
  ((Budget *)user)->held--;
  free(memory);
}

static void expect_out_of_memory(UcError *error) {
  cr_assert_eq(uc_error_code(error), UC_LIMIT, "%s", uc_error_message(error));
  uc_error_destroy(error);
}

/** Fails each of the action's allocations in turn, until it has enough. */
static void act_while_starved(UcGame *game, Budget *budget, UcAction action) {
  UcBuffer *before = uc_game_save(game, NULL);
  for (int allowed = 0;; allowed++) {
    UcError *error = NULL;
    budget->left = allowed;
    UcVerdict verdict = uc_game_act(game, action, &error);
    budget->left = -1;
    if (verdict == UC_DONE) break;
    cr_assert_eq(verdict, UC_FAILED);
    expect_out_of_memory(error);
    UcBuffer *after = uc_game_save(game, NULL);
    cr_assert(strcmp(uc_buffer_data(after), uc_buffer_data(before)) == 0);
    uc_buffer_destroy(after);
  }
  uc_buffer_destroy(before);
}

static UcGame *open_while_starved(const UcAllocator *allocator, const char *text, int kind) {
  Budget *budget = allocator->user;
  UcGame *game = NULL;
  for (int allowed = 0; !game; allowed++) {
    UcError *error = NULL;
    budget->left = allowed;
    game = kind < 0 ? uc_game_restore(text, strlen(text), allocator, &error)
                    : uc_game_create((UcGameKind)kind, text, strlen(text), NULL, allocator, &error);
    budget->left = -1;
    if (!game) expect_out_of_memory(error);
  }
  return game;
}

Test(play, running_out_of_memory_changes_nothing_and_leaks_nothing) {
  Budget budget = {-1, 0};
  UcAllocator allocator = {allocate, release, &budget};
  UcGame *campaign = open_while_starved(&allocator, uc_default_campaign(), UC_GAME_CAMPAIGN);
  act_while_starved(campaign, &budget, (UcAction){UC_DO_TRAVEL, .text = "glades"});
  act_while_starved(campaign, &budget, (UcAction){UC_DO_TRAVEL, .text = "crypt"});
  act_while_starved(campaign, &budget, (UcAction){UC_DO_ENTER, .index = uc_game_dungeon(campaign)->start});
  act_while_starved(campaign, &budget, (UcAction){UC_DO_GIVE, .index = 2, .text = "rope"});
  UcBuffer *save = uc_game_save(campaign, NULL);
  UcGame *restored = open_while_starved(&allocator, uc_buffer_data(save), -1);
  cr_assert_eq(uc_game_item_count(restored, NULL, "rope"), 2);

  UcGame *session = open_while_starved(&allocator, "{}", UC_GAME_SESSION);
  act_while_starved(session, &budget, (UcAction){UC_DO_CONFIGURE, .text = "{\"config\":\"crypt\"}"});
  act_while_starved(session, &budget, (UcAction){.type = UC_DO_START});
  act_while_starved(session, &budget, (UcAction){.type = UC_DO_GENERATE});
  cr_assert_neq(uc_game_session_state(session), UC_SESSION_GENERATING);

  uc_buffer_destroy(save);
  uc_game_destroy(campaign);
  uc_game_destroy(restored);
  uc_game_destroy(session);
  cr_assert_eq(budget.held, 0);
}
