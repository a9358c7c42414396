// A finished dungeon, as generated or as read from a file. It holds names, not indices into a recipe.
//
// A sketch (a step of generation, or a partial layout) is a dungeon with only `label`, `grid`, `start`, `goal`,
// `rooms`, `links` and `keys`. In it a room may have no boxes, a link no doors, and `start`, `goal` and `depth` may be
// -1.
#ifndef UC_MODEL_DUNGEON_H
#define UC_MODEL_DUNGEON_H

#include "model/skeleton.h"
#include "model/style.h"
#include "undercroft/dungeon.h"

/** The sub-dungeon behind a room. */
typedef struct UcLandmark {
  const char *config, *seed;
  const char *key_item; // or NULL
  bool hq;
  int version; // of the preset that `config` names, as it was when the dungeon was made; 1 if it names none
} UcLandmark;

typedef struct UcRoom {
  uint64_t uid;
  uint32_t seed;
  const char *node, *slot, *template_name, *tag; // each may be NULL
  UcRole role;
  int depth;
  bool critical, junction, dead_end, open, mirrored;
  int rotation; // degrees
  UcCell origin;
  UcBoxes boxes;
  int map_x, map_y; // its place in a drawing of the graph, where neighbours are 2 apart
  const char *data, *template_data;
  const char *switch_name; // or NULL
  UcCell switch_at;
  bool optional;
  bool cave; // its walls are rock, and an open link to another has no door
  // From the domain:
  const char *encounter;
  bool gated; // holds the player until it is cleared
  const UcLandmark *landmark;
  const char *title, *note; // from the config's words, or NULL
} UcRoom;

extern const char *const uc_closure_names[];

typedef struct UcSealed {
  int room;
  UcDoor door;
  UcClosure closed_by;
  const char *gate; // the gate's name, or NULL
} UcSealed;
typedef UC_LIST(UcSealed) UcSealedDoors;

/** On arriving at `mainPath[step]`, a key is found there, a link was opened to get there, or a switch is flipped. */
typedef struct UcWalkEvent {
  int step, found, opened; // -1 for what did not happen
  const char *flipped;     // or NULL
} UcWalkEvent;
typedef UC_LIST(UcWalkEvent) UcWalkthrough;

typedef struct UcDomain UcDomain;

struct UcDungeon {
  UcArena memory;
  const char *label; // a sketch's
  int grid[2];       // the columns and rows of nodes in a sketch that stands on a grid; else zeros
  bool for_players;  // a map from a player's share link: it has no seed, goal or main path, and was never proved
  bool edited;       // so its seed alone does not give it
  const char *generator;
  const char *name, *data, *topology, *cycle; // each may be NULL
  const char *title, *story, *language;       // from the config's words; each may be NULL
  const UcStyle *style;                       // or NULL
  const char *art;                            // JSON with the `kit` and its painted `templates`, or NULL
  UcOptions options;                          // as given, seed and hq included
  char hash[17];
  int attempts;
  int start, goal;
  UC_LIST(UcRoom) rooms;
  UcLinks links;
  UcKeys keys;
  UcInts main_path;
  UcWalkthrough walkthrough;
  UcDoor entrance; // of the start room, to the outside; of width 0 if there is none
  UcSealedDoors sealed;
  UcSealedDoors closed_exits; // gates on free walls, which `sealed` does not list
  UcMarkers markers;
  UcPortal portal;
  const UcDomain *domain; // fill, encounters, entities; NULL in a sketch
  UC_LIST(UcDungeon) steps;
  const UcSkeleton *skeleton; // NULL if it was read from a file
};

/** Whether the rooms' map positions are the nodes of a grid, rather than rows by depth. */
bool uc_is_on_grid(const UcDungeon *dungeon);
/** 2 if it uses a rule that a reader of format 1 would misread, and else 1. */
int uc_dungeon_format(UcArena *arena, const UcDungeon *dungeon);
/** The digest of its layout and rules. What format 1 lacks counts only where it is used. */
void uc_dungeon_digest(const UcDungeon *dungeon, char hash[17]);

#endif
