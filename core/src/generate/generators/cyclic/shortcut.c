// The hidden shortcut. It touches no locked room, so it leads around no lock.
#include "generate/generators/cyclic/steps.h"

enum { LEAST_GAIN = 3, MOST_PASSAGE_ROOMS = 3 };

/** A passage of new rooms from `from`, which may have none, and at its end a hidden door to `to`. */
typedef struct Shortcut {
  int from, to;
  int passage[MOST_PASSAGE_ROOMS];
  int gain; // how far apart in depth the two sides of the door are
} Shortcut;

typedef struct Scout {
  UcGrid *grid;
  const int *depths;
  int length; // of the passage
  Shortcut trial, best;
} Scout;

static bool may_take_door(const UcGrid *grid, int room) {
  return uc_grid_is_open(grid, room) && uc_grid_can_branch(grid, room);
}

/** Tries every way on from a node that lies `walked` rooms into the passage. */
static void explore(Scout *scout, int node, int walked) {
  UcGrid *grid = scout->grid;
  Shortcut *trial = &scout->trial;
  for (int side = 0; side < UC_WALL_SIDES; side++) {
    int next = node + grid->steps[side], room = grid->nodes[next];
    if (walked < scout->length && room == UC_FREE) {
      trial->passage[walked] = next;
      grid->nodes[next] = UC_OFF_GRID;
      explore(scout, next, walked + 1);
      grid->nodes[next] = UC_FREE;
    } else if (walked == scout->length && room >= 0 && room != trial->from) {
      trial->to = room;
      trial->gain = uc_abs(scout->depths[trial->from] + walked - scout->depths[room]);
      if (trial->gain > scout->best.gain && may_take_door(grid, room)) scout->best = *trial;
    }
  }
}

static void build(const Scout *scout) {
  const Shortcut *best = &scout->best;
  int room = best->from;
  for (int i = 0; i < scout->length; i++) room = uc_grid_extend(scout->grid, room, best->passage[i]);
  bool onward = scout->depths[best->from] + scout->length < scout->depths[best->to];
  uc_grid_link(scout->grid, onward ? room : best->to, onward ? best->to : room, UC_HIDDEN);
}

bool uc_add_hidden_shortcut(UcGrid *grid) {
  UcArena *scratch = &grid->context->scratch;
  UcAdjacency adjacency = uc_adjacency(scratch, grid->skeleton.rooms.count, &grid->skeleton.links);
  Scout scout = {grid, uc_depths(scratch, &adjacency, grid->skeleton.start, NULL)};
  int longest =
      grid->settings->most_links[UC_PLACE_BRANCH] < 2 ? 0 : uc_min(MOST_PASSAGE_ROOMS, uc_grid_rooms_left(grid));
  for (; scout.length <= longest; scout.length++) {
    for (int room = 0; room < grid->skeleton.rooms.count; room++) {
      scout.trial.from = room;
      if (may_take_door(grid, room)) explore(&scout, grid->rooms[room].node, 0);
    }
    if (scout.best.gain < LEAST_GAIN) continue;
    build(&scout);
    return true;
  }
  return false;
}
