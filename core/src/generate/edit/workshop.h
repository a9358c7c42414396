// A dungeon that is being changed: a skeleton whose rooms can be lifted and put down, with an index of its cells.
//
// Numbers stay taken when a room, link or key is removed, so that every edit of a list means the same by them.
#ifndef UC_GENERATE_EDIT_WORKSHOP_H
#define UC_GENERATE_EDIT_WORKSHOP_H

#include "generate/edit/furniture.h"
#include "generate/siting/clearance.h"
#include "generate/siting/off_limits.h"
#include "model/dungeon.h"

/** How much of a lifted room's place is still to be found. */
typedef enum UcLeeway {
  UC_STAYS_PUT,
  UC_MAY_SLIDE, // a little, so that its doors fit
  UC_MAY_TURN,  // that too, and it may take any turn or size of its template
} UcLeeway;

typedef struct UcRoomWork {
  UcInts links; // those that are not removed
  bool removed;
  bool standing; // its cells are in the index
  // Since it last stood with all its links:
  bool changed, reshaped;
  UcCell shift;
  UcLeeway leeway;
  const UcJson *edit;       // the last that named it, for errors
  const UcVariant *outline; // a block's cells with walls for doors, once that was needed
  // While several rooms are placed together:
  int turn;       // in their order, from 1; 0 for a room that is not among them
  int loop_links; // its links, less those to trees that hang from it; 1 or less if it is part of one
} UcRoomWork;

typedef struct UcLinkCourse {
  UcDoor doors[2]; // of width 0 if there is none
  UcBoxes corridor;
} UcLinkCourse;

typedef struct UcLinkWork {
  bool removed;
  bool laid;        // its corridor is in the index, and its doors are in use
  bool queued;      // in `loose`
  UcLinkCourse was; // when it came loose
  const UcJson *edit;
} UcLinkWork;

typedef struct UcWorkshop {
  UcContext *context;
  UcArena *arena; // of all below
  const UcRecipe *recipe;
  const char *seed; // the dungeon's
  UcRandom random;
  UcSkeleton skeleton;
  UC_LIST(UcRoomWork) rooms;
  UC_LIST(UcLinkWork) links;
  UcInts lifted, loose; // the rooms and links that wait for uc_settle_edits; a room may repeat
  UcOccupancy cells;
  UcOccupants found; // working space
  UcOffLimits off_limits;
  UcFurniture furniture;
  UcBox extent;        // too large, at worst
  UcDoor old_entrance; // while the start is lifted
  UcNames uids;        // empty until a room is added
  int *template_uses, *entry_uses;
  int room_count; // without the removed
  int first_new_room;
  // The layout's rules; for blocks, which have none, what the dungeon's own corridors show.
  bool of_blocks;
  UcRange lengths;
  int longest; // more than `lengths` allows where only edits may lay corridors; 0 if nothing may
  int bends, block_width;
} UcWorkshop;

// Rooms own even numbers in the index, and corridors odd ones.
static inline int uc_room_owner(int room) {
  return 2 * room;
}
static inline int uc_link_owner(int link) {
  return 2 * link + 1;
}

static inline UcPlacedRoom *uc_room_in(const UcWorkshop *shop, int room) {
  return &shop->skeleton.rooms.items[room];
}
static inline UcLink *uc_link_in(const UcWorkshop *shop, int link) {
  return &shop->skeleton.links.items[link];
}
static inline int uc_room_at_end(const UcLink *link, int end) {
  return end ? link->b : link->a;
}
static inline int uc_room_beyond(const UcWorkshop *shop, int link, int room) {
  return uc_link_in(shop, link)->a + uc_link_in(shop, link)->b - room;
}
static inline UcFootprint uc_footprint_in(const UcWorkshop *shop, int room) {
  return (UcFootprint){uc_room_shape(shop->recipe, uc_room_in(shop, room)), uc_room_in(shop, room)->origin};
}
static inline UcBox uc_footprint_bounds(UcFootprint room) {
  return uc_box_moved(uc_boxes_bounds(room.boxes.items, room.boxes.count), room.origin);
}

/**
 * Takes over a skeleton, which must be in `arena`. Rooms that are not `placed`, and links with no doors, start lifted
 * and loose. Fails with UC_INVALID if a door is not one that its room's template has.
 */
UcWorkshop *uc_open_workshop(UcArena *arena, const UcRecipe *recipe, const char *seed, UcSkeleton skeleton);

/** A room's cells and walls for doors, from its origin. */
const UcVariant *uc_outline_of(UcWorkshop *shop, int room);
/** The width that a link's doors had, or else that the config wishes for side ways; 0 for any. */
static inline int uc_wished_width(const UcWorkshop *shop, int link) {
  int width = shop->links.items[link].was.doors[0].width;
  return width ? width : shop->recipe->layout.door_widths[1];
}
/** The link between two rooms, or -1. */
int uc_link_between(const UcWorkshop *shop, int a, int b);
/** Whether no door in use lies there, nor so near to a free door that no wall is left between them. */
bool uc_door_is_vacant(const UcWorkshop *shop, int room, const UcDoor *door);
bool uc_run_has_vacancy(const UcWorkshop *shop, int room, const UcDoorRun *run);
/** The run of a room that has this door, or NULL. */
const UcDoorRun *uc_run_of_door(UcWorkshop *shop, int room, const UcDoor *door);

/** Puts a room, which is known to fit, where its skeleton says. */
void uc_stand_room(UcWorkshop *shop, int room);
/** Takes a room off the map with its corridors, and the start with its entrance. */
void uc_unstand_room(UcWorkshop *shop, int room);
/** Gives a loose link a passage that is known to fit. The corridor is not copied. */
void uc_lay_link(UcWorkshop *shop, int link, UcLinkCourse passage);
void uc_unlay_link(UcWorkshop *shop, int link);
void uc_set_entrance(UcWorkshop *shop, UcDoor door);
/** Makes `extent` exact, if the layout's bounds need that. */
void uc_measure_extent(UcWorkshop *shop);

/** As uc_unstand_room, but it notes how things were, and that the room waits for a place. */
void uc_take_up_room(UcWorkshop *shop, int room, const UcJson *edit);
/** Likewise for a link. */
void uc_take_up_link(UcWorkshop *shop, int link, const UcJson *edit);

/** Lists the rooms' uids, unless that is done. */
void uc_index_uids(UcWorkshop *shop);
/** False if a room has or had this uid. */
bool uc_claim_uid(UcWorkshop *shop, uint64_t uid);
/** Gives the number of a new room, which is lifted. */
int uc_append_room(UcWorkshop *shop, UcPlacedRoom room);
/** Gives the number of a new link, which is loose. */
int uc_append_link(UcWorkshop *shop, UcLink link);
void uc_remove_link(UcWorkshop *shop, int link);
/** Its links go with it. */
void uc_remove_room(UcWorkshop *shop, int room);
/** Takes back the last room and the last link, which is its only one, as if they had never been. */
void uc_retract_room(UcWorkshop *shop);

#endif
