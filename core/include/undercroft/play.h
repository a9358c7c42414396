// Playing: a run through one dungeon, a campaign over a world map, or a party's session.
//
// All three are a UcGame. It changes only through actions, each of which happens whole or not at all and leaves a
// list of events. A game borrows nothing, and one thread may use it at a time.
#ifndef UNDERCROFT_PLAY_H
#define UNDERCROFT_PLAY_H

#include "undercroft.h"
#include "undercroft/lookup.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct UcGame UcGame;

typedef enum UcGameKind { UC_GAME_RUN, UC_GAME_CAMPAIGN, UC_GAME_SESSION } UcGameKind;
typedef enum UcRoomState { UC_ROOM_LOCKED, UC_ROOM_AVAILABLE, UC_ROOM_CURRENT, UC_ROOM_CLEARED } UcRoomState;
typedef enum UcSessionState {
  UC_SESSION_BEGINNING,
  UC_SESSION_GENERATING,
  UC_SESSION_ACTIVE,
  UC_SESSION_INACTIVE,
} UcSessionState;

// ---- Starting

/** Start from uc_default_play_options(). */
typedef struct UcPlayOptions {
  const char *const *players; // the first owns a session; with none there is one, called "player"
  int player_count;
  int level;        // a run's area level
  const char *seed; // varies all of a campaign's dungeons; for a session, the seed if its settings have none
} UcPlayOptions;

UcPlayOptions uc_default_play_options(void);
UcGame *uc_play(const UcDungeon *dungeon, const UcPlayOptions *options, UcError **error);
/** `json` is a dungeon file, a world map or a session's settings, as `kind` says. */
UcGame *uc_game_create(UcGameKind kind, const char *json, size_t size, const UcPlayOptions *options,
                       const UcAllocator *allocator, UcError **error);
/** The bundled world map, as static JSON text. */
const char *uc_default_campaign(void);
void uc_game_destroy(UcGame *game);

// ---- Acting

/** The comments name the fields of UcAction that each reads. */
typedef enum UcActionType {
  UC_DO_ENTER,         // index: a room
  UC_DO_CLEAR,         // index: the current room
  UC_DO_FIND,          // index: a hidden link of the current room
  UC_DO_SEARCH,        // finds them all
  UC_DO_DESCEND,       // player: who pays the key item
  UC_DO_ENTER_PORTAL,  //
  UC_DO_LEAVE,         // ends the run
  UC_DO_GIVE,          // player, text: the item, index: how many, negative to take away
  UC_DO_ADD_PLAYER,    // player
  UC_DO_REMOVE_PLAYER, // player
  UC_DO_TRAVEL,        // text: a node's id
  UC_DO_CONFIGURE,     // player, text: the settings to change, as JSON
  UC_DO_START,         // player
  UC_DO_GENERATE,      // due whenever a session is UC_SESSION_GENERATING
  UC_DO_CLOSE,         // player
  UC_DO_UNLOCK,        // index: a link of the current room. Spends what it costs, and goes through it.
  UC_DO_FLIP,          // flips the current room's switch
  UC_DO_CARRY_ON,      // text: the run's dungeon as JSON, once it has grown
} UcActionType;

typedef struct UcAction {
  UcActionType type;
  int index;
  const char *player; // NULL for the first
  const char *text;
} UcAction;

typedef enum UcVerdict {
  UC_DONE,
  UC_FAILED, // an error says why
  UC_NO_RUN,
  UC_UNKNOWN_ROOM,
  UC_ALREADY_THERE,
  UC_GATED,
  UC_NO_WAY,
  UC_WRONG_WAY,
  UC_NEEDS_KEY,
  UC_SEALED,
  UC_STILL_LOCKED,
  UC_NOT_THERE,
  UC_NOTHING_FOUND,
  UC_NO_LANDMARK,
  UC_NO_PORTAL,
  UC_NEEDS_ITEM,
  UC_UNKNOWN_PLAYER,
  UC_ALREADY_JOINED,
  UC_PARTY_FULL,
  UC_UNKNOWN_NODE,
  UC_NODE_LOCKED,
  UC_NOT_OWNER,
  UC_WRONG_STATE,
  UC_NEEDS_SWITCH,
  UC_NEEDS_UNLOCK, // only the choice to spend keys is missing, so UC_DO_UNLOCK would succeed
  UC_NO_SWITCH,
} UcVerdict;

/** Any verdict but UC_DONE leaves the game as it was. */
UcVerdict uc_game_act(UcGame *game, UcAction action, UcError **error);
/** Static text: a name such as "needsKey", and a sentence. */
const char *uc_verdict_name(UcVerdict verdict);
const char *uc_verdict_reason(UcVerdict verdict);

// ---- Events

/** The comments name the fields of UcEvent that each sets. */
typedef enum UcEventType {
  UC_ON_GENERATED,
  UC_ON_READY,
  UC_ON_ROOM_STATE_CHANGED,   // index: the room, value: its UcRoomState
  UC_ON_CURRENT_ROOM_CHANGED, // index: the room, value: the one before or -1
  UC_ON_KEY_FOUND,            // index: the key, text: its name
  UC_ON_DOOR_FOUND,           // index: the link
  UC_ON_DUNGEON_CLEARED,
  UC_ON_LANDMARK_ENTERED, // index: the room
  UC_ON_REMNANT_ENTERED,  // index: the room, offset
  UC_ON_AREA_APPLIED,     // player
  UC_ON_AREA_REMOVED,     // player
  UC_ON_RUN_ENDED,
  UC_ON_DUNGEON_DROPPED,
  UC_ON_PLAYER_JOINED,    // player
  UC_ON_PLAYER_LEFT,      // player
  UC_ON_ITEM_CHANGED,     // player, text: the item, value: how many are now held
  UC_ON_NODE_ENTERED,     // index: the node, text: its id
  UC_ON_NODE_UNLOCKED,    // the same
  UC_ON_NODE_CLEARED,     // the same, and value: its clear count
  UC_ON_DOMAIN_LIBERATED, // text: the domain
  UC_ON_OWNER_CHANGED,    // player
  UC_ON_SETTINGS_CHANGED,
  UC_ON_SESSION_STATE_CHANGED, // value: the UcSessionState, text: a failed generation's error as JSON, or NULL
  UC_ON_LEVEL_ADVANCED,        // value: the level
  UC_ON_KEY_SPENT,             // index: the key, text: its name
  UC_ON_DOOR_OPENED,           // index: a link that was paid for, or a shortcut
  UC_ON_SWITCH_FLIPPED,        // index: the room, text: the switch, value: whether it is now on
  UC_ON_DUNGEON_GROWN,
} UcEventType;

typedef struct UcEvent {
  UcEventType type;
  int sequence; // counts a game's events from 1
  int index, value;
  int offset[3];
  const char *player, *text;
  const char *json; // the whole event, as uc_game_apply takes it
} UcEvent;

/** The events of the last uc_game_create, uc_game_act or uc_game_apply, in order. They live until the next. */
const UcEvent *uc_game_events(const UcGame *game, int *count);
/** Follows another game by one of its events. One that is applied already is ignored; a gap is an error. */
bool uc_game_apply(UcGame *game, const char *json, size_t size, UcError **error);

// ---- Looking. What these return lives until the game next changes.

UcGameKind uc_game_kind(const UcGame *game);
/** The dungeon being played, or NULL. */
const UcDungeon *uc_game_dungeon(const UcGame *game);
/** Its cells, or NULL. */
const UcLookup *uc_game_lookup(const UcGame *game);
/** UC_ROOM_LOCKED for a room that does not exist. */
UcRoomState uc_game_room_state(const UcGame *game, int room);
/** Or -1. */
int uc_game_current_room(const UcGame *game);
bool uc_game_is_cleared(const UcGame *game);
/** The verdict that UC_DO_ENTER would get. */
UcVerdict uc_game_can_enter(const UcGame *game, int room);
/** Lists the rooms that can be entered now, ascending, and counts them. `rooms` has space for every room. */
int uc_game_accessible_rooms(const UcGame *game, int *rooms);
/** Whether the current room is gated and not yet cleared, so that the player can't leave it. */
bool uc_game_is_held(const UcGame *game);
/** The verdict for a player in room `from` who tries the link with this index. */
UcVerdict uc_game_can_pass(const UcGame *game, int index, int from);
/** Lists the current room's links that are UC_NEEDS_UNLOCK, and counts them. `links` has space for every link. */
int uc_game_unlockable_doors(const UcGame *game, int *links);
/** How many keys of this name are in hand. */
int uc_game_key_count(const UcGame *game, const char *name);
bool uc_game_is_switch_on(const UcGame *game, const char *name);
/** Whether a link has been paid for, or is a shortcut that has been opened. A switch may still shut it. */
bool uc_game_is_opened(const UcGame *game, int link);
/**
 * Lists the fewest rooms to enter, in order, to get from one room to another through cleared rooms, and counts them:
 * 0 if there is no such way, and -1 on an error. `rooms` has space for every room. It spends no key and flips no
 * switch.
 */
int uc_game_route(const UcGame *game, int from, int to, int *rooms, UcError **error);
/** The area that travelling to a campaign's node would give, as JSON: null for a hub. Generates nothing. */
UcBuffer *uc_game_node_area(const UcGame *game, const char *id, UcError **error);
/** `player` may be NULL for the first. */
int uc_game_item_count(const UcGame *game, const char *player, const char *item);
/** UC_SESSION_BEGINNING for a game that is no session. */
UcSessionState uc_game_session_state(const UcGame *game);
/** Players, items, area, room states, world map nodes and session, as JSON. */
UcBuffer *uc_game_status(const UcGame *game, UcError **error);

// ---- Saving

UcBuffer *uc_game_save(const UcGame *game, UcError **error);
UcGame *uc_game_restore(const char *text, size_t size, const UcAllocator *allocator, UcError **error);

#ifdef __cplusplus
}
#endif

#endif
