// A dungeon or sketch made ready for painting, and how it is to be shown.
#ifndef UC_RENDER_DRAW_SCENE_H
#define UC_RENDER_DRAW_SCENE_H

#include "model/symbols.h"
#include "render/draw/key_marks.h"
#include "render/draw/theme.h"
#include "render/tiles/patches.h"

typedef enum UcOverlay { UC_NO_OVERLAY, UC_MAIN_PATH, UC_DEPTH, UC_LOCK_ZONES, UC_WALKTHROUGH } UcOverlay;
typedef enum UcShownState { UC_SHOWN_LOCKED, UC_SHOWN_AVAILABLE, UC_SHOWN_CURRENT, UC_SHOWN_CLEARED } UcShownState;

/** What is noted of a room, a link or a key. */
enum { UC_MARK_SEEN = 1, UC_MARK_PINNED = 2, UC_MARK_FAULT = 4, UC_MARK_FOUND = 8, UC_MARK_OPENED = 16 };

typedef struct UcSceneRoom {
  UcBox bounds;   // of width 0 if the room isn't placed
  UcPoint centre; // always inside it
  int level;      // of the centre
  int span;       // how many cells a label has
  bool has_key;   // or a switch
  int key_count;
  UcCell first_key;
  int key_spacing; // the fewest cells between one of its keys and the next
} UcSceneRoom;

/** A room or a link, or neither. */
typedef struct UcTarget {
  int room, link; // each may be -1
} UcTarget;
#define UC_NO_TARGET ((UcTarget){-1, -1})

/** One end of a flight, in a room or a corridor. */
typedef struct UcStairs {
  UcCell at;
  int way;     // 1 up, or -1 down
  UcTarget in; // it has a room and a link if it is that link's door in that room
  int to_room; // -1 if it stays in its room or corridor
} UcStairs;

typedef struct UcLabelPlace UcLabelPlace;
/** What the scene's labels were last placed for. */
typedef struct UcLabelled {
  double scale, ratio;
  int level;
  const int *numbers;
} UcLabelled;

typedef struct UcWaypoint {
  UcPoint at;
  int level;
  int step;     // the index in the main path that it leads to
  bool in_door; // it stands just past a door
} UcWaypoint;
typedef UC_LIST(UcWaypoint) UcRoute;

typedef struct UcLook {
  UcTheme theme;
  bool labels, captions;  // of rooms, and of stairs
  UcLabelled *labelled;   // painting changes it. A look that changes after that needs a new one.
  const int *numbers;     // each room's, if they show
  bool bare;              // for a tabletop, which draws its own doors: no signs either, and no trace of a hidden link
  bool spares_ink;        // for a battle map: no hatching or emblems, and thin walls
  bool playing;           // hidden links and keys show as the marks say, and rooms have states
  bool has_token;         // it shows which room is current, so no badge does
  bool fog;               // only rooms that are marked as seen show
  uint8_t *rooms, *links; // marks
  uint8_t *keys;          // found or not
  int *in_hand;           // how many keys of each mark are in hand; may be NULL
  bool *switched_on;      // by each switch's number; likewise
  uint8_t *states;        // each room's UcShownState
  UcCells trail;          // walked cells, around which the field shows through fog
  UcOverlay overlay;
  int walked;       // the last step of the main path that shows
  int *figures;     // each room's depth or lock zone, or -1
  UcColour *washes; // and the colour that goes with it
  UcRoute route;
  bool *on_route; // for each link
} UcLook;

typedef struct UcScene {
  const UcDungeon *dungeon;
  UcSceneRoom *rooms;
  UcBox *link_bounds; // around each link's doors and corridor
  UC_LIST(UcStairs) stairs;
  const int *numbers;         // each room's, from numbers.h
  UcLabelPlace *label_places; // filled in while painting
  UcAdjacency adjacency;
  UcLockMarks marks;
  int *earlier_keys; // by key: how many of its room's come before it
  bool is_cavern;    // walls are rough and doorways bare
  UcPatches patches;
  UcMarkers markers;    // the bare ones
  UcBox bounds;         // of rooms, corridors and fill
  const UcPoint *nodes; // each room's place in the graph; NULL until uc_arrange_graph gives them
  int level;
  UcLook look;
} UcScene;

/** Without a look. It borrows the dungeon. */
UcScene uc_scene(UcArena *arena, const UcDungeon *dungeon);
/** Everything shows, and nothing is marked. */
UcLook uc_plain_look(UcArena *arena, const UcDungeon *dungeon, bool dark);
/** Works out what an overlay needs. The walk stops at step `walked` of the main path. */
void uc_add_overlay(UcArena *arena, const UcScene *scene, UcLook *look, UcOverlay overlay, int walked);

/** The turns of a corridor, from just outside its first door to just outside the other. */
UcRoute uc_corridor_route(UcArena *arena, const UcLink *link);

/** How often the switch of a walkthrough's event was flipped in that room before. 0 for other events. */
int uc_earlier_flips(const UcDungeon *dungeon, int event);

/** Around the rooms, corridors and fill of one level. Of width 0 if it has none. */
UcBox uc_level_bounds(const UcScene *scene, int level);
bool uc_room_shows(const UcScene *scene, int room);
bool uc_link_shows(const UcScene *scene, int link);
bool uc_stairs_show(const UcScene *scene, const UcStairs *stairs);
bool uc_key_shows(const UcScene *scene, int key);
bool uc_switch_is_on(const UcScene *scene, const char *name);
/** A switch that keeps the link shut for now, or NULL. */
const char *uc_wrong_switch(const UcScene *scene, const UcLink *link);
bool uc_target_shows(const UcScene *scene, UcTarget target);
static inline bool uc_on_level(UcBox box, int level) {
  return level >= box.z && level < box.z + box.levels;
}
/** A room's cells, or a link's corridor. */
const UcBoxes *uc_target_boxes(const UcScene *scene, UcTarget target);

/** The middle of the door's opening, or of its cell if it leads up or down. */
UcPoint uc_door_middle(const UcDoor *door);
/** The door that stands for a link on a level: its corridor's doorway, else one of its ends. */
UcDoor uc_main_door(const UcLink *link, int level);
/** Whether a doorway has no frame, as in a cavern or between a glade and its road. */
bool uc_is_bare_opening(const UcScene *scene, const UcDoor *door);
/** Whether a link's main door is drawn with a leaf that can be shut. In play, a switch takes its leaf away. */
bool uc_has_leaf(const UcScene *scene, const UcLink *link, const UcDoor *door);

/** What shows at a point of the layout. A door counts from `reach` away. */
UcTarget uc_map_target(const UcScene *scene, UcPoint at, double reach);

#endif
