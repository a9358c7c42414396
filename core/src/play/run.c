// The rules of a run: which moves are allowed, and what each leads to.
#include "play/game.h"

#include <string.h>

static bool has_room(const UcGame *game, int room) {
  return game->stage && room >= 0 && room < game->stage->dungeon->rooms.count;
}

UcRoomState uc_game_room_state(const UcGame *game, int room) {
  return has_room(game, room) ? (UcRoomState)game->rooms[room] : UC_ROOM_LOCKED;
}

int uc_game_current_room(const UcGame *game) {
  return game->current;
}

bool uc_game_is_cleared(const UcGame *game) {
  return game->stage && game->rooms[game->stage->dungeon->goal] == UC_ROOM_CLEARED;
}

/** Whether the link can be taken from the room at one of its ends. */
static UcVerdict pass(const UcGame *game, int index, int from) {
  const UcLink *link = &game->stage->dungeon->links.items[index];
  switch (link->kind) {
  case UC_ONE_WAY: return link->a == from ? UC_DONE : UC_WRONG_WAY;
  case UC_HIDDEN: return game->found[index] ? UC_DONE : UC_NO_WAY; // a refusal must not give it away
  case UC_LOCKED:
    for (int i = 0; i < link->keys.count; i++) {
      if (!game->keys[link->keys.items[i]]) return UC_NEEDS_KEY;
    }
    return link->keys.count ? UC_DONE : UC_SEALED;
  default: return UC_DONE;
  }
}

static bool is_in_field(const UcInts *field, int room) {
  int low = 0, high = field->count;
  while (high - low > 1) {
    int middle = (low + high) / 2;
    *(field->items[middle] <= room ? &low : &high) = middle;
  }
  return field->count && field->items[low] == room;
}

static bool is_held(const UcGame *game) {
  int room = game->current;
  return room >= 0 && game->stage->dungeon->rooms.items[room].gated && game->rooms[room] != UC_ROOM_CLEARED;
}

static UcVerdict find_way(const UcGame *game, int room) {
  const UcDomain *domain = uc_domain(game->stage->dungeon);
  const UcAdjacency *adjacency = &game->stage->adjacency;
  if (game->current < 0) return room == game->stage->dungeon->start ? UC_DONE : UC_NO_WAY;
  for (int i = 0; i < domain->fields.count; i++) {
    const UcInts *field = &domain->fields.items[i];
    if (is_in_field(field, game->current) && is_in_field(field, room)) return UC_DONE;
  }
  UcVerdict best = UC_NO_WAY;
  for (int i = adjacency->first[room]; i < adjacency->first[room + 1] && best != UC_DONE; i++) {
    UcVerdict verdict =
        adjacency->rooms[i] == game->current ? pass(game, adjacency->links[i], game->current) : UC_NO_WAY;
    if (verdict != UC_NO_WAY) best = verdict;
  }
  return best;
}

UcVerdict uc_game_can_enter(const UcGame *game, int room) {
  if (!uc_running(game)) return UC_NO_RUN;
  if (!has_room(game, room)) return UC_UNKNOWN_ROOM;
  if (room == game->current) return UC_ALREADY_THERE;
  if (is_held(game)) return UC_GATED;
  UcVerdict verdict = find_way(game, room);
  return verdict == UC_DONE && game->rooms[room] == UC_ROOM_LOCKED ? UC_STILL_LOCKED : verdict;
}

int uc_game_accessible_rooms(const UcGame *game, int *rooms) {
  if (!uc_running(game) || is_held(game)) return 0;
  const UcDungeon *dungeon = game->stage->dungeon;
  const UcDomain *domain = uc_domain(dungeon);
  const UcAdjacency *adjacency = &game->stage->adjacency;
  int here = game->current, count = 0;
  // First `rooms` flags those with a way to them.
  memset(rooms, 0, (size_t)dungeon->rooms.count * sizeof *rooms);
  if (here < 0) {
    rooms[dungeon->start] = true;
  } else {
    for (int i = adjacency->first[here]; i < adjacency->first[here + 1]; i++) {
      rooms[adjacency->rooms[i]] |= pass(game, adjacency->links[i], here) == UC_DONE;
    }
  }
  for (int i = 0; i < domain->fields.count; i++) {
    const UcInts *field = &domain->fields.items[i];
    for (int j = is_in_field(field, here) ? field->count : 0; j--;) rooms[field->items[j]] = true;
  }
  for (int room = 0; room < dungeon->rooms.count; room++) {
    if (rooms[room] && room != here && game->rooms[room] != UC_ROOM_LOCKED) rooms[count++] = room;
  }
  return count;
}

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

/** A landmark's dungeon counts as the one above it, so winning both clears a node or a level once. */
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
      pass(draft, index, from) == UC_DONE) {
    uc_emit(draft, UC_ON_ROOM_STATE_CHANGED, to, UC_ROOM_AVAILABLE);
  }
}

static void pick_up_keys(UcGame *draft) {
  const UcDungeon *dungeon = draft->stage->dungeon;
  int before = draft->sequence;
  for (int key = 0; key < dungeon->keys.count; key++) {
    if (dungeon->keys.items[key].room == draft->current && !draft->keys[key]) uc_emit(draft, UC_ON_KEY_FOUND, key, 0);
  }
  for (int link = 0; draft->sequence != before && link < dungeon->links.count; link++) open_link(draft, link);
}

static UcVerdict enter(UcGame *draft, int room) {
  UcVerdict verdict = uc_game_can_enter(draft, room);
  if (verdict != UC_DONE) return verdict;
  int previous = draft->current;
  if (uc_game_room_state(draft, previous) == UC_ROOM_CURRENT) {
    uc_emit(draft, UC_ON_ROOM_STATE_CHANGED, previous, UC_ROOM_AVAILABLE);
  }
  if (draft->rooms[room] != UC_ROOM_CLEARED) uc_emit(draft, UC_ON_ROOM_STATE_CHANGED, room, UC_ROOM_CURRENT);
  uc_emit(draft, UC_ON_CURRENT_ROOM_CHANGED, room, previous);
  pick_up_keys(draft);
  return UC_DONE;
}

static UcVerdict clear(UcGame *draft, int room) {
  const UcAdjacency *adjacency = &draft->stage->adjacency;
  if (!has_room(draft, room)) return UC_UNKNOWN_ROOM;
  if (room != draft->current) return UC_NOT_THERE;
  if (draft->rooms[room] == UC_ROOM_CLEARED) return UC_DONE;
  uc_emit(draft, UC_ON_ROOM_STATE_CHANGED, room, UC_ROOM_CLEARED);
  for (int i = adjacency->first[room]; i < adjacency->first[room + 1]; i++) open_link(draft, adjacency->links[i]);
  if (room == draft->stage->dungeon->goal) win(draft);
  return UC_DONE;
}

static UcVerdict search(UcGame *draft, UcAction action) {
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
  if (is_held(draft)) return UC_GATED;
  if (uc_find_player(draft, player) < 0) return UC_UNKNOWN_PLAYER;
  if (landmark->key_item) {
    UcVerdict verdict = uc_party_act(draft, (UcAction){UC_DO_GIVE, -1, player, landmark->key_item});
    if (verdict != UC_DONE) return verdict;
  }
  UcStageSource source = {.config = uc_landmark_config(dungeon, landmark), .area = draft->stage->area};
  if (!source.config) source.config = uc_require_preset(draft->context, NULL, landmark->config);
  source.options = uc_default_options();
  source.options.seed = landmark->seed;
  source.options.hq = landmark->hq;
  uc_emit(draft, UC_ON_LANDMARK_ENTERED, draft->current, 0);
  tell_players(draft, UC_ON_AREA_REMOVED);
  uc_begin_run(draft, uc_make_part(draft, uc_build_stage, &source));
  return UC_DONE;
}

static UcVerdict enter_portal(UcGame *draft) {
  const UcRemnant *remnant = &draft->stage->dungeon->remnant;
  if (remnant->outcome != UC_REMNANT_PLACED || remnant->room != draft->current) return UC_NO_PORTAL;
  if (is_held(draft)) return UC_GATED;
  uc_emit(draft, UC_ON_REMNANT_ENTERED, draft->current, 0);
  return UC_DONE;
}

UcVerdict uc_run_act(UcGame *draft, UcAction action) {
  if (!uc_running(draft)) return UC_NO_RUN;
  switch (action.type) {
  case UC_DO_ENTER: return enter(draft, action.index);
  case UC_DO_CLEAR: return clear(draft, action.index);
  case UC_DO_DESCEND: return descend(draft, action.player);
  case UC_DO_ENTER_PORTAL: return enter_portal(draft);
  case UC_DO_LEAVE: return leave(draft);
  default: return search(draft, action);
  }
}
