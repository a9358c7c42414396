// Reading a dungeon without JSON. The fields are those of docs/dungeon-format.md, and a link here joins two rooms.
//
// Ownership: these functions allocate nothing and cannot fail. They return structs by value, whose strings and arrays
// belong to the dungeon: they are read-only, and live until it or its recipe is destroyed. Threads may read one dungeon
// at the same time.
//
// Indices: things refer to each other by index, and -1 means none. Any index may be asked for. One that is out of range
// gives a struct whose `exists` is false, whose indices are -1, and whose other fields are zero or NULL.
//
// Later releases add fields at the end of these structs, so name the fields that you use.
#ifndef UNDERCROFT_DUNGEON_H
#define UNDERCROFT_DUNGEON_H

#include "undercroft.h"
#include "undercroft/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Indices of rooms or of keys. `items` may be NULL if there are none. */
typedef struct UcIndexSpan {
  const int *items;
  int count;
} UcIndexSpan;

/** `items` may be NULL if there are none. */
typedef struct UcBoxSpan {
  const UcBox *items;
  int count;
} UcBoxSpan;

// ---- The whole

/** Any string may be NULL. */
typedef struct UcDungeonInfo {
  const char *generator, *name, *seed;
  bool hq;                              // it ends in a boss room
  const char *topology;                 // the name of the authored graph that was chosen
  const char *cycle;                    // the kind of a cyclic dungeon's major cycle
  int start, goal;                      // rooms
  UcIndexSpan main_path;                // a walk from start to goal that fetches keys as needed, so rooms may repeat
  const char *tag, *encounter, *loot;   // the area's
  const char *style, *data;             // JSON text
  const char *art;                      // JSON text, if it has painted rooms
  bool edited;                          // it was changed after it was generated
  const char *title, *story, *language; // from the config's words
} UcDungeonInfo;

UcDungeonInfo uc_dungeon_info(const UcDungeon *dungeon);
/** The least box around rooms and corridors, without fill. It looks at each of them, so keep the result. */
UcBox uc_dungeon_bounds(const UcDungeon *dungeon);

typedef struct UcModifierInfo {
  bool exists;
  const char *name;
  const char *data; // JSON text, or NULL
} UcModifierInfo;

int uc_dungeon_modifier_count(const UcDungeon *dungeon);
UcModifierInfo uc_dungeon_modifier(const UcDungeon *dungeon, int index);

// ---- Rooms

typedef struct UcRoomInfo {
  bool exists;
  uint64_t uid;                                  // from the dungeon's seed and the room's identity
  uint32_t seed;                                 // likewise, for your own random choices in the room
  const char *node, *slot, *template_name, *tag; // each may be NULL
  UcRole role;
  int depth; // the fewest links from the start
  bool critical, junction, dead_end;
  // The template is mirrored east to west, turned clockwise, and moved so that its bounding box starts at `origin`.
  bool mirrored;
  int rotation; // degrees
  UcCell origin;
  UcBoxSpan boxes;                  // its cells, without overlap
  int map_x, map_y;                 // its place in a drawing of the graph, where neighbours are 2 apart
  bool open;                        // it has no walls toward the fill
  const char *encounter;            // or NULL
  bool gated;                       // it holds the player until it is cleared
  const char *data, *template_data; // JSON text, or NULL
  const char *switch_name;          // the switch that stands in it, or NULL
  bool optional;
  UcCell switch_at;         // where the switch stands
  bool cave;                // it was grown as one, so an open link to another has no door
  const char *title, *note; // from the config's words, or NULL
} UcRoomInfo;

/** uc_dungeon_room_count, in undercroft.h, counts them. */
UcRoomInfo uc_dungeon_room(const UcDungeon *dungeon, int index);

/** The dungeon behind a room. To enter it, compile `config_json` and generate with `seed` and `hq`. */
typedef struct UcLandmarkInfo {
  bool exists;
  const char *config; // the name of a preset, or of an entry in the config's `configs`
  int version;        // of that preset; otherwise 1
  /** The config so named, in that version. NULL if a dungeon file names a preset that this release lacks. */
  const char *config_json;
  const char *seed;
  bool hq;
  const char *key_item; // the item that opens it, or NULL
} UcLandmarkInfo;

/** `exists` is false for a room that is not a landmark. */
UcLandmarkInfo uc_dungeon_landmark(const UcDungeon *dungeon, int room);

/** The room that leads to a realm of the game's own. */
typedef struct UcRemnantInfo {
  bool exists;
  int room, host; // `host` is the room that it hangs from
  UcCell offset;  // of the realm, in the game's world
} UcRemnantInfo;

/** `exists` is false if the dungeon has no such room. */
UcRemnantInfo uc_dungeon_remnant(const UcDungeon *dungeon);

// ---- Links, doors and keys

/** A door lies on one `side` of `width` cells of its room, which run east or south from `at`. */
typedef struct UcDoorInfo {
  bool exists;
  int room;
  UcCell at;
  UcSide side;
  int width;
  const char *type; // or NULL
  int socket;       // its index among the template's fixed doors, or -1
  const char *data; // JSON text, or NULL
} UcDoorInfo;

typedef struct UcLinkInfo {
  bool exists;
  int a, b; // rooms; a one-way link goes from a to b, and a shortcut opens from a
  UcLinkKind kind;
  UcIndexSpan keys;   // those that it needs, all together; each stands for any key of that name
  UcBoxSpan corridor; // a box for each straight leg, from a; none where the doors face each other
  bool has_doorway;   // a corridor between cyclic blocks holds one door, at `doorway`
  UcCell doorway;
  UcSide doorway_side;
  const char *lock;      // the kind of a generated lock, or NULL
  const char *gate;      // the name of the open gate that stands in it, or NULL
  const char *data;      // JSON text, or NULL
  UcIndexSpan back_keys; // those that take a one-way link backwards
  int condition_count;   // see uc_dungeon_link_condition
} UcLinkInfo;

/** How a switch must be set for a link to be passable. */
typedef struct UcConditionInfo {
  bool exists;
  const char *switch_name;
  bool on;
} UcConditionInfo;

int uc_dungeon_link_count(const UcDungeon *dungeon);
UcLinkInfo uc_dungeon_link(const UcDungeon *dungeon, int index);
UcConditionInfo uc_dungeon_link_condition(const UcDungeon *dungeon, int link, int index);
/** A link's door: `end` is 0 for the one in room a, and 1 for the one in room b. */
UcDoorInfo uc_dungeon_door(const UcDungeon *dungeon, int link, int end);
/** The start's door to the outside. It exists if the config has `layout.entrance`. */
UcDoorInfo uc_dungeon_entrance(const UcDungeon *dungeon);

/** A door that no link uses. */
typedef struct UcSealedDoorInfo {
  bool exists;
  UcDoorInfo door;
  UcClosure closed_by;
  const char *gate; // the gate's name, or NULL
} UcSealedDoorInfo;

/** The templates' fixed doors that are unused. */
int uc_dungeon_sealed_door_count(const UcDungeon *dungeon);
UcSealedDoorInfo uc_dungeon_sealed_door(const UcDungeon *dungeon, int index);
/** The gates that `sections` puts on walls with free doors. */
int uc_dungeon_closed_exit_count(const UcDungeon *dungeon);
UcSealedDoorInfo uc_dungeon_closed_exit(const UcDungeon *dungeon, int index);

typedef struct UcKeyInfo {
  bool exists;
  const char *name;
  const char *kind; // a generated key's, or NULL
  int room;         // or -1, if it lies nowhere
  UcCell at;
  bool spent; // opening a door uses it up
  bool held;  // in hand at the start
} UcKeyInfo;

int uc_dungeon_key_count(const UcDungeon *dungeon);
UcKeyInfo uc_dungeon_key(const UcDungeon *dungeon, int index);

/** Something that happens along the main path. Later releases may add other kinds of event. */
typedef struct UcWalkthroughEventInfo {
  bool exists;
  int step;            // an index into the main path
  int room;            // the room at that step
  int found;           // the key that is found there, or -1
  int opened;          // the link that was opened to get there, or -1
  const char *flipped; // the switch that is flipped there, or NULL
} UcWalkthroughEventInfo;

int uc_dungeon_walkthrough_event_count(const UcDungeon *dungeon);
UcWalkthroughEventInfo uc_dungeon_walkthrough_event(const UcDungeon *dungeon, int index);

// ---- Markers and entities

/** A named cell of a room's template, where it has come to lie. */
typedef struct UcMarkerInfo {
  bool exists;
  const char *name;
  int room;
  UcCell at;
  const char *data; // JSON text, or NULL
} UcMarkerInfo;

int uc_dungeon_marker_count(const UcDungeon *dungeon);
UcMarkerInfo uc_dungeon_marker(const UcDungeon *dungeon, int index);

typedef struct UcEntityInfo {
  bool exists;
  const char *name;
  UcEntityKind kind;
  int room; // or -1, in a corridor or on filler
  UcCell at;
  bool blocks;                           // its cell can't be walked on
  const char *marker, *loot, *encounter; // each may be NULL
  const char *data;                      // JSON text, or NULL
} UcEntityInfo;

int uc_dungeon_entity_count(const UcDungeon *dungeon);
UcEntityInfo uc_dungeon_entity(const UcDungeon *dungeon, int index);

// ---- Fill: the ground around the rooms

/** One filled level. Layers come by rising level. */
typedef struct UcFillLayerInfo {
  bool exists;
  UcBox box;
  const uint8_t *cells; // box.w * box.h of them, row by row: 0 for no fill, else 1 + the index of a fill tile
  int tile_count, fence_count;
} UcFillLayerInfo;

typedef struct UcFillTileInfo {
  bool exists;
  const char *name;
  UcFillKind kind;
  UcEdgeStyle style;            // means something only for an edge
  const char *edge_keys, *data; // JSON text, or NULL
} UcFillTileInfo;

/** A fence runs as a door does: along one `side` of `width` cells. */
typedef struct UcFenceInfo {
  bool exists;
  UcCell at;
  UcSide side; // east or south
  int width;
} UcFenceInfo;

int uc_dungeon_fill_layer_count(const UcDungeon *dungeon);
UcFillLayerInfo uc_dungeon_fill_layer(const UcDungeon *dungeon, int index);
UcFillTileInfo uc_dungeon_fill_tile(const UcDungeon *dungeon, int layer, int index);
UcFenceInfo uc_dungeon_fence(const UcDungeon *dungeon, int layer, int index);

int uc_dungeon_field_count(const UcDungeon *dungeon);
/** Two or more rooms, ascending, with a walk outdoors between any two. Empty for an index out of range. */
UcIndexSpan uc_dungeon_field(const UcDungeon *dungeon, int index);

#ifdef __cplusplus
}
#endif

#endif
