// The rules of a run: what each move leads to.
#include "play/game.h"

#include <string.h>

// ---- Beginning and ending

static void tell_players(UcGame *draft, UcEventType type) {
  for (int i = 0; i < draft->players.count; i++) uc_emit_named(draft, type, draft->players.items[i], NULL, 0);
}

void uc_begin_run(UcGame *draft, const UcStage *stage) {
  draft->stage = stage;
  uc_emit(draft, UC_ON_GENERATED, 0, 0);
  uc_emit(draft, UC_ON_READY, 0, 0);
  tell_players(draft, UC_ON_AREA_APPLIED);
}

void uc_end_run(UcGame *draft) {
  if (!uc_running(draft)) return;
  tell_players(draft, UC_ON_AREA_REMOVED);
  uc_emit(draft, UC_ON_RUN_ENDED, 0, 0);
}

void uc_drop_dungeon(UcGame *draft) {
  uc_end_run(draft);
  if (draft->stage) uc_emit(draft, UC_ON_DUNGEON_DROPPED, 0, 0);
}

static UcVerdict leave(UcGame *draft) {
  uc_end_run(draft);
  if (draft->settings) {
    uc_emit(draft, UC_ON_SESSION_STATE_CHANGED, 0, draft->won ? UC_SESSION_GENERATING : UC_SESSION_BEGINNING);
  }
  return UC_DONE;
}

/** Winning a landmark's dungeon counts as winning the one that holds it, so winning both gives the credit only once. */
static void win(UcGame *draft) {
  bool first = !draft->won;
  uc_emit(draft, UC_ON_DUNGEON_CLEARED, 0, 0);
  if (first && draft->map && draft->node >= 0) uc_clear_node(draft);
  if (first && draft->settings) uc_emit(draft, UC_ON_LEVEL_ADVANCED, 0, uc_min(draft->level + 1, UC_MAX_COUNT));
  if (draft->stage->nested || (draft->settings && !draft->settings->linger)) leave(draft);
}

// ---- Moves

/** Makes the room at one end available if the other is cleared and the link lets the player through. */
static void open_link(UcGame *draft, int index) {
  const UcLink *link = &draft->stage->dungeon->links.items[index];
  int from = draft->rooms[link->a] == UC_ROOM_CLEARED ? link->a : link->b, to = link->a + link->b - from;
  if (draft->rooms[from] == UC_ROOM_CLEARED && draft->rooms[to] == UC_ROOM_LOCKED &&
      uc_pass_link(draft, index, from) == UC_DONE) {
    uc_emit(draft, UC_ON_ROOM_STATE_CHANGED, to, UC_ROOM_AVAILABLE);
  }
}

static void open_all_links(UcGame *draft) {
  for (int link = 0; link < draft->stage->dungeon->links.count; link++) open_link(draft, link);
}

static void pick_up_keys(UcGame *draft) {
  const UcDungeon *dungeon = draft->stage->dungeon;
  int before = draft->sequence;
  for (int key = 0; key < dungeon->keys.count; key++) {
    if (dungeon->keys.items[key].room == draft->current && draft->keys[key] == UC_KEY_UNFOUND)
      uc_emit(draft, UC_ON_KEY_FOUND, key, 0);
  }
  if (draft->sequence != before) open_all_links(draft);
}

static void arrive_in_room(UcGame *draft, int room) {
  int previous = draft->current;
  if (uc_game_room_state(draft, previous) == UC_ROOM_CURRENT) {
    uc_emit(draft, UC_ON_ROOM_STATE_CHANGED, previous, UC_ROOM_AVAILABLE);
  }
  if (draft->rooms[room] != UC_ROOM_CLEARED) uc_emit(draft, UC_ON_ROOM_STATE_CHANGED, room, UC_ROOM_CURRENT);
  uc_emit(draft, UC_ON_CURRENT_ROOM_CHANGED, room, previous);
  pick_up_keys(draft);
}

static UcVerdict enter(UcGame *draft, int room) {
  UcVerdict verdict = uc_game_can_enter(draft, room);
  if (verdict != UC_DONE) return verdict;
  int link = uc_best_link_to(draft, room);
  // The way may be over an open field, past a door that stays shut.
  if (link >= 0 && uc_pass_link(draft, link, draft->current) == UC_DONE) uc_open_door(draft, link);
  arrive_in_room(draft, room);
  return UC_DONE;
}

/** Paying and going through are one move, as in the proof: one who paid and turned away could miss a key, and be stuck.
 */
static UcVerdict unlock_door(UcGame *draft, int index) {
  UcVerdict verdict = draft->current < 0 ? UC_NO_WAY : uc_game_can_pass(draft, index, draft->current);
  if (verdict != UC_DONE && verdict != UC_NEEDS_UNLOCK) return verdict;
  const UcLink *link = &draft->stage->dungeon->links.items[index];
  uc_open_door(draft, index);
  arrive_in_room(draft, link->a + link->b - draft->current);
  return UC_DONE;
}

static UcVerdict flip_room_switch(UcGame *draft) {
  const char *name = draft->current < 0 ? NULL : draft->stage->dungeon->rooms.items[draft->current].switch_name;
  if (!name) return UC_NO_SWITCH;
  uc_emit(draft, UC_ON_SWITCH_FLIPPED, draft->current, !uc_game_is_switch_on(draft, name));
  open_all_links(draft);
  return UC_DONE;
}

static UcVerdict clear(UcGame *draft, int room) {
  const UcAdjacency *adjacency = &draft->stage->adjacency;
  if (!uc_has_room(draft, room)) return UC_UNKNOWN_ROOM;
  if (room != draft->current) return UC_NOT_THERE;
  if (draft->rooms[room] == UC_ROOM_CLEARED) return UC_DONE;
  uc_emit(draft, UC_ON_ROOM_STATE_CHANGED, room, UC_ROOM_CLEARED);
  for (int i = adjacency->first[room]; i < adjacency->first[room + 1]; i++) open_link(draft, adjacency->links[i]);
  if (room == draft->stage->dungeon->goal) win(draft);
  return UC_DONE;
}

static UcVerdict search_action(UcGame *draft, UcAction action) {
  const UcAdjacency *adjacency = &draft->stage->adjacency;
  UcVerdict verdict = UC_NOTHING_FOUND;
  if (draft->current < 0) return verdict;
  for (int i = adjacency->first[draft->current]; i < adjacency->first[draft->current + 1]; i++) {
    int link = adjacency->links[i];
    bool sought = action.type == UC_DO_SEARCH || action.index == link;
    if (sought && draft->stage->dungeon->links.items[link].kind == UC_HIDDEN && !draft->found[link]) {
      uc_emit(draft, UC_ON_DOOR_FOUND, link, 0);
      open_link(draft, link);
      verdict = UC_DONE;
    }
  }
  return verdict;
}

static UcVerdict descend(UcGame *draft, const char *player) {
  const UcDungeon *dungeon = draft->stage->dungeon;
  const UcLandmark *landmark = draft->current < 0 ? NULL : dungeon->rooms.items[draft->current].landmark;
  if (!landmark) return UC_NO_LANDMARK;
  if (uc_game_is_held(draft)) return UC_GATED;
  if (uc_find_player(draft, player) < 0) return UC_UNKNOWN_PLAYER;
  if (landmark->key_item) {
    UcVerdict verdict = uc_party_act(draft, (UcAction){UC_DO_GIVE, -1, player, landmark->key_item});
    if (verdict != UC_DONE) return verdict;
  }
  UcStageSource source = {.config = uc_landmark_config(dungeon, landmark), .game = draft, .area = draft->stage->area};
  if (!source.config) source.config = uc_require_preset(draft->context, NULL, landmark->config, landmark->version);
  source.options = uc_default_options();
  source.options.seed = landmark->seed;
  source.options.hq = landmark->hq;
  source.options.area = dungeon->options.area;
  source.options.holding = dungeon->options.holding;
  source.options.holding_count = dungeon->options.holding_count;
  uc_emit(draft, UC_ON_LANDMARK_ENTERED, draft->current, 0);
  tell_players(draft, UC_ON_AREA_REMOVED);
  uc_begin_run(draft, uc_make_part(draft, uc_build_stage, &source));
  return UC_DONE;
}

static UcVerdict enter_portal(UcGame *draft) {
  const UcPortal *portal = &draft->stage->dungeon->portal;
  if (portal->outcome != UC_PORTAL_PLACED || portal->room != draft->current) return UC_NO_PORTAL;
  if (uc_game_is_held(draft)) return UC_GATED;
  uc_emit(draft, UC_ON_REMNANT_ENTERED, draft->current, 0);
  return UC_DONE;
}

static UcVerdict carry_on(UcGame *draft, const char *dungeon) {
  UcStageSource source = {dungeon ? dungeon : "", dungeon ? strlen(dungeon) : 0, .area = draft->stage->area};
  UcStage *stage = uc_make_part(draft, uc_build_stage, &source);
  stage->nested = draft->stage->nested;
  uc_take_grown_stage(draft, stage);
  uc_emit(draft, UC_ON_DUNGEON_GROWN, 0, 0);
  open_all_links(draft);
  return UC_DONE;
}

UcVerdict uc_run_act(UcGame *draft, UcAction action) {
  if (!uc_running(draft)) return UC_NO_RUN;
  switch (action.type) {
  case UC_DO_ENTER: return enter(draft, action.index);
  case UC_DO_UNLOCK: return unlock_door(draft, action.index);
  case UC_DO_FLIP: return flip_room_switch(draft);
  case UC_DO_CLEAR: return clear(draft, action.index);
  case UC_DO_DESCEND: return descend(draft, action.player);
  case UC_DO_ENTER_PORTAL: return enter_portal(draft);
  case UC_DO_CARRY_ON: return carry_on(draft, action.text);
  case UC_DO_LEAVE: return leave(draft);
  default: return search_action(draft, action);
  }
}
