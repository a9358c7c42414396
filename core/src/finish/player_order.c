#include "finish/player_order.h"

#include "base/allowance.h"
#include <stdlib.h>

/** Things are ordered by `group`, then by `at`, then by `side`. */
typedef struct PlayerRank {
  int group;
  UcCell at;
  int side, index;
} PlayerRank;

static int compare_player_ranks(const void *first, const void *second) {
  const PlayerRank *a = first, *b = second;
  int order = a->group != b->group ? a->group - b->group : uc_compare_cells(&a->at, &b->at);
  return order ? order : a->side != b->side ? a->side - b->side : a->index - b->index;
}

/** Gives each its new index. */
static int *rank_for_players(UcArena *arena, PlayerRank *ranks, int count) {
  uc_charge(arena->context, 500 * (int64_t)count);
  for (int i = 0; i < count; i++) ranks[i].index = i;
  if (count) qsort(ranks, (size_t)count, sizeof *ranks, compare_player_ranks);
  int *places = UC_NEW_RAW(arena, int, count);
  for (int i = 0; i < count; i++) places[ranks[i].index] = i;
  return places;
}

static int *order_map_rooms(UcArena *arena, UcDungeon *map) {
  int count = map->rooms.count;
  const UcRoom *old = UC_COPY(arena, map->rooms.items, count);
  PlayerRank *ranks = UC_NEW(arena, PlayerRank, count);
  for (int i = 0; i < count; i++) {
    ranks[i] = (PlayerRank){old[i].depth, old[i].boxes.count ? uc_box_origin(old[i].boxes.items[0]) : (UcCell){0}};
  }
  int *places = rank_for_players(arena, ranks, count);
  for (int i = 0; i < count; i++) map->rooms.items[places[i]] = old[i];
  return places;
}

static int *order_map_links(UcArena *arena, UcLinks *links, const int *rooms) {
  UcLink *old = UC_COPY(arena, links->items, links->count);
  PlayerRank *ranks = UC_NEW(arena, PlayerRank, links->count);
  for (int i = 0; i < links->count; i++) {
    old[i].a = rooms[old[i].a];
    old[i].b = rooms[old[i].b];
    ranks[i] = (PlayerRank){uc_max(old[i].a, old[i].b), old[i].doors[0].at, (int)old[i].doors[0].side};
  }
  int *places = rank_for_players(arena, ranks, links->count);
  for (int i = 0; i < links->count; i++) links->items[places[i]] = old[i];
  return places;
}

static void order_map_gates(UcArena *arena, UcSealedDoors *gates, const int *rooms) {
  UcSealed *old = UC_COPY(arena, gates->items, gates->count);
  PlayerRank *ranks = UC_NEW(arena, PlayerRank, gates->count);
  for (int i = 0; i < gates->count; i++) {
    old[i].room = rooms[old[i].room];
    ranks[i] = (PlayerRank){old[i].room, old[i].door.at, (int)old[i].door.side};
  }
  const int *places = rank_for_players(arena, ranks, gates->count);
  for (int i = 0; i < gates->count; i++) gates->items[places[i]] = old[i];
}

static void renumber_in_place(int *index, const int *places) {
  if (*index >= 0) *index = places[*index];
}

/** A new list, which ascends. */
static UcInts renumbered_rooms(UcArena *arena, UcInts old, const int *rooms) {
  UcInts list = {UC_COPY(arena, old.items, old.count), old.count, old.count};
  for (int i = 0; i < list.count; i++) renumber_in_place(&list.items[i], rooms);
  if (list.count) qsort(list.items, (size_t)list.count, sizeof(int), uc_compare_ints);
  return list;
}

static void renumber_domain(UcArena *arena, UcDomain *domain, const int *rooms) {
  for (int i = 0; i < domain->entities.count; i++) renumber_in_place(&domain->entities.items[i].room, rooms);
  for (int i = 0; i < domain->replacements.count; i++) {
    domain->replacements.items[i].rooms = renumbered_rooms(arena, domain->replacements.items[i].rooms, rooms);
  }
  domain->fields.items = UC_COPY(arena, domain->fields.items, domain->fields.count);
  for (int i = 0; i < domain->fields.count; i++) {
    domain->fields.items[i] = renumbered_rooms(arena, domain->fields.items[i], rooms);
  }
}

void uc_order_for_players(UcArena *arena, UcDungeon *map, UcDomain *domain, UcInts rooms, UcInts links) {
  const int *new_rooms = order_map_rooms(arena, map), *new_links = order_map_links(arena, &map->links, new_rooms);
  for (int i = 0; i < rooms.count; i++) renumber_in_place(&rooms.items[i], new_rooms);
  for (int i = 0; i < links.count; i++) renumber_in_place(&links.items[i], new_links);
  order_map_gates(arena, &map->sealed, new_rooms);
  order_map_gates(arena, &map->closed_exits, new_rooms);
  for (int i = 0; i < map->markers.count; i++) renumber_in_place(&map->markers.items[i].room, new_rooms);
  renumber_in_place(&map->start, new_rooms);
  if (map->portal.outcome == UC_PORTAL_PLACED) {
    renumber_in_place(&map->portal.room, new_rooms);
    renumber_in_place(&map->portal.host, new_rooms);
  }
  if (domain) renumber_domain(arena, domain, new_rooms);
}
