// The small result of a search: every choice that it made. A share link carries it, and finish derives the rest.
#ifndef UC_MODEL_SKELETON_H
#define UC_MODEL_SKELETON_H

#include "model/recipe.h"

/** What a pin asks of its room. The search chooses the rest. */
typedef struct UcHold {
  const char *name;   // for messages: the node's id, or the role
  int template_index; // or -1
  uint8_t turns;      // a bit for each that is allowed
  bool has_origin, has_cover;
  UcCell origin, cover;
  UcBoxes shape;          // from its origin; or empty
  bool any_size;          // its template is made for each seed, and it has no cells
  const UcTemplate *made; // that template with its cells, if it has both; else NULL
} UcHold;

/** Whether a room's pin, which may be NULL, says where it lies. */
static inline bool uc_is_anchored(const UcHold *hold) {
  return hold && (hold->has_origin || hold->has_cover);
}

typedef struct UcPlacedRoom {
  const UcNode *node;      // what the designer says of it, or NULL
  const UcBand *band;      // or NULL
  uint64_t uid;            // 0 for the one that follows from its node, or else from its index
  int pool;                // or -1
  const char *slot;        // for a room with no pool
  const char *tag;         // or NULL
  int grid_x, grid_y;      // its node, if the skeleton is `on_grid`
  int twin;                // one more than the room that it was made to mirror, which is itself on the axis; or 0
  int landmark_version;    // of the preset behind it, if its template leads to one; 0 for the newest
  int title_draw;          // which of its draws is its title, in an edited skeleton; 0 for the first that is free
  const char *switch_name; // of the switch in it, or NULL
  bool optional;           // it may be out of reach
  bool has_level;          // `layout.levels` has given it one,
  int level;               // which is the z of its origin, less the start's
  bool placed;             // false only in steps and partial layouts
  int template_index;      // or -1
  int turn;
  UcCell origin;
  UcBoxes shape;          // from its origin, for a room whose cells are its own and not a template's; else empty
  const UcHold *hold;     // or NULL
  const UcTemplate *made; // once a room that is made for the seed has its cells, this stands in for its template
} UcPlacedRoom;

typedef enum UcPortalOutcome {
  UC_PORTAL_NONE, // none was asked for
  UC_PORTAL_PLACED,
  UC_PORTAL_NO_POOL,
  UC_PORTAL_NO_HOST,
} UcPortalOutcome;

/** A room that leads to a realm of the game's own. It comes by chance, so it is added last and takes no lock or key. */
typedef struct UcPortal {
  UcPortalOutcome outcome;
  int room, host;
  UcCell offset; // of the realm, in the game's world
} UcPortal;

/** It lives in the context's `keep` arena, and the dungeon shares its links and keys. */
struct UcSkeleton {
  const UcAuthoredGraph *graph; // the one that it was made from, or NULL
  UC_LIST(UcPlacedRoom) rooms;
  UcLinks links;
  UcKeys keys;
  int start, goal; // -1 while not chosen, in steps
  UcDoor entrance; // of the start room; of width 0 if there is none
  UcPortal portal;
  bool on_grid;      // its rooms stand on the nodes of a grid, which is a flat drawing of the graph
  int grid_size[2];  // that grid's columns and rows, for steps
  const char *cycle; // the kind of its major cycle, or NULL
  int attempts;      // how many tries it took, where the generator reports that; else 0
  // Of a part of a dungeon that is finished alone: what its rooms' numbers lack of those in the whole, and the titles
  // there.
  int first_owner;
  const UcNames *titles_in_use;
  bool edited; // it was changed after its search
};

/** The serial number of a portal room, which thus has the same uid whatever else the graph holds. */
enum { UC_PORTAL_SERIAL = -1 };

/** The authored node that a room stands for, or NULL. */
static inline const UcNode *uc_room_node(const UcSkeleton *skeleton, int room) {
  return skeleton->rooms.items ? skeleton->rooms.items[room].node : NULL;
}

/** Whether a room is critical, given whether it is on the main path: its node may say otherwise. */
static inline bool uc_is_critical(const UcNode *node, bool on_main_path) {
  return node && node->overrides_critical ? node->critical : on_main_path;
}

static inline const UcTemplate *uc_room_template(const UcRecipe *recipe, const UcPlacedRoom *room) {
  return room->made ? room->made : &recipe->templates[room->template_index];
}

static inline const UcVariant *uc_room_variant(const UcRecipe *recipe, const UcPlacedRoom *room) {
  return &uc_room_template(recipe, room)->variants[room->turn];
}

/** A placed room's boxes, from its origin. */
static inline UcBoxes uc_room_shape(const UcRecipe *recipe, const UcPlacedRoom *room) {
  return room->shape.count ? room->shape : uc_room_variant(recipe, room)->boxes;
}

/** A node keeps its uid whatever else the graph holds. Any other room's follows from a serial number. */
uint64_t uc_room_uid(uint64_t seed, const UcNode *node, int serial);
/** The format of the name of a room that has no node, from its index. */
#define UC_UNNAMED_ROOM "room %d"
/** For messages: the node's id, else "room 12". */
const char *uc_room_name(UcArena *arena, const UcSkeleton *skeleton, int room);
/** The room for a node, not yet placed. */
UcPlacedRoom uc_room_of_node(const UcNode *node);
/** An authored graph with nothing placed: node i becomes room i, edge i link i, and key i key i. */
UcSkeleton uc_skeleton_of_graph(UcArena *arena, const UcAuthoredGraph *graph);
/** A copy that shares nothing that a generator changes. */
UcSkeleton uc_skeleton_copy(UcArena *arena, const UcSkeleton *skeleton);
/** Has the links, the keys, the start and the goal refer to room `numbers[r]` in place of room r. */
void uc_renumber_rooms(UcSkeleton *skeleton, const int *numbers);

#endif
