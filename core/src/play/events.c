// Events: what each does to a game, and their JSON in both directions.
#include "play/game.h"

#include <string.h>

const char *const uc_room_state_names[] = {"locked", "available", "current", "cleared", NULL};
const char *const uc_session_state_names[] = {"beginning", "generating", "active", "inactive", NULL};

const char *const uc_event_names[] = {"generated",
                                      "ready",
                                      "roomStateChanged",
                                      "currentRoomChanged",
                                      "keyFound",
                                      "doorFound",
                                      "dungeonCleared",
                                      "landmarkEntered",
                                      "remnantEntered",
                                      "areaApplied",
                                      "areaRemoved",
                                      "runEnded",
                                      "dungeonDropped",
                                      "playerJoined",
                                      "playerLeft",
                                      "itemChanged",
                                      "nodeEntered",
                                      "nodeUnlocked",
                                      "nodeCleared",
                                      "domainLiberated",
                                      "ownerChanged",
                                      "settingsChanged",
                                      "sessionStateChanged",
                                      "levelAdvanced",
                                      "keySpent",
                                      "doorOpened",
                                      "switchFlipped",
                                      "dungeonGrown",
                                      NULL};

/** The JSON keys of an event's `index`, `text` and `value`. */
typedef struct Shape {
  const char *index, *text, *value;
  bool player;
  const char *const *value_names;
} Shape;

static const Shape shapes[] = {
    [UC_ON_ROOM_STATE_CHANGED] = {.index = "room", .value = "state", .value_names = uc_room_state_names},
    [UC_ON_CURRENT_ROOM_CHANGED] = {.index = "room", .value = "previous"},
    [UC_ON_KEY_FOUND] = {.index = "key", .text = "name"},
    [UC_ON_DOOR_FOUND] = {.index = "link"},
    [UC_ON_LANDMARK_ENTERED] = {.index = "room"},
    [UC_ON_REMNANT_ENTERED] = {.index = "room"},
    [UC_ON_AREA_APPLIED] = {.player = true},
    [UC_ON_AREA_REMOVED] = {.player = true},
    [UC_ON_PLAYER_JOINED] = {.player = true},
    [UC_ON_PLAYER_LEFT] = {.player = true},
    [UC_ON_ITEM_CHANGED] = {.player = true, .text = "item", .value = "count"},
    [UC_ON_NODE_ENTERED] = {.text = "node"},
    [UC_ON_NODE_UNLOCKED] = {.text = "node"},
    [UC_ON_NODE_CLEARED] = {.text = "node", .value = "clears"},
    [UC_ON_DOMAIN_LIBERATED] = {.text = "domain"},
    [UC_ON_OWNER_CHANGED] = {.player = true},
    [UC_ON_SESSION_STATE_CHANGED] = {.value = "state", .value_names = uc_session_state_names},
    [UC_ON_LEVEL_ADVANCED] = {.value = "level"},
    [UC_ON_KEY_SPENT] = {.index = "key", .text = "name"},
    [UC_ON_DOOR_OPENED] = {.index = "link"},
    [UC_ON_SWITCH_FLIPPED] = {.index = "room", .text = "switch"},
    [UC_ON_DUNGEON_GROWN] = {0},
};

static bool is_about_node(UcEventType type) {
  return type >= UC_ON_NODE_ENTERED && type <= UC_ON_NODE_CLEARED;
}

static bool is_about_key(UcEventType type) {
  return type == UC_ON_KEY_FOUND || type == UC_ON_KEY_SPENT;
}

static void reset_run(UcGame *draft) {
  UcArena *arena = &draft->context->keep;
  const UcDungeon *dungeon = draft->stage->dungeon;
  draft->rooms = UC_NEW(arena, uint8_t, dungeon->rooms.count);
  draft->keys = UC_NEW(arena, uint8_t, dungeon->keys.count);
  draft->found = UC_NEW(arena, uint8_t, dungeon->links.count);
  draft->opened = UC_NEW(arena, uint8_t, dungeon->links.count);
  draft->switches = UC_NEW(arena, uint8_t, draft->stage->switches.list.count);
  draft->in_hand = UC_NEW(arena, int, draft->stage->key_names.list.count);
  for (int key = 0; key < dungeon->keys.count; key++) {
    if (dungeon->keys.items[key].held) uc_set_key_state(draft, key, UC_KEY_IN_HAND);
  }
  draft->rooms[dungeon->start] = UC_ROOM_AVAILABLE;
  draft->current = -1;
  draft->won = draft->won && draft->stage->nested;
  draft->ended = false;
}

void uc_take_effect(UcGame *draft, UcEvent event) {
  switch (event.type) {
  case UC_ON_GENERATED: reset_run(draft); break;
  case UC_ON_ROOM_STATE_CHANGED: draft->rooms[event.index] = (uint8_t)event.value; break;
  case UC_ON_CURRENT_ROOM_CHANGED: draft->current = event.index; break;
  case UC_ON_KEY_FOUND: uc_set_key_state(draft, event.index, UC_KEY_IN_HAND); break;
  case UC_ON_KEY_SPENT: uc_set_key_state(draft, event.index, UC_KEY_USED_UP); break;
  case UC_ON_DOOR_OPENED: draft->opened[event.index] = true; break;
  case UC_ON_SWITCH_FLIPPED:
    draft->switches[uc_names_find(&draft->stage->switches, event.text)] = event.value != 0;
    break;
  case UC_ON_DOOR_FOUND: draft->found[event.index] = true; break;
  case UC_ON_DUNGEON_CLEARED: draft->won = true; break;
  case UC_ON_RUN_ENDED: draft->ended = true; break;
  case UC_ON_DUNGEON_DROPPED:
    draft->stage = NULL;
    draft->current = -1;
    break;
  case UC_ON_PLAYER_JOINED:
  case UC_ON_PLAYER_LEFT:
  case UC_ON_ITEM_CHANGED: uc_party_effect(draft, event); break;
  case UC_ON_NODE_ENTERED: draft->node = event.index; break;
  case UC_ON_NODE_UNLOCKED:
  case UC_ON_NODE_CLEARED: draft->clears[event.index] = event.value; break;
  case UC_ON_SESSION_STATE_CHANGED:
    draft->state = (UcSessionState)event.value;
    draft->error = event.text;
    break;
  case UC_ON_LEVEL_ADVANCED: draft->level = event.value; break;
  default: break; // the others inform the caller and change nothing
  }
}

static const char *event_json(const UcGame *draft, const UcEvent *event) {
  const Shape *shape = &shapes[event->type];
  UcText out = {.arena = &draft->context->keep};
  uc_put_open(&out, NULL, '{');
  uc_put_string(&out, "type", uc_event_names[event->type]);
  uc_put_int(&out, "sequence", event->sequence);
  uc_put_optional(&out, "player", event->player);
  if (shape->index) uc_put_int(&out, shape->index, event->index);
  if (shape->text) uc_put_string(&out, shape->text, event->text);
  if (shape->value_names) {
    uc_put_string(&out, shape->value, shape->value_names[event->value]);
  } else if (shape->value) {
    uc_put_index(&out, shape->value, event->value);
  }
  switch (event->type) {
  case UC_ON_GENERATED:
  case UC_ON_DUNGEON_GROWN: uc_put_stage(&out, draft->stage, true); break;
  case UC_ON_AREA_APPLIED:
  case UC_ON_AREA_REMOVED: uc_put_raw(&out, "area", draft->stage->area); break;
  case UC_ON_REMNANT_ENTERED: uc_put_ints(&out, "offset", event->offset, 3); break;
  case UC_ON_SWITCH_FLIPPED: uc_put_bool(&out, "on", event->value); break;
  case UC_ON_SETTINGS_CHANGED: uc_put_settings(&out, draft->settings); break;
  case UC_ON_SESSION_STATE_CHANGED: uc_put_raw(&out, "error", event->text ? event->text : "null"); break;
  default: break;
  }
  uc_put_close(&out, '}');
  return uc_text_string(&out);
}

static void emit(UcGame *draft, UcEvent event) {
  UcArena *arena = &draft->context->keep;
  if (draft->sequence == UC_MAX_COUNT) {
    uc_fail(draft->context, UC_LIMIT, NULL, "The game is past the limit of %d events.", UC_MAX_COUNT);
  }
  if (is_about_node(event.type)) event.text = draft->map->ids.list.items[event.index];
  if (event.type == UC_ON_SWITCH_FLIPPED) event.text = draft->stage->dungeon->rooms.items[event.index].switch_name;
  if (is_about_key(event.type)) event.text = draft->stage->dungeon->keys.items[event.index].name;
  if (event.type == UC_ON_REMNANT_ENTERED) memcpy(event.offset, &draft->stage->dungeon->portal.offset, sizeof(UcCell));
  event.sequence = ++draft->sequence;
  event.player = uc_arena_string(arena, event.player);
  event.text = uc_arena_string(arena, event.text);
  event.json = event_json(draft, &event);
  uc_take_effect(draft, event);
  UC_PUSH(arena, draft->events, event);
}

void uc_emit(UcGame *draft, UcEventType type, int index, int value) {
  emit(draft, (UcEvent){type, .index = index, .value = value});
}

void uc_emit_named(UcGame *draft, UcEventType type, const char *player, const char *text, int value) {
  emit(draft, (UcEvent){type, .player = player, .text = text, .value = value});
}

const UcEvent *uc_game_events(const UcGame *game, int *count) {
  *count = game->events.count;
  return game->events.items;
}

// ---- Following another game

/** Whether the game has the part that the event is about. */
static bool can_happen(const UcGame *game, UcEventType type) {
  if (type >= UC_ON_KEY_SPENT) return game->stage;
  if (type >= UC_ON_OWNER_CHANGED) return game->settings;
  if (type >= UC_ON_NODE_ENTERED) return game->map;
  if (type == UC_ON_DUNGEON_DROPPED) return (game->map || game->settings) && !uc_running(game);
  return game->stage || type == UC_ON_GENERATED || type >= UC_ON_PLAYER_JOINED;
}

static int index_count(const UcDungeon *dungeon, UcEventType type) {
  if (is_about_key(type)) return dungeon->keys.count;
  return type == UC_ON_DOOR_FOUND || type == UC_ON_DOOR_OPENED ? dungeon->links.count : dungeon->rooms.count;
}

static UcEvent read_event(UcGame *draft, const UcJson *json, UcEventType type) {
  UcContext *context = draft->context;
  const Shape *shape = &shapes[type];
  UcEvent event = {.type = type};
  if (shape->player) event.player = uc_read_name(context, uc_required(context, json, "player"), NULL);
  if (is_about_node(type)) {
    event.index = uc_read_reference(context, uc_required(context, json, "node"), &draft->map->ids, "node");
  } else if (shape->index) {
    event.index = uc_load_index(context, json, shape->index, index_count(draft->stage->dungeon, type));
  } else if (shape->text) {
    event.text = uc_read_name(context, uc_required(context, json, shape->text), NULL);
  }
  if (type == UC_ON_CURRENT_ROOM_CHANGED) {
    event.value = draft->current;
  } else if (type == UC_ON_SWITCH_FLIPPED) {
    event.value = uc_read_bool(context, uc_required(context, json, "on"), false);
  } else if (shape->value_names) {
    event.value = uc_read_choice(context, uc_required(context, json, shape->value), shape->value_names, 0);
  } else if (shape->value) {
    event.value = uc_load_index(context, json, shape->value, UC_MAX_COUNT + 1);
  }
  if (type == UC_ON_SESSION_STATE_CHANGED) event.text = uc_read_data(context, uc_unless_null(uc_field(json, "error")));
  uc_fail_on_faults(context, UC_INVALID);
  if (type == UC_ON_SWITCH_FLIPPED && !draft->stage->dungeon->rooms.items[event.index].switch_name) {
    uc_fail(context, UC_INVALID, NULL, "This event belongs to another game.");
  }
  return event;
}

static UcVerdict apply(UcGame *draft, const void *input) {
  UcContext *context = draft->context;
  const UcSlice *text = input;
  const UcJson *json = uc_parse_for_play(context, text->data, text->size, "event");
  uc_read_object(context, json, NULL);
  UcEventType type = (UcEventType)uc_read_choice(context, uc_required(context, json, "type"), uc_event_names, 0);
  int sequence = uc_load_index(context, json, "sequence", UC_MAX_COUNT + 1);
  uc_fail_on_faults(context, UC_INVALID);
  if (sequence <= draft->sequence) return UC_DONE;
  if (sequence != draft->sequence + 1) {
    uc_fail(context, UC_INVALID, NULL, "This is event %d, but the next must be %d. Load a new snapshot.", sequence,
            draft->sequence + 1);
  }
  if (!can_happen(draft, type)) uc_fail(context, UC_INVALID, NULL, "This event belongs to another game.");
  UcEvent event = read_event(draft, json, type);
  if (type == UC_ON_GENERATED) draft->stage = uc_make_part(draft, uc_read_stage, json);
  if (type == UC_ON_DUNGEON_GROWN) uc_take_grown_stage(draft, uc_make_part(draft, uc_read_stage, json));
  if (type == UC_ON_SETTINGS_CHANGED) uc_replace_settings(draft, uc_required(context, json, "settings"));
  emit(draft, event);
  return UC_DONE;
}

bool uc_game_apply(UcGame *game, const char *json, size_t size, UcError **error) {
  return uc_change_game(game, apply, &(UcSlice){json, size}, error) == UC_DONE;
}
