// Which room or corridor each cell of an area belongs to.
#ifndef UC_FINISH_DOMAIN_OWNERS_H
#define UC_FINISH_DOMAIN_OWNERS_H

#include "model/domain.h"
#include "model/occupancy.h"

/** An owner is a room's index, or the number of rooms plus a link's index. */
enum { UC_NO_OWNER = -1 };

static inline int uc_owner_count(const UcDungeon *dungeon) {
  return dungeon->rooms.count + dungeon->links.count;
}

/** The link whose corridor it is, or NULL for a room. */
static inline const UcLink *uc_owner_link(const UcDungeon *dungeon, int owner) {
  return owner < dungeon->rooms.count ? NULL : &dungeon->links.items[owner - dungeon->rooms.count];
}

static inline const UcBoxes *uc_owner_boxes(const UcDungeon *dungeon, int owner) {
  const UcLink *link = uc_owner_link(dungeon, owner);
  return link ? &link->corridor : &dungeon->rooms.items[owner].boxes;
}

/** For large working memory, which can be rewound whether the result is in `keep` or in `scratch`. */
static inline UcArena *uc_spare_arena(const UcArena *arena) {
  return &arena->context->snapshots;
}

/** The cells that two boxes share; all zeros for none. */
UcBox uc_box_shared(UcBox a, UcBox b);
/** Gives `owner` the cells of `boxes` that lie in `area`. One that is taken already fails with UC_INVALID. */
void uc_claim_cells(UcContext *context, int *owners, UcBox area, const UcBoxes *boxes, int owner);
/** The owner of each cell of `area`, by uc_cell_index. */
int *uc_owners_in(UcArena *arena, const UcDungeon *dungeon, UcBox area);
/** The owner of any cell, for a dungeon too sparse for that. */
UcOccupancy uc_owners_occupancy(UcArena *arena, const UcDungeon *dungeon);
/** Union-find: the first of the set that `item` is in, where each starts as its own parent. */
int uc_set_of(int *parents, int item);
/** Whether they were apart. */
bool uc_join_sets(int *parents, int a, int b);

#endif
