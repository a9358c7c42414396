// The players, and the items that each holds.
#include "play/game.h"

#include "base/limits.h"
#include <string.h>

int uc_find_player(const UcGame *game, const char *player) {
  int at = game->players.count;
  while (at-- && !uc_same_string(game->players.items[at], player)) continue;
  return at;
}

static int find_holding(const UcGame *game, const char *player, const char *item) {
  for (int i = 0; i < game->holdings.count; i++) {
    const UcHolding *holding = &game->holdings.items[i];
    if (uc_same_string(holding->item, item) && uc_same_string(holding->player, player)) return i;
  }
  return -1;
}

int uc_game_item_count(const UcGame *game, const char *player, const char *item) {
  int at = find_holding(game, player || !game->players.count ? player : game->players.items[0], item);
  return at < 0 ? 0 : game->holdings.items[at].count;
}

const char *uc_checked_name(UcContext *context, const char *name, const char *what) {
  if (!name || !*name || strlen(name) > UC_MAX_NAME_BYTES || !uc_is_utf8(name)) {
    uc_fail(context, UC_INVALID, NULL, "The %s must be text of 1 to %d bytes.", what, UC_MAX_NAME_BYTES);
  }
  return name;
}

static int most_players(const UcGame *game) {
  return game->settings ? game->settings->max_players : UC_MAX_PLAYERS;
}

static void set_holding(UcGame *draft, UcEvent event) {
  int at = find_holding(draft, event.player, event.text);
  if (at >= 0) {
    draft->holdings.items[at].count = event.value;
  } else if (draft->holdings.count < UC_MAX_HOLDINGS) {
    UC_PUSH(&draft->context->keep, draft->holdings, (UcHolding){event.player, event.text, event.value});
  } else {
    uc_fail(draft->context, UC_LIMIT, NULL, "The party is past the limit of %d kinds of item.", UC_MAX_HOLDINGS);
  }
}

void uc_party_effect(UcGame *draft, UcEvent event) {
  UcArena *arena = &draft->context->keep;
  UcStrings *players = &draft->players;
  event.player = uc_arena_string(arena, event.player);
  event.text = uc_arena_string(arena, event.text);
  int at = uc_find_player(draft, event.player);
  bool joins = event.type == UC_ON_PLAYER_JOINED;
  UcVerdict problem = at < 0 ? UC_UNKNOWN_PLAYER : UC_DONE;
  if (joins) problem = at >= 0 ? UC_ALREADY_JOINED : players->count >= most_players(draft) ? UC_PARTY_FULL : UC_DONE;
  if (problem != UC_DONE) {
    uc_fail(draft->context, UC_INVALID, NULL, "\"%s\": %s", event.player, uc_verdict_reason(problem));
  }
  if (joins) {
    UC_PUSH(arena, *players, event.player);
  } else if (event.type == UC_ON_PLAYER_LEFT) {
    memmove(&players->items[at], &players->items[at + 1], (size_t)(--players->count - at) * sizeof *players->items);
  } else {
    set_holding(draft, event);
  }
  int kept = 0;
  for (int i = 0; i < draft->holdings.count; i++) {
    UcHolding holding = draft->holdings.items[i];
    bool gone = event.type == UC_ON_PLAYER_LEFT && uc_same_string(holding.player, event.player);
    if (holding.count && !gone) draft->holdings.items[kept++] = holding;
  }
  draft->holdings.count = kept;
}

static UcVerdict give_action(UcGame *draft, UcAction action) {
  const char *item = uc_checked_name(draft->context, action.text, "item");
  int64_t count = (int64_t)uc_game_item_count(draft, action.player, item) + action.index;
  if (count < 0) return UC_NEEDS_ITEM;
  if (count > UC_MAX_COUNT) {
    uc_fail(draft->context, UC_LIMIT, NULL, "That is past the limit of %d of one item.", UC_MAX_COUNT);
  }
  if (action.index) uc_emit_named(draft, UC_ON_ITEM_CHANGED, action.player, item, (int)count);
  return UC_DONE;
}

static UcVerdict add_player(UcGame *draft, const char *player) {
  if (uc_find_player(draft, uc_checked_name(draft->context, player, "player")) >= 0) return UC_ALREADY_JOINED;
  if (draft->players.count >= most_players(draft)) return UC_PARTY_FULL;
  uc_emit_named(draft, UC_ON_PLAYER_JOINED, player, NULL, 0);
  if (uc_running(draft)) uc_emit_named(draft, UC_ON_AREA_APPLIED, player, NULL, 0);
  return UC_DONE;
}

UcVerdict uc_party_act(UcGame *draft, UcAction action) {
  if (action.type == UC_DO_ADD_PLAYER) return add_player(draft, action.player);
  int at = uc_find_player(draft, action.player);
  if (at < 0) return UC_UNKNOWN_PLAYER;
  if (action.type == UC_DO_GIVE) return give_action(draft, action);
  if (uc_running(draft)) uc_emit_named(draft, UC_ON_AREA_REMOVED, action.player, NULL, 0);
  uc_emit_named(draft, UC_ON_PLAYER_LEFT, action.player, NULL, 0);
  if (draft->settings && !draft->players.count) {
    uc_close_session(draft);
  } else if (draft->settings && !at) {
    uc_emit_named(draft, UC_ON_OWNER_CHANGED, draft->players.items[0], NULL, 0);
  }
  return UC_DONE;
}
