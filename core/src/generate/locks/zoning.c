#include "generate/locks/zoning.h"

#include "base/allowance.h"

/** A room and all that the tour found through it, up to the next cuts. */
typedef struct Branch {
  int rooms, side_rooms; // the latter lie off the direct way, on the same floor
  int top;               // the first room of the whole part that it belongs to
  int best_cut;          // if it is such a first room: where to cut the part next
  int64_t best_worth;
} Branch;

typedef struct Cutter {
  const UcTerrain *terrain;
  UcRandom *random;
  Branch *branches; // by room
  int *unit_heads;  // by unit, the room at whose entrance it is cut off, or -1
  int cuts;
} Cutter;

static bool is_head(const Cutter *cutter, int room) {
  return cutter->unit_heads[cutter->terrain->spots[room].unit] == room;
}

static void measure_branches(Cutter *cutter) {
  const UcTerrain *terrain = cutter->terrain;
  Branch *branches = cutter->branches;
  for (int i = 0; i < terrain->tour.count; i++) {
    int room = terrain->tour.order[i];
    const UcTerrainRoom *spot = &terrain->spots[room];
    int top = is_head(cutter, room) ? room : branches[spot->parent].top;
    branches[room] = (Branch){.rooms = 1, .side_rooms = spot->detour && !spot->past_goal, .top = top};
  }
  for (int i = terrain->tour.count - 1; i > 0; i--) {
    int room = terrain->tour.order[i];
    if (branches[room].top == room) continue;
    const UcTerrainRoom *spot = &terrain->spots[room];
    branches[spot->parent].rooms += branches[room].rooms;
    if (spot->floor != room) branches[spot->parent].side_rooms += branches[room].side_rooms;
  }
}

/** A good cut halves its part, bars the way to the goal with a single door, and leaves side rooms to hold keys. */
static int64_t worth_of_cut(Cutter *cutter, int room) {
  enum { JITTER = 16, FIRST_CUT_ON_THE_WAY = 1 << 24 };
  const UcTerrain *terrain = cutter->terrain;
  const UcTerrainRoom *spot = &terrain->spots[room];
  if (cutter->unit_heads[spot->unit] >= 0 || spot->unit == terrain->spots[spot->parent].unit ||
      terrain->maze.links[terrain->tour.entrances[room]].kind != UC_OPEN ||
      (terrain->reading & UC_ONLY_BRIDGES && !spot->behind_bridge)) {
    return 0;
  }
  const Branch *behind = &cutter->branches[room], *whole = &cutter->branches[behind->top];
  int64_t worth = uc_min(behind->rooms, whole->rooms - behind->rooms);
  worth *= JITTER + uc_random_below(cutter->random, JITTER);
  worth *= !spot->leads_to_goal ? 1 : cutter->cuts || terrain->reading & UC_ANY_FIRST_CUT ? 3 : FIRST_CUT_ON_THE_WAY;
  worth *= spot->behind_bridge ? 4 : 1;
  const Branch *floor = terrain->spots[behind->top].floor == spot->floor ? whole : &cutter->branches[spot->floor];
  worth *= floor->side_rooms > behind->side_rooms ? 16 : 1;
  worth *= behind->side_rooms || room == terrain->maze.skeleton->goal ? 4 : 1;
  return worth * (spot->past_goal && !spot->leads_to_goal ? 1 : 4);
}

/** Cuts every part whose best cut is nearly as good as any, so that few rounds are needed. False if none is left. */
static bool cut_parts(Cutter *cutter, int wanted) {
  const UcTour *tour = &cutter->terrain->tour;
  uc_charge(cutter->terrain->maze.context, 80 * (int64_t)tour->count);
  measure_branches(cutter);
  int64_t best = 0;
  for (int i = 1; i < tour->count; i++) {
    Branch *part = &cutter->branches[cutter->branches[tour->order[i]].top];
    int64_t worth = worth_of_cut(cutter, tour->order[i]);
    if (worth <= part->best_worth) continue;
    part->best_worth = worth;
    part->best_cut = tour->order[i];
    if (worth > best) best = worth;
  }
  for (int i = 0; i < tour->count && best && cutter->cuts < wanted; i++) {
    const Branch *part = &cutter->branches[tour->order[i]];
    int *head = &cutter->unit_heads[cutter->terrain->spots[part->best_cut].unit];
    if (3 * part->best_worth < 2 * best || *head >= 0) continue;
    *head = part->best_cut;
    cutter->cuts++;
  }
  return best > 0;
}

/** A unit with a head begins a new zone; any other takes the earliest zone that it may have. */
static UcZoning number_zones(const Cutter *cutter) {
  const UcTerrain *terrain = cutter->terrain;
  UcArena *arena = terrain->maze.arena;
  UcZoning zoning = {.zones = UC_NEW(arena, int, terrain->maze.room_count)};
  for (int i = 0; i < terrain->units.count; i++) {
    int unit = terrain->units.items[i], zone = zoning.zones[unit];
    if (cutter->unit_heads[unit] >= 0) {
      zone = zoning.heads.count;
      UC_PUSH(arena, zoning.heads, cutter->unit_heads[unit]);
    }
    UC_EACH(room, terrain->members, unit) {
      zoning.zones[room] = zone;
      // A unit is named after one of its rooms, whose entry stands for all of them until its turn.
      UC_EACH(later, terrain->no_later, room) {
        int *least = &zoning.zones[terrain->spots[later].unit];
        *least = uc_max(*least, zone);
      }
    }
  }
  return zoning;
}

UcZoning uc_cut_zones(const UcTerrain *terrain, UcRandom *random, int locks) {
  const UcMaze *maze = &terrain->maze;
  Cutter cutter = {.terrain = terrain, .random = random};
  cutter.branches = UC_NEW_RAW(maze->arena, Branch, maze->room_count);
  cutter.unit_heads = uc_new_ints(maze->arena, maze->room_count, -1);
  cutter.unit_heads[terrain->spots[maze->skeleton->start].unit] = maze->skeleton->start;
  while (cutter.cuts < locks && cut_parts(&cutter, locks)) {
  }
  return number_zones(&cutter);
}
