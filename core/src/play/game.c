// Making, changing and freeing a game. A move is made on a draft, a copy that replaces the game only if the whole move
// succeeds.
#include "play/game.h"

#include "base/error.h"
#include "base/limits.h"
#include "store/file/read.h"
#include <string.h>

const char *const uc_game_kind_names[] = {"run", "campaign", "session", NULL};
const char *const uc_action_names[] = {
    [UC_DO_ENTER] = "enter",
    [UC_DO_CLEAR] = "clear",
    [UC_DO_FIND] = "find",
    [UC_DO_SEARCH] = "search",
    [UC_DO_DESCEND] = "descend",
    [UC_DO_ENTER_PORTAL] = "enterPortal",
    [UC_DO_LEAVE] = "leave",
    [UC_DO_GIVE] = "give",
    [UC_DO_ADD_PLAYER] = "addPlayer",
    [UC_DO_REMOVE_PLAYER] = "removePlayer",
    [UC_DO_TRAVEL] = "travel",
    [UC_DO_CONFIGURE] = "configure",
    [UC_DO_START] = "start",
    [UC_DO_GENERATE] = "generate",
    [UC_DO_CLOSE] = "close",
    [UC_DO_UNLOCK] = "unlock",
    [UC_DO_FLIP] = "flip",
    [UC_DO_CARRY_ON] = "carryOn",
    NULL,
};

void *uc_try_part(UcGame *draft, UcCallBody *body, const void *input, UcError **error) {
  return uc_call(&draft->context->keep.allocator, error, body, (void *)input);
}

void *uc_make_part(UcGame *draft, UcCallBody *body, const void *input) {
  UcError *error = NULL;
  void *part = uc_try_part(draft, body, input, &error);
  if (!part) uc_fail_with(draft->context, error);
  return part;
}

static void release_part(const void *part, const void *unless) {
  if (part && part != unless) uc_arena_free(*(const UcArena *)part);
}

/** Frees what `game` holds and `kept` does not. */
static void release(const UcGame *game, const UcGame *kept) {
  release_part(game->stage, kept->stage);
  release_part(game->map, kept->map);
  release_part(game->settings, kept->settings);
  uc_arena_free(game->memory);
}

/** Moves all that can change to the draft's own memory. */
static void separate(UcGame *draft) {
  UcArena *arena = &draft->context->keep;
  draft->players.items = UC_COPY(arena, draft->players.items, draft->players.capacity = draft->players.count);
  for (int i = 0; i < draft->players.count; i++) {
    draft->players.items[i] = uc_arena_string(arena, draft->players.items[i]);
  }
  draft->holdings.items = UC_COPY(arena, draft->holdings.items, draft->holdings.capacity = draft->holdings.count);
  for (int i = 0; i < draft->holdings.count; i++) {
    UcHolding *holding = &draft->holdings.items[i];
    holding->player = uc_arena_string(arena, holding->player);
    holding->item = uc_arena_string(arena, holding->item);
  }
  if (draft->stage) {
    const UcDungeon *dungeon = draft->stage->dungeon;
    draft->rooms = UC_COPY(arena, draft->rooms, dungeon->rooms.count);
    draft->keys = UC_COPY(arena, draft->keys, dungeon->keys.count);
    draft->found = UC_COPY(arena, draft->found, dungeon->links.count);
    draft->opened = UC_COPY(arena, draft->opened, dungeon->links.count);
    draft->switches = UC_COPY(arena, draft->switches, draft->stage->switches.list.count);
    draft->in_hand = UC_COPY(arena, draft->in_hand, draft->stage->key_names.list.count);
  }
  if (draft->map) draft->clears = UC_COPY(arena, draft->clears, draft->map->ids.list.count);
  draft->error = uc_arena_string(arena, draft->error);
}

typedef struct Attempt {
  UcGame draft;
  UcChange *change;
  const void *input;
  UcVerdict verdict;
} Attempt;

static void *run_attempt(UcContext *context, void *arguments) {
  Attempt *attempt = arguments;
  attempt->draft.context = context;
  separate(&attempt->draft);
  attempt->verdict = attempt->change(&attempt->draft, attempt->input);
  attempt->draft.memory = uc_arena_detach(&context->keep);
  attempt->draft.context = NULL;
  return attempt;
}

static UcVerdict change_game(UcGame *game, const UcAllocator *allocator, UcChange *change, const void *input,
                             UcError **error) {
  game->events.count = game->events.capacity = 0;
  Attempt attempt = {*game, change, input, UC_FAILED};
  attempt.draft.memory = (UcArena){0};
  uc_call(allocator, error, run_attempt, &attempt);
  if (attempt.verdict == UC_DONE) {
    release(game, &attempt.draft);
    *game = attempt.draft;
  } else {
    release(&attempt.draft, game);
  }
  return attempt.verdict;
}

UcVerdict uc_change_game(UcGame *game, UcChange *change, const void *input, UcError **error) {
  return change_game(game, &game->memory.allocator, change, input, error);
}

UcGame *uc_new_game(const UcAllocator *allocator, UcChange *change, const void *input, UcError **error) {
  UcGame first = {.current = -1, .node = -1, .level = 1};
  if (change_game(&first, allocator, change, input, error) != UC_DONE) return NULL;
  UcGame *game = first.memory.allocator.allocate(first.memory.allocator.user, sizeof *game);
  if (game) return memcpy(game, &first, sizeof *game);
  release(&first, &(UcGame){0});
  if (error) *error = uc_out_of_memory_error();
  return NULL;
}

void uc_game_destroy(UcGame *game) {
  if (!game) return;
  release(game, &(UcGame){0});
  game->memory.allocator.release(game->memory.allocator.user, game);
}

const UcJson *uc_parse_for_play(UcContext *context, const char *text, size_t size, const char *what) {
  const UcJson *root = uc_json_parse(&context->scratch, text, size, uc_dungeon_limits(what));
  uc_fail_on_faults(context, UC_INVALID);
  return root;
}

// ---- Starting

UcPlayOptions uc_default_play_options(void) {
  return (UcPlayOptions){.level = 1, .seed = ""};
}

typedef struct GameOpening {
  UcGameKind kind;
  const char *json;
  size_t size;
  UcPlayOptions options;
} GameOpening;

static UcVerdict open_game(UcGame *draft, const void *input) {
  const GameOpening *opening = input;
  const UcPlayOptions *options = &opening->options;
  UcContext *context = draft->context;
  for (int i = 0; i < uc_max(1, options->player_count); i++) {
    const char *name = options->player_count > 0 ? options->players[i] : "player";
    uc_take_effect(draft, (UcEvent){UC_ON_PLAYER_JOINED, .player = uc_checked_name(context, name, "player")});
  }
  if (opening->kind == UC_GAME_RUN) {
    UcStageSource source = {.text = opening->json, .size = opening->size, .level = options->level};
    uc_begin_run(draft, uc_make_part(draft, uc_build_stage, &source));
    return UC_DONE;
  }
  bool campaign = opening->kind == UC_GAME_CAMPAIGN;
  const char *seed = options->seed && *options->seed ? uc_checked_name(context, options->seed, "seed") : "";
  const UcJson *root = uc_parse_for_play(context, opening->json, opening->size, campaign ? "world map" : "settings");
  if (campaign) {
    uc_set_world_map(draft, root, seed);
    uc_begin_campaign(draft);
  } else {
    uc_set_settings(draft, root, seed);
  }
  return UC_DONE;
}

UcGame *uc_game_create(UcGameKind kind, const char *json, size_t size, const UcPlayOptions *options,
                       const UcAllocator *allocator, UcError **error) {
  GameOpening opening = {kind, json ? json : "", size, options ? *options : uc_default_play_options()};
  return uc_new_game(allocator, open_game, &opening, error);
}

UcGame *uc_play(const UcDungeon *dungeon, const UcPlayOptions *options, UcError **error) {
  UcBuffer *text = uc_dungeon_to_json(dungeon, error);
  if (!text) return NULL;
  UcGame *game = uc_game_create(UC_GAME_RUN, uc_buffer_data(text), uc_buffer_size(text), options,
                                &dungeon->memory.allocator, error);
  uc_buffer_destroy(text);
  return game;
}

UcGameKind uc_game_kind(const UcGame *game) {
  if (game->map) return UC_GAME_CAMPAIGN;
  return game->settings ? UC_GAME_SESSION : UC_GAME_RUN;
}

// ---- Acting

bool uc_may_drop_dungeon(UcActionType type) {
  return type == UC_DO_TRAVEL || type == UC_DO_GENERATE || type == UC_DO_CLOSE || type == UC_DO_REMOVE_PLAYER;
}

static UcVerdict act(UcGame *draft, const void *input) {
  UcAction action = *(const UcAction *)input;
  if (!action.player && draft->players.count && action.type != UC_DO_ADD_PLAYER)
    action.player = draft->players.items[0];
  bool in_run = action.type <= UC_DO_LEAVE || action.type >= UC_DO_UNLOCK;
  if (in_run) return uc_run_act(draft, action);
  if (draft->state == UC_SESSION_INACTIVE) return UC_WRONG_STATE;
  if (action.type <= UC_DO_REMOVE_PLAYER) return uc_party_act(draft, action);
  return action.type == UC_DO_TRAVEL ? uc_travel(draft, action.text) : uc_session_act(draft, action);
}

UcVerdict uc_game_act(UcGame *game, UcAction action, UcError **error) {
  return uc_change_game(game, act, &action, error);
}
