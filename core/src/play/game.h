// The inside of a game.
//
// An action works on a draft, a copy that replaces the game only if all goes well. Its rules decide and emit events,
// and only events change the draft, so a client that applies the same events has the same state. The large parts never
// change and have arenas of their own, so drafts share them.
#ifndef UC_PLAY_GAME_H
#define UC_PLAY_GAME_H

#include "base/json/fields.h"
#include "base/json/write.h"
#include "config/presets.h"
#include "model/domain.h"
#include "store/file/read.h"
#include "store/file/read_values.h"
#include "undercroft/play.h"

enum {
  UC_MAX_PLAYERS = 256,
  UC_MAX_HOLDINGS = 4096,
  UC_MAX_COUNT = 1000000000, // of an item, of clears, of levels and of events
  UC_MAX_MAP_NODES = 10000,
  UC_MAX_PRESETS = 64,
  UC_LOCKED_NODE = -1,
  UC_SAVE_FORMAT = 2,
};

// JSON text that goes into a save has its keys sorted, as uc_put_json writes them: the checksum depends on it.

typedef enum UcKeyState { UC_KEY_UNFOUND, UC_KEY_IN_HAND, UC_KEY_USED_UP } UcKeyState;

typedef struct UcKeyNeed {
  int name, count; // the name's number in the stage's `key_names`
} UcKeyNeed;
typedef UC_LIST(UcKeyNeed) UcKeyNeeds;

/** A link's `keys` and `back_keys`, counted by name. */
typedef struct UcDoorNeeds {
  UcKeyNeeds forward, back;
} UcDoorNeeds;

/** A dungeon, ready to be played. */
typedef struct UcStage {
  UcArena memory;
  const UcDungeon *dungeon;
  const char *text, *area; // JSON
  bool nested;             // it lies behind a landmark
  int format;              // the least that holds the dungeon's rules
  UcAdjacency adjacency;
  const UcLookup *lookup;
  UcNames key_names, switches;
  int *name_of_key;
  bool *is_spent;     // by key name
  UcDoorNeeds *needs; // by link; NULL if the dungeon has no keys
} UcStage;

typedef enum UcNodeKind { UC_NODE_DUNGEON, UC_NODE_HQ, UC_NODE_HUB } UcNodeKind;

typedef struct UcMapNode {
  UcNodeKind kind;
  int domain; // or -1
  int depth;
  const char *config;
  UcOptions options; // all but the seed and `hq`
} UcMapNode;

typedef struct UcWorldMap {
  UcArena memory;
  const char *text, *seed;
  const UcRecipe *recipe; // holds the map's `configs`
  UcNames ids, domains;
  UcMapNode *nodes;
  UcAdjacency adjacency;
  bool has_holding;
  int start;
} UcWorldMap;

typedef struct UcSettings {
  UcArena memory;
  const char *config; // JSON: a preset's name or a config
  const char *seed;
  UcAreaOptions area;
  UcStrings holding; // its items are NULL if the config's stands
  int max_players;
  bool hq, linger;
} UcSettings;

typedef struct UcHolding {
  const char *player, *item;
  int count;
} UcHolding;

struct UcGame {
  UcArena memory;
  UcContext *context; // a draft's
  int sequence;
  UC_LIST(UcEvent) events;
  UcStrings players;
  UC_LIST(UcHolding) holdings;
  uint16_t preset_versions[UC_MAX_PRESETS]; // by preset: the newest when the game began, or 0 if that still is

  const UcStage *stage;    // NULL while there is no dungeon
  uint8_t *rooms, *keys;   // a UcRoomState for each room, and a UcKeyState for each key
  uint8_t *found, *opened; // by link
  uint8_t *switches;       // by switch: whether it is on
  int *in_hand;            // by key name
  int current;
  bool won; // this dungeon or one above it is cleared
  bool ended;

  const UcWorldMap *map; // a campaign's
  int *clears;           // for each node, or UC_LOCKED_NODE
  int node;

  const UcSettings *settings; // a session's
  UcSessionState state;
  int level;
  const char *error; // JSON, or NULL
};

extern const char *const uc_game_kind_names[];
extern const char *const uc_action_names[];
extern const char *const uc_event_names[];
extern const char *const uc_room_state_names[];
extern const char *const uc_session_state_names[];
extern const char *const uc_node_kind_names[];

static inline bool uc_running(const UcGame *game) {
  return game->stage && !game->ended;
}

// ---- game.c

/** Whether an action of this type can make a campaign or a session let go of its dungeon. */
bool uc_may_drop_dungeon(UcActionType type);
typedef UcVerdict UcChange(UcGame *draft, const void *input);
/** Runs `change` on a draft, and keeps the draft if the verdict is UC_DONE. */
UcVerdict uc_change_game(UcGame *game, UcChange *change, const void *input, UcError **error);
/** The same from nothing. */
UcGame *uc_new_game(const UcAllocator *allocator, UcChange *change, const void *input, UcError **error);
/** Runs `body` as a call of its own. Its result is a part: a struct that begins with the arena that holds it. */
void *uc_try_part(UcGame *draft, UcCallBody *body, const void *input, UcError **error);
/** The same, but its failure is the draft's. */
void *uc_make_part(UcGame *draft, UcCallBody *body, const void *input);
/** A tree in the scratch arena. */
const UcJson *uc_parse_for_play(UcContext *context, const char *text, size_t size, const char *what);

// ---- events.c

/** Changes the draft as the event says, without a record of it. */
void uc_take_effect(UcGame *draft, UcEvent event);
void uc_emit(UcGame *draft, UcEventType type, int index, int value);
void uc_emit_named(UcGame *draft, UcEventType type, const char *player, const char *text, int value);

// ---- stage.c

/** Where a dungeon comes from: the first of `text`, `recipe` and `config` that is set. */
typedef struct UcStageSource {
  const char *text;
  size_t size;
  const UcRecipe *recipe;
  const char *config; // JSON: a preset's name or a config
  const UcGame *game; // whose version of that preset is meant
  UcOptions options;
  const char *area; // the area above, for a sub-dungeon; else it is the dungeon's own, at `level`
  int level;
} UcStageSource;

UcCallBody uc_build_stage; // from a UcStageSource
UcCallBody uc_read_stage;  // from a UcJson with `area`, `dungeon` and `nested`
void uc_put_stage(UcText *out, const UcStage *stage, bool with_dungeon);
/** The area that a generated stage would have, as JSON in the `keep` arena, without generating it. */
const char *uc_foresee_area(UcContext *context, const UcStageSource *source);
/** The preset's text, or a failure at `at`. `version` is as in uc_find_preset. */
const char *uc_require_preset(UcContext *context, const UcJson *at, const char *name, int version);
/** The version that a preset's name stands for in this game. */
int uc_game_preset_version(const UcGame *game, const char *name);

// ---- doors.c

/** Fills in the stage's names of keys and switches, and what each link needs. */
void uc_index_doors(UcContext *context, UcStage *stage);
void uc_set_key_state(UcGame *draft, int key, UcKeyState state);
/** Whether the link itself lets the player through from the room at one of its ends. */
UcVerdict uc_pass_link(const UcGame *game, int index, int from);
/** Pays for a link of the current room, and opens it for good if it is of that sort. The player must have its keys. */
void uc_open_door(UcGame *draft, int index);
/** An object with the `link`, its `cost`, and the keys and switches that are `lacking`. */
void uc_put_door_needs(UcText *out, const UcGame *game, int index, int from);

// ---- ways.c

bool uc_has_room(const UcGame *game, int room);
/** The link from the current room to this one that comes nearest to letting the player through, or -1. */
int uc_best_link_to(const UcGame *game, int room);

// ---- run.c

/** Starts play on the stage, which the draft takes over. */
void uc_begin_run(UcGame *draft, const UcStage *stage);
void uc_end_run(UcGame *draft);
/** Ends the run and lets go of its dungeon. */
void uc_drop_dungeon(UcGame *draft);
UcVerdict uc_run_act(UcGame *draft, UcAction action);

// ---- carry_on.c

/** Moves the run to a stage that the draft takes over. Fails unless that is its own dungeon with more rooms. */
void uc_take_grown_stage(UcGame *draft, const UcStage *stage);

// ---- party.c

/** The player's place in the party, or -1. */
int uc_find_player(const UcGame *game, const char *player);
/** Fails unless it could be read back from a save. */
const char *uc_checked_name(UcContext *context, const char *name, const char *what);
void uc_party_effect(UcGame *draft, UcEvent event);
UcVerdict uc_party_act(UcGame *draft, UcAction action);

// ---- world_map.c and campaign.c

typedef struct UcMapSource {
  const UcJson *map;
  const char *seed;
} UcMapSource;

UcCallBody uc_read_world_map; // from a UcMapSource
/** Gives the draft its map, with every node locked. */
void uc_set_world_map(UcGame *draft, const UcJson *map, const char *seed);
void uc_begin_campaign(UcGame *draft);
void uc_clear_node(UcGame *draft);
UcVerdict uc_travel(UcGame *draft, const char *id);
/** The fields that a campaign's status has beyond its save. */
void uc_put_campaign_status(UcText *out, const UcGame *game);

// ---- session.c

/** Gives the draft settings that are `changes` over its present ones, or over the defaults with `seed`. */
void uc_set_settings(UcGame *draft, const UcJson *changes, const char *seed);
/** Takes whole settings, as uc_put_settings wrote them: a field that they leave out is unset. */
void uc_replace_settings(UcGame *draft, const UcJson *settings);
void uc_put_settings(UcText *out, const UcSettings *settings);
void uc_close_session(UcGame *draft);
UcVerdict uc_session_act(UcGame *draft, UcAction action);

// ---- save.c

/** A negative index is written as null. */
void uc_put_index(UcText *out, const char *key, int index);
/** As uc_read_data, but fails if a save that holds it could not be read back. */
const char *uc_read_for_save(UcContext *context, const UcJson *value);
/** The campaign's or session's current run, saved as a run on its own. */
UcBuffer *uc_game_save_run(const UcGame *game, UcError **error);

#endif
