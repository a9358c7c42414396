#include "generate/locks/hiding.h"

#include "base/allowance.h"

// A hiding place's merits, each outweighing all that follow.
enum { BEFORE_GOAL = 1 << 30, OFF_THE_WAY = 1 << 29, HOLDS_NOTHING = 1 << 28, LATENESS = 1 << 16, DEAD_END = 1 << 8 };

typedef struct Hider {
  const UcTerrain *terrain;
  const UcZoning *zoning;
  UcRandom *random;
  UcMultimap zone_rooms;
  int *on_way_to; // by room, the latest zone whose door the tour reached through it
  bool *has_key;
} Hider;

/**
 * The last zone that borders on two earlier ones, or that a link with no added lock ties to another. Up to there each
 * key must lie in the zone just before its own, or one lock could be opened to get around another.
 */
static int last_tangled_zone(const UcTerrain *terrain, const UcZoning *zoning) {
  int last = 0;
  for (int i = 0; i < terrain->maze.skeleton->links.count; i++) {
    const UcLink *link = &terrain->maze.links[i];
    int early = uc_min(zoning->zones[link->a], zoning->zones[link->b]);
    int late = uc_max(zoning->zones[link->a], zoning->zones[link->b]);
    if (early == late) continue;
    if (link->kind != UC_OPEN || early != zoning->zones[terrain->spots[zoning->heads.items[late]].parent]) {
      last = uc_max(last, late);
    }
  }
  return last;
}

static bool is_off_the_way(const Hider *hider, int room, int zone) {
  return hider->terrain->spots[room].detour && hider->on_way_to[room] != zone;
}

static int merit(Hider *hider, int room, int zone) {
  enum { FARTHEST_COUNTED = 8 };
  const UcTerrainRoom *spot = &hider->terrain->spots[room];
  int score = hider->zoning->zones[room] * LATENESS + 1;
  score += spot->past_goal ? 0 : BEFORE_GOAL;
  score += is_off_the_way(hider, room, zone) ? OFF_THE_WAY : 0;
  score += hider->has_key[room] || spot->parent < 0 ? 0 : HOLDS_NOTHING;
  score += uc_degree(&hider->terrain->maze.adjacency, room) == 1 ? DEAD_END : 0;
  return score + 4 * uc_min(spot->detour, FARTHEST_COUNTED) + uc_random_below(hider->random, 12);
}

/** On the door's own floor, so that no one-way door leaves the key behind and no hidden one conceals it. */
static int hiding_place(Hider *hider, int zone, bool in_latest_zone) {
  const UcTerrainRoom *spots = hider->terrain->spots;
  uc_charge(hider->terrain->maze.context, 5 * (int64_t)hider->terrain->maze.room_count);
  int door = spots[hider->zoning->heads.items[zone]].parent, best = door, best_merit = 0;
  for (int room = door; room >= 0; room = spots[room].parent) hider->on_way_to[room] = zone;
  for (int earlier = zone - 1; earlier >= 0; earlier--) {
    UC_EACH(room, hider->zone_rooms, earlier) {
      int score = spots[room].floor == spots[door].floor ? merit(hider, room, zone) : 0;
      if (score <= best_merit) continue;
      best = room;
      best_merit = score;
    }
    if (best_merit > (in_latest_zone ? 0 : BEFORE_GOAL + OFF_THE_WAY + HOLDS_NOTHING)) break;
  }
  return best;
}

static UcHidingPlace hide_key(Hider *hider, int zone, bool in_latest_zone) {
  UcHidingPlace place = {hiding_place(hider, zone, in_latest_zone), -1};
  hider->has_key[place.room] = true;
  if (in_latest_zone && !is_off_the_way(hider, place.room, zone)) {
    int room = hiding_place(hider, zone, false);
    if (is_off_the_way(hider, room, zone)) hider->has_key[place.better = room] = true;
  }
  return place;
}

UcHidingPlace *uc_hide_keys(const UcTerrain *terrain, const UcZoning *zoning, UcRandom *random) {
  const UcMaze *maze = &terrain->maze;
  Hider hider = {terrain, zoning, random, uc_multimap(maze->arena, zoning->heads.count), NULL, NULL};
  hider.on_way_to = UC_NEW(maze->arena, int, maze->room_count);
  hider.has_key = UC_NEW(maze->arena, bool, maze->room_count);
  for (int room = 0; room < maze->room_count; room++) {
    uc_multimap_add(&hider.zone_rooms, zoning->zones[room], room);
    hider.has_key[room] = maze->room_keys.heads[room] >= 0;
  }
  UcHidingPlace *places = UC_NEW(maze->arena, UcHidingPlace, zoning->heads.count);
  int tangled = last_tangled_zone(terrain, zoning);
  for (int zone = 1; zone < zoning->heads.count; zone++) places[zone] = hide_key(&hider, zone, zone <= tangled);
  return places;
}
