// The start, the goal, and the two arcs between them.
#include "base/allowance.h"
#include "generate/generators/cyclic/steps.h"

enum { ARC_TRIES = 8, MOST_WANDER = 6, CROWDING_COST = 2, BLOCKED = 0 };

/** The cycle is at least twice as long as the distance, and should leave rooms for the later steps. */
static UcRange goal_distances(const UcGrid *grid) {
  int least = grid->quota.min_goal_distance, rooms = grid->quota.target_rooms;
  int wanted = uc_max(rooms * 3 / 10, least + uc_max(2, least / 2));
  int optional_loops = uc_max(0, uc_min(grid->quota.loops, rooms / 8) - grid->quota.least_loops);
  int affordable = (rooms - uc_grid_rooms_promised(grid, 0) - uc_rooms_for_loops(grid->settings, optional_loops)) / 2;
  return (UcRange){least,
                   uc_clamp(uc_min(wanted, affordable), least, grid->settings->width + grid->settings->height - 2)};
}

void uc_place_start_and_goal(UcGrid *grid) {
  const UcCyclicSettings *settings = grid->settings;
  int distance = uc_random_in(&grid->random, goal_distances(grid));
  // They never share a row or a column, so the rectangle between them is always a cycle.
  UcRange spans = {uc_max(1, distance - settings->height + 1), uc_min(distance - 1, settings->width - 1)};
  int across = uc_random_in(&grid->random, spans), down = distance - across;
  int x = uc_random_below(&grid->random, settings->width - across);
  int y = uc_random_below(&grid->random, settings->height - down);
  int corner = uc_random_below(&grid->random, 4), east = corner & 1, south = corner >> 1;
  grid->skeleton.start = uc_grid_add_room(grid, uc_grid_node(grid, x + east * across, y + south * down));
  grid->skeleton.goal = uc_grid_add_room(grid, uc_grid_node(grid, x + !east * across, y + !south * down));
}

typedef struct PathFinder {
  UcGrid *grid;
  int *costs; // of stepping onto each node
  int *previous, *queued_after;
} PathFinder;

/**
 * The inner nodes of the cheapest way from start to goal, or none. This is Dijkstra's algorithm with a ring of buckets;
 * costs lie on nodes, so the first way found into a node is the cheapest.
 */
static UcInts cheapest_arc(PathFinder *finder) {
  enum { BUCKETS = 16 };
  UcGrid *grid = finder->grid;
  int start = grid->rooms[grid->skeleton.start].node, goal = grid->rooms[grid->skeleton.goal].node;
  uc_charge(grid->context, 30 * (int64_t)grid->node_count);
  int buckets[BUCKETS] = {goal}, waiting = 1; // node 0 is off the grid, so it can stand for none
  for (int node = 0; node < grid->node_count; node++) finder->previous[node] = 0;
  finder->previous[goal] = goal;
  finder->queued_after[goal] = 0;
  for (int cost = 0; waiting && !finder->previous[start]; cost++) {
    for (int node = buckets[cost % BUCKETS]; node; node = finder->queued_after[node], waiting--) {
      for (int side = 0; side < UC_WALL_SIDES; side++) {
        int next = node + grid->steps[side];
        if (finder->previous[next] || finder->costs[next] == BLOCKED) continue;
        int *bucket = &buckets[(cost + finder->costs[next]) % BUCKETS];
        finder->previous[next] = node;
        finder->queued_after[next] = *bucket;
        *bucket = next;
        waiting++;
      }
    }
    buckets[cost % BUCKETS] = 0;
  }
  UcInts arc = {0};
  for (int node = finder->previous[start]; node && node != goal; node = finder->previous[node]) {
    UC_PUSH(&grid->context->scratch, arc, node);
  }
  return arc;
}

static bool find_arcs(PathFinder *finder, UcInts arcs[2]) {
  UcGrid *grid = finder->grid;
  for (int node = 0; node < grid->node_count; node++) {
    finder->costs[node] = grid->nodes[node] == UC_OFF_GRID ? BLOCKED : 1 + uc_random_below(&grid->random, MOST_WANDER);
  }
  arcs[0] = cheapest_arc(finder);
  // The second arc goes around the first, and rather not along it, so that the cycle encloses something.
  for (int i = 0; i < arcs[0].count; i++) {
    finder->costs[arcs[0].items[i]] = BLOCKED;
    for (int side = 0; side < UC_WALL_SIDES; side++) {
      int *cost = &finder->costs[arcs[0].items[i] + grid->steps[side]];
      if (*cost != BLOCKED) *cost += CROWDING_COST;
    }
  }
  arcs[1] = cheapest_arc(finder);
  const UcPlacedRoom *ends = grid->skeleton.rooms.items;
  int shortest = 2 * (uc_abs(ends[0].grid_x - ends[1].grid_x) + uc_abs(ends[0].grid_y - ends[1].grid_y));
  int longest = uc_max(shortest, grid->quota.target_rooms - uc_grid_rooms_promised(grid, 0));
  return arcs[1].count && arcs[0].count + arcs[1].count + 2 <= longest;
}

/** Two sides of the rectangle between start and goal, without those two. */
static UcInts straight_arc(UcGrid *grid, bool across_first) {
  const UcPlacedRoom *rooms = grid->skeleton.rooms.items, *goal = &rooms[grid->skeleton.goal];
  int x = rooms[grid->skeleton.start].grid_x, y = rooms[grid->skeleton.start].grid_y;
  UcInts arc = {0};
  for (;;) {
    if (y == goal->grid_y || (across_first && x != goal->grid_x)) {
      x += x < goal->grid_x ? 1 : -1;
    } else {
      y += y < goal->grid_y ? 1 : -1;
    }
    if (x == goal->grid_x && y == goal->grid_y) return arc;
    UC_PUSH(&grid->context->scratch, arc, uc_grid_node(grid, x, y));
  }
}

bool uc_draw_major_cycle(UcGrid *grid, bool must_succeed) {
  int *memory = UC_NEW_RAW(&grid->context->scratch, int, 3 * grid->node_count);
  PathFinder finder = {grid, memory, memory + grid->node_count, memory + 2 * grid->node_count};
  bool found = false;
  for (int i = 0; i < ARC_TRIES && !found; i++) found = find_arcs(&finder, grid->arcs);
  if (!found && !must_succeed) return false;
  for (int side = 0; side < 2; side++) {
    UcInts *arc = &grid->arcs[side];
    if (!found) *arc = straight_arc(grid, side);
    int room = grid->skeleton.start;
    for (int i = 0; i < arc->count; i++) {
      room = arc->items[i] = uc_grid_extend(grid, room, arc->items[i]);
      grid->rooms[room].on_cycle = true;
    }
    uc_grid_link(grid, room, grid->skeleton.goal, UC_OPEN);
  }
  return true;
}

void uc_apply_cycle_type(UcGrid *grid, UcCycleType type) {
  const UcInts *way_in = &grid->arcs[0], *way_back = &grid->arcs[1];
  UcSkeleton *skeleton = &grid->skeleton;
  int last_link_in = way_in->count, last_room_back = way_back->items[way_back->count - 1];
  skeleton->cycle = uc_cycle_names[type];
  if (type == UC_CYCLE_SIMPLE) return;
  skeleton->links.items[skeleton->links.count - 1] =
      (UcLink){.a = skeleton->goal, .b = last_room_back, .kind = UC_ONE_WAY};
  if (type == UC_CYCLE_ONE_WAY_RETURN) return;
  grid->rooms[skeleton->goal].locked = true;
  uc_grid_lock(grid, last_link_in, grid->settings->major_kind, uc_grid_key_room(grid, last_room_back));
  if (type == UC_CYCLE_TWO_KEYS) {
    int halfway = way_in->items[(way_in->count - 1) / 2];
    uc_grid_lock(grid, last_link_in, grid->settings->major_kind, uc_grid_key_room(grid, halfway));
  }
}
