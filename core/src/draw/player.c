#include "draw/player.h"

#include "base/text.h"
#include "domain/without.h"

/** Each room's fewest links from the start for a player who finds no hidden door, or -1. */
static int *plain_depths(UcArena *arena, const UcDungeon *dungeon) {
  int count = dungeon->rooms.count, reached = dungeon->start >= 0;
  int *depths = uc_new_ints(arena, count, reached ? -1 : 0), *queue = uc_new_ints(arena, count, dungeon->start);
  UcAdjacency adjacency = uc_adjacency(arena, count, &dungeon->links);
  if (reached) depths[dungeon->start] = 0;
  for (int head = 0; head < reached; head++) {
    int room = queue[head];
    for (int i = adjacency.first[room]; i < adjacency.first[room + 1]; i++) {
      const UcLink *link = &dungeon->links.items[adjacency.links[i]];
      int next = adjacency.rooms[i];
      if (depths[next] >= 0 || link->kind == UC_HIDDEN || (link->kind == UC_ONE_WAY && link->a != room)) continue;
      depths[next] = depths[room] + 1;
      queue[reached++] = next;
    }
  }
  // A sketch with no start yet can't tell which side of a hidden link is the secret one.
  for (int i = 0; i < dungeon->links.count && !reached; i++) {
    const UcLink *link = &dungeon->links.items[i];
    if (link->kind == UC_HIDDEN) depths[link->a] = depths[link->b] = -1;
  }
  return depths;
}

/** The designer's names go too: "key room" or "behind the bookcase" would tell. */
static UcRoom plain_room(const UcDungeon *dungeon, int index, int depth) {
  UcRoom room = dungeon->rooms.items[index];
  room.node = room.tag = room.data = NULL;
  if (index != dungeon->goal) room.slot = NULL;
  room.depth = depth;
  room.critical = room.junction = room.dead_end = false;
  // Only a cyclic dungeon's map positions don't depend on the other rooms.
  if (dungeon->generator != UC_CYCLIC && !dungeon->grid[0]) room.map_x = room.map_y = 0;
  return room;
}

static int *keep_links(UcArena *arena, const UcDungeon *dungeon, const int *rooms, UcDungeon *plain) {
  int *links = uc_new_ints(arena, dungeon->links.count, -1);
  for (int i = 0; i < dungeon->links.count; i++) {
    UcLink link = dungeon->links.items[i];
    link.a = rooms[link.a];
    link.b = rooms[link.b];
    if (link.kind == UC_HIDDEN || link.a < 0 || link.b < 0) continue;
    link.keys = (UcInts){0};
    link.lock = link.data = NULL;
    links[i] = plain->links.count;
    UC_PUSH(arena, plain->links, link);
  }
  return links;
}

/** Walled-up doors go, since a hidden door would stand out as the one that is missing. */
static UcSealedDoors keep_gates(UcArena *arena, const UcSealedDoors *doors, const int *rooms) {
  UcSealedDoors gates = {0};
  for (int i = 0; i < doors->count; i++) {
    UcSealed gate = doors->items[i];
    gate.room = rooms[gate.room];
    if (gate.room >= 0 && gate.closed_by != UC_WALL) UC_PUSH(arena, gates, gate);
  }
  return gates;
}

static int renumbered(const int *rooms, int room) {
  return room < 0 ? -1 : rooms[room];
}

UcPlayerVersion uc_player_version(UcArena *arena, const UcDungeon *dungeon) {
  UcDungeon *plain = UC_NEW(arena, UcDungeon, 1);
  *plain = (UcDungeon){.label = dungeon->label, .generator = dungeon->generator, .name = dungeon->name};
  plain->options = dungeon->options;
  plain->options.pin_count = 0;
  plain->grid[0] = dungeon->grid[0];
  plain->grid[1] = dungeon->grid[1];
  int *rooms = plain_depths(arena, dungeon);
  for (int i = 0; i < dungeon->rooms.count; i++) {
    if (rooms[i] < 0) continue;
    UC_PUSH(arena, plain->rooms, plain_room(dungeon, i, rooms[i]));
    rooms[i] = plain->rooms.count - 1;
  }
  const int *links = keep_links(arena, dungeon, rooms, plain);
  plain->start = renumbered(rooms, dungeon->start);
  plain->goal = renumbered(rooms, dungeon->goal);
  plain->sealed = keep_gates(arena, &dungeon->sealed, rooms);
  plain->closed_exits = keep_gates(arena, &dungeon->closed_exits, rooms);
  for (int i = 0; i < dungeon->markers.count; i++) {
    UcMarker marker = dungeon->markers.items[i];
    marker.room = rooms[marker.room];
    if (marker.room >= 0 && !uc_same_string(marker.name, "key")) UC_PUSH(arena, plain->markers, marker);
  }
  const UcRemnant *remnant = &dungeon->remnant;
  if (remnant->outcome == UC_REMNANT_PLACED && rooms[remnant->room] >= 0) {
    plain->remnant = (UcRemnant){remnant->outcome, rooms[remnant->room], rooms[remnant->host], remnant->offset};
  }
  if (dungeon->domain) plain->domain = uc_domain_without(arena, dungeon, plain, rooms);
  return (UcPlayerVersion){plain, rooms, links};
}
