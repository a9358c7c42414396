#include "store/file/changes.h"

#include "base/allowance.h"
#include "base/text.h"

/** A link's kind is told by trying the others, which costs a digest each. */
static const char *find_changed_kind(UcArena *arena, UcDungeon *dungeon, const char *hash) {
  enum { MOST_PARTS = 2000 };
  int64_t parts = dungeon->keys.count;
  for (int i = 0; i < dungeon->rooms.count; i++) parts += dungeon->rooms.items[i].boxes.count;
  for (int i = 0; i < dungeon->links.count; i++) {
    const UcLink *link = &dungeon->links.items[i];
    parts += 1 + link->corridor.count + link->keys.count + link->back_keys.count + link->when.count;
  }
  for (int i = 0; parts <= MOST_PARTS && i < dungeon->links.count * UC_LINK_KINDS; i++) {
    UcLink *link = &dungeon->links.items[i / UC_LINK_KINDS];
    UcLinkKind kind = link->kind;
    char digest[17];
    uc_charge(arena->context, 20 * parts);
    link->kind = (UcLinkKind)(i % UC_LINK_KINDS);
    uc_dungeon_digest(dungeon, digest);
    link->kind = kind;
    if (uc_same_string(digest, hash)) {
      return uc_format(arena, ": link %d was \"%s\"", i / UC_LINK_KINDS, uc_link_kind_names[i % UC_LINK_KINDS]);
    }
  }
  return "";
}

const char *uc_find_change(UcArena *arena, UcDungeon *dungeon, const char *hash) {
  UcAdjacency adjacency = uc_adjacency(arena, dungeon->rooms.count, &dungeon->links);
  const int *depths = uc_depths(arena, &adjacency, dungeon->start, NULL);
  uint64_t seed = uc_digest_string(0, dungeon->options.seed);
  bool has_seed = false;
  for (int i = 0; !dungeon->for_players && i < dungeon->rooms.count; i++) {
    const UcRoom *room = &dungeon->rooms.items[i];
    UcRole role = i == dungeon->start ? UC_START : i == dungeon->goal ? UC_TERMINAL : UC_NORMAL;
    int links = uc_degree(&adjacency, i);
    has_seed |= room->uid == uc_room_uid(seed, room->node ? &(UcNode){room->node} : NULL, i);
    if (!uc_cell_equal(room->origin, uc_box_origin(uc_boxes_bounds(room->boxes.items, room->boxes.count)))) {
      return uc_format(arena, ": the boxes of room %d have left its origin", i);
    }
    if (room->role != role) return ": the start or the goal is another room";
    if (room->depth != depths[i] || room->junction != (links >= 3) || room->dead_end != (links == 1 && !role)) {
      return uc_format(arena, ": a link at or before room %d was added or removed", i);
    }
  }
  return has_seed || dungeon->edited || dungeon->for_players ? find_changed_kind(arena, dungeon, hash)
                                                             : ": its seed is another";
}
